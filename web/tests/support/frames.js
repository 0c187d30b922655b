// Software rendering would take most of the tests' time, so the frames that no test looks at are not drawn.

/** Runs in the page, before its own scripts. The game still runs every frame, and only WebGL's drawing is left out. */
export function skipUnseenFrames() {
  const DRAWING = /^(draw(Arrays|Elements|RangeElements)|clear$|clearBuffer|blitFramebuffer|invalidateFramebuffer)/;
  let onFrame;
  globalThis.drawOneFrame = () =>
    new Promise((resolve) => {
      onFrame = resolve;
      // This event wakes the game, which does nothing else about it.
      document.getElementById("game").dispatchEvent(new PointerEvent("pointerover", { pointerType: "mouse" }));
    });
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((name) => DRAWING.test(name))) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (!onFrame) return;
      draw.apply(this, values);
      // A frame is one task, so this comes after all of it.
      queueMicrotask(() => {
        onFrame?.();
        onFrame = undefined;
      });
    };
  }
}
