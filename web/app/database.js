// What the browser's two kinds of storage need to be used safely.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function finished(request) {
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

/**
 * For what throws when storage is blocked.
 * @template T
 * @param {() => T} action
 */
export function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
