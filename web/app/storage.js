// The game's files, by name. Those at the top level are in localStorage, and `folders.js` and
// `collections.js` have the rest.
// A write that fails stays pending and is tried again, and nothing is overwritten until its copy is safe.

import { isCollection, openCollections } from "./collections.js";
import { PREFIX, asError, localNames, readLocal } from "./database.js";
import { openFolders } from "./folders.js";
import { EVICTION_WARNED } from "./persistence.js";
import { LATEST_SLOT, claimSlot, firstUnused } from "./slots.js";

/** The delay before a retry, which doubles from the first value up to the second. */
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [250, 8000];
/** The page's own keys in localStorage, which are no files of the game's. */
const NOT_FILES = [LATEST_SLOT, EVICTION_WARNED];

/** @param {string} name */
const isInFolder = (name) => name.includes("/");

export async function openStorage() {
  /** @type {Map<string, string | undefined>} The top-level files still to be written. One with no text is removed. */
  const pending = new Map();
  /** @type {Error | undefined} Why the last of them could not be written. */
  let topLevelFailure;
  /** @type {Error | undefined} The failure that the game was last told of. */
  let failure;
  let announceChange = () => {};
  let announceCollections = () => {};
  /** @type {number | undefined} */
  let timer;
  let waitMs = FIRST_WAIT_MS;

  const slot = await claimSlot();
  const folders = await openFolders(flush);
  const collections = openCollections(flush, () => announceCollections());
  /** @param {string} name Of a file in a folder. */
  const storeOf = (name) => (isCollection(name) ? collections : folders);

  /** Moves this tab's game to a free slot if another tab has saved in ours, so that neither game is overwritten. */
  function leaveTakenSlot() {
    const [before, overwritten] = [slot.file(), slot.moveIfTaken()];
    if (slot.file() === before) return;
    const game = pending.get(before) ?? overwritten;
    pending.delete(before);
    if (game !== undefined) pending.set(slot.file(), game);
  }

  function writePending() {
    topLevelFailure = undefined;
    leaveTakenSlot();
    for (const [name, text] of pending) {
      try {
        if (text === undefined) localStorage.removeItem(PREFIX + name);
        else if (name === slot.file()) slot.save(text);
        else localStorage.setItem(PREFIX + name, text);
        pending.delete(name);
      } catch (error) {
        topLevelFailure = asError(error);
      }
    }
  }

  function flush() {
    // A text on its way into a folder may be the only copy of what a top-level write replaces.
    if (folders.isSafe()) writePending();

    if (topLevelFailure || folders.needsRetry() || collections.failure()) {
      timer ??= setTimeout(() => {
        [timer, waitMs] = [undefined, Math.min(2 * waitMs, LONGEST_WAIT_MS)];
        retry();
      }, waitMs);
    } else {
      waitMs = FIRST_WAIT_MS;
    }

    const before = failure;
    failure = folders.failure() ?? topLevelFailure ?? collections.failure();
    if (failure?.name !== before?.name) announceChange();
  }

  function retry() {
    folders.retry();
    collections.retry();
    flush();
  }

  /**
   * @param {string} name
   * @param {string | undefined} text
   */
  function change(name, text) {
    if (isInFolder(name)) storeOf(name).change(name, text);
    else pending.set(name, text);
    flush();
  }

  /** @param {string} name */
  function read(name) {
    if (isInFolder(name)) return storeOf(name).read(name);
    return pending.has(name) ? pending.get(name) : readLocal(name);
  }

  /** @param {string} folder The empty name stands for the top level. */
  function list(folder) {
    const start = folder && `${folder}/`;
    const names = folder
      ? [...folders.names(), ...collections.names()]
      : [...new Set([...localNames(), ...pending.keys()])];
    return names
      .filter((name) => name.startsWith(start) && !isInFolder(name.slice(start.length)))
      .filter((name) => !NOT_FILES.includes(name) && read(name) !== undefined)
      .map((name) => name.slice(start.length));
  }

  // Another tab may have taken this one's slot, or freed some space.
  addEventListener("storage", flush);
  // A phone may end a hidden tab with no further event.
  document.addEventListener("visibilitychange", retry);
  addEventListener("pagehide", retry);
  // Move the journal entries that an earlier visit left into the database.
  retry();

  return {
    gameFile: slot.file,
    read,
    list,
    /** @type {(name: string, text: string) => void} */
    write: change,
    /** @param {string} name */
    remove: (name) => change(name, undefined),
    /** Why something is not saved, for as long as that is so. */
    storageFailure: () => failure,
    /** @param {() => void} listener Is called when `storageFailure` changes. */
    onStorageChange: (listener) => void (announceChange = listener),
    /** @param {() => void} listener Is called when collections have arrived that `list` did not have before. */
    onCollections: (listener) => void (announceCollections = listener),
    /** @param {string} name Of a damaged file at the top level. It gets a free name, or this throws. */
    setAside(name) {
      /** @param {number} number */
      const numbered = (number) => name.replace(".", `.damaged-${number}.`);
      const free = PREFIX + numbered(firstUnused(numbered));
      localStorage.setItem(free, read(name) ?? "");
      localStorage.removeItem(PREFIX + name);
      pending.delete(name);
      return `localStorage["${free}"]`;
    },
  };
}
