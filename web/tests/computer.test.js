import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { askEngine } from "./support/engine.js";
import { ESCAPE, ESCAPED, START, againstLevel, movesIn } from "./support/games.js";
import { built, inRepository } from "./support/static-host.js";
import { until } from "./support/until.js";
import { visiting } from "./support/visitor.js";

const NETWORKS_BYTES = 2 * 157_000;

const moves = async (tab) => movesIn(await tab.stored("game.otg"));
const hasPlies = (tab, count) => until(`${count} plies`, async () => (await moves(tab)).length === count);

test(
  "one click starts a game against the computer",
  visiting({}, async (tab, { host, step }) => {
    await tab.visit();
    await tab.findBoard();
    await tab.choose("Play the computer");

    await step("the player wins it", async () => {
      const isOver = async () => (await tab.stored("game.otg")).includes("termination");
      await hasPlies(tab, 1);
      while (!(await isOver())) {
        const plies = (await moves(tab)).length;
        await tab.play(await askEngine(tab, `play 6\n0\n${await tab.stored("game.otg")}`));
        await until("the reply", async () => (await isOver()) || (await moves(tab)).length === plies + 2);
      }
      assert.match(await tab.stored("game.otg"), /\[tablut-second-seat-level:1\][^]*\[result:-1\]/);
    });

    await step("the worker is small", async () => {
      const { length } = await built(host.asked.find((path) => path.endsWith("engine.wasm")));
      assert.ok(length < 1e6 + NETWORKS_BYTES, `the worker has ${length} bytes`);
    });

    await step("its network gives the very numbers of the desktop's", async () => {
      for (const name of ["examined.txt", "examined-tie.txt"]) {
        const sample = await readFile(inRepository(`crates/engine/tests/engine/${name}`), "utf8");
        const [request, reply] = sample.trimEnd().split("\n\n");
        assert.equal(await askEngine(tab, request), reply);
      }
    });
  }),
);

test(
  "the top level, with no service worker",
  visiting({ serviceWorkers: "block" }, async (tab, { host, page, step }) => {
    await tab.comesWith("game.otg", againstLevel(8));
    await tab.visit();

    await step("it thinks in a worker, which an undo ends", async () => {
      const started = page.waitForEvent("worker");
      await tab.type("d1-d3");
      const ended = (await started).waitForEvent("close");
      await tab.press("u");
      await ended;
      await tab.sees("Your move");
      assert.deepEqual(await moves(tab), []);
    });

    await step("a new worker answers, although a redeployment has taken this version's files away", async () => {
      host.serve = (path) => (path.startsWith("app-") ? undefined : built(path));
      await tab.type("d1-d2");
      await hasPlies(tab, 2);
      assert.equal((await moves(tab))[0], "d1-d2");
    });
  }),
);

test(
  "if the worker fails the player is told, and can play on once it works",
  visiting({ serviceWorkers: "block" }, async (tab, { host }) => {
    host.serve = (path) => (path.endsWith("engine.wasm") ? Buffer.from("no module") : built(path));
    await tab.comesWith("game.otg", againstLevel(2));
    await tab.visit();
    await tab.type("d1-d3");
    await tab.sees(/stopped thinking/);
    assert.deepEqual(await moves(tab), ["d1-d3"]);

    host.serve = built;
    await tab.press("p");
    await hasPlies(tab, 2);
    await tab.seesNo(/stopped thinking/);
  }),
);

test(
  "a game is reviewed in the worker, and stays as it was",
  visiting({}, async (tab) => {
    await tab.visit();
    await tab.findBoard();
    await tab.type(ESCAPE);
    await tab.shows(ESCAPED);
    await tab.press("v");
    // N stops only at marked moves.
    await until("f1-f3, which lets the king out", async () => {
      await tab.press("n");
      return tab.find(/^f1-f3\S* is a/);
    });
    // Ranks 3 and 4 tell the position. Arrows spoil the reading of the rest.
    await until("its position", async () => /^(\/\w+){2}\/3t1t\w+\/\w+Kt1\//.test(await tab.position()));
    await tab.press("Home");
    await tab.shows(START);
    await tab.press("q");
    await tab.hasSaved(ESCAPE);
  }),
);

test(
  "a network is fetched only when its rules are played, and is then kept",
  visiting({}, async (tab, { host }) => {
    const fetched = () => host.asked.filter((path) => path.endsWith(".net"));
    const sample = await readFile(inRepository("crates/engine/tests/engine/examined-copenhagen.txt"), "utf8");
    const [request, reply] = sample.trimEnd().split("\n\n");
    await tab.visit();
    await askEngine(tab, "hint\n0\n[rules:classic]\nd1-d3");
    assert.deepEqual(fetched(), []);

    assert.equal(await askEngine(tab, request), reply);
    host.serve = () => undefined;
    assert.equal(await askEngine(tab, request), reply);
    assert.match(fetched().join(), /^networks\/copenhagen-\w+\.net$/);
  }),
);
