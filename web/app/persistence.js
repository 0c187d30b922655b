// A browser may clear a site's storage unless it has granted persistence. Safari does so after a week without a visit.

import { PREFIX, readLocal } from "./database.js";

/** In localStorage, once the player has been told of this. */
export const TOLD_OF_EVICTION = "told-of-eviction";

/** @returns {Promise<boolean>} Whether the player is to be told now that persistence was not granted. */
export async function askToPersist() {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (isGranted || readLocal(TOLD_OF_EVICTION) !== undefined) return false;
  try {
    localStorage.setItem(PREFIX + TOLD_OF_EVICTION, "yes");
    return true;
  } catch {
    // Nothing can be stored at all, and the game has a notice of its own for that.
    return false;
  }
}
