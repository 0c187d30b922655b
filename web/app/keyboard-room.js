// Most phones lay their keyboard over the page, and bring the field into sight by themselves. Some browsers make the
// page lower instead. The game would then lay itself out anew and lose the field, which would close the keyboard.
// So the game keeps its height, and slides up until the field is in sight.

import { canvas } from "./canvas.js";

/** Between the field and the keyboard, in CSS pixels. */
const GAP = 8;
/** A tap that ends the typing must be over before the game slides back from under the finger. */
const SLIDE_BACK_MS = 500;

const frame = /** @type {HTMLElement} */ (canvas.parentElement);
const measure = () => ({ width: innerWidth, height: innerHeight, frameHeight: frame.clientHeight });
let withoutKeyboard = measure();

function fit() {
  const field = frame.querySelector(".field:focus");
  const isLowered = innerWidth === withoutKeyboard.width && innerHeight < withoutKeyboard.height;
  if (field instanceof HTMLElement && isLowered && matchMedia("(pointer: coarse)").matches) {
    const hidden = Math.max(0, field.offsetTop + field.offsetHeight + GAP - innerHeight);
    const top = -Math.min(hidden, field.offsetTop);
    frame.style.cssText = `top: ${top}px; bottom: auto; height: ${withoutKeyboard.frameHeight}px`;
  } else {
    frame.style.cssText = "";
    withoutKeyboard = measure();
  }
}

export function makeRoomForKeyboard() {
  fit();
  addEventListener("resize", fit);
  frame.addEventListener("focusout", () => setTimeout(fit, SLIDE_BACK_MS));
}
