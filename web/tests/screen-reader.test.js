import assert from "node:assert/strict";
import { test } from "node:test";

import { ESCAPE } from "./support/games.js";
import { Listener } from "./support/listener.js";
import { startServer } from "./support/server.js";
import { Tab } from "./support/tab.js";
import { PHONE, freshProfile, startBrowser, visiting } from "./support/visitor.js";

test(
  "a game, a lesson and a puzzle are played by roles and names alone",
  visiting({ viewport: { width: 1280, height: 840 } }, async (tab, { page, step }) => {
    const player = await Listener.arrive(tab);

    await step("the board is a grid with one tab stop", async () => {
      await player.hears(/Classic, on a board of 9 by 9\. Attackers to move\./);
      await player.findsNoViolation();
      assert.equal(await player.get("grid", "Board").getByRole("button").count(), 81);
      await tab.press("Tab");
      await player.hasFocusOn("button", "e5, throne, king");
      await tab.press("PageDown ArrowLeft Enter");
      await player.hasFocusOn("button", "d1, attacker, selected");
      await tab.press("ArrowUp ArrowUp Enter");
      await player.hears(/Attacker d1 to d3\./);
      await tab.press("Tab Shift+Tab");
      await player.hasFocusOn("button", "d3, attacker");
    });

    await step("the game is typed to its end", async () => {
      await player.enter("e4 a1");
      assert.equal(await player.hears(/column/), "Pieces move along a row or a column.");
      for (const move of ESCAPE.split(" ").slice(1)) await player.enter(move);
      const said = await player.hears(/escaped/);
      assert.match(said, /takes e3\. Raichi! [^.]*g1\. King g4 to g1\. The defenders win\. The king has escaped\.$/);
      assert.equal(await player.get("button", "Kg4-g1").getAttribute("tabindex"), "-1");
      await player.findsNoViolation();
    });

    await step("a dialog takes the focus, works, and gives the focus back", async () => {
      await player.choose("Settings");
      await player.hasFocusOn("heading", "Settings");
      await player.findsNoViolation();
      await player.get("slider", "Volume").press("ArrowLeft");
      await player.get("checkbox", "Show coordinates").press("Space");
      await tab.hasStored("settings.toml", /volume = 65[^]*coordinates = false/);
      await tab.press("Escape");
      await player.hasFocusOn("button", "Settings");
    });

    await step("axe finds nothing in the other dialogs", async () => {
      for (const [button, dialog = button] of [["New game"], ["Games"], ["Online", "Play online"], ["Learn"]]) {
        await player.choose(button);
        await player.hasFocusOn("heading", dialog);
        await player.findsNoViolation();
        await player.choose("Close");
      }
      tab.excuse(/404.*lobby/);
    });

    await step("the computer's reply is announced", async () => {
      await player.choose("New game", "Computer");
      await player.get("textbox", "Your name").pressSequentially("<b>Åse</b>");
      await player.choose("Play");
      await player.hears(/You play the defenders\..* Attacker \w+ to \w+\./);
      await player.get("region", "Controls").getByText("<b>Åse</b>").waitFor();
    });

    await step("a lesson", async () => {
      await player.choose("Learn", "Lessons");
      await player.hears(/One guard: c3\. Marked: c3 to c7.*along the arrow/);
      await player.findsNoViolation();
      const steps = [["c3c7"], ["c7g7", "g7g3"], ["i3g3"]];
      for (const [index, moves] of steps.entries()) {
        if (index > 0) await player.choose("Go on");
        for (const move of moves) {
          if (index > 0) await player.hears(/Marked: g3/);
          await player.enter(move);
        }
      }
      await player.hears(/That is all there is to moving/);
    });

    await step("a puzzle, with the help of its hints", async () => {
      await player.choose("Back to the game", "Learn", "Puzzles");
      await player.hasFocusOn("heading", "Puzzles");
      await player.findsNoViolation();
      await player.choose("Next unsolved puzzle");
      await player.hears(/win at once/);
      await player.choose("Hint", "Hint", "Hint");
      const [, from, to] = (await player.hears(/Marked: \w+ to/)).match(/Marked: (\w+) to (\w+)/);
      await player.enter(`${from} ${to}`);
      await player.hears(/Solved/);
      await player.findsNoViolation();
    });

    await step("the mode lasts through a reload, and is not loaded once it is off", async () => {
      await tab.reload();
      await player.hasFocusOn("textbox", "Move or command");
      await player.choose("Screen reader mode");
      await player.get("application", "Tablut").waitFor();
      await tab.reload();
      await player.findsNoViolation();
      assert.equal(await page.getByRole("grid").count(), 0);
      const loaded = await tab.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
      assert.deepEqual(
        [/screen-reader/, /tree-/].map((file) => loaded.some((name) => file.test(name))),
        [true, false],
      );
    });
  }),
);

test("two players with screen readers meet and play online, one of them on a phone", async (test) => {
  const [server, browser] = await Promise.all([startServer(test), startBrowser()]);
  test.after(() => browser.close());
  const arrive = async (options, address) =>
    Listener.arrive(await Tab.open(await freshProfile(browser, options), server, options), address);

  const ann = await arrive({ viewport: { width: 1280, height: 840 } });
  await ann.choose("Online", "Invite a friend", "Attackers", "Make the invitation");
  const link = (await ann.page.getByText(/^QR code for/).textContent()).split(" ").at(-1);
  const bo = await arrive({ ...PHONE, deviceScaleFactor: 1 }, link.slice(server.url.length));
  await bo.choose("Join the game");
  await ann.hears(/The game has begun/);
  await bo.findsNoViolation();

  await bo.choose("Chat");
  await bo.get("textbox", "Write a message").pressSequentially("Skål\n");
  await ann.hears(/Your opponent writes: Skål/);
  await bo.choose("Close");
  for (const [index, move] of ESCAPE.split(" ").entries()) {
    const [mover, other] = index % 2 === 0 ? [ann, bo] : [bo, ann];
    await mover.enter(move);
    if (index < 7) await other.hears(new RegExp(move.replace("-", " to ")));
  }
  await Promise.all([ann.hears(/King g4 to g1\. Guest wins\./), bo.hears(/You win!/)]);
  await ann.findsNoViolation();
});
