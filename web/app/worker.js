// The Web Worker, which runs the engine alone, without Bevy.

// `engine-files.js` replaces this path with the address of its copy in memory.
import init, { answer, missingNetwork, supplyNetwork } from "./engine.js";

const NETWORK_TIMEOUT_MS = 20_000;

/** @type {Promise<unknown> | undefined} */
let loaded;
/** @type {Set<string>} The networks that could not be had. The engine plays more weakly without them. */
const unavailable = new Set();

/**
 * Gives the engine the network that a request needs. The network is cached for playing offline, and its address changes
 * with its contents.
 * @param {string} request
 * @param {string} address
 * @param {import("./engine-files.js").Networks} networks
 */
async function loadNetwork(request, address, { cacheName, addresses }) {
  // There are no caches on plain http.
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address, { signal: AbortSignal.timeout(NETWORK_TIMEOUT_MS) }));
  const bytes = new Uint8Array(await response.arrayBuffer());
  supplyNetwork(request, bytes);
  if (kept || !cache) return;
  for (const old of await cache.keys()) if (!Object.values(addresses).includes(old.url)) await cache.delete(old);
  await cache.put(address, new Response(bytes));
}

addEventListener("message", async ({ data: { module, networks, request } }) => {
  try {
    await (loaded ??= init({ module_or_path: module }));
    const address = networks.addresses[missingNetwork(request) ?? ""];
    if (address && !unavailable.has(address)) {
      await loadNetwork(request, address, networks).catch(() => unavailable.add(address));
    }
    postMessage({ reply: answer(request) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
