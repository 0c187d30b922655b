// The player's own themes, kept in IndexedDB.

import { transact } from "./database.js";

const SCHEMA = { database: "tablut", store: "themes", keyPath: "path" };

/** @returns {Promise<import("./files.js").ReadFile[]>} Each theme's name and zip file. None if storage is blocked. */
export function readKeptThemes() {
  return transact(SCHEMA, "readonly", (store) => store.getAll()).then(
    ({ result }) => result,
    () => [],
  );
}

/**
 * @param {string} name
 * @param {Uint8Array} archive
 */
export async function keepTheme(name, archive) {
  await transact(SCHEMA, "readwrite", (store) => store.put({ path: name, bytes: archive }));
}

/** @param {string} name */
export function forgetTheme(name) {
  // Where storage is blocked it was never kept.
  transact(SCHEMA, "readwrite", (store) => store.delete(name)).catch(() => {});
}
