import { post } from "./server.js";

const { sst } = globalThis; // from page.js

// Decisions on their way to the review file, in order. Until the server confirms one it is also kept in the browser's
// storage (numbers and the reviewer's name, no answer), so closing the tab or killing the app loses none.
export class Outbox {
  static RETRY_MS = 1500;

  constructor(study, send, report) {
    Object.assign(this, { study, send, report, prefix: `unsaved:${study}:`, fault: null, running: null, closed: false });
    this.changes = sst.recallAll(this.prefix).map((stored) => JSON.parse(stored)).sort((a, b) => a.time - b.time);
  }

  key(change) {
    return `${this.prefix}${change.token}${change.undo ? ":undo" : ""}`;
  }

  add(change) {
    change.time = Math.max(Date.now(), (this.changes.at(-1)?.time ?? 0) + 1);
    sst.remember(this.key(change), JSON.stringify(change));
    this.changes.push(change);
    this.flush();
  }

  // Resolves once everything is saved.
  flush() {
    if (this.changes.length) this.running ??= this.drain();
    return this.running;
  }

  async sendOnce() {
    const batch = [...this.changes];
    await this.send(batch);
    for (const change of this.changes.splice(0, batch.length)) sst.remember(this.key(change), null);
  }

  async drain() {
    while (this.changes.length && !this.closed) {
      try {
        await this.sendOnce();
        this.fault = null;
        this.report();
      } catch (error) {
        this.fault = error;
        this.report();
        await new Promise((resolve) => setTimeout(resolve, Outbox.RETRY_MS));
      }
    }
    this.running = null;
  }
}

// Saves what the browser still holds for any study. What cannot be saved now stays for the next time.
export async function saveLeftovers() {
  const studies = new Set(sst.keys("unsaved:").map((key) => key.replace(/^unsaved:|:[^:]{8,}(:undo)?$/g, "")));
  for (const study of studies) {
    const send = async (changes) => {
      if ((await post({ action: "save", study, changes })).refused) sst.remember(`refused:${study}:`, "yes");
    };
    await new Outbox(study, send).sendOnce().catch(() => {});
  }
}
