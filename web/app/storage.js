// The game and the settings, in localStorage. Each open tab has a game of its own.

import { unlessBlocked } from "./database.js";
import { openPastGames } from "./past-games.js";

const PREFIX = "tablut/";
/** @param {string} name */
const isPastGame = (name) => name.startsWith("games/");

/** @param {number} slot */
const gameFileOf = (slot) => (slot === 1 ? "game.otg" : `game-${slot}.otg`);

/** @param {string} name */
const read = (name) => unlessBlocked(() => localStorage.getItem(PREFIX + name)) ?? undefined;

/**
 * @param {(number: number) => string} nameOf
 * @returns {number} The first whose name holds nothing.
 */
function firstUnused(nameOf) {
  let number = 1;
  while (read(nameOf(number)) !== undefined) number++;
  return number;
}

/**
 * Takes a slot for as long as this page lives. Pages without https have no locks, and every slot seems free.
 * @param {number} slot
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function lock(slot, options) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    /** @param {Lock | null} held */
    const hold = (held) => (resolve(held !== null), held && new Promise(() => {}));
    navigator.locks
      .request(PREFIX + gameFileOf(slot), options, hold)
      .catch((error) => resolve(error.name === "SecurityError"));
  });
}

/** The one that this tab had before a reload, or else one that no other tab has, if possible the one played last. */
async function claimSlot() {
  const before = Number(unlessBlocked(() => sessionStorage.getItem(`${PREFIX}slot`)));
  // The page before this one may take a moment to let go.
  if (before > 0 && (await lock(before, { signal: AbortSignal.timeout(1500) }))) return before;
  const latest = Number(read("latest-slot"));
  if (latest > 0 && (await lock(latest, { ifAvailable: true }))) return latest;
  let slot = 1;
  while (slot < 1000 && !(await lock(slot, { ifAvailable: true }))) slot++;
  return slot;
}

export async function openStorage() {
  const pastGames = await openPastGames();
  let slot = await claimSlot();
  let game = read(gameFileOf(slot));
  const remember = () => unlessBlocked(() => sessionStorage.setItem(`${PREFIX}slot`, String(slot)));
  remember();

  /**
   * @param {string} name
   * @param {string} text
   */
  function write(name, text) {
    if (isPastGame(name)) return pastGames.change({ name, text });
    const isGame = name === gameFileOf(slot);
    if (isGame) game = text;
    localStorage.setItem(PREFIX + name, text);
    if (isGame) localStorage.setItem(`${PREFIX}latest-slot`, String(slot));
  }

  // Without locks another tab may save over this one's game. It then moves to a slot of its own.
  addEventListener("storage", ({ key, newValue }) => {
    const mine = game;
    if (key === PREFIX + gameFileOf(slot) && newValue !== null && newValue !== mine) {
      slot = firstUnused(gameFileOf);
      remember();
      if (mine) unlessBlocked(() => write(gameFileOf(slot), mine));
    }
  });

  return {
    gameFile: () => gameFileOf(slot),
    /** @param {string} name */
    read: (name) => (isPastGame(name) ? pastGames.read(name) : read(name)),
    write,
    /** @param {string} name Of a past game. */
    remove: (name) => pastGames.change({ name, text: undefined }),
    /** @param {string} folder */
    list: (folder) => pastGames.names().map((name) => name.slice(folder.length + 1)),
    takeFailure: pastGames.takeFailure,
    /** @param {string} name */
    setAside(name) {
      /** @param {number} number */
      const numbered = (number) => name.replace(".", `.damaged-${number}.`);
      const free = PREFIX + numbered(firstUnused(numbered));
      localStorage.setItem(free, read(name) ?? "");
      localStorage.removeItem(PREFIX + name);
      return `localStorage["${free}"]`;
    },
  };
}
