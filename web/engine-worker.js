// Loads the engine in a module worker. Each message is lines of the text protocol, and gets one answer.

/** @typedef {{ default: () => Promise<unknown>, answer: (lines: string) => string }} Engine */

/** @returns {Promise<Engine>} */
async function load() {
  const file = "./engine.js";
  /** @type {Engine} */
  const engine = await import(file);
  await engine.default();
  return engine;
}

// Messages queue on this promise, so those that arrive early are answered in order.
const loading = load();

self.addEventListener("message", async ({ data }) => {
  try {
    self.postMessage((await loading).answer(String(data)));
  } catch (failure) {
    self.postMessage(`error the engine failed: ${failure}`);
  }
});
