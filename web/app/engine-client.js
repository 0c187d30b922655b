// Runs the engine's searches in a Web Worker.

import { engineFiles } from "./engine-files.js";

/**
 * How many seconds to wait for a reply. It is far longer than any level thinks, even if the engine must be fetched
 * first.
 */
const TIMEOUT_SECONDS = 60;

/** @type {Worker | undefined} */
let worker;
/** @type {((cause: string) => void) | undefined} Aborts the running request. It is set only while there is one. */
let abort;

/**
 * Sends a request to the engine. It and the reply are in the text form of `crates/engine/src/protocol.rs`. The promise
 * is rejected with a string.
 * @param {string} request
 * @returns {Promise<string>}
 */
export function think(request) {
  stopThinking();
  return new Promise((resolve, reject) => {
    // Count ticks instead of reading the clock, so that the time during which a phone was locked does not count.
    let waited = 0;
    const timer = setInterval(() => ++waited > TIMEOUT_SECONDS && abort?.("no answer"), 1000);
    const finish = () => {
      clearInterval(timer);
      abort = undefined;
    };
    abort = (cause) => {
      // A running search reads no messages, so terminating the worker is the only way to stop it. The next request
      // starts a new one.
      if (worker) worker.onmessage = worker.onerror = null;
      worker?.terminate();
      worker = undefined;
      finish();
      reject(cause);
    };
    const ownAbort = abort;
    /** @param {Awaited<ReturnType<typeof engineFiles>>} files */
    const send = ({ script, module, networks }) => {
      if (abort !== ownAbort) return;
      worker ??= new Worker(script, { type: "module" });
      worker.onerror = (event) => abort?.(event.message ?? "worker.js");
      worker.onmessage = ({ data }) => {
        if (data.failure !== undefined) return abort?.(data.failure);
        finish();
        resolve(data.reply);
      };
      worker.postMessage({ module, networks, request });
    };
    engineFiles()
      .then(send)
      .catch((error) => abort === ownAbort && ownAbort(String(error)));
  });
}

export function stopThinking() {
  abort?.("stopped");
}
