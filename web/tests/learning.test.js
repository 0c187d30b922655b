import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { boundsOf, PHONE, START, until, visiting } from "./visitor.js";

const ESCAPE = "d1-d3 e4-c4 a4-b4 e5-e4 i4-h4 e4-g4 f1-f3 g4-g1";
const isAccent = (red, green, blue) => red === 0xe6 && green === 0xbb && blue === 0x60;

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test(
  "the first lesson is taken by touch on a phone, and remembered",
  visiting(PHONE, async (tab, { page }) => {
    await tab.visit();
    await tab.findBoard();
    const play = boundsOf(await tab.picture(), isAccent);
    // "Learn to play" stands to the left of the last thing in the accent's colour.
    await page.touchscreen.tap(60, play.bottom / tab.board.scale - 20);
    const steps = [
      ["/9/4t4/2T6/9/1t2K2t1/9/9/4t4/9/", "c3 c7"],
      ["/9/4t4/9/2t6/1t2K2t1/9/2T6/4t4/9/", "c7 g7"],
      ["/9/4t4/9/1t7/1t2K2t1/9/6T2/4t4/9/", "g7 g3"],
      ["/2t6/9/8t/4T4/3TKT3/4T4/t8/9/6t2/", "i3 g3"],
    ];
    for (const [index, [position, squares]] of steps.entries()) {
      await tab.shows(position);
      for (const name of squares.split(" ")) await page.touchscreen.tap(...tab.centre(name));
      if (index === 0 || index === 2) {
        await until("Go on", async () => boundsOf(await tab.picture(), isAccent).bottom > 600 * tab.board.scale);
        await page.touchscreen.tap(220, 610);
      }
    }
    await until("the progress", async () => (await tab.stored("progress.toml"))?.includes('"moving"'));
    await press(page, "q");
    await tab.shows(START);
  }),
);

test(
  "a game is reviewed in the worker, and stays as it was",
  visiting({}, async (tab, { page }) => {
    await page.addInitScript((game) => (localStorage["tablut/game.otg"] ??= game), ESCAPE);
    await tab.visit();
    await tab.findBoard("/4t1K2/4t4/3t1t3/1tT4t1/ttTT1TTtt/t3T3t/4T4/4t4/3ttt3/");
    await press(page, "v");
    // N stops only at marked moves. Ranks 3 and 4 tell the position; arrows spoil the reading of the rest.
    await until("f1-f3, which lets the king out", async () => {
      await press(page, "n");
      const [, , , third, fourth] = tab.read(await tab.picture()).split("/");
      return third.startsWith("3t1t") && fourth.endsWith("Kt1");
    });
    await press(page, "Home");
    await tab.shows(START);
    await press(page, "q");
    await tab.hasSaved(ESCAPE);
  }),
);

test(
  "the worker's network gives the very numbers of the desktop's",
  visiting({}, async (tab) => {
    await tab.visit();
    for (const name of ["examined.txt", "examined-tie.txt"]) {
      const sample = await readFile(new URL(`../../crates/engine/tests/engine/${name}`, import.meta.url), "utf8");
      const [request, reply] = sample.trimEnd().split("\n\n");
      assert.equal(await tab.ask(request), reply);
    }
  }),
);
