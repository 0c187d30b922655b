// The page's side of playing offline. `sw.js` is the other.

const SITE = new URL("..", import.meta.url);
/** A host that takes longer than this to say whether there is a newer version is as good as gone. */
const PATIENCE_MS = 4000;
/** An update that makes no progress for this long is left to finish in the background. */
const STALL_MS = 15_000;

/**
 * Several sites can share a host, and so its caches.
 * @param {string} name
 */
const cacheName = (name) => `tablut ${SITE.pathname} ${name}`;

/**
 * @param {string} name
 * @returns {Promise<Cache | undefined>} None without https, or if storage is blocked.
 */
export async function openCache(name) {
  try {
    return await caches.open(cacheName(name));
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

/** The browser would look for itself, but only seconds later. */
async function versionOnHost() {
  const response = await fetch(new URL("sw.js", SITE), { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  return (await response.text()).match(/VERSION = "(\w+)"/)?.[1];
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {string} version
 * @returns {Promise<boolean>} Whether that version has arrived whole, and taken over.
 */
async function update(registration, version) {
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return caches.has(cacheName(`app-${version}`));
  return new Promise((resolve) => {
    worker.onstatechange = () =>
      ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
  });
}

/** @returns {Promise<false>} */
function showProgressUntilItStalls() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, STALL_MS, false);
    navigator.serviceWorker.onmessage = ({ data }) => {
      cover.progress("web-updating", Number(data));
      clearTimeout(timer);
      timer = setTimeout(resolve, STALL_MS, false);
    };
  });
}

/** The site's themes may need its newest game. If that arrives whole, the page starts again and this never returns. */
export async function switchToNewerVersion() {
  try {
    const registration = navigator.onLine ? await ownRegistration() : undefined;
    const version = registration && (await versionOnHost());
    if (!registration || !version || version === document.body.dataset.version) return;
    const isReady = await Promise.race([update(registration, version), showProgressUntilItStalls()]);
    // Once for each version, so that no host can send the page round in circles.
    const mark = `tablut/reloaded-for-${version}`;
    if (!isReady || sessionStorage.getItem(mark)) return;
    sessionStorage.setItem(mark, "yes");
    await new Promise(() => location.reload());
  } catch {
    // The version at hand plays on.
  }
}
