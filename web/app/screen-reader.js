// The page's first control, which turns the screen reader mode on and off. The rest of that mode is loaded only when it
// is on. The game's side is `accessibility.rs`.

import { canvas } from "./canvas.js";

/** The key in `localStorage` that is there while the mode is on. It is not one of the game's files. */
const KEY = "tablut-screen-reader";

const button = /** @type {HTMLButtonElement} */ (document.getElementById("reader-switch"));

/** @type {{ turn: (isOn: boolean) => void, act: import("./tree-elements.js").Act }} */
let game = { turn() {}, act() {} };
/** @type {import("./tree-view.js").TreeView | undefined} */
let view;
let isOn = false;

/** @param {boolean} wanted */
async function turn(wanted) {
  const module = wanted ? await import("./tree-view.js") : undefined;
  isOn = wanted;
  view?.remove();
  view = module && new module.TreeView(game.act);
  button.ariaPressed = String(isOn);
  document.body.toggleAttribute("data-reader", isOn);
  // The HTML says all that the canvas shows, so a screen reader is to pass the canvas by.
  canvas.tabIndex = isOn ? -1 : 0;
  /** @type {HTMLElement} */ (canvas.parentElement).ariaHidden = isOn ? "true" : null;
  game.turn(isOn);
}

/** A browser that refuses its storage still plays. It only forgets the mode. */
function withStorage(/** @type {(storage: Storage) => unknown} */ use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {typeof game.turn} turnInGame Is called when the mode is turned on or off.
 * @param {typeof game.act} act Is called when the player uses one of the controls.
 */
export function onScreenReader(turnInGame, act) {
  game = { turn: turnInGame, act };
  button.addEventListener("click", () => {
    withStorage((storage) => (isOn ? storage.removeItem(KEY) : storage.setItem(KEY, "on")));
    void turn(!isOn);
  });
}

/** Turns the mode on if it was on at the last visit. */
export function resumeScreenReader() {
  if (withStorage((storage) => storage.getItem(KEY))) void turn(true);
}

/** @param {string} json The root of the game's accessibility tree. */
export const showTree = (json) => view?.show(JSON.parse(json));

/**
 * Words the control, and the canvas's pointer to it, in the game's language.
 * @param {string} language
 */
export function nameScreenReaderSwitch(language) {
  button.textContent = cover.translate("web-reader-switch", language);
  /** @type {HTMLElement} */ (document.getElementById("reader-hint")).textContent = cover.translate(
    "web-reader-hint",
    language,
  );
}
