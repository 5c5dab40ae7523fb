// Draws the desk from its state.
import { all, make, part, percent, say } from "./parts.js";
import { desk } from "./state.js";

const { document, Option } = globalThis;
const spans = (texts, attributes = {}) => texts.filter(Boolean).map((text) => make("span", attributes, text));
const modelSays = (card) => say("model_says", { score: card.model_score, confidence: percent(card.confidence) });
const shownAnswer = (card) => card.response.trim() ? card.response : say("blank");

export function drawFrame() {
  for (const node of all("[data-word]")) node.textContent = say(node.dataset.word);
  for (const node of all("[data-label]")) node.ariaLabel = say(node.dataset.label);
  part.closed.hidden = Boolean(desk.study);
  part.open.hidden = !desk.study;
  document.body.classList.toggle("learns", Boolean(desk.about.learns));
  if (!desk.study) return;
  const { name, path } = desk.about;
  part.query.placeholder = say("query");
  part.study.textContent = name;
  part.path.textContent = path;
  const [chosen, items] = [part.filter.value, [["", say("all_items")], ...desk.about.items]];
  part.filter.replaceChildren(...items.map(([id, label]) => new Option(label, id, false, id === chosen)));
}

function drawFault() {
  const unsaved = desk.outbox?.fault;
  const fault = unsaved ?? desk.fault;
  part.fault.hidden = !fault;
  part.fault.classList.toggle("locked", Boolean(!unsaved && fault?.locked));
  part.fault.textContent = unsaved
    ? `${say("not_saved", { count: desk.outbox.changes.length })} ${unsaved.message}`
    : fault && (fault.message || say("unreachable"));
}

export function drawStatus() {
  drawFault();
  if (!desk.study) return;
  const { progress, mode } = desk;
  part.saving.textContent = desk.outbox.fault ? "" : say(desk.outbox.changes.length ? "saving" : "saved");
  const [total, left] = mode === "blind" ? [progress.blind, progress.blind_left] : [progress.flagged, progress.flagged_left];
  part.bar.style.width = percent(total ? 1 - left / total : 0);
  part.progress.textContent = total ? say("progress", { done: total - left, all: total, left }) : "";
  // To a blind rater, a change in either of the next two would tell of the others' scores.
  const errors = { errors: Number(progress.expected_errors.toFixed(progress.expected_errors < 10 ? 1 : 0)), answers: progress.answers };
  part.errors.textContent = mode === "blind" ? say("blind") : say(desk.about.measured ? "errors" : "errors_unknown", errors);
  part.disputes.hidden = mode === "blind" || (!progress.disputed && mode !== "disputes");
  part.disputes.textContent = say("disputes", { count: progress.disputed });
  part.notice.textContent = desk.notice;
  part.notice.hidden = !desk.notice;
}

function scoreButtons(card, marked, hint) {
  return desk.about.scale.map((score) => make(
    "button",
    { "data-score": score, "data-id": card.id, class: score === marked ? "marked" : "" },
    make("b", {}, score),
    ...(hint && score === marked ? [make("small", {}, hint)] : []),
  ));
}

export function drawRubric(card, place) {
  const criteria = desk.criteria.get(card.item) ?? [];
  const groups = [...desk.about.scale].reverse().flatMap((score) => {
    const entries = criteria.filter(([points]) => points === score).map(([, text]) => (
      make("li", { class: card.nearest_criterion === `${text} (${score})` ? "nearest" : "" }, text)
    ));
    return entries.length ? [make("h3", {}, say("points", { score })), make("ul", {}, ...entries)] : [];
  });
  const missing = make("p", { class: "note" }, desk.about.no_rubric || say("no_criteria"));
  const title = place === part.rubric ? say("rubric") : say("rubric_of", { item: desk.labels.get(card.item) });
  place.replaceChildren(make("h2", {}, title), ...(groups.length ? groups : [missing]));
}

function drawCard(card) {
  part.card.dataset.id = card.id;
  part.item.textContent = desk.labels.get(card.item);
  part.response.textContent = shownAnswer(card);
  part.response.classList.toggle("long", card.response.length > 60);
  const words = card.reason && card.reason !== card.note && `${say("words")}: ${card.reason}`;
  const about = card.blind ? [] : [modelSays(card), words, card.uses > 1 && say("uses", { count: card.uses })];
  part.about.replaceChildren(...spans(about));
  const dispute = spans([card.disputed && say("disputed", { ratings: card.ratings })], { class: "dispute" });
  part.why.replaceChildren(...(card.disputed ? dispute : spans(card.why ?? [])));
  part.scores.replaceChildren(...scoreButtons(card, card.disputed ? null : card.model_score, say("accept")));
  const last = desk.history.at(-1);
  part.last.textContent = last ? say("last", { score: last.given, response: last.response }) : "";
  drawRubric(card, part.rubric);
}

function foundRow(card) {
  const given = card.uses > 1 ? `${card.participants} (${say("uses", { count: card.uses })})` : card.participants;
  const rated = card.ratings && say(card.disputed ? "disputed" : "decided", { ratings: card.ratings });
  return make(
    "div",
    { class: "row", "data-id": card.id },
    make("div", {},
      make("div", { class: "typed" }, shownAnswer(card)),
      make("div", { class: "note about" },
        ...spans([desk.labels.get(card.item), given, card.response.trim() ? modelSays(card) : say("own_blank")]),
        ...spans([rated], { class: card.disputed ? "dispute" : "rated" }))),
    make("div", { class: "scores" }, ...scoreButtons(card, card.disputed ? null : card.person_score ?? card.model_score)),
  );
}

function drawFound() {
  const { id, score } = part.found.contains(document.activeElement) ? document.activeElement.dataset : {};
  const ending = desk.more ? "more" : desk.found.length || desk.loading ? "" : "nothing_found";
  part.found.replaceChildren(...desk.found.map(foundRow), make("p", { class: "note" }, say(ending)));
  part.found_rubric.hidden = !desk.found.length;
  if (desk.found.length) drawRubric(desk.found[0], part.found_rubric);
  part.found.querySelector(`button[data-id="${id}"][data-score="${score}"]`)?.focus({ preventScroll: true });
}

function drawAgreement() {
  const { head = [], rows = [], notes = [] } = desk.agreement ?? {};
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const table = make("table", {}, make("thead", {}, line("th", head)), make("tbody", {}, ...rows.map((row) => line("td", row))));
  part.agreement.replaceChildren(...(rows.length ? [table] : []), ...notes.map((note) => make("p", { class: "note" }, note)));
}

function endingOf(mode) {
  if (mode !== "blind") return `${mode}_done`;
  if (part.scope.value !== "audit") return "blind_done";
  return desk.progress.blind ? "audit_done" : "audit_intro";
}

export function draw() {
  drawStatus();
  if (!desk.study) return;
  const { mode, cards, loading } = desk;
  const deals = mode !== "search" && mode !== "agreement";
  const finished = deals && !cards.length && !loading;
  part.naming.hidden = Boolean(desk.reviewer);
  part.raters.textContent = desk.about.raters.length ? say("raters", { names: desk.about.raters.join(", ") }) : "";
  part.work.hidden = part.who.hidden = !desk.reviewer;
  part.reviewer.textContent = say("scoring_as", { name: desk.reviewer });
  part.told.textContent = desk.told;
  part.told.hidden = !desk.told;
  for (const button of all("[data-mode]")) button.ariaPressed = button.dataset.mode === mode;
  part.order.hidden = mode !== "review" || Boolean(desk.about.learns);
  part.scope.hidden = mode !== "blind";
  part.skip.hidden = mode === "blind";
  part.draw.hidden = mode !== "blind" || part.scope.value !== "audit";
  part.table.hidden = !deals || finished;
  part.table.classList.toggle("loading", !cards.length);
  part.finished.hidden = !finished;
  part.finder.hidden = mode !== "search";
  part.agreement.hidden = !desk.agreement || (deals && !finished);
  part.message.textContent = say(endingOf(mode));
  if (!part.agreement.hidden) drawAgreement();
  if (mode === "search") drawFound();
  else if (cards.length) drawCard(cards[0]);
}
