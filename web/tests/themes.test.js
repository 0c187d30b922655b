import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { built, until, visiting } from "./visitor.js";

const plain = (colour) => `[board]\nsurface = "#${colour}"\nsurface-picture = ""\n`;

test(
  "the host edits a theme or adds one, with no rebuild",
  visiting({}, async (tab, { host, page }) => {
    await tab.visit();
    await tab.findBoard();
    await page.evaluate(() => navigator.serviceWorker.ready);

    const edits = { "themes/oak/theme.toml": plain("208040"), "themes/grün/theme.toml": plain("2040c0") };
    host.serve = (path) => edits[path] ?? built(path);
    await tab.visit();
    await tab.hasSurface("208040");
    await tab.visit("?theme=grün");
    await tab.hasSurface("2040c0");

    // Listed, it is the second in the gallery, after the button that closes it.
    edits["themes/index.txt"] = "\ufeffoak\r\n\r\ngrün\r\n";
    await tab.visit();
    await tab.pressInSettings(2);
    await tab.hasSurface("2040c0");
    assert.match(await tab.stored("settings.toml"), /theme = "grün"/);
  }),
);

test(
  "Customise downloads the files, and a dropped theme is used and kept",
  visiting({}, async (tab, { context, page }) => {
    await tab.visit();
    await tab.findBoard();
    const downloaded = page.waitForEvent("download");
    await tab.pressInSettings(5);
    const files = unzipSync(await readFile(await (await downloaded).path()));
    assert.deepEqual(Buffer.from(files["my-oak/pictures/king.svg"]), await built("themes/oak/pictures/king.svg"));

    const folder = await mkdtemp(join(tmpdir(), "tablut-"));
    const chrome = await context.newCDPSession(page);
    const drop = async (name) => {
      const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await chrome.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    };
    await mkdir(join(folder, "Blau"));
    await writeFile(join(folder, "Blau/Theme.toml"), plain("2040c0"));
    await drop("Blau");
    await tab.hasSurface("2040c0");

    const sheet = strFromU8(files["my-oak/theme.toml"])
      .replace("#d6ae72", "#208040")
      .replace("pictures/surface.svg", "");
    await writeFile(join(folder, "edited.zip"), zipSync({ ...files, "my-oak/theme.toml": strToU8(sheet) }));
    await drop("edited.zip");
    await tab.hasSurface("208040");

    // A faulty one of the same name does not replace it.
    await writeFile(join(folder, "faulty.zip"), zipSync({ "my-oak/theme.toml": strToU8(plain("no colour")) }));
    await drop("faulty.zip");
    await until("a notice", () => tab.hasNotice());

    await tab.visit();
    await tab.hasSurface("208040");
    assert.match(await tab.stored("settings.toml"), /theme = "my-oak"/);

    // Remove comes after six themes and two buttons.
    await tab.pressInSettings(9);
    await until("oak", async () => (await tab.stored("settings.toml")).includes('theme = "oak"'));
    await tab.visit("?theme=blau");
    await tab.hasSurface("2040c0");
    await rm(folder, { recursive: true });
  }),
);
