import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { until, visiting } from "./visitor.js";

const LINK = await readFile(new URL("../../crates/rules/tests/data/link-v1.txt", import.meta.url), "utf8");

const pastGames = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("tablut-games").onsuccess = ({ target }) => {
          const all = target.result.transaction("games").objectStore("games").getAll();
          all.onsuccess = () => resolve(all.result.map(({ text }) => text));
        };
      }),
  );

/** Presses the control that is so many after the one that closes the games. */
async function pressInGames(page, tabs) {
  for (const key of ["o", ...Array(tabs).fill("Tab"), "Enter", "Escape"]) {
    await page.keyboard.press(key);
    for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test(
  "a link, a paste and a picked file each open a game, and none costs the one before",
  visiting({ permissions: ["clipboard-read", "clipboard-write"] }, async (tab, { page }) => {
    await tab.visit(LINK.slice(LINK.indexOf("#")).trim());
    await tab.hasSaved("d1-d3 e4-g4 f1-f3 e5-e4");
    assert.equal(new URL(page.url()).hash, "");

    await page.evaluate(() => navigator.clipboard.writeText("[rules:classic]\n1. A4–A1"));
    await page.focus("#game");
    await page.keyboard.press("Control+v");
    await tab.hasSaved("a4-a1");

    const picking = page.waitForEvent("filechooser");
    await pressInGames(page, 1);
    await (
      await picking
    ).setFiles({ name: "a.otg", mimeType: "text/plain", buffer: Buffer.from("[rules:saami]i4-i1") });
    await tab.hasSaved("i4-i1");
    await until("two past games", async () => (await pastGames(page)).length === 2);
    assert.match((await pastGames(page)).join(), /d1-d3[^]*a4-a1/);

    const downloading = page.waitForEvent("download");
    await pressInGames(page, 3);
    assert.match(await readFile(await (await downloading).path(), "utf8"), /saami[^]*1\. i4-i1/);

    await pressInGames(page, 4);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${tab.host.url}#game=1.`), link);
    await page.keyboard.press("u");
    await until("the undo", async () => (await tab.stored("game.otg")).includes("tablut-redo"));
    await page.goto(link);
    await tab.hasSaved("i4-i1");
  }),
);

test(
  "a clock runs out with nobody touching the page",
  visiting({}, async (tab, { page }) => {
    await page.addInitScript(() => (localStorage["tablut/game.otg"] ??= "[tablut-clocks:60 0 60000 3000]"));
    await tab.visit();
    await tab.findBoard();
    await tab.play("d1-d3");
    await until("the loss on time", async () => (await tab.stored("game.otg")).includes("[termination:timeout]"));
  }),
);
