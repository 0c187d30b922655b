// The page's side of playing offline. `sw.js` is the other.

const SITE = new URL("..", import.meta.url);
/** A host that takes longer than this to say whether there is a newer version is as good as gone. */
const PATIENCE_MS = 2500;
/** An update that makes no progress for this long is left to finish in the background. */
const STALL_MS = 8000;

/**
 * Several sites can share a host, and so its caches.
 * @param {string} name
 * @returns {Promise<Cache | undefined>} None without https, or if storage is blocked.
 */
export async function openCache(name) {
  try {
    return await caches.open(`tablut ${SITE.pathname} ${name}`);
  } catch {
    return undefined;
  }
}

/**
 * Spares the service worker a second download.
 * @param {URL} url
 * @param {Response} response
 */
export async function keepForOffline(url, response) {
  const cache = await openCache(`app-${document.body.dataset.version}`);
  if (!(await cache?.match(url))) await cache?.put(url, response).catch(() => {});
}

/** A site round this one may have a service worker too. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === SITE.href && registration.active ? registration : undefined;
}

export async function installForOffline() {
  try {
    if (!(await ownRegistration())) await navigator.serviceWorker.register(new URL("sw.js", SITE));
  } catch {
    // The game plays all the same, while it is online.
  }
}

/** @returns {Promise<ServiceWorker | null | undefined>} */
async function findNewerWorker() {
  try {
    const registration = navigator.onLine ? await ownRegistration() : undefined;
    await Promise.race([registration?.update(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    return registration?.installing ?? registration?.waiting;
  } catch {
    return undefined;
  }
}

/** The site's themes may need its newest game. If that arrives whole, the page starts again and this never returns. */
export async function switchToNewerVersion() {
  const worker = await findNewerWorker();
  if (!worker) return;
  const isReady = await new Promise((resolve) => {
    let timer = setTimeout(resolve, STALL_MS, false);
    navigator.serviceWorker.onmessage = ({ data }) => {
      cover.progress("web-updating", Number(data));
      clearTimeout(timer);
      timer = setTimeout(resolve, STALL_MS, false);
    };
    worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
  });
  if (isReady) await new Promise(() => location.reload());
}
