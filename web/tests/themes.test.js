import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { built } from "./support/static-host.js";
import { THEMES, fillStorage, useDatabase } from "./support/storage.js";
import { until } from "./support/until.js";
import { visiting } from "./support/visitor.js";

const plain = (colour) => `[board]\nsurface = "#${colour}"\nsurface-picture = ""\n`;

const folder = await mkdtemp(join(tmpdir(), "tablut-"));
after(() => rm(folder, { recursive: true }));

async function drop(tab, ...names) {
  const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tab.chrome.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

test(
  "the host changes its themes with no rebuild",
  visiting({}, async (tab, { host, page, step }) => {
    await tab.visit();
    await tab.findBoard();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const edits = { "themes/oak/theme.toml": plain("208040"), "themes/grün/theme.toml": plain("2040c0") };
    host.serve = (path) => edits[path] ?? built(path);

    await step("the address may name one that is not listed", async () => {
      await tab.visit("?theme=grün");
      await tab.hasSurface("2040c0");
    });

    await step("an edited one shows at the next visit, and a listed one is in the gallery", async () => {
      edits["themes/index.txt"] = "\ufeffoak\r\n\r\ngrün\r\n";
      await tab.visit();
      await tab.hasSurface("208040");
      await tab.press("s");
      await tab.choose("grün");
      await tab.press("Escape");
      await tab.hasSurface("2040c0");
      assert.match(await tab.stored("settings.toml"), /theme = "grün"/);
    });
  }),
);

test(
  "the player's own themes",
  visiting({}, async (tab, { step }) => {
    await tab.visit();
    await tab.findBoard();
    let files;

    await step("Customise downloads the files", async () => {
      await tab.press("s");
      files = unzipSync(await readFile(await tab.download("Customise")));
      await tab.press("Escape");
      assert.deepEqual(Buffer.from(files["my-oak/pictures/king.svg"]), await built("themes/oak/pictures/king.svg"));
    });

    await step("a dropped folder or zip file is used", async () => {
      await mkdir(join(folder, "Blau"));
      await writeFile(join(folder, "Blau/Theme.toml"), plain("2040c0"));
      await drop(tab, "Blau");
      await tab.hasSurface("2040c0");

      const sheet = strFromU8(files["my-oak/theme.toml"])
        .replace("#d6ae72", "#208040")
        .replace("pictures/surface.svg", "");
      await writeFile(join(folder, "edited.zip"), zipSync({ ...files, "my-oak/theme.toml": strToU8(sheet) }));
      await drop(tab, "edited.zip");
      await tab.hasSurface("208040");
    });

    await step("it is kept, and a faulty one of the same name does not replace it", async () => {
      await writeFile(join(folder, "faulty.zip"), zipSync({ "my-oak/theme.toml": strToU8(plain("no colour")) }));
      await drop(tab, "faulty.zip");
      await tab.sees(/could not be opened as a theme/);
      await tab.reload();
      await tab.hasSurface("208040");
      assert.match(await tab.stored("settings.toml"), /theme = "my-oak"/);
    });

    await step("removing it asks first", async () => {
      await tab.press("s");
      await tab.choose("Remove this theme");
      await tab.sees(/^Remove.*\?$/);
      assert.match(await tab.stored("settings.toml"), /theme = "my-oak"/);
      await tab.choose("Remove");
      await tab.hasStored("settings.toml", /theme = "oak"/);
    });

    await step("the other is still there at the next visit, and the removed one can be brought back", async () => {
      await tab.visit("?theme=blau");
      await tab.hasSurface("2040c0");
      await tab.press("s");
      await tab.sees("Customise");
      assert.equal(await tab.find("Oak (copy)"), undefined);
      await tab.choose("Recently deleted");
      await tab.choose("Bring it back");
      await tab.press("Escape");
      await tab.sees("Oak (copy)");
    });
  }),
);

test(
  "themes and a game that are dropped at once on full storage are all kept, and another tab's backup has them",
  visiting({}, async (tab, { openTab }) => {
    const other = await openTab();
    await other.visit();
    await tab.page.bringToFront();
    await tab.visit();
    await tab.findBoard();
    for (const name of ["one", "two"]) {
      await writeFile(join(folder, `${name}.zip`), zipSync({ "theme.toml": strToU8(plain("2040c0")) }));
    }
    await writeFile(join(folder, "game.otg"), "[rules:classic]\na4-a1");

    const freeStorage = await fillStorage(tab);
    await drop(tab, "one.zip", "game.otg", "two.zip");
    await tab.sees(/a4 to a1/);
    await tab.hasSurface("2040c0");
    await tab.sees(/cannot save/);
    assert.deepEqual(await useDatabase(tab, THEMES), []);
    await freeStorage();
    await until("both themes to be kept", async () => (await useDatabase(tab, THEMES)).length === 2);
    await tab.seesNo(/cannot save/);

    await other.page.bringToFront();
    await other.press("s");
    const backup = Object.keys(unzipSync(await readFile(await other.download("Back up everything"))));
    assert.deepEqual(
      backup.filter((path) => path.startsWith("themes/")),
      ["themes/one/theme.toml", "themes/two/theme.toml"],
    );
  }),
);
