// Browsers keep sound suspended until the player has touched the page, so each gesture resumes it.
// This must be imported before `tablut.js`, which takes hold of `AudioContext` as soon as it is evaluated.

/** Browsers differ in which of these they accept as a gesture. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

if (typeof AudioContext !== "undefined") {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of GESTURES) {
        addEventListener(gesture, () => this.state !== "running" && this.resume().catch(() => {}), { capture: true });
      }
    }
  };
}
