// A plain static host with the built site under a sub-path, and somebody who visits it in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const SITE = new URL("../../dist/web/", import.meta.url);
const BASE = "/games/tafl%20club/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".json": "application/json" };

export const START = "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export const built = (path) => readFile(new URL(path, SITE));

export async function until(what, isSo) {
  for (const began = Date.now(); Date.now() - began < 60_000; await sleep(100)) {
    if (await isSo()) return;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** `host.serve` stands for whoever edits the site. It may return nothing, for a file that is not there. */
export async function startHost() {
  const host = { asked: [], serve: (path) => built(path) };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = decodeURIComponent(pathname.slice(BASE.length)) || "index.html";
    host.asked.push(path);
    const body = pathname.startsWith(BASE) && (await Promise.resolve(host.serve(path)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

const isRed = (red, green) => red > 2 * green && red > 70;

/** The smallest rectangle round the pixels of a kind, in the screenshot's pixels. */
export function boundsOf({ width, height, data }, isOfKind) {
  const bounds = { left: width, top: height, right: -1, bottom: -1 };
  for (let y = 0; y < height; y++) {
    // A run of them, to pass over letters and specks.
    for (let x = 0, run = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      run = isOfKind(data[at], data[at + 1], data[at + 2]) ? run + 1 : 0;
      if (run < 16) continue;
      Object.assign(bounds, {
        left: Math.min(bounds.left, x - 15),
        top: Math.min(bounds.top, y),
        right: Math.max(bounds.right, x),
        bottom: y,
      });
    }
  }
  return bounds;
}

export class Tab {
  /** Console errors, uncaught exceptions and requests to other hosts. */
  complaints = [];

  static async open(context, host) {
    const tab = Object.assign(new Tab(), { host, page: await context.newPage() });
    tab.page.setDefaultTimeout(90_000);
    tab.page.on(
      "console",
      (message) => message.type() === "error" && tab.complaints.push(`${message.text()} ${message.location().url}`),
    );
    tab.page.on("pageerror", (error) => tab.complaints.push(String(error)));
    tab.page.on(
      "request",
      (request) =>
        /^(blob:|data:)/.test(request.url()) ||
        request.url().startsWith(host.url) ||
        tab.complaints.push(request.url()),
    );
    return tab;
  }

  async visit(query = "") {
    await this.page.goto(this.host.url + query, { waitUntil: "commit" });
    await this.page.waitForSelector("[data-state=playing], [data-state=failed]");
    assert.equal(await this.page.getAttribute("body", "data-state"), "playing", await this.page.innerText("#cover"));
  }

  async picture() {
    return PNG.sync.read(await this.page.screenshot());
  }

  /** Finds the board by the colour of oak's wood, and waits for a position on it. */
  async findBoard(position = START) {
    await until(position, async () => {
      const picture = await this.picture();
      const { left, top, right, bottom } = boundsOf(
        picture,
        (red, green, blue) => red > 190 && green > 150 && green < 200 && blue > 105 && blue < 140,
      );
      const scale = picture.width / this.page.viewportSize().width;
      this.board = {
        x: (left + right + 1) / 2 / scale,
        y: (top + bottom + 1) / 2 / scale,
        square: (right - left) / 9 / scale,
        scale,
      };
      return right > left && this.read(picture) === position;
    });
  }

  centre(name) {
    const { x, y, square } = this.board;
    return [x + (name.charCodeAt(0) - "e".charCodeAt(0)) * square, y - (Number(name[1]) - 5) * square];
  }

  /** The pixels in the middle of a square. */
  patch({ width, data }, name) {
    const [x, y] = this.centre(name).map((css) => Math.round(css * this.board.scale));
    const reach = Math.round(0.26 * this.board.square * this.board.scale);
    const pixels = [];
    for (let row = y - reach; row < y + reach; row++) {
      for (let at = 4 * (row * width + x - reach); at < 4 * (row * width + x + reach); at += 4)
        pixels.push(data.subarray(at, at + 3));
    }
    return pixels;
  }

  /** The position in a picture, by the colours of oak's pieces. */
  read(picture) {
    const pieceOn = (name) => {
      const pixels = this.patch(picture, name);
      const has = (isSo) => pixels.filter((pixel) => isSo(...pixel)).length > 0.18 * pixels.length;
      if (has((red, green, blue) => blue > 190)) return "T";
      if (has((red, green, blue) => blue > red + 15 && blue < 135)) return "K";
      return has(isRed) ? "t" : ".";
    };
    const ranks = [..."123456789"].map((rank) => [..."abcdefghi"].map((file) => pieceOn(file + rank)).join(""));
    return `/${ranks.join("/")}/`.replace(/\.+/g, (gap) => gap.length);
  }

  shows(position) {
    return until(position, async () => this.read(await this.picture()) === position);
  }

  /** The colour of an empty square, which a theme with no surface picture leaves plain. */
  hasSurface(colour) {
    return until(
      `a board of ${colour}`,
      async () => this.patch(await this.picture(), "c7")[0].toString("hex") === colour,
    );
  }

  /** By the colour of oak's warnings. */
  async hasNotice() {
    return (
      boundsOf(await this.picture(), (red, green, blue) => red === 0xff && green === 0x9d && blue === 0x7c).right > 0
    );
  }

  /** Presses the control that is so many after the one that closes the settings. */
  async pressInSettings(tabs) {
    for (const key of ["s", ...Array(tabs).fill("Tab"), "Enter", "Escape"]) {
      await this.page.keyboard.press(key);
      for (let frame = 0; frame < 4; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** The reply of a worker of the test's own, on the site's engine. */
  ask(request) {
    const folder = this.host.asked.find((path) => path.startsWith("app-")).split("/")[0];
    return this.page.evaluate(
      ([script, request]) =>
        new Promise((resolve) => {
          const worker = new Worker(script, { type: "module" });
          worker.onmessage = ({ data }) => (worker.terminate(), resolve(data.reply));
          worker.postMessage(request);
        }),
      [`${folder}/worker.js`, request],
    );
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `tablut/${name}`);
  }

  hasSaved(moves, name = "game.otg") {
    return until(
      `${moves} in ${name}`,
      async () => (await this.stored(name))?.match(/[a-i]\d-[a-i]\d(?![^\n]*\])/g)?.join(" ") === moves,
    );
  }

  /** By clicks and by drags in turn. */
  async play(moves) {
    const { mouse } = this.page;
    for (const [index, move] of moves.split(" ").entries()) {
      const [from, to] = move.split("-").map((name) => this.centre(name));
      if (index % 2 === 0) {
        await mouse.click(...from);
        await mouse.click(...to);
      } else {
        await mouse.move(...from);
        await mouse.down();
        await mouse.move(...to, { steps: 3 });
        await mouse.up();
      }
    }
  }
}

/** A test with a host and a browser of its own. Unless it takes them, it may leave no complaints. */
export function visiting(options, scenario) {
  return async (test) => {
    const [host, browser] = await Promise.all([startHost(), startBrowser()]);
    test.after(() => (host.stop(), browser.close()));
    const context = await browser.newContext({ viewport: { width: 900, height: 620 }, locale: "en-GB", ...options });
    const tab = await Tab.open(context, host);
    await scenario(tab, { host, context, page: tab.page });
    assert.deepEqual(tab.complaints, []);
  };
}
