// Keeps the Web Worker in which the computer thinks.

import { engineFiles } from "./engine-files.js";

/** In seconds. Far longer than any level thinks, even on a slow line with the engine still to fetch. */
const PATIENCE = 60;

/** @type {Worker | undefined} */
let worker;
/** @type {((cause: string) => void) | undefined} Set while a request is being thought about. */
let giveUp;

/**
 * Both are the text of `crates/engine/src/protocol.rs`. A failure is a string too.
 * @param {string} request
 * @returns {Promise<string>}
 */
export function think(request) {
  stopThinking();
  return new Promise((resolve, reject) => {
    // Counted one by one, so that the time for which a phone was locked is not among them.
    let waited = 0;
    const timer = setInterval(() => ++waited > PATIENCE && giveUp?.("no answer"), 1000);
    const finish = () => {
      clearInterval(timer);
      giveUp = undefined;
    };
    giveUp = (cause) => {
      // A search reads no messages, so this is the only way to stop it. The next request starts afresh.
      if (worker) worker.onmessage = worker.onerror = null;
      worker?.terminate();
      worker = undefined;
      finish();
      reject(cause);
    };
    const ownGiveUp = giveUp;
    /** @param {Awaited<ReturnType<typeof engineFiles>>} files */
    const send = ({ script, module }) => {
      if (giveUp !== ownGiveUp) return;
      worker ??= new Worker(script, { type: "module" });
      worker.onerror = (event) => giveUp?.(event.message ?? "worker.js");
      worker.onmessage = ({ data }) => {
        if (data.failure !== undefined) return giveUp?.(data.failure);
        finish();
        resolve(data.reply);
      };
      worker.postMessage({ module, request });
    };
    engineFiles()
      .then(send)
      .catch((error) => giveUp === ownGiveUp && ownGiveUp(String(error)));
  });
}

export function stopThinking() {
  giveUp?.("stopped");
}
