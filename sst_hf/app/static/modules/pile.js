// The desk's work. It holds the next cards, so a keystroke needs no server; the outbox saves behind it.
import { Outbox } from "./outbox.js";
import { post } from "./server.js";
import { desk, sst, sstVisit } from "./state.js";
import { part, say } from "./parts.js";
import { draw, drawFrame, drawStatus } from "./view.js";

const REFILL_SHARE = 0.3; // of a deal
const turns = { open: 0, undo: 0, cards: 0 };

export const dealsCards = () => ["review", "disputes", "blind"].includes(desk.mode);

async function ask(action, values = {}, study = desk.study) {
  const { mode, reviewer } = desk;
  const scope = part.scope.value;
  const reply = await post({ action, study, language: sst.desk.language, reviewer, mode, scope, ...values });
  if (study === desk.study && mode === desk.mode && scope === part.scope.value) {
    Object.assign(desk, { progress: reply.progress, notice: reply.notice ?? desk.notice });
  }
  return reply;
}

// Runs a request once everything is saved, and applies its reply unless a later one of its kind has begun.
async function latest(request, apply, kind = "cards") {
  const turn = ++turns[kind];
  try {
    await desk.outbox?.flush();
    const reply = await request();
    if (turn !== turns[kind]) return;
    desk.fault = null;
    apply(reply);
  } catch (error) {
    if (turn === turns[kind]) Object.assign(desk, { fault: error, words: error.words ?? desk.words });
  }
  draw();
}

async function save(study, changes) {
  const [pile, held] = [desk.entered, desk.cards.map((card) => card.id)];
  const { waiting, refused, redeal } = await ask("save", { changes, held }, study);
  if (study !== desk.study) return;
  if (refused) Object.assign(desk, { told: `${refused} ${say("refused")}`, history: [] });
  if (pile === desk.entered && dealsCards()) {
    // Cards that another tab has decided leave the pile, except the one being read.
    const sampled = (card) => card.blind && desk.mode === "review";
    const stays = (card) => card.token || sampled(card) || waiting.includes(card.id) || !held.includes(card.id);
    desk.cards = desk.cards.filter((card, index) => !index || (!redeal && stays(card)));
    if (redeal) deal();
  }
  if (refused) draw();
}

// Opens the study that the page names. Resolves once that is drawn.
export function open() {
  const study = sst.desk.study;
  if (desk.outbox?.study !== study) {
    if (desk.outbox) desk.outbox.closed = true; // what it still holds is saved with the leftovers
    desk.outbox = new Outbox(study, (changes) => save(study, changes), drawStatus);
    Object.assign(desk, { study: "", skipped: [], notice: "", told: "", cards: [], found: [] });
    part.open.hidden = true;
    turns.cards++; // those would be the other study's
  }
  return latest(() => ask("open", {}, study), (about) => {
    if (study !== desk.study) {
      part.order.value = about.measured ? "item" : "doubt";
      part.query.value = "";
      if (desk.mode !== "blind") desk.mode = "review"; // a blind rater is never shown a score unasked
    }
    Object.assign(desk, { study: about.path ? study : "", about, words: about.words, progress: about.progress });
    Object.assign(desk, { labels: new Map(about.items), criteria: new Map(about.criteria), notice: about.notice ?? desk.notice });
    drawFrame();
    const refused = sst.recall(`refused:${study}:`);
    sst.remember(`refused:${study}:`, null);
    if (desk.study) enter(desk.mode, refused ? `${say("refused_earlier")} ${say("refused")}` : "");
  }, "open");
}

export function enter(mode, told = "") {
  Object.assign(desk, { mode, told, entered: Symbol(), cards: [], history: [], found: [], more: false, agreement: null, loading: true });
  turns.cards++;
  sstVisit.keep("mode", mode);
  sstVisit.keep("scope", part.scope.value);
  if (desk.reviewer && mode === "search") search();
  if (desk.reviewer && mode === "agreement") latest(() => ask("agreement"), ({ agreement }) => Object.assign(desk, { agreement, loading: false }));
  if (desk.reviewer && dealsCards()) deal();
  draw();
}

function deal() {
  Object.assign(desk, { loading: true, justDecided: new Set() });
  latest(() => ask("deal", { by_item: part.order.value === "item", skipped: desk.skipped }), ({ cards, agreement }) => {
    const taken = new Set([...desk.justDecided, ...desk.cards.map((card) => card.id)]);
    desk.cards.push(...cards.filter((card) => !taken.has(card.id)));
    Object.assign(desk, { loading: false, agreement, dealt: cards.length });
    if (!desk.cards.length && desk.justDecided.size) deal();
  });
}

export function search() {
  desk.loading = true;
  latest(() => ask("find", { query: part.query.value, item: part.filter.value }), ({ found, more }) => {
    Object.assign(desk, { found, more, loading: false });
  });
}

function refill() {
  const left = desk.progress[{ review: "flagged_left", disputes: "disputed", blind: "blind_left" }[desk.mode]];
  const more = left > desk.cards.length + desk.outbox.changes.length;
  if ((!desk.loading || desk.fault) && (!desk.cards.length || (more && desk.cards.length < REFILL_SHARE * desk.dealt))) deal();
}

function sourceOf(card) {
  if (desk.mode === "blind") return part.scope.value === "audit" ? "audit" : "blind";
  if (desk.mode === "search") return "search";
  return card.blind ? "sample" : "review";
}

const paused = () => !desk.reviewer || desk.outbox.fault || desk.undoing;

export function decide(card, score) {
  if (!card || paused()) return;
  const token = crypto.randomUUID();
  const seen = { replaces: card.own_score ?? null, settles: card.disputed ? card.version : 0 };
  desk.outbox.add({ token, id: card.id, score, source: sourceOf(card), reviewer: desk.reviewer, ...seen });
  desk.told = "";
  if (!desk.about.raters.includes(desk.reviewer)) desk.about.raters.push(desk.reviewer);
  if (desk.mode === "search") {
    card.person_score = card.own_score = score;
    search(); // for who has scored it now
  } else {
    desk.history.push({ ...card, token, given: score });
    desk.justDecided.add(desk.cards.shift().id);
    refill();
  }
  draw();
}

function putBack(card) {
  desk.cards = [card, ...desk.cards.filter((other) => other.id !== card.id)];
}

// Only the study knows an action from before this pile: a change in Find, an import, or one before a restart.
async function undoOnServer() {
  desk.undoing = true;
  await latest(() => ask("undo"), ({ told, card }) => {
    enter(desk.mode, told);
    if (card) putBack({ ...card, token: "undone" });
  }, "undo");
  desk.undoing = false;
}

export const actions = {
  undo() {
    if (paused()) return;
    const card = desk.history.pop();
    if (!card) return undoOnServer();
    desk.outbox.add({ token: card.token, undo: true });
    putBack(card);
    draw();
  },
  skip() {
    if (desk.mode === "blind" || !desk.cards.length) return;
    const { id } = desk.cards.shift();
    desk.skipped.push(id);
    if (desk.loading && desk.cards.length) desk.justDecided.add(id);
    refill();
    draw();
  },
  draw: () => latest(() => ask("draw"), ({ drawn }) => enter("blind", drawn ? "" : say("all_drawn"))),
};
