// The site's themes. They are asked for afresh at each visit, and the last copy serves offline.

import { openCache } from "./offline.js";

const THEMES = new URL("../themes/", import.meta.url);
const MAX_FILE_BYTES = 16 << 20;
/** A host that takes longer than this over a file is as good as gone, with a copy at hand and without. */
const [SHORT_WAIT_MS, LONG_WAIT_MS] = [6000, 45_000];

/** @type {Map<string, Promise<Uint8Array>>} */
const fetched = new Map();
/** After one file has failed, the next do not each wait in their turn. */
let silentUntil = 0;

/** @param {string} name The game knows the cause by it. */
const failure = (name) => Object.assign(new Error(name), { name });

/**
 * @param {URL} url
 * @param {number} waitMs
 * @returns {Promise<Uint8Array<ArrayBuffer> | Error>} It throws only if the host cannot answer.
 */
async function askHost(url, waitMs) {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(waitMs) });
  if (response.status >= 500) throw failure("NetworkError");
  // Some hosts answer every unknown address with a page.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) return failure("NotFoundError");
  if (Number(response.headers.get("content-length")) > MAX_FILE_BYTES) return failure("RangeError");
  const bytes = new Uint8Array(await response.arrayBuffer());
  return bytes.length > MAX_FILE_BYTES ? failure("RangeError") : bytes;
}

/** @param {URL} url */
async function fetchOrRecall(url) {
  const cache = await openCache("themes");
  const copy = await cache?.match(url);
  const isWorthAsking = Date.now() >= silentUntil && (navigator.onLine || !copy);
  const giveUp = () => void (silentUntil = Date.now() + SHORT_WAIT_MS);
  const answer = isWorthAsking ? await askHost(url, copy ? SHORT_WAIT_MS : LONG_WAIT_MS).catch(giveUp) : undefined;
  if (answer instanceof Error) throw answer;
  if (answer) {
    cache?.put(url, new Response(answer)).catch(() => {});
    return answer;
  }
  if (copy) return new Uint8Array(await copy.arrayBuffer());
  throw failure("NetworkError");
}

/** @param {string[]} parts */
function fetchBytes(parts) {
  const url = new URL(parts.map(encodeURIComponent).join("/"), THEMES);
  const bytes = fetched.get(url.href) ?? fetchOrRecall(url);
  fetched.set(url.href, bytes);
  bytes.catch(({ name }) => name === "NetworkError" && fetched.delete(url.href));
  return bytes;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding =
    bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} theme
 * @param {string} file A path that the game has found to stay inside the theme.
 * @returns {Promise<Uint8Array>}
 */
export async function fetchThemeFile(theme, file) {
  const bytes = await fetchBytes([theme, ...file.split("/")]);
  if (file === "theme.toml") {
    // The game asks for one file after the other. This has them on their way together.
    const paths = [...decode(bytes).matchAll(/^[^#\n]*=\s*"((?:[\w -]+\/)*[\w -]+\.(?:svg|png|wav|ogg|[ot]tf))"/gm)];
    for (const [, path = ""] of paths.slice(0, 64)) fetchBytes([theme, ...path.split("/")]).catch(() => {});
  }
  return bytes;
}

/** @param {string[]} themes */
function fetchAllThemes(themes) {
  for (const theme of themes) fetchThemeFile(theme, "theme.toml").catch(() => {});
}

/** @param {string[]} themes Those that a broken connection leaves out are fetched when it is back. */
export function keepThemesForOffline(themes) {
  if (navigator.onLine) fetchAllThemes(themes);
  addEventListener("online", () => {
    silentUntil = 0;
    fetchAllThemes(themes);
  });
}

/**
 * A site cannot be asked for its folders, so `index.txt` lists them.
 * @param {string | undefined} linked The theme that the address names, which need not be listed.
 */
export async function listSiteThemes(linked) {
  const index = await fetchBytes(["index.txt"]).then(decode, () => "oak");
  const names = index
    .replace(/#.*/g, "")
    .split(/[\r\n,;]/)
    .map((line) => line.trim().replace(/[/\\]$/, ""));
  if (linked && !names.some((name) => name.toLowerCase() === linked.toLowerCase())) names.push(linked);
  const themes = names.filter((name) => /^[^./\\][^/\\]*$/.test(name));
  fetchAllThemes(themes.filter((name) => name === "oak" || name === linked));
  return themes;
}
