// Stores the collections of games, and their copies in the trash. They are far too large for a journal in localStorage,
// so they have a database of their own, where one that does not fit holds up nothing else.

import { asError, transact } from "./database.js";

const SCHEMA = { database: "tablut-collections", store: "collections", keyPath: "name" };

/** @param {string} name */
export const isCollection = (name) => name.endsWith(".jsonl");

/**
 * The game does not wait for the collections. They appear once they have been read.
 * @param {() => void} onOutcome Is called when a transaction has succeeded or failed.
 * @param {() => void} onArrival Is called when collections have come from the database or from another tab.
 */
export function openCollections(onOutcome, onArrival) {
  /** @type {Map<string, string | undefined>} Every file, with this tab's changes. One with no text is removed. */
  const texts = new Map();
  /** @type {Set<string>} The files whose change the database does not have yet. */
  const unsaved = new Set();
  /** @type {Error | undefined} Why the last transaction failed. */
  let failure;
  let isSaving = false;

  const tabs = new BroadcastChannel(SCHEMA.database);
  tabs.onmessage = ({ data: { name, text } }) => {
    if (unsaved.has(name)) return;
    texts.set(name, text);
    onArrival();
  };
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
  void load();

  async function load() {
    const kept = await transact(SCHEMA, "readonly", (store) => store.getAll()).catch(() => ({ result: [] }));
    for (const { name, text } of kept.result) if (!texts.has(name)) texts.set(name, text);
    if (kept.result.length > 0) onArrival();
  }

  /** Saves all changes in one transaction, so that a move to the trash happens whole or not at all. */
  async function save() {
    if (isSaving) return;
    isSaving = true;
    await Promise.resolve();
    while (unsaved.size > 0) {
      const changes = [...unsaved].map((name) => ({ name, text: texts.get(name) }));
      failure = await transact(SCHEMA, "readwrite", (store) => {
        for (const change of changes) change.text === undefined ? store.delete(change.name) : store.put(change);
      }).then(() => undefined, asError);
      for (const change of failure ? [] : changes) {
        if (texts.get(change.name) === change.text) unsaved.delete(change.name);
        tabs.postMessage(change);
      }
      onOutcome();
      if (failure) break;
    }
    isSaving = false;
  }

  return {
    names: () => [...texts.keys()],
    /** @param {string} name */
    read: (name) => texts.get(name),
    /**
     * @param {string} name
     * @param {string | undefined} text With none, the file is removed.
     */
    change(name, text) {
      texts.set(name, text);
      unsaved.add(name);
      void save();
    },
    retry: () => void save(),
    failure: () => failure,
  };
}
