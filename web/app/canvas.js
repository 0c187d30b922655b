// Makes the canvas behave like a game's window.

/** The keys that the game uses and the browser would act on too. */
const OUR_KEYS = ["Tab", "F1", "Backspace", " ", "/", "'"];

/** Browsers keep sound suspended until the player has touched the page. */
function resumeSoundOnGesture() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
        addEventListener(gesture, () => this.state !== "running" && this.resume().catch(() => {}), { capture: true });
      }
    }
  };
}

/** False if the browser has no WebGL 2. */
export function prepareCanvas() {
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) return false;
  // A larger surface would crash the game. Some phones promise more than they can do.
  const largest = Math.min(trial.getParameter(trial.MAX_TEXTURE_SIZE), matchMedia("(pointer: coarse)").matches ? 4096 : 8192);
  trial.getExtension("WEBGL_lose_context")?.loseContext();
  const limitSize = () => document.body.style.setProperty("--largest", `${Math.floor(largest / devicePixelRatio)}px`);
  limitSize();
  addEventListener("resize", limitSize);

  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
  canvas.addEventListener("webglcontextlost", () => cover.fail("web-graphics-lost"));
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand ? ["y", "z"].includes(event.key) : OUR_KEYS.includes(event.key)) event.preventDefault();
  });
  // A right click cancels a move, a tap must not come again as a click, and Safari would zoom.
  for (const type of ["contextmenu", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  if (typeof AudioContext !== "undefined") resumeSoundOnGesture();
  return true;
}
