// Asks the site's engine in a worker of the test's own, beside the game's.

/** Both the request and the reply are the text of `crates/engine/src/protocol.rs`. */
export function askEngine(tab, request) {
  return tab.run(async (request) => {
    const { engineFiles } = await import(`./app-${document.body.dataset.version}/engine-files.js`);
    const { script, module, networks } = await engineFiles();
    const worker = new Worker(script, { type: "module" });
    worker.postMessage({ module, networks, request });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    worker.terminate();
    return data.reply;
  }, request);
}
