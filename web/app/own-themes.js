// The player's own themes: handed out as a download, taken in by a drop, and kept in IndexedDB.

/** @typedef {{ path: string, bytes: Uint8Array | undefined }} ReadFile With no bytes if the files were too much, or unreadable. */

const MAX_TOTAL_BYTES = 96 << 20;
const MAX_FILES = 1000;

/** @type {(files: ReadFile[]) => void} */
let receive = () => {};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function finished(request) {
  return new Promise((resolve, reject) => {
    const { transaction } = request;
    if (transaction) {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    } else {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    }
  });
}

/** @param {IDBTransactionMode} mode */
async function themeStore(mode) {
  const opening = indexedDB.open("tablut", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("themes", { keyPath: "path" });
  return (await finished(opening)).transaction("themes", mode).objectStore("themes");
}

/** @returns {Promise<ReadFile[]>} Each theme's name and zip file. None if storage is blocked. */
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

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} archive
 */
export function download(name, archive) {
  const href = URL.createObjectURL(new Blob([archive], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesUnder(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield [entry.fullPath.slice(1), await new Promise((resolve, reject) => file.file(resolve, reject))];
  } else if (!entry.name.startsWith(".")) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      for (const inner of batch) yield* filesUnder(inner);
    }
  }
}

/** @param {(File | FileSystemEntry)[]} items */
async function readAll(items) {
  /** @type {ReadFile[]} */
  const files = [];
  let total = 0;
  for (const item of items) {
    for await (const [path, file] of item instanceof File
      ? [/** @type {const} */ ([item.name, item])]
      : filesUnder(item)) {
      total += file.size;
      if (total > MAX_TOTAL_BYTES || files.length === MAX_FILES) throw new RangeError(path);
      files.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
    }
  }
  return files;
}

/** @param {(File | FileSystemEntry)[]} items */
async function handOver(items) {
  const [first] = items;
  if (first) receive(await readAll(items).catch(() => [{ path: first.name, bytes: undefined }]));
}

/** For phones and keyboards, which cannot drop. */
export function askForTheme() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("theme-files"));
  input.value = "";
  input.onchange = () => handOver([...(input.files ?? [])]);
  input.click();
}

/** @param {typeof receive} listener */
export function onDrop(listener) {
  receive = listener;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.toggleAttribute("data-dragging", true);
  });
  addEventListener("dragleave", () => document.body.toggleAttribute("data-dragging", false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.toggleAttribute("data-dragging", false);
    const items = [...(event.dataTransfer?.items ?? [])];
    void handOver(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
  });
}
