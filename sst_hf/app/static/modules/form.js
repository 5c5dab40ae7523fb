// Sends the forms that the server has rendered into an element.
const { document, MutationObserver, sst } = globalThis; // `sst` is from page.js

// Starts in Gradio's element. `trigger` sends an event to the server.
export function mount(element, trigger) {
  function send(form, button) {
    if (document.body.classList.contains("working")) return;
    sst.working(true);
    trigger("submit", { fields: [...new FormData(form, button)] });
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target, event.submitter);
  });
  element.addEventListener("change", ({ target }) => target.matches("[data-sends]") && send(target.form));
  // Gradio patches the old nodes to draw a new form, so what was typed or ticked would carry over.
  new MutationObserver(() => element.querySelectorAll("form").forEach((form) => form.reset()))
    .observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
}
