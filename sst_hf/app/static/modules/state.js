// What the desk's modules share.
export const { sst } = globalThis; // from page.js

export const desk = {
  study: "",
  about: null, // the server's description of the study
  words: {},
  labels: new Map(),
  criteria: new Map(),
  progress: null,
  mode: "review",
  cards: [], // the pile, with the shown card first
  skipped: [],
  justDecided: new Set(), // since the last deal was asked for
  history: {}, // by mode, the decisions that can be undone
  found: [],
  more: false,
  agreement: null,
  outbox: null,
  loading: false,
  fault: null,
};
