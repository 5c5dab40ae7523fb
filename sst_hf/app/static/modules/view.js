// Draws the desk from its state. Text goes in as text nodes, never as HTML.
import { desk } from "./state.js";

const { document, Option } = globalThis;
export const part = {}; // the nodes of desk.html, by their `data-part`
let element;

export function attach(root) {
  element = root;
  for (const node of root.querySelectorAll("[data-part]")) part[node.dataset.part] = node;
}

function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function say(key, values = {}) {
  return (desk.words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
}

const percent = (share) => `${Math.round(100 * share)}%`;

export function drawFrame() {
  for (const node of element.querySelectorAll("[data-word]")) node.textContent = say(node.dataset.word);
  for (const node of element.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  part.closed.hidden = Boolean(desk.study);
  part.open.hidden = !desk.study;
  if (!desk.study) return;
  part.query.placeholder = say("query");
  part.path.textContent = desk.about.path;
  const [chosen, items] = [part.filter.value, [["", say("all_items")], ...desk.about.items]];
  part.filter.replaceChildren(...items.map(([id, label]) => new Option(label, id, false, id === chosen)));
}

export function drawStatus() {
  const fault = desk.outbox?.fault;
  part.fault.hidden = !fault && !desk.fault;
  part.fault.textContent = fault
    ? `${say("not_saved", { count: desk.outbox.changes.length })} ${fault.message}`
    : desk.fault && (desk.fault.message || say("unreachable"));
  if (!desk.study) return;
  part.saving.textContent = fault ? "" : say(desk.outbox.changes.length ? "saving" : "saved");
  const { progress } = desk;
  const [all, left] = desk.mode === "audit" ? [progress.audit, progress.audit_left] : [progress.flagged, progress.flagged_left];
  part.bar.style.width = percent(all ? 1 - left / all : 0);
  part.progress.textContent = all ? say("progress", { done: all - left, all, left }) : "";
  const errors = { errors: Number(progress.expected_errors.toFixed(progress.expected_errors < 10 ? 1 : 0)), answers: progress.answers };
  // In the audit, a change in this figure would tell how sure the model was.
  part.errors.textContent = desk.mode === "audit" ? say("blind") : say(desk.about.measured ? "errors" : "rough_errors", errors);
}

function scoreButtons(card, marked, hint) {
  return desk.about.scale.map((score) => make(
    "button",
    { "data-score": score, "data-id": card.id, class: score === marked ? "marked" : "" },
    make("b", {}, score),
    ...(hint && score === marked ? [make("small", {}, hint)] : []),
  ));
}

function drawRubric(card) {
  const criteria = desk.criteria.get(card.item) ?? [];
  const groups = [...desk.about.scale].reverse().flatMap((score) => {
    const entries = criteria.filter(([points]) => points === score).map(([, text]) => (
      make("li", { class: card.nearest_criterion === `${text} (${score})` ? "nearest" : "" }, text)
    ));
    return entries.length ? [make("h3", {}, say("points", { score })), make("ul", {}, ...entries)] : [];
  });
  const missing = make("p", { class: "note" }, desk.about.no_rubric || say("no_criteria"));
  part.rubric.replaceChildren(make("h2", {}, say("rubric")), ...(groups.length ? groups : [missing]));
}

function drawCard(card) {
  part.card.dataset.id = card.id;
  part.item.textContent = desk.labels.get(card.item);
  part.response.textContent = card.response;
  part.response.classList.toggle("long", card.response.length > 60);
  const about = [];
  if (desk.mode === "review") {
    about.push(say("model_says", { score: card.model_score, confidence: percent(card.confidence) }));
    if (card.note) about.push(desk.about.notes[card.note] ?? card.note);
    else if (card.reason) about.push(`${say("words")}: ${card.reason}`);
    if (card.disputed) about.push(card.ratings);
    if (card.uses > 1) about.push(say("uses", { count: card.uses }));
  }
  part.about.replaceChildren(...about.map((text) => make("span", {}, text)));
  part.scores.replaceChildren(...scoreButtons(card, card.model_score, say("accept")));
  const last = desk.history[desk.mode].at(-1);
  part.last.textContent = last ? say("last", { score: last.given ?? last.own_score, response: last.response }) : "";
  drawRubric(card);
}

function drawFound() {
  const rows = desk.found.map((card) => make(
    "div",
    { class: "row" },
    make("div", {},
      make("div", { class: "typed" }, card.response.trim() ? card.response : desk.about.notes.empty),
      make("div", { class: "note about" }, ...[
        desk.labels.get(card.item),
        say("model_says", { score: card.model_score, confidence: percent(card.confidence) }),
        ...(card.uses > 1 ? [say("uses", { count: card.uses })] : []),
        ...(card.person_score === null ? [] : [say("decided"), card.ratings]),
      ].map((text) => make("span", {}, text)))),
    make("div", { class: "scores" }, ...scoreButtons(card, card.person_score ?? card.model_score)),
  ));
  const ending = desk.more ? "more" : rows.length || desk.loading ? "" : "nothing_found";
  part.found.replaceChildren(...rows, make("p", { class: "note" }, say(ending)));
}

export function draw() {
  drawStatus();
  if (!desk.study) return;
  const { mode, cards, loading } = desk;
  const finished = mode !== "search" && !cards.length && !loading;
  for (const button of element.querySelectorAll("[data-mode]")) button.ariaPressed = button.dataset.mode === mode;
  for (const button of element.querySelectorAll("[data-do=undo]")) button.disabled = !desk.history[mode].length;
  element.querySelector("[data-do=skip]").hidden = part.order.hidden = mode !== "review";
  element.querySelector("[data-do=draw]").hidden = mode !== "audit";
  part.table.hidden = mode === "search" || finished;
  part.table.classList.toggle("loading", !cards.length);
  part.finished.hidden = !finished;
  part.finder.hidden = mode !== "search";
  part.message.textContent = say(mode === "review" ? "all_done" : desk.progress.audit ? "audit_done" : "audit_intro");
  part.agreement.textContent = mode === "audit" && desk.progress.audit ? desk.agreement ?? say("audit_too_small") : "";
  if (mode === "search") drawFound();
  else if (cards.length) drawCard(cards[0]);
}
