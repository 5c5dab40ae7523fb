// The review desk. It holds the next cards, so a keystroke needs no server; the outbox saves behind it.
import { Outbox } from "./outbox.js";
import { desk, sst } from "./state.js";
import { attach, draw, drawFrame, drawStatus, part } from "./view.js";

const { document, ResizeObserver } = globalThis;
const REFILL_BELOW = 30;
let element, server, typingTimer;
let turns = 0;
let wasShown = false;

const reviewer = () => document.querySelector("#reviewer input")?.value ?? sst.recall("reviewer") ?? "";

async function ask(action, values = {}, study = desk.study) {
  const message = { action, study, language: sst.desk.language, reviewer: reviewer(), mode: desk.mode, ...values };
  const reply = await server.ask(message).catch(() => null);
  if (!reply?.progress && !reply?.words) throw new Error(reply?.error ?? "");
  if (study === desk.study && reply.progress) desk.progress = reply.progress;
  return reply;
}

// Runs a request once everything is saved, and applies its reply unless a later request has begun.
async function latest(request, apply) {
  const turn = ++turns;
  try {
    await desk.outbox?.flush();
    const reply = await request();
    if (turn !== turns) return;
    desk.fault = null;
    apply(reply);
  } catch (error) {
    if (turn === turns) desk.fault = error;
  }
  draw();
}

async function save(study, changes) {
  const [mode, held] = [desk.mode, desk.cards.map((card) => card.id)];
  const sent = changes.map((change) => ({ ...change, text: change.id, person_score: change.score }));
  const { waiting, refused } = await ask("save", { changes: sent, held }, study);
  if (refused) desk.fault = new Error(refused);
  // Cards that another tab has decided leave the pile, except the one being read.
  const stays = (card, index) => !index || card.token || waiting.includes(card.id) || !held.includes(card.id);
  if (study === desk.study && mode === desk.mode) desk.cards = desk.cards.filter(stays);
}

function open() {
  const { study } = sst.desk;
  if (desk.outbox?.study !== study) {
    if (desk.outbox) desk.outbox.closed = true; // what it still holds is saved when that study is next opened
    desk.outbox = Object.assign(new Outbox(study, (changes) => save(study, changes), drawStatus), { study });
    desk.study = "";
    part.open.hidden = true;
  }
  latest(() => ask("open", {}, study), (about) => {
    if (study !== desk.study) {
      Object.assign(desk, { mode: "review", skipped: [] });
      part.order.value = about.measured ? "item" : "doubt";
    }
    Object.assign(desk, { study, about, words: about.words, progress: about.progress, history: { search: [], ...about.history } });
    Object.assign(desk, { labels: new Map(about.items), criteria: new Map(about.criteria) });
    drawFrame();
    if (study) enter(desk.mode);
  });
}

function enter(mode) {
  Object.assign(desk, { mode, cards: [], found: [], more: false, agreement: null });
  if (mode === "search") search();
  else deal();
  draw();
  if (!document.activeElement.closest("#reviewer")) (mode === "search" ? part.query : part.card).focus({ preventScroll: true });
}

function deal() {
  Object.assign(desk, { loading: true, justDecided: new Set() });
  latest(() => ask("deal", { by_item: part.order.value === "item", skipped: desk.skipped }), ({ cards, agreement }) => {
    const taken = new Set([...desk.justDecided, ...desk.cards.map((card) => card.id)]);
    desk.cards.push(...cards.filter((card) => !taken.has(card.id)));
    Object.assign(desk, { loading: false, agreement });
    if (!desk.cards.length && desk.justDecided.size) deal();
  });
}

function search() {
  desk.loading = true;
  latest(() => ask("find", { query: part.query.value, item: part.filter.value }), ({ found, more }) => {
    Object.assign(desk, { found, more, loading: false });
  });
}

function refill() {
  const left = desk.mode === "audit" ? desk.progress.audit_left : desk.progress.flagged_left;
  const more = left > desk.cards.length + desk.outbox.changes.length;
  if ((!desk.loading || desk.fault) && (!desk.cards.length || (more && desk.cards.length < REFILL_BELOW))) deal();
}

function decide(card, score) {
  if (!card || desk.outbox.fault) return;
  const token = crypto.randomUUID();
  const seen = { replaces: card.own_score ?? null, settles: card.disputed ? card.version : 0 };
  desk.history[desk.mode].push({ ...card, token, given: score });
  desk.outbox.add({ token, id: card.id, score, source: desk.mode, reviewer: reviewer(), ...seen });
  if (desk.mode === "search") {
    card.person_score = card.own_score = score;
  } else {
    desk.justDecided.add(desk.cards.shift().id);
    refill();
  }
  draw();
}

const actions = {
  undo() {
    const card = desk.outbox.fault ? null : desk.history[desk.mode].pop();
    if (!card) return;
    desk.outbox.add({ token: card.token, undo: true });
    if (desk.mode === "search") search();
    else desk.cards = [card, ...desk.cards.filter((other) => other.id !== card.id)];
    draw();
  },
  skip() {
    if (desk.mode !== "review" || !desk.cards.length) return;
    const { id } = desk.cards.shift();
    desk.skipped.push(id);
    if (desk.loading && desk.cards.length) desk.justDecided.add(id);
    refill();
    draw();
  },
  draw: () => latest(() => ask("draw"), () => enter("audit")),
};

function clicked(event) {
  const { mode, score, id, do: action } = event.target.closest("button")?.dataset ?? {};
  if (mode) return enter(mode);
  if (event.detail > 1 && action !== "undo") return; // a double click would decide the next card unread
  if (score) decide([...desk.found, desk.cards[0]].find((card) => card?.id === Number(id)), Number(score));
  if (action) actions[action]();
  if ((score || action) && desk.mode !== "search") part.card.focus({ preventScroll: true });
}

function keyPressed(event) {
  const typing = event.isComposing || event.keyCode === 229 || event.target.matches("input:not([type=radio]), textarea, select");
  if (typing || event.repeat || event.altKey || !desk.study || desk.mode === "search" || !element.offsetParent) return;
  const [key, card] = [event.key.normalize("NFKC").toLowerCase(), desk.cards[0]];
  if (key === "z" || key === "backspace") actions.undo();
  else if (event.ctrlKey || event.metaKey) return;
  else if (key === "s") actions.skip();
  else if (desk.about.scale.map(String).includes(key)) decide(card, Number(key));
  else if (key === "enter" && desk.mode === "review" && !event.target.matches("button, a, summary")) decide(card, card?.model_score);
  else return;
  event.preventDefault();
}

// The desk is opened afresh when its tab is shown, and when the page says that something has changed.
function follow(changed) {
  const shown = Boolean(element.offsetParent && sst.desk);
  if (shown && (changed || !wasShown)) open();
  wasShown = shown;
}

// Starts the desk in Gradio's element, which holds desk.html. `functions.ask` calls the server.
export function mount(root, functions) {
  [element, server] = [root, functions];
  attach(element);
  element.addEventListener("click", clicked);
  part.order.addEventListener("change", () => enter("review"));
  part.filter.addEventListener("change", search);
  part.query.addEventListener("input", () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => desk.mode === "search" && search(), 150);
  });
  document.addEventListener("keydown", keyPressed);
  // Enter after the reviewer's name returns the keys to the desk. An IME's Enter fires no keypress.
  document.addEventListener("keypress", (event) => {
    if (event.key === "Enter" && event.target.closest("#reviewer")) part.card.focus();
  });
  addEventListener("beforeunload", (event) => desk.outbox?.fault && event.preventDefault());
  addEventListener("sst-desk", () => follow(true));
  new ResizeObserver(() => follow(false)).observe(element);
}
