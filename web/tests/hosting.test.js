import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

import { built } from "./support/static-host.js";
import { until } from "./support/until.js";
import { visiting } from "./support/visitor.js";

test(
  "a new deployment replaces the old one whole, never half",
  visiting({}, async (tab, { host, page }) => {
    await tab.visit();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const version = () => page.getAttribute("body", "data-version");
    const [old, next] = [await version(), "0123456789ab"];

    let isUploading = true;
    host.serve = async (path) => {
      if (path.includes(old)) return undefined;
      const file = await built(path.replace(next, old));
      if (path.endsWith(".wasm.gz")) return isUploading ? file.subarray(0, 1e6) : gunzipSync(file);
      return ["index.html", "sw.js"].includes(path) ? String(file).replaceAll(old, next) : file;
    };
    await tab.visit();
    assert.equal(await version(), old);

    isUploading = false;
    await tab.visit();
    assert.equal(await version(), next);
    await tab.findBoard();
    tab.excuse(new RegExp(`is not that of version ${next}`));
  }),
);

test(
  "the page shows progress, and a message for each kind of failure",
  visiting({ serviceWorkers: "block" }, async (tab, { host, page }) => {
    const says = async (words, query) => {
      if (query !== undefined) await page.goto(host.url + query, { waitUntil: "commit" });
      await page.getByText(words).waitFor();
      assert.ok(await page.getByRole("button").isVisible());
    };
    const shares = new Set();
    await page.exposeFunction("noteShare", (share) => shares.add(share));
    await page.addInitScript(() =>
      new MutationObserver(() => globalThis.noteShare(document.querySelector("progress").value)).observe(document, {
        subtree: true,
        attributeFilter: ["value"],
      }),
    );
    await tab.visit();
    await until("several steps of progress", () => shares.size > 3);

    await page.$eval("canvas", (canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
    await says("has taken the graphics away");

    for (const [ending, length] of [
      [".wasm.gz", 0],
      [".wasm.gz", 1e6],
      ["host.js", 0],
    ]) {
      host.serve = async (path) =>
        path.endsWith(ending) ? length && (await built(path)).subarray(0, length) : built(path);
      await says("could not be downloaded", "");
    }
    await says("ließ sich nicht herunterladen", "?lang=de");

    // With no canvas to be found, the game itself panics.
    host.serve = built;
    await page.addInitScript(() => {
      const find = document.querySelector.bind(document);
      document.querySelector = (selector) => (selector === "#game" ? null : find(selector));
    });
    await says("a fault of its own", "");
    assert.match(await page.innerText("#detail"), /panicked/);

    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await says("needs WebGL 2", "");
    tab.complaints = [];
  }),
);
