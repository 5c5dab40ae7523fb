// What a visitor has typed, and where they were. It outlasts a reload, and ends when the browser's tab is closed.
const visitPage = globalThis.document;
const sstVisit = {
  keep(key, value) {
    try {
      sessionStorage.setItem(`sst-hf:${key}`, JSON.stringify(value));
    } catch {
      // Storage may be forbidden, as in a frame on another site.
    }
  },

  kept(key, otherwise) {
    try {
      return JSON.parse(sessionStorage.getItem(`sst-hf:${key}`)) ?? otherwise;
    } catch {
      return otherwise;
    }
  },

  // Drafts are kept by item, so that they never come back under another test's questions.
  keepAnswers(items, answers) {
    sstVisit.keep("answers", Object.fromEntries(items.map((item, index) => [item, answers[index]])));
  },

  keptAnswers(items) {
    const answers = sstVisit.kept("answers", {});
    return items.map((item) => answers[item] ?? "");
  },

  // Brings a new result into the window, and a screen reader to it. Gradio draws it a moment after the event.
  reveal(id) {
    setTimeout(() => {
      const result = visitPage.getElementById(id);
      if (visitPage.activeElement.matches("input")) return; // they have gone back to an answer
      result.tabIndex = -1;
      result.focus({ preventScroll: true });
      result.scrollIntoView({ block: "start" });
    }, 100);
  },
};
sstVisit.lastTab = sstVisit.kept("tab", "tab-0"); // read before Gradio opens the first
globalThis.sstVisit = sstVisit; // for the one-line scripts of Gradio's events

// In the test, Enter moves to the next question. The Enter that confirms an IME conversion fires no keypress.
visitPage.addEventListener("keypress", (event) => {
  if (event.key !== "Enter" || !event.target.closest("#questions")) return;
  const stops = [...visitPage.querySelectorAll("#questions input, #finish")];
  event.preventDefault();
  stops[stops.indexOf(event.target) + 1]?.focus();
}, true);
