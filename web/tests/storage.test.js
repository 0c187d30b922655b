import assert from "node:assert/strict";
import { test } from "node:test";

import { AFTER_TWO, movesIn } from "./support/games.js";
import { fillStorage, pastGames } from "./support/storage.js";
import { until } from "./support/until.js";
import { visiting } from "./support/visitor.js";

const CANNOT_SAVE = /cannot save/;

/** The moves of each game that the Games dialog lists, once it lists that many. */
async function listedGames(tab, count) {
  await tab.press("o");
  await tab.sees(`Your games (${count})`);
  await until(`${count} stored games`, async () => (await pastGames(tab)).length === count);
  return (await pastGames(tab)).map((game) => movesIn(game).join(" ")).sort();
}

// A page without https has no locks.
for (const hasLocks of [true, false]) {
  test(
    `two tabs ${hasLocks ? "with" : "without"} locks`,
    visiting({}, async (tab, { context, openTab, step }) => {
      if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
      await tab.visit();
      await tab.findBoard();
      await tab.type("d1-d3 e4-c4");
      await tab.hasSaved("d1-d3 e4-c4");
      const other = await openTab();
      await other.visit();

      await step("M in one and T in the other are both kept", async () => {
        await tab.press("m");
        await other.hasStored("settings.toml", /muted = true/);
        await other.press("t");
        await other.hasStored("settings.toml", /board-turned = true/);
        assert.match(await other.stored("settings.toml"), /muted = true/);
        await other.press("t");
      });

      await step("each keeps a game of its own", async () => {
        await other.press("u u");
        await other.type("a4-a1");
        await other.hasSaved("a4-a1", hasLocks ? "game-2.otg" : "game.otg");
        await other.page.close();
        await tab.reload();
        await tab.shows(AFTER_TWO);
      });

      await step("both games are listed after both tabs were closed", async () => {
        await tab.page.close();
        const later = await openTab();
        await later.visit();
        assert.deepEqual(await listedGames(later, 2), ["a4-a1", "d1-d3 e4-c4"]);
      });
    }),
  );
}

test(
  "full storage is reported, tried again, and costs no game",
  visiting({}, async (tab) => {
    await tab.visit();
    await tab.findBoard();
    await tab.type("d1-d3");
    await tab.hasSaved("d1-d3");
    assert.equal(await tab.find(CANNOT_SAVE), undefined);

    const freeStorage = await fillStorage(tab);
    await tab.type("e4-c4");
    await tab.shows(AFTER_TWO);
    await tab.sees(CANNOT_SAVE);
    await tab.press("n");
    await tab.choose("Friend");
    await tab.choose("Play");
    await tab.seesNo("Friend");
    await tab.type("a4-a1");
    await tab.sees(/a4 to a1/);
    // The first game has no copy yet, so it must not be saved over.
    assert.deepEqual(await pastGames(tab), []);
    await tab.hasSaved("d1-d3");

    await freeStorage();
    await tab.seesNo(CANNOT_SAVE);
    await tab.hasSaved("a4-a1");
    assert.deepEqual(await listedGames(tab, 2), ["a4-a1", "d1-d3 e4-c4"]);

    // It also starts with no room left.
    await fillStorage(tab);
    await tab.reload();
    await tab.sees(/a4 to a1/);
    await listedGames(tab, 2);
  }),
);

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  }
}

test(
  "blocked storage gives a notice, and play goes on",
  visiting({}, async (tab, { page }) => {
    await page.addInitScript(blockStorage);
    await tab.visit();
    await tab.findBoard();
    assert.equal(await tab.find(CANNOT_SAVE), undefined);
    await tab.play("d1-d3 e4-c4");
    await tab.shows(AFTER_TWO);
    await tab.sees(CANNOT_SAVE);
  }),
);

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
