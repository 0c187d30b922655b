// Stores the files that are in a folder, such as `games/1.otg`. They go to IndexedDB, since localStorage would be full
// after a few thousand. The game reads from a copy in memory, which the other tabs keep up to date.

import { PREFIX, asError, localNames, readLocal, transact, unlessBlocked } from "./database.js";

const SCHEMA = { database: "tablut-games", store: "games", keyPath: "name" };
/**
 * The prefix of journal entries in localStorage. A text has one until it is in the database, in case the tab is closed
 * first.
 */
const JOURNAL_PREFIX = "pending/";

/** @param {() => void} onOutcome Is called when a transaction has succeeded or failed. */
export async function openFolders(onOutcome) {
  /** @type {Map<string, string | undefined>} Every file, with this tab's changes. One with no text is removed. */
  const texts = new Map();
  /** @type {Set<string>} The files whose change the database does not have yet. */
  const unsaved = new Set();
  /** @type {Set<string>} The unsaved files that have no journal entry either, and would be lost with the tab. */
  const atRisk = new Set();
  /** @type {Map<string, string>} The journal entries that this tab must remove once their text is saved. */
  const journal = new Map();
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
  for (const key of localNames().filter((key) => key.startsWith(JOURNAL_PREFIX))) {
    const [name, text] = [key.slice(JOURNAL_PREFIX.length), readLocal(key)];
    if (text === undefined) continue;
    texts.set(name, text);
    journal.set(name, text);
    unsaved.add(name);
  }

  /** @param {string} name */
  function writeJournalEntry(name) {
    const text = texts.get(name) ?? "";
    unlessBlocked(() => {
      localStorage.setItem(PREFIX + JOURNAL_PREFIX + name, text);
      journal.set(name, text);
      atRisk.delete(name);
      tabs.postMessage({ name, text });
    });
  }

  /**
   * Removes a file's journal entry, unless another tab has written it since and is now responsible for it.
   * @param {string} name
   */
  function clearJournalEntry(name) {
    if (readLocal(JOURNAL_PREFIX + name) === journal.get(name)) {
      unlessBlocked(() => localStorage.removeItem(PREFIX + JOURNAL_PREFIX + name));
    }
    journal.delete(name);
  }

  /**
   * Lists the changes to save now. Removals wait while any text is at risk, since it may be the copy of a removed file.
   */
  const dueChanges = () =>
    [...unsaved]
      .map((name) => ({ name, text: texts.get(name) }))
      .filter(({ text }) => text !== undefined || atRisk.size === 0);

  /** Saves the changes. Only one transaction runs at a time, so that a change cannot overtake an earlier one. */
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
        clearJournalEntry(name);
      }
      onOutcome();
    }
    isSaving = false;
  }

  /** @param {string} name */
  function announceRemoval(name) {
    unlessBlocked(() => localStorage.removeItem(PREFIX + JOURNAL_PREFIX + name));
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
        writeJournalEntry(name);
      }
      void save();
    },
    retry() {
      for (const name of atRisk) writeJournalEntry(name);
      void save();
    },
    /** Whether every text would survive the closing of this tab. */
    isSafe: () => atRisk.size === 0,
    needsRetry: () => failure !== undefined && unsaved.size > 0,
    /** The last failure, but only while a text is at risk. One that has a journal entry is not lost. */
    failure: () => (atRisk.size > 0 ? failure : undefined),
  };
}
