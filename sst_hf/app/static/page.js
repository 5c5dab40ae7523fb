// What the whole page shares. Storage may be forbidden, as in a frame on another site; the app works without it.
const sstPage = globalThis.document;
const sst = {
  desk: null, // the study and language that the review desk is to show

  remember(key, value) {
    try {
      if (value === null) localStorage.removeItem(`sst-hf:${key}`);
      else localStorage.setItem(`sst-hf:${key}`, value);
    } catch {
      // forbidden
    }
  },

  // The stored values whose keys start with `prefix`
  recallAll(prefix) {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(`sst-hf:${prefix}`)).map((key) => localStorage[key]);
    } catch {
      return [];
    }
  },

  recall: (key) => sst.recallAll(key)[0],

  preferredLanguage: () => sst.recall("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en"),

  working(busy) {
    sstPage.body.classList.toggle("working", busy);
  },

  openDesk(study, language) {
    if (sst.desk?.study === study && sst.desk.language === language) return;
    sst.desk = { study, language };
    sst.refreshDesk();
  },

  refreshDesk() {
    dispatchEvent(new Event("sst-desk"));
  },

  save(parcel) {
    const [name, content] = JSON.parse(parcel);
    const text = atob(content);
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const link = Object.assign(sstPage.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    return "";
  },
};
globalThis.sst = sst; // for the modules, and for the one-line scripts of Gradio's events

// Gradio's own input event misses a name that is pasted whole.
sstPage.addEventListener("input", ({ target }) => target.closest("#reviewer") && sst.remember("reviewer", target.value));
