// Loads the engine in a module worker. Each message is lines of the text protocol, and gets one answer.

/** @typedef {{ default: () => Promise<unknown>, answer: (lines: string) => string }} Engine */

// A module whose only content is the type of a function that takes a 128-bit vector.
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** @returns {Promise<Engine>} */
async function load() {
  const file = WebAssembly.validate(SIMD_PROBE) ? "./engine_simd.js" : "./engine.js";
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
