// The archive of past games, in IndexedDB, since localStorage would be full after a few thousand.
// The game reads from a copy in memory, which the other tabs keep up to date.

import { finished } from "./database.js";

/** @typedef {{ name: string, text: string | undefined }} Change With no text, the game is removed. */

/** @param {IDBTransactionMode} mode */
async function gameStore(mode) {
  const opening = indexedDB.open("tablut-games", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "name" });
  return (await finished(opening)).transaction("games", mode).objectStore("games");
}

export async function openPastGames() {
  /** @type {Map<string, string>} */
  const texts = new Map();
  /** @param {Change} change */
  const apply = ({ name, text }) => void (text === undefined ? texts.delete(name) : texts.set(name, text));
  const kept = gameStore("readonly").then((store) => finished(store.getAll()));
  (await kept.catch(() => [])).forEach(apply);
  const tabs = new BroadcastChannel("tablut-games");
  tabs.onmessage = ({ data }) => apply(data);

  /** @type {Error | undefined} */
  let failure;
  /** In order, so that a removal cannot overtake the write before it. */
  let queue = Promise.resolve();
  return {
    names: () => [...texts.keys()],
    /** @param {string} name */
    read: (name) => texts.get(name),
    /** @param {Change} change */
    change(change) {
      apply(change);
      tabs.postMessage(change);
      const keep = async () => {
        const store = await gameStore("readwrite");
        await (change.text === undefined ? finished(store.delete(change.name)) : finished(store.put(change)));
      };
      queue = queue.then(keep).catch((error) => void (failure = error));
    },
    takeFailure() {
      const last = failure;
      failure = undefined;
      return last;
    },
  };
}
