// The player's own themes, kept in IndexedDB.

import { finished } from "./database.js";

/** @param {IDBTransactionMode} mode */
async function themeStore(mode) {
  const opening = indexedDB.open("tablut", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("themes", { keyPath: "path" });
  return (await finished(opening)).transaction("themes", mode).objectStore("themes");
}

/** @returns {Promise<import("./files.js").ReadFile[]>} Each theme's name and zip file. None if storage is blocked. */
export function readKeptThemes() {
  return themeStore("readonly")
    .then((store) => finished(store.getAll()))
    .catch(() => []);
}

/**
 * @param {string} name
 * @param {Uint8Array} archive
 */
export async function keepTheme(name, archive) {
  await finished((await themeStore("readwrite")).put({ path: name, bytes: archive }));
}

/** @param {string} name */
export function forgetTheme(name) {
  // Where storage is blocked it was never kept.
  themeStore("readwrite").then(
    (store) => store.delete(name),
    () => {},
  );
}
