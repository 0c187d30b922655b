// The browser's storage, as a test sets it up or looks into it.

/** The IndexedDB databases, as every version of the site that has one lays it out. */
export const FILES = { database: "tablut-games", store: "games", keyPath: "name" };
export const COLLECTIONS = { database: "tablut-collections", store: "collections", keyPath: "name" };
export const THEMES = { database: "tablut", store: "themes", keyPath: "path" };

/** Puts the rows into a database, and gives all that it then holds. A row's `bytes` are given as an array. */
export function useDatabase(tab, schema, rows = []) {
  const inPage = ({ database, store, keyPath }, rows) =>
    new Promise((resolve) => {
      const opening = indexedDB.open(database, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath });
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(store, "readwrite");
        const table = transaction.objectStore(store);
        for (const row of rows) table.put(row.bytes ? { ...row, bytes: new Uint8Array(row.bytes) } : row);
        const all = table.getAll();
        transaction.oncomplete = () => resolve(all.result.map((row) => ({ ...row, bytes: undefined })));
        opening.result.close();
      };
    });
  return tab.run(inPage, schema, rows);
}

export async function pastGames(tab) {
  const files = await useDatabase(tab, FILES);
  return files.filter(({ name }) => name.startsWith("games/")).map(({ text }) => text);
}

/** Leaves no room in localStorage or in IndexedDB, and gives the function that frees it again. */
export async function fillStorage(tab) {
  const origin = new URL(tab.host.url).origin;
  await tab.chrome.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.run(() => {
    for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  return async () => {
    await tab.chrome.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.run(() => localStorage.removeItem("filler"));
  };
}
