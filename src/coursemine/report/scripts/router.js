// One view at a time, chosen by the address, such as `#concept?name=mantle`.

const VIEWS_REMEMBERED = 30;

/** Views that were open, by address. Going back finds a search or a half-taken quiz as it was. */
const visited = new Map();

const address = (view, parameters) => `#${view}?${new URLSearchParams(parameters)}`;

/**
 * `views` maps a name to a function from the address's parameters to an element; the first is the
 * default. `tabOf` names the tab that a view belongs to if it has none of its own.
 */
function startRouter(views, tabOf = {}) {
  const main = document.querySelector("main");
  const pageTitle = document.title;
  let current;

  function open(event) {
    const hash = location.hash.slice(1) || Object.keys(views)[0];
    const [name] = hash.split("?");
    if (current) current.scroll = scrollY;
    current = visited.get(hash) ?? {
      node: draw(name, new URLSearchParams(hash.slice(name.length))),
    };
    remember(hash, current);
    const tab = document.querySelector(`nav [href="#${CSS.escape(tabOf[name] ?? name)}"]`);
    document.querySelector("[aria-current]")?.removeAttribute("aria-current");
    tab?.setAttribute("aria-current", "page");
    const subject = current.node.querySelector(".subject");
    fill(main, !subject && tab && el("h2.unseen", tab.textContent), current.node);
    document.title = joined([(subject ?? tab)?.textContent, pageTitle], " · ").join("");
    settle(Boolean(event));
  }

  function draw(name, parameters) {
    const node = Object.hasOwn(views, name) && views[name](parameters);
    return node || el("p.about", say("not_found"));
  }

  function settle(moved) {
    const target = main.querySelector(".target");
    const cameBack = history.state?.seen && current.scroll !== undefined;
    if (cameBack) scrollTo(0, current.scroll);
    else if (target) target.scrollIntoView({ block: "center" });
    else scrollTo(0, Math.min(scrollY, document.querySelector(".masthead").offsetHeight));
    const focused = (cameBack && current.lastFocused) || target || (moved && main);
    if (focused) focused.focus({ preventScroll: true });
    history.replaceState({ seen: true }, "");
  }

  main.addEventListener("focusin", (event) => (current.lastFocused = event.target));
  main.addEventListener("click", (event) => {
    // A link to the place that is already open changes no address, but should still lead there.
    if (event.target.closest("a")?.href !== location.href) return;
    event.preventDefault();
    main.querySelector(".target")?.scrollIntoView({ block: "center" });
  });
  addEventListener("hashchange", open);
  history.scrollRestoration = "manual";
  for (const nav of document.querySelectorAll("nav")) nav.hidden = false;
  open();
}

function remember(hash, view) {
  visited.delete(hash);
  visited.set(hash, view);
  const details = [...visited.keys()].filter((other) => other.includes("?"));
  if (details.length > VIEWS_REMEMBERED) visited.delete(details[0]);
}
