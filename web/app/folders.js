// The files that are in a folder, such as `games/1.otg`. They are in IndexedDB, since localStorage would be full
// after a few thousand. The game reads from a copy in memory, which the other tabs keep up to date.

import { PREFIX, asError, localNames, readLocal, transact, unlessBlocked } from "./database.js";

const SCHEMA = { database: "tablut-games", store: "games", keyPath: "name" };
/** Until the database has a text, localStorage has a stand-in under this, in case the tab is closed first. */
const STAND_INS = "pending/";

/** @param {() => void} onOutcome Is called when a transaction has succeeded or failed. */
export async function openFolders(onOutcome) {
  /** @type {Map<string, string | undefined>} Every file, with this tab's changes. One with no text is removed. */
  const texts = new Map();
  /** @type {Set<string>} The files whose change the database does not have yet. */
  const unsaved = new Set();
  /** @type {Set<string>} Those of them whose text has no stand-in either, and would be lost with the tab. */
  const atRisk = new Set();
  /** @type {Map<string, string>} The stand-ins that this tab is to clear away. */
  const standIns = new Map();
  /** @type {Error | undefined} Why the last transaction failed. */
  let failure;
  let isSaving = false;

  const tabs = new BroadcastChannel("tablut-games");
  tabs.onmessage = ({ data: { name, text } }) => {
    if (atRisk.has(name)) return;
    texts.set(name, text);
    unsaved.delete(name);
  };
  const kept = await transact(SCHEMA, "readonly", (store) => store.getAll()).catch(() => ({ result: [] }));
  for (const { name, text } of kept.result) if (!texts.has(name)) texts.set(name, text);
  for (const key of localNames().filter((key) => key.startsWith(STAND_INS))) {
    const [name, text] = [key.slice(STAND_INS.length), readLocal(key)];
    if (text === undefined) continue;
    texts.set(name, text);
    standIns.set(name, text);
    unsaved.add(name);
  }

  /** @param {string} name */
  function writeStandIn(name) {
    const text = texts.get(name) ?? "";
    unlessBlocked(() => {
      localStorage.setItem(PREFIX + STAND_INS + name, text);
      standIns.set(name, text);
      atRisk.delete(name);
      tabs.postMessage({ name, text });
    });
  }

  /**
   * One that another tab has written since is that tab's to clear.
   * @param {string} name
   */
  function clearStandIn(name) {
    if (readLocal(STAND_INS + name) === standIns.get(name)) {
      unlessBlocked(() => localStorage.removeItem(PREFIX + STAND_INS + name));
    }
    standIns.delete(name);
  }

  /** Removals are left out while any text is at risk, since that text may be the copy of what is removed. */
  const dueChanges = () =>
    [...unsaved]
      .map((name) => ({ name, text: texts.get(name) }))
      .filter(({ text }) => text !== undefined || atRisk.size === 0);

  /** One transaction runs at a time, so that a change cannot overtake the one before it. */
  async function save() {
    if (isSaving) return;
    isSaving = true;
    // All that the game changes in one frame goes into one transaction.
    await Promise.resolve();
    for (let changes = dueChanges(); changes.length > 0; changes = failure ? [] : dueChanges()) {
      for (const { name, text } of changes) if (text === undefined) announceRemoval(name);
      failure = await transact(SCHEMA, "readwrite", (store) => {
        for (const { name, text } of changes) text === undefined ? store.delete(name) : store.put({ name, text });
      }).then(() => undefined, asError);
      for (const { name, text } of failure ? [] : changes) {
        if (texts.get(name) !== text) continue;
        if (atRisk.delete(name)) tabs.postMessage({ name, text });
        unsaved.delete(name);
        clearStandIn(name);
      }
      onOutcome();
    }
    isSaving = false;
  }

  /** @param {string} name */
  function announceRemoval(name) {
    unlessBlocked(() => localStorage.removeItem(PREFIX + STAND_INS + name));
    tabs.postMessage({ name, text: undefined });
  }

  return {
    names: () => [...texts.keys()].filter((name) => texts.get(name) !== undefined),
    /** @param {string} name */
    read: (name) => texts.get(name),
    /**
     * @param {string} name
     * @param {string | undefined} text With none, the file is removed.
     */
    change(name, text) {
      texts.set(name, text);
      unsaved.add(name);
      atRisk.delete(name);
      if (text !== undefined) {
        atRisk.add(name);
        writeStandIn(name);
      }
      void save();
    },
    retry() {
      for (const name of atRisk) writeStandIn(name);
      void save();
    },
    /** Whether every text would outlive the tab. */
    isSafe: () => atRisk.size === 0,
    needsRetry: () => failure !== undefined && unsaved.size > 0,
    /** A text that has a stand-in is not lost, so only one at risk counts. */
    failure: () => (atRisk.size > 0 ? failure : undefined),
  };
}
