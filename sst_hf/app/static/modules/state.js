// What the desk's modules share.
export const { sst, sstVisit } = globalThis; // from page.js and visit.js

export const desk = {
  study: "",
  about: null, // the server's description of the study
  words: {},
  labels: new Map(),
  criteria: new Map(),
  progress: null,
  reviewer: sstVisit.kept("reviewer", ""), // asked anew in each tab, since the next to sit down may be a colleague
  mode: sstVisit.kept("mode", "review"), // review, disputes, search, blind or agreement
  entered: null, // a new value each time that a mode is entered
  cards: [], // the pile, with the shown card first
  dealt: 0, // the size of the last deal
  skipped: [],
  justDecided: new Set(), // since the last deal was asked for
  history: [], // the decisions since the mode was entered, which are undone without waiting for the server
  undoing: false,
  found: [],
  more: false,
  agreement: null,
  outbox: null,
  loading: false,
  fault: null,
  told: "", // what became of the last action
  notice: "", // the server's word on the whole review
};
