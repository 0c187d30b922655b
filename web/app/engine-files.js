// Fetches the engine's code once the board shows, and keeps it in memory. Every new worker needs it, and after a
// redeployment the host no longer has this version's files.

const TIMEOUT_MS = 120_000;

/** @typedef {{ cacheName: string, addresses: Record<string, string> }} Networks Where each is, by its name. */

/** @type {Promise<{ script: string, module: WebAssembly.Module, networks: Networks }> | undefined} */
let files;

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

/** @param {string} script */
const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

async function fetchFiles() {
  const [worker, bindings, module, paths] = await Promise.all([
    fetchFile("worker.js").then((response) => response.text()),
    fetchFile("engine.js").then((response) => response.text()),
    // Compile from bytes, since streaming needs a host that sends the right content type for a .wasm file.
    fetchFile("engine.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    fetchFile("networks.json").then((response) => response.json()),
  ]);
  const site = new URL("..", import.meta.url);
  const addresses = Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, new URL(path, site).href]));
  const script = addressOf(worker.replace('"./engine.js"', JSON.stringify(addressOf(bindings))));
  return { script, module, networks: { cacheName: `tablut ${site.pathname} networks`, addresses } };
}

/** The address of the worker's script, and what it needs. After a failure, the next call tries again. */
export function engineFiles() {
  files ??= fetchFiles().catch((error) => {
    files = undefined;
    throw error;
  });
  return files;
}
