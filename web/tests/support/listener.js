// Somebody in the screen reader mode, who knows only the roles and names on the page, and what is announced.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

import { until } from "./until.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Notes each text that is added to a live region, as a screen reader would speak it. It misses those that come with it. */
function noteAnnouncements() {
  globalThis.announced = [];
  const seen = new WeakSet();
  new MutationObserver(() => {
    const log = document.querySelector("[role=log]");
    if (!log) return;
    for (const entry of log.querySelectorAll("p")) {
      if (seen.has(log) && !seen.has(entry)) globalThis.announced.push(entry.textContent);
      seen.add(entry);
    }
    seen.add(log);
  }).observe(document, { childList: true, subtree: true });
}

export class Listener {
  /** Visits the site, and turns the mode on by the keyboard. */
  static async arrive(tab, address) {
    const listener = Object.assign(new Listener(), { tab, page: tab.page });
    await tab.page.addInitScript(noteAnnouncements);
    await tab.visit(address);
    await tab.press("Escape Shift+Tab");
    await listener.hasFocusOn("button", "Screen reader mode");
    await tab.press("Enter");
    await listener.hasFocusOn("textbox", "Move or command");
    return listener;
  }

  get(role, name) {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  async choose(...names) {
    for (const name of names) await this.get("button", name).press("Enter");
  }

  /** Enters a move or a command. */
  async enter(text) {
    const field = this.get("textbox", "Move or command");
    await field.pressSequentially(`${text}\n`);
    await until("the field to be cleared", async () => (await field.inputValue()) === "");
  }

  /** Waits for an announcement that matches, and gives it with all those since the last call. */
  async hears(pattern) {
    const soFar = () => this.tab.run(() => globalThis.announced.join(" "));
    await until(`the announcement ${pattern}`, async () => pattern.test(await soFar()), soFar);
    return this.tab.run(() => globalThis.announced.splice(0).join(" "));
  }

  hasFocusOn(role, name) {
    const focused = () => this.tab.run(() => document.activeElement.outerHTML.slice(0, 200));
    const isFocused = async () => (await this.get(role, name).and(this.page.locator(":focus")).count()) > 0;
    return until(`the focus on ${name}`, isFocused, focused);
  }

  async findsNoViolation() {
    if (!(await this.tab.run(() => "axe" in globalThis))) await this.page.addScriptTag({ path: AXE });
    const { violations, passes } = await this.tab.run(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
      [],
    );
    assert.ok(passes.length > 10);
  }
}
