// The Web Worker: the engine alone, with nothing of Bevy.

import init, { answer } from "./engine.js";

/** As bytes, since streaming needs a host that knows the type of a .wasm file. */
async function load() {
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`engine.wasm: HTTP ${response.status}`);
  await init({ module_or_path: await response.arrayBuffer() });
}

/** @type {Promise<void> | undefined} */
let loaded;

addEventListener("message", async ({ data }) => {
  try {
    await (loaded ??= load());
    postMessage({ reply: answer(data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
