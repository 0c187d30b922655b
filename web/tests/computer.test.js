import assert from "node:assert/strict";
import { test } from "node:test";

import { boundsOf, built, until, visiting } from "./visitor.js";

const NETWORKS_BYTES = 2 * 157_000;

const moves = async (tab) => (await tab.stored("game.otg"))?.match(/[a-i]\d-[a-i]\d(?![^\n]*\])/g) ?? [];
const hasPlies = (tab, count) => until(`${count} plies`, async () => (await moves(tab)).length === count);

/** The player attacks, against that level. */
const seated = (level) => (page) =>
  page.addInitScript((game) => {
    localStorage["tablut/game.otg"] ??= game;
  }, `[tablut-defending-seat:2]\n[tablut-second-seat-level:${level}]\n[tablut-rules:classic]\n`);

const advice = async (tab) => tab.ask(`play 6\n0\n${await tab.stored("game.otg")}`);

test(
  "one click starts a game against the computer, and the player wins it",
  visiting({}, async (tab, { host, page }) => {
    await tab.visit();
    await tab.findBoard();
    const gold = boundsOf(await tab.picture(), (red, green, blue) => red === 0xe6 && green === 0xbb && blue === 0x60);
    await page.mouse.click((gold.left + gold.right) / 2, gold.bottom - 10);
    const isOver = async () => (await tab.stored("game.otg")).includes("termination");
    await hasPlies(tab, 1);
    while (!(await isOver())) {
      const plies = (await moves(tab)).length;
      await tab.play(await advice(tab));
      await until("the reply", async () => (await isOver()) || (await moves(tab)).length === plies + 2);
    }
    assert.match(await tab.stored("game.otg"), /\[tablut-second-seat-level:1\][^]*\[result:-1\]/);
    const { length } = await built(host.asked.find((path) => path.endsWith("engine.wasm")));
    assert.ok(length < 1e6 + NETWORKS_BYTES, `the worker has ${length} bytes`);
  }),
);

test(
  "the top level thinks in a worker, which an undo ends",
  visiting({}, async (tab, { page }) => {
    await seated(8)(page);
    await tab.visit();
    await tab.findBoard();
    const started = page.waitForEvent("worker");
    await tab.play("d1-d3");
    const ended = (await started).waitForEvent("close");
    await page.keyboard.press("u");
    await ended;
    await page.waitForTimeout(4000);
    assert.deepEqual(await moves(tab), []);

    await tab.play("d1-d2");
    await hasPlies(tab, 2);
  }),
);

test(
  "if the worker fails the player is told, and can play on once it works",
  visiting({ serviceWorkers: "block" }, async (tab, { host, page }) => {
    host.serve = (path) => (path.endsWith("engine.wasm") ? Buffer.from("no module") : built(path));
    await seated(2)(page);
    await tab.visit();
    await tab.findBoard();
    await tab.play("d1-d3");
    await until("a notice", () => tab.hasNotice());
    assert.deepEqual(await moves(tab), ["d1-d3"]);

    host.serve = built;
    await page.keyboard.press("p");
    await hasPlies(tab, 2);
  }),
);
