import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { inRepository } from "./support/static-host.js";
import { COLLECTIONS, pastGames, useDatabase } from "./support/storage.js";
import { until } from "./support/until.js";
import { visiting } from "./support/visitor.js";

const LINK = await readFile(inRepository("crates/rules/tests/data/link-v1.txt"), "utf8");

test(
  "records come in and go out",
  visiting({ permissions: ["clipboard-read", "clipboard-write"] }, async (tab, { host, page, step }) => {
    await step("a link, a paste and a picked file each open a game, and none costs the one before", async () => {
      await tab.visit(LINK.slice(LINK.indexOf("#")).trim());
      await tab.hasSaved("d1-d3 e4-g4 f1-f3 e5-e4");
      assert.equal(new URL(page.url()).hash, "");

      await tab.run(() => navigator.clipboard.writeText("[rules:classic]\n1. A4–A1"));
      await tab.press("Control+v");
      await tab.hasSaved("a4-a1");

      const file = { name: "a.otg", mimeType: "text/plain", buffer: Buffer.from("[rules:saami]i4-i1") };
      await tab.press("o");
      await tab.pick("Open a file", file);
      await tab.hasSaved("i4-i1");
      await until("two past games", async () => (await pastGames(tab)).length === 2);
      assert.match((await pastGames(tab)).join(), /d1-d3[^]*a4-a1/);
      await tab.seesNo("Open a file");
    });

    await step("the game is saved as a file", async () => {
      await tab.press("o");
      assert.match(await readFile(await tab.download("Save as a file"), "utf8"), /saami[^]*1\. i4-i1/);
    });

    await step("a copied link opens in a page that is already there", async () => {
      await tab.choose("Copy link");
      await tab.sees(/^The link is copied/);
      const link = await tab.run(() => navigator.clipboard.readText());
      assert.ok(link.startsWith(`${host.url}#game=1.`), link);
      await tab.press("Escape u");
      await tab.hasStored("game.otg", /tablut-redo/);
      await page.goto(link);
      await tab.hasSaved("i4-i1");
    });
  }),
);

test(
  "a file of many games is kept as a collection, for the explorer",
  visiting({}, async (tab, { step }) => {
    await step("it opens in the library, and is stored outside localStorage", async () => {
      const buffer = Buffer.from("d1-d3 e4-c4,Black\nf1-f3 e4-g4,White\na4-a2,Draw\n".repeat(1000));
      await tab.comesWith("settings.toml", "[explorer]\nshown = true");
      await tab.visit();
      await tab.press("o");
      await tab.pick("Open a file", { name: "club.csv", mimeType: "text/csv", buffer });
      await tab.sees("3,000 games");
      await until("the collection", async () => (await useDatabase(tab, COLLECTIONS)).length === 1);
      assert.ok((await tab.run(() => JSON.stringify(localStorage))).length < 10_000);
    });

    await step("after a reload the explorer counts it", async () => {
      await tab.reload();
      await tab.press("x");
      await tab.choose("Analysis board");
      await tab.sees("3,000 games from here");
      await tab.choose("d1-d3");
      await tab.sees("2,000 games from here");
    });
  }),
);
