// What is dropped on the page, replays above all.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { cell, cells, choose, click, drop, said } from "./board.ts";
import { freshProfile, pennant, ROOT, saved, scratch, Tab } from "./harness.ts";

const RULES = join(ROOT, "scripts/rules");
/** The rules that are games of their own. */
const GAMES = readdirSync(RULES)
  .filter((name) => /^ {2}goal = /m.test(readFileSync(join(RULES, name), "utf8")))
  .map((name) => name.replace(".lua", ""));

async function longestGame(tab: Tab): Promise<string> {
  const files = Object.entries(await tab.stored()).filter(([name]) => name.endsWith(".moves"));
  const games = files.map(([, text]) => text).sort((one, other) => other.length - one.length);
  return games[0] ?? assert.fail("no game is stored");
}

test("a dropped zip is installed, played and kept", async (t) => {
  const rule = saved("gift.lua", "return { api = 1, name = 'Gift', about = 'From a zip.' }");
  pennant(["pack", rule, "--to", "gift.zip"]);
  const tab = await Tab.open(await freshProfile(t));
  await drop(tab, join(scratch, "gift.zip"));
  assert.match(await said(tab), /Gift: From a zip/);
  await tab.reload();
  assert.match(await said(tab), /Gift: From a zip/);
});

test("a dropped folder of tiles draws the board as its original does", async (t) => {
  cpSync(join(ROOT, "graphics/gray"), join(scratch, "My tiles"), { recursive: true });
  const board = async (tab: Tab) => {
    const clip = (await cell(tab, 4, 4).boundingBox()) ?? assert.fail("out of view");
    return tab.page.screenshot({ clip });
  };
  const tab = await Tab.open(await freshProfile(t));
  const before = await board(tab);
  await drop(tab, join(scratch, "My tiles"));
  const original = await Tab.open(await freshProfile(t), { arguments: ["--graphics", "gray"] });
  assert.deepEqual(await board(tab), await board(original));
  assert.notDeepEqual(await board(tab), before);
});

test("a picture that trips its decoder costs only its own set", async (t) => {
  const filter = '<filter id="f" x="-1e9" y="-1e9" width="2e9" height="2e9"><feOffset/></filter>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">${filter}
    <path filter="url(#f)" stroke="red" stroke-width="1e30" d="M-1e38 0L1e38 9 0 1e38"/></svg>`;
  cpSync(join(ROOT, "graphics/gray"), join(scratch, "odd"), { recursive: true });
  saved("odd/f.svg", svg);
  const tab = await Tab.open(await freshProfile(t));
  await drop(tab, join(scratch, "odd"));
  await tab.reload();
  await click(tab, 4, 4);
  assert.match((await cells(tab)).flat().join(""), /\d/);
});

test("there are shipped games to replay", () => assert.ok(GAMES.length >= 4));

for (const game of GAMES) {
  test(`a replay of ${game} ends as it does on the desktop`, async (t) => {
    const player = await Tab.open(await freshProfile(t), {
      arguments: ["--rule", game, "--seed", "1"],
    });
    for (let move = 0; move < 8; move++) {
      // It answers a card, or else works the cell under the cursor.
      await player.press("Enter", "ArrowRight");
      const board = await cells(player);
      const [width, height] = [board[0]?.length ?? 0, board.length];
      if (width > 0) await click(player, (4 + 3 * move) % width, (4 + 5 * move) % height);
    }
    await player.page.evaluate(() => dispatchEvent(new Event("blur")));
    await player.settle();
    const replay = saved(`${game}.moves`, await longestGame(player));
    const result = JSON.parse(pennant(["play", "--moves", replay, "--json"]));
    assert.notEqual(result.status, "ready");

    const viewer = await Tab.open(await freshProfile(t));
    await drop(viewer, replay);
    await viewer.press("End");
    assert.equal(await viewer.page.textContent("#alert"), "");
    // The desktop writes a mine that a script has shown as a flag.
    const plain = (board: string[][]) => board.map((row) => row.join().replaceAll("*", "F"));
    assert.deepEqual(plain(await cells(viewer)), plain(result.cells));
    const words = await said(viewer);
    for (const { text = "" } of result.hud.filter(
      (item: object) => !Object.hasOwn(item, "button"),
    )) {
      assert.ok(words.includes(text), text);
    }
  });
}

test("a replay's GIF is downloaded, and has the size of the desktop's", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: ["--board", "*..\n..*"] });
  await click(tab, 0, 0);
  pennant(["export", saved("lost.moves", await longestGame(tab)), "--to", "lost.gif"]);
  const download = tab.page.waitForEvent("download");
  await tab.press("x", "ArrowRight", "ArrowRight");
  await choose(tab, "Export");
  // The colors of a palette come in no fixed order, which changes neither the head nor the length.
  const outline = (gif: Buffer) => [gif.subarray(0, 13), gif.length];
  const ours = readFileSync(await (await download).path());
  assert.deepEqual(outline(ours), outline(readFileSync(join(scratch, "lost.gif"))));
});
