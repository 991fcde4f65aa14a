// Searching a list as one types.

/** Text without regard to case, accents, width, hyphens or spaces. */
const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s\-‐‑'’]+/gu, "");

/**
 * The items that match `query`: by whole name, by start of name, within a name, then elsewhere.
 * `describe` gives an item's names and other text, and is asked once for each item.
 */
function search(items, query, describe) {
  const phrase = fold(query);
  if (!phrase) return items;
  const parts = query.split(/\s+/).map(fold);
  const hasAllParts = (text) => parts.every((part) => text.includes(part));
  const [exact, starting, within, elsewhere] = [[], [], [], []];
  for (const item of items) {
    const { names, text } = (item.searchable ??= searchable(describe(item)));
    if (names.includes(phrase)) exact.push(item);
    else if (names.some((name) => name.startsWith(phrase))) starting.push(item);
    else if (names.some(hasAllParts)) within.push(item);
    else if (hasAllParts(text)) elsewhere.push(item);
  }
  return exact.concat(starting, within, elsewhere);
}

const searchable = ({ names, text = "" }) => ({ names: names.map(fold), text: fold(text) });

const searchField = (label, oninput) =>
  el("input", { type: "search", placeholder: label, "aria-label": label, oninput });

/** The line above a list, which screen readers announce. */
const resultCount = () => el("p.muted.small.screen-only", { role: "status" });

/** A search field over a long list. `counted` is the key of the words for their number. */
function searchList(items, { label, counted, describe, draw }) {
  const [field, count, results] = [searchField(label, update), resultCount(), el("div")];
  function update() {
    const found = search(items, field.value, describe);
    count.textContent =
      found.length || !field.value ? say(counted, { n: found.length }) : say("no_match");
    fill(results, longList(found, draw));
  }
  update();
  return el("section", el("div.toolbar", field), count, results);
}

addEventListener("keydown", (event) => {
  const field = document.querySelector("main input[type=search]");
  if (field && event.key === "/" && event.target !== field && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    field.focus();
  }
});
