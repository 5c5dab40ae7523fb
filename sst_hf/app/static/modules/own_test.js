// The form for a lab's own test. It holds the draft, which the server reads, checks and saves.
import { attach, drawForm, drawItems, form, part, say, tell } from "./own_test_view.js";

const { document, sst, sstVisit } = globalThis; // from page.js and visit.js
const DRAFT = `own-test:${location.pathname}`;
const STUDY_TAB = "tab-1";
const MOST_BYTES = 20e6;
const MOST_SCORES = 101;
let server;

const language = () => sst.language ?? sst.preferredLanguage();

// Returns the server's reply, or null after showing why there is none.
async function ask(action, values, place = part.told) {
  if (action !== "open" && document.body.classList.contains("working")) return null;
  tell(place, "");
  sst.working(true);
  const reply = await server.ask({ action, language: language(), ...values }).catch(() => null);
  sst.working(false);
  if (reply && !reply.error) return reply;
  tell(place, reply?.error ?? say("unreachable"), "error");
  return null;
}

// An unsaved form outlasts a reload, which Gradio also makes by itself after a lost connection.
function noteChange() {
  form.changed = true;
  sstVisit.keep(DRAFT, form.draft);
  tell(part.told, "");
}

function take(draft) {
  for (const item of draft.items) item.words = item.words.length || item.question || item.id ? item.words : ["", ""];
  form.draft = draft;
  drawForm();
}

async function open() {
  const reply = await ask("open");
  if (!reply) return;
  Object.assign(form, { words: reply.words, saved: reply.saved });
  const unsaved = sstVisit.kept(DRAFT, null);
  form.changed ||= Boolean(unsaved);
  take(form.draft ?? unsaved ?? reply.draft);
}

function addItem(words) {
  const last = form.draft.items.at(-1);
  const isBlank = last && ![last.id, last.question, last.words, Object.values(last.criteria)].flat(2).join("").trim();
  if (isBlank && last.words.length !== words.length) form.draft.items.pop();
  form.draft.items.push({ id: "", words, question: "", criteria: {}, examples: {} });
  drawItems();
  part.items.lastChild.querySelector("input, textarea").focus();
}

function leave(reply) {
  if (!reply) return;
  form.changed = false;
  sstVisit.keep(DRAFT, null);
  sstVisit.keep("tab", STUDY_TAB);
  if (location.pathname === reply.go_to) location.reload();
  else location.assign(reply.go_to);
}

async function upload(file) {
  if (!file || ((form.changed || form.saved) && !confirm(say("upload_sure")))) return;
  if (file.size > MOST_BYTES) return tell(part.told_file, say("too_large", { megabytes: MOST_BYTES / 1e6 }), "error");
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const reply = await ask("upload", { file_name: file.name, file: btoa(bytes.join("")) }, part.told_file);
  if (!reply) return;
  take(reply.draft);
  noteChange();
  tell(part.told_file, say("uploaded", { count: reply.draft.items.length }));
}

const actions = {
  addPair: () => addItem(["", ""]),
  addQuestion: () => addItem([]),
  remove(button) {
    form.draft.items.splice(Number(button.dataset.index), 1);
    noteChange();
    drawItems();
  },
  choose: () => part.file.click(),
  async template() {
    const reply = await ask("template", {}, part.told_file);
    if (reply) sst.save(JSON.stringify(reply.parcel));
  },
  async prompt() {
    const reply = await ask("prompt", { draft: form.draft }, part.told_chat);
    if (!reply) return;
    part.prompt.value = reply.prompt;
    part.prompt.select();
    const copied = await navigator.clipboard.writeText(reply.prompt).then(() => true, () => false);
    tell(part.told_chat, say(copied ? "copied" : "not_copied"));
  },
  async reply() {
    const reply = await ask("reply", { draft: form.draft, pasted: part.pasted.value }, part.told_chat);
    if (!reply) return;
    part.pasted.value = "";
    take(reply.draft);
    noteChange();
    tell(part.told_chat, `${reply.said}\n${say("look_over")}`);
  },
  async save() {
    if (part.pasted.value.trim()) await actions.reply();
    if (!part.pasted.value.trim()) leave(await ask("save", { draft: form.draft }));
  },
  delete: async () => confirm(say("delete_sure")) && leave(await ask("delete")),
};

function typed({ target }) {
  const { draft } = form;
  if (target === part.file) return;
  if (target === part.name) draft.name = target.value;
  if (target === part.language) draft.language = target.value;
  if (target === part.lowest || target === part.highest) {
    const [lowest, highest] = [part.lowest, part.highest].map((input) => Math.round(input.valueAsNumber));
    const length = highest - lowest + 1;
    draft.scale = length <= MOST_SCORES ? Array.from({ length }, (_, step) => lowest + step) : [];
    drawItems();
  }
  noteChange();
}

// Starts the form in Gradio's element, which holds own_test.html. `functions.ask` calls the server.
export function mount(element, functions) {
  server = functions;
  attach(element);
  element.addEventListener("input", typed);
  element.addEventListener("click", ({ target }) => actions[target.dataset.do]?.(target));
  part.file.addEventListener("change", () => upload(part.file.files[0]).finally(() => (part.file.value = "")));
  addEventListener("beforeunload", (event) => form.changed && event.preventDefault());
  addEventListener("sst-language", open);
  open();
}
