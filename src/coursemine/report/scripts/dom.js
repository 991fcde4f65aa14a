// Building elements, and the interface's words. The scripts of a page are joined into one module.

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const WORDS = embedded("words");
const LANGUAGE = document.documentElement.lang;
const NUMBERS = new Intl.NumberFormat(LANGUAGE);
const PAGE_SIZE = 50;
const MOST_PRINTED = 5000;

/** Words in the page's language. A pair is singular and plural, chosen by `values.n`. */
function say(key, values = {}) {
  const words = Array.isArray(WORDS[key]) ? WORDS[key][values.n === 1 ? 0 : 1] : WORDS[key];
  const shown = (value) => (typeof value === "number" ? NUMBERS.format(value) : value);
  return words.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}

/** An element, as in `el("a.more", { href }, "text")`. Strings become text and never markup. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replace an element's children. Lists are flattened, and empty values left out. */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const joined = (parts, separator) =>
  parts.filter(Boolean).flatMap((part, number) => (number ? [separator, part] : [part]));

const fromTemplate = (id) => el("section", document.getElementById(id).content.cloneNode(true));

/** A drop-down list of `[value, text]` pairs. */
function dropDown(label, options, onchange) {
  const choices = options.map(([value, text]) => el("option", { value }, text));
  return el("select", { "aria-label": label, onchange }, choices);
}

/** A drop-down list of an object's keys. They, and `label`, are keys of the interface's words. */
const menu = (label, choices, onchange) =>
  dropDown(
    say(label),
    Object.keys(choices).map((key) => [key, say(key)]),
    onchange,
  );

/** A list that draws a page of `items` at a time, and the rest for printing. */
function longList(items, draw, pageSize = PAGE_SIZE) {
  const list = el("ul.rows");
  const more = el("button.more", { onclick: showMore }, say("show_more"));
  function grow(count) {
    const drawn = list.children.length;
    for (const item of items.slice(drawn, drawn + count)) list.append(draw(item));
    more.hidden = list.children.length === items.length;
  }
  function showMore() {
    const last = list.lastElementChild;
    grow(pageSize);
    last.nextElementSibling.querySelector("a, button, summary")?.focus({ preventScroll: true });
  }
  grow(pageSize);
  return el("div.long-list", { onprint: () => grow(MOST_PRINTED) }, list, more);
}

addEventListener("beforeprint", () => {
  for (const list of document.querySelectorAll(".long-list"))
    list.dispatchEvent(new Event("print"));
});

/** `m:ss`, or `h:mm:ss` from one hour on. */
function clock(seconds) {
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
