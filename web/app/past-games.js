// The archive of past games, in IndexedDB, since localStorage would be full after a few thousand.
// The game reads from a copy in memory, which the other tabs keep up to date.

import { finished, unlessBlocked } from "./database.js";

/** A game waits under this in localStorage until the database has it, in case the tab is closed first. */
const PENDING = "tablut/pending/";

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
  /** @param {Change} change */
  function change({ name, text }) {
    apply({ name, text });
    tabs.postMessage({ name, text });
    const key = PENDING + name;
    unlessBlocked(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    const keep = async () => {
      const store = await gameStore("readwrite");
      await (text === undefined ? finished(store.delete(name)) : finished(store.put({ name, text })));
      unlessBlocked(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
    };
    queue = queue.then(keep).catch((error) => void (failure = error));
  }
  for (const [key, text] of unlessBlocked(() => Object.entries(localStorage)) ?? []) {
    if (key.startsWith(PENDING)) change({ name: key.slice(PENDING.length), text });
  }

  return {
    names: () => [...texts.keys()],
    /** @param {string} name */
    read: (name) => texts.get(name),
    change,
    takeFailure() {
      const last = failure;
      failure = undefined;
      return last;
    },
  };
}
