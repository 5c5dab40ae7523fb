// Asking the desk's route. A fault is thrown with the server's sentence, or with none if it did not answer.
const { document } = globalThis;

export async function post(question) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(question) };
  const reply = await fetch(new URL("desk", document.baseURI), options).then((sent) => sent.json()).catch(() => ({ error: "" }));
  if ("error" in reply) throw Object.assign(new Error(reply.error), { locked: reply.locked, words: reply.words });
  return reply;
}
