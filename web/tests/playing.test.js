import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PHONE, START, Tab, boundsOf, built, until, visiting } from "./visitor.js";

const ESCAPE = "d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3 g4-g1";
const ESCAPED = "/4t1K2/4t4/3t1t3/1tT4t1/ttTT1TTtt/t3T3t/4T4/4t4/3ttt3/";
const AFTER_TWO = "/4tt3/4t4/3tT4/t1T5t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";

/** Notes the loudest sample that is sent to the speakers. */
function listen() {
  globalThis.loudest = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context.state === "running")
      globalThis.loudest = Math.max(globalThis.loudest, ...this.buffer.getChannelData(0));
    start.apply(this, times);
  };
}

test(
  "a whole game by mouse is seen, heard and saved, and a reload resumes it",
  visiting({}, async (tab, { host, page }) => {
    await page.addInitScript(listen);
    await tab.visit();
    await tab.findBoard();
    const fetched = await Promise.all([...new Set(host.asked)].map(built));
    assert.ok(fetched.reduce((sum, file) => sum + gzipSync(file).length, 0) <= 7e6);
    assert.ok(!host.asked.some((path) => path.includes("stone")));

    await tab.play(ESCAPE);
    await tab.hasSaved(ESCAPE);
    assert.match(await tab.stored("game.otg"), /termination:escape/);
    await tab.shows(ESCAPED);
    await until("a sound", () => page.evaluate(() => globalThis.loudest > 0.05));

    await until("the game to stop drawing", () =>
      page.evaluate(async () => {
        const ask = requestAnimationFrame;
        let frames = 0;
        globalThis.requestAnimationFrame = (draw) => (frames++, ask(draw));
        await new Promise((resolve) => setTimeout(resolve, 2000));
        globalThis.requestAnimationFrame = ask;
        return frames === 0;
      }),
    );

    await page.keyboard.type("uuuuuum");
    await until("the settings", async () => (await tab.stored("settings.toml"))?.includes("muted = true"));
    await tab.visit();
    await tab.shows(AFTER_TWO);
    await page.keyboard.type("a4-a1\nm");
    await tab.hasSaved("d1-d3 e4-c4 a4-a1");
    await until("the sound to come back", async () => (await tab.stored("settings.toml")).includes("muted = false"));
  }),
);

test(
  "a phone plays by taps and drags, upright and on its side",
  visiting(PHONE, async (tab, { context, page }) => {
    await tab.visit();
    await tab.findBoard();
    assert.deepEqual(await page.$eval("canvas", ({ width, height }) => [width, height]), [1080, 1920]);

    const chrome = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      chrome.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await page.touchscreen.tap(...tab.centre("d1"));
    await page.touchscreen.tap(...tab.centre("d3"));
    for (const [type, name] of [
      ["touchStart", "e4"],
      ["touchMove", "d4"],
      ["touchMove", "c4"],
    ])
      await touch(type, tab.centre(name));
    await touch("touchEnd");
    await tab.hasSaved("d1-d3 e4-c4");
    await tab.shows(AFTER_TWO);

    await touch("touchStart", tab.centre("c7"), tab.centre("d7"));
    await touch("touchMove", tab.centre("a8"), tab.centre("h2"));
    await touch("touchEnd");
    assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);

    // Undo is at the left of the row above the gold button, which is the last.
    const picture = await tab.picture();
    const strip = { ...picture, height: 200, data: picture.data.subarray(-4 * picture.width * 200) };
    const gold = boundsOf(strip, (red, green, blue) => red === 0xe6 && green === 0xbb && blue === 0x60);
    assert.ok(gold.bottom - gold.top + 3 >= 44 * 3, JSON.stringify(gold));
    const undo = [36, (picture.height - 200 + gold.top) / 3 - 28];
    await page.touchscreen.tap(...undo);
    await tab.hasSaved("d1-d3");
    await page.touchscreen.tap(...undo);
    await tab.shows(START);

    await page.setViewportSize({ width: 640, height: 360 });
    await until("the turn", () => page.$eval("canvas", ({ width }) => width === 1920));
    await tab.findBoard();
    await page.touchscreen.tap(...tab.centre("a4"));
    await page.touchscreen.tap(...tab.centre("a1"));
    await tab.hasSaved("a4-a1");
  }),
);

for (const hasLocks of [true, false]) {
  test(
    `two tabs keep a game each, ${hasLocks ? "with" : "without"} locks`,
    visiting({}, async (tab, { host, context }) => {
      if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
      await tab.visit();
      await tab.findBoard();
      await tab.play("d1-d3 e4-c4");
      await tab.hasSaved("d1-d3 e4-c4");

      const other = Object.assign(await Tab.open(context, host), { board: tab.board });
      await other.visit();
      await other.page.keyboard.type("uua4-a1\n");
      await other.hasSaved("a4-a1", hasLocks ? "game-2.otg" : "game.otg");
      await other.page.close();
      await tab.visit();
      await tab.shows(AFTER_TWO);
    }),
  );
}

for (const [state, sabotage] of Object.entries({
  blocked: () =>
    ["localStorage", "sessionStorage", "indexedDB", "caches"].forEach((name) => {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(
    `${state} storage gives a notice, and play goes on`,
    visiting({}, async (tab, { page }) => {
      await page.addInitScript(sabotage);
      await tab.visit();
      await tab.findBoard();
      assert.ok(!(await tab.hasNotice()));
      await tab.play("d1-d3 e4-c4");
      await tab.shows(AFTER_TWO);
      await until("the notice", () => tab.hasNotice());
    }),
  );
}

test(
  "a damaged game is set aside, and German is spoken",
  visiting({ locale: "de-AT" }, async (tab, { page }) => {
    await page.addInitScript(() => localStorage.setItem("tablut/game.otg", "d1-d9"));
    await tab.visit();
    assert.equal(await tab.stored("game.damaged-1.otg"), "d1-d9");
    assert.equal(await page.getAttribute("html", "lang"), "de");
    await tab.visit("?lang=en");
    assert.equal(await page.getAttribute("html", "lang"), "en");
  }),
);
