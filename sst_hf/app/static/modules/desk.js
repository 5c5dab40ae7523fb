// The review desk's keys, clicks and name box.
import { attach, part } from "./parts.js";
import { actions, dealsCards, decide, enter, open, search } from "./pile.js";
import { desk, sst, sstVisit } from "./state.js";
import { draw, drawRubric } from "./view.js";

const { document, ResizeObserver } = globalThis;
let element, typingTimer;
let wasShown = false;
let arriving = false;

// The focus is moved only when the user comes to the desk: Enter, pressed for something else, must decide nothing.
function focus() {
  const place = !desk.reviewer ? part.name : desk.mode === "search" ? part.query : part.card;
  place.focus({ preventScroll: true });
  if (place === part.name) place.select();
}

function rename(name) {
  desk.reviewer = name;
  sstVisit.keep("reviewer", name);
  if (name) sst.remember("reviewer", name);
}

function named(event) {
  event.preventDefault();
  if (!part.name.value.trim()) return;
  rename(part.name.value.trim());
  enter(event.submitter?.value ?? "review");
  focus();
}

function clicked(event) {
  const { mode, score, id, do: action } = event.target.closest("button")?.dataset ?? {};
  if (event.detail > 1 && action !== "undo") return; // a double click would decide the next card unread
  if (mode) enter(mode);
  if (score) decide([...desk.found, desk.cards[0]].find((card) => card?.id === Number(id)), Number(score));
  if (action === "rename") {
    rename("");
    draw();
  } else if (action) actions[action]();
  if (mode || action === "rename" || ((score || action) && dealsCards())) focus();
}

function enterPressed(target, card) {
  if (target === document.body) return focus();
  if (part.table.contains(target) && card && !card.blind && !card.disputed) decide(card, card.model_score);
}

function keyPressed(event) {
  const typing = event.isComposing || event.keyCode === 229 || event.target.matches("input:not([type=radio]), textarea, select");
  if (typing || event.repeat || event.altKey || !desk.study || !desk.reviewer || !element.offsetParent) return;
  const [key, card] = [event.key.normalize("NFKC").toLowerCase(), desk.cards[0]];
  if (key === "z" || (key === "backspace" && dealsCards())) actions.undo();
  else if (event.ctrlKey || event.metaKey || !dealsCards()) return;
  else if (key === "s") actions.skip();
  else if (desk.about.scale.map(String).includes(key)) decide(card, Number(key));
  else if (key === "enter" && !event.target.matches("button, a, summary, input")) enterPressed(event.target, card);
  else return;
  event.preventDefault();
}

function pointed({ target }) {
  const card = desk.found.find(({ id }) => id === Number(target.closest(".row")?.dataset.id));
  if (card) drawRubric(card, part.found_rubric);
}

// The desk is opened afresh when its tab is shown, and when the page says that something has changed.
function follow(changed) {
  const shown = Boolean(element.offsetParent && sst.desk);
  if (shown && !wasShown) arriving = true;
  if (shown && (changed || !wasShown)) {
    open().then(() => {
      if (!arriving || !desk.study) return;
      arriving = false;
      focus();
    });
  }
  wasShown = shown;
}

// Starts the desk in Gradio's element, which holds desk.html.
export function mount(root) {
  element = root;
  attach(element);
  part.name.value = sst.recall("reviewer") ?? "";
  part.scope.value = sstVisit.kept("scope", "audit");
  element.addEventListener("click", clicked);
  part.naming.addEventListener("submit", named);
  for (const menu of [part.order, part.scope]) {
    menu.addEventListener("change", () => {
      enter(desk.mode);
      focus();
    });
  }
  part.filter.addEventListener("change", search);
  part.query.addEventListener("input", () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => desk.mode === "search" && search(), 150);
  });
  for (const name of ["pointerover", "focusin"]) part.found.addEventListener(name, pointed);
  document.addEventListener("keydown", keyPressed);
  addEventListener("beforeunload", (event) => desk.outbox?.fault && !desk.outbox.fault.locked && event.preventDefault());
  addEventListener("sst-desk", () => follow(true));
  new ResizeObserver(() => follow(false)).observe(element);
}
