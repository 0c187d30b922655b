// Measures the start and the idle load in Chromium, beside an empty page. Linux only: it reads /proc.

import { readFile, readdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { startHost } from "./support/static-host.js";
import { Tab } from "./support/tab.js";
import { startBrowser } from "./support/visitor.js";

const RUNS = 2;
const IDLE_SECONDS = 10;

/** Of every process under this one, in hundredths of a second. */
async function cpuTicks() {
  const ids = (await readdir("/proc")).filter((name) => /^\d+$/.test(name));
  const stats = await Promise.all(ids.map((id) => readFile(`/proc/${id}/stat`, "utf8").catch(() => "")));
  const rows = stats.map((stat) => [parseInt(stat), ...(stat.split(") ").at(-1) ?? "").split(" ").map(Number)]);
  const under = (parent) =>
    rows.filter((row) => row[2] === parent).reduce((sum, row) => sum + row[12] + row[13] + under(row[0]), 0);
  return under(process.pid);
}

async function idlePercent() {
  await sleep(6000);
  const before = await cpuTicks();
  await sleep(1000 * IDLE_SECONDS);
  return ((await cpuTicks()) - before) / IDLE_SECONDS;
}

async function secondsToBoard(tab) {
  await tab.visit();
  return tab.page.evaluate(() => performance.now() / 1000);
}

const host = await startHost();
const figures = { "empty page, idle %": [], "cold start, s": [], "idle %": [], "cached start, s": [] };
for (let run = 0; run < RUNS; run++) {
  const browser = await startBrowser();
  const context = await browser.newContext({ viewport: { width: 1280, height: 840 } });
  const tab = await Tab.open(context, host, { isMeasured: true });
  figures["empty page, idle %"].push(await idlePercent());
  figures["cold start, s"].push(await secondsToBoard(tab));
  await tab.page.keyboard.type("d1-d3\n");
  await tab.hasSaved("d1-d3");
  figures["idle %"].push(await idlePercent());
  figures["cached start, s"].push(await secondsToBoard(tab));
  await browser.close();
}
host.stop();
for (const [name, values] of Object.entries(figures))
  console.log(name.padEnd(20), ...values.map((value) => value.toFixed(1)));
