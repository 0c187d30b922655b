// The site's themes. They are asked for afresh at each visit, and the last copy serves offline.

import { openCache } from "./offline.js";

const THEMES = new URL("../themes/", import.meta.url);
const MAX_FILE_BYTES = 16 << 20;
/** With a copy at hand, a host that takes longer than this is as good as gone. */
const PATIENCE_MS = 4000;

/** @type {Map<string, Promise<Uint8Array>>} */
const fetched = new Map();
let isHostSilent = false;

/** @param {string} name The game knows the cause by it. */
const failure = (name) => Object.assign(new Error(name), { name });

/** @param {URL} url */
async function fetchOrRecall(url) {
  const cache = await openCache("themes");
  const copy = await cache?.match(url);
  if (copy && (isHostSilent || !navigator.onLine)) return copy;
  const tooLate = new AbortController();
  const timer = copy && setTimeout(() => tooLate.abort(), PATIENCE_MS);
  const response = await fetch(url, { cache: "no-cache", signal: tooLate.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (!response || response.status >= 500) {
    isHostSilent = true;
    if (copy) return copy;
    throw failure("NetworkError");
  }
  // Some hosts answer every unknown address with a page.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) throw failure("NotFoundError");
  if (Number(response.headers.get("content-length")) > MAX_FILE_BYTES) throw failure("RangeError");
  cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/** @param {string[]} parts */
function fetchBytes(parts) {
  const url = new URL(parts.map(encodeURIComponent).join("/"), THEMES);
  const bytes =
    fetched.get(url.href) ??
    fetchOrRecall(url).then(async (response) => {
      const buffer = await response.arrayBuffer().catch(() => Promise.reject(failure("NetworkError")));
      if (buffer.byteLength > MAX_FILE_BYTES) throw failure("RangeError");
      return new Uint8Array(buffer);
    });
  fetched.set(url.href, bytes);
  return bytes;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : "utf-8";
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
export function fetchAllThemes(themes) {
  for (const theme of themes) {
    if (!fetched.has(new URL(`${encodeURIComponent(theme)}/theme.toml`, THEMES).href)) {
      fetchThemeFile(theme, "theme.toml").catch(() => {});
    }
  }
}

/**
 * A site cannot be asked for its folders, so `index.txt` lists them.
 * @param {string | undefined} linked The theme that the address names, which need not be listed.
 */
export async function listSiteThemes(linked) {
  const index = await fetchBytes(["index.txt"]).then(decode, () => "oak");
  const names = index.split(/[\r\n,;]/).map((line) => line.trim().replace(/[/\\]$/, ""));
  if (linked && !names.some((name) => name.toLowerCase() === linked.toLowerCase())) names.push(linked);
  const themes = names.filter((name) => /^[^#./\\][^/\\]*$/.test(name));
  fetchAllThemes(themes.filter((name) => name === "oak" || name === linked));
  return themes;
}
