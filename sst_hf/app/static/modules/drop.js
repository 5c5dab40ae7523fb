// A drop zone.
const { document, sst } = globalThis; // `sst` is from page.js

const asBase64 = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(file.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
  reader.onerror = reject;
  reader.readAsDataURL(file);
});

async function send(files, element, trigger) {
  if (!files.length || document.body.classList.contains("working")) return;
  const { limit, tooLarge, unreadable } = element.querySelector(".drop").dataset;
  const refusal = element.querySelector(".refusal");
  refusal.textContent = files.reduce((sum, file) => sum + file.size, 0) > Number(limit) ? tooLarge : "";
  if (refusal.textContent) return;
  sst.working(true);
  try {
    trigger("upload", { files: await Promise.all(files.map(async (file) => [file.name, await asBase64(file)])) });
  } catch {
    refusal.textContent = unreadable;
    sst.working(false);
  }
}

// Starts the zone in Gradio's element. `trigger` sends an event to the server.
export function mount(element, trigger) {
  async function chosen(input) {
    await send([...input.files], element, trigger);
    input.value = ""; // so that the same file can be chosen again
  }

  element.addEventListener("change", (event) => chosen(event.target));
  for (const name of ["dragover", "dragleave", "drop"]) {
    element.addEventListener(name, (event) => {
      event.preventDefault();
      element.querySelector(".drop").classList.toggle("over", name === "dragover");
      if (name === "drop") send([...event.dataTransfer.files], element, trigger);
    });
  }
  const input = element.querySelector("input");
  if (input?.files.length) chosen(input); // while this module was loading
}
