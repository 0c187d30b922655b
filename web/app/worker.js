// The Web Worker: the engine alone, with nothing of Bevy.

// `engine-files.js` puts the address of its copy in the place of this path.
import init, { answer } from "./engine.js";

/** @type {Promise<unknown> | undefined} */
let loaded;

addEventListener("message", async ({ data: { module, request } }) => {
  try {
    await (loaded ??= init({ module_or_path: module }));
    postMessage({ reply: answer(request) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
