// What the whole page shares. Storage may be forbidden, as in a frame on another site; the app works without it.
const sstPage = globalThis.document;
const sst = {
  modules: "", // where static/modules is served
  desk: null, // the study and language that the review desk is to show

  remember(key, value) {
    try {
      if (value === null) localStorage.removeItem(`sst-hf:${key}`);
      else localStorage.setItem(`sst-hf:${key}`, value);
    } catch {
      // forbidden
    }
  },

  // The stored keys that start with `prefix`
  keys(prefix) {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(`sst-hf:${prefix}`)).map((key) => key.slice("sst-hf:".length));
    } catch {
      return [];
    }
  },

  recallAll: (prefix) => sst.keys(prefix).map((key) => localStorage[`sst-hf:${key}`]),

  recall: (key) => sst.recallAll(key)[0],

  // Decisions that a stopped app never got
  async saveLeftovers() {
    if (!sst.keys("unsaved:").length) return;
    await import(new URL(`${sst.modules}outbox.js`, sstPage.baseURI)).then((outbox) => outbox.saveLeftovers()).catch(() => {});
  },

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

// The launch token comes in the address, and goes with every request. Once it is known to work, the browser keeps it,
// so the tabs that were open before a restart go on as soon as the new address has been opened in any of them.
const sstOffered = new URLSearchParams(location.search).get("token")?.match(/\w+/)?.[0];
const sstFetch = fetch.bind(globalThis);
globalThis.fetch = (address, options = {}) => {
  const tokens = [sstOffered, sst.recall("token")].filter(Boolean).join(" ");
  if (!tokens || address instanceof Request || new URL(address, location).origin !== location.origin) return sstFetch(address, options);
  const headers = new Headers(options.headers);
  headers.set("X-SST-Token", tokens);
  return sstFetch(address, { ...options, headers });
};

async function sstKeepToken() {
  const reply = await sstFetch("admitted", { headers: { "X-SST-Token": sstOffered } });
  if (await reply.text() !== "yes") return;
  sst.remember("token", sstOffered);
  if (sst.recall("token") !== sstOffered) return; // storage is forbidden, so a reload needs the address
  const address = new URL(location);
  address.searchParams.delete("token");
  globalThis.history.replaceState(globalThis.history.state, "", address);
}
if (sstOffered) sstKeepToken().catch(() => {});

// Another tab has brought a new token, so the app was restarted, and knows nothing of this page's menus.
addEventListener("storage", ({ key }) => {
  const showsStudies = [...sstPage.querySelectorAll("#drop-answers, #desk")].some((part) => part.offsetParent);
  if (key === "sst-hf:token" && (showsStudies || sstPage.querySelector(".notice.locked"))) location.reload();
});
