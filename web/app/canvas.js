// Makes the canvas behave like a game's window.

/** The keys that the game uses and the browser would act on too. */
const OUR_KEYS = ["Tab", "F1", "Backspace", " ", "/", "'"];

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** Corrects the canvas size in Chromium's phone emulation, which reports it in the real screen's pixels. */
function correctEmulatedPixels() {
  const name = "devicePixelContentBoxSize";
  const measure = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!measure) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const [told] = measure.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return [Math.abs(told.inlineSize - inlineSize) <= 1 ? told : { inlineSize, blockSize }];
    },
  });
}

/** Sets up the canvas and its event handlers. Returns false if the browser has no WebGL 2. */
export function prepareCanvas() {
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) return false;
  // A larger surface would crash the game. Some phones promise more than they can do.
  const largest = Math.min(
    trial.getParameter(trial.MAX_TEXTURE_SIZE),
    matchMedia("(pointer: coarse)").matches ? 4096 : 8192,
  );
  trial.getExtension("WEBGL_lose_context")?.loseContext();
  const limitSize = () => document.body.style.setProperty("--largest", `${Math.floor(largest / devicePixelRatio)}px`);
  limitSize();
  addEventListener("resize", limitSize);

  canvas.addEventListener("webglcontextlost", () => cover.fail("web-graphics-lost"));
  canvas.addEventListener("pointerdown", () => canvas.focus());
  let lastKey = "";
  canvas.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey;
    // Escape and then Shift+Tab moves the focus out of the canvas, so that keyboard users are not trapped.
    const isLeaving = lastKey === "Escape" && event.key === "Tab" && event.shiftKey;
    // The game would move its own focus, and take the page's back if that lands on a text field.
    if (isLeaving) event.stopImmediatePropagation();
    if (event.key !== "Shift") lastKey = event.key;
    if (isCommand ? ["y", "z"].includes(event.key) : OUR_KEYS.includes(event.key) && !isLeaving) event.preventDefault();
  });
  // Turn off the defaults: the context menu (a right click cancels a move), the click after a tap, and Safari's zoom.
  for (const type of ["contextmenu", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  correctEmulatedPixels();
  return true;
}
