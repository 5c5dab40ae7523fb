// Draws the form for a lab's own test from its draft. Text goes in as text nodes and values, never as HTML.
const { document, Option } = globalThis;
export const form = { draft: null, words: {}, saved: false, changed: false };
export const part = {}; // the nodes of own_test.html, by their `data-part`
let element;

export function attach(root) {
  element = root;
  for (const node of root.querySelectorAll("[data-part]")) part[node.dataset.part] = node;
}

export const say = (key, values = {}) => (form.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function tell(place, text, kind = "done") {
  Object.assign(place, { textContent: text, hidden: !text, className: `notice ${kind}` });
  if (text) place.scrollIntoView({ block: "nearest" });
}

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// A labelled field that shows `holder[key]`, and keeps it up to date. A list has one entry on each line.
function field(label, holder, key, tag = "input", className = "") {
  const isList = Array.isArray(holder[key]);
  const oninput = ({ target }) => (holder[key] = isList ? target.value.split("\n") : target.value);
  const value = isList ? holder[key].join("\n") : holder[key];
  return make("label", { className }, make("span", {}, label), make(tag, { value, oninput, autocomplete: "off" }));
}

// A box for each score of the scale, and for any other that still has texts.
function textsByScore(texts, label) {
  const used = Object.keys(texts).filter((score) => texts[score].join("").trim());
  const scores = [...new Set([...form.draft.scale, ...used.map(Number)])].sort((a, b) => b - a);
  for (const score of scores) texts[score] ??= [];
  return make("div", { className: "line texts" }, ...scores.map((score) => field(say(label, { score }), texts, score, "textarea")));
}

function drawItem(item, index) {
  const words = item.words.map((_, place) => field(say("word", { number: place + 1 }), item.words, place));
  const question = item.words.length && !item.question ? [] : [field(say("question"), item, "question", "textarea", "wide")];
  const remove = make("button", { ariaLabel: say("remove_item", { number: index + 1 }) }, say("remove"));
  Object.assign(remove.dataset, { do: "remove", index });
  const count = Object.values(item.examples).flat().filter((text) => text.trim()).length;
  const summary = make("summary", {}, say("examples", { count }));
  return make(
    "div",
    { className: "sheet" },
    make("div", { className: "line" }, make("b", {}, index + 1), ...words, ...question, field(say("id"), item, "id"), remove),
    textsByScore(item.criteria, "criteria"),
    ...(count ? [make("details", {}, summary, textsByScore(item.examples, "examples_for"))] : []),
  );
}

export function drawItems() {
  part.items.replaceChildren(...form.draft.items.map(drawItem));
}

export function drawForm() {
  const { draft, saved } = form;
  for (const node of element.querySelectorAll("[data-word]")) node.textContent = say(node.dataset.word);
  for (const node of element.querySelectorAll("[data-label]")) node.placeholder = node.ariaLabel = say(node.dataset.label);
  part.title.textContent = say(saved ? "edit" : "new");
  part.another.hidden = part.delete.hidden = !saved;
  const codes = new Set(["", "ja", "en", draft.language]);
  part.language.replaceChildren(...[...codes].map((code) => new Option(say(`language_${code}`) || code, code)));
  [part.name.value, part.language.value] = [draft.name, draft.language];
  [part.lowest.value, part.highest.value] = [draft.scale[0], draft.scale.at(-1)];
  drawItems();
  part.form.hidden = false;
}
