// What the browser keeps: over a reload, between two tabs, when it has no room, and in one zip.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { choose, click, drop, rows, said } from "./board.ts";
import { ADDRESS, freshProfile, pennant, saved, scratch, Tab } from "./harness.ts";

const WALL = ["--board", "..*..\n..*..\n..*..", "--set", "win_card=false"];
const RULE = "return { api = 1, name = 'Plain', about = 'A rule from a file.' }";

async function win(tab: Tab): Promise<void> {
  await click(tab, 0, 0);
  await click(tab, 4, 0);
}

/** A game's later moves are saved a moment after they are made. */
async function untilSaved(tab: Tab, move: string): Promise<void> {
  while (!Object.values(await tab.stored()).some((text) => text.includes(`\n${move}\n`))) {
    await tab.settle();
  }
}

test("a game and the settings outlive a reload", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: WALL });
  await tab.press("t");
  await click(tab, 0, 0);
  await click(tab, 2, 1, "right");
  await untilSaved(tab, "flag 2,1");
  await tab.reload();
  await tab.press("p");
  assert.equal(await rows(tab), "02... 03F.. 02...");
  assert.doesNotMatch(await said(tab), /Seconds:/);
});

test("Open leads to the player's own replays", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: WALL });
  await tab.press("Control+l");
  assert.match(await said(tab), /\/home/);
  await tab.press("Escape");
  await win(tab);
  await tab.press("Control+l");
  await choose(tab, "My games");
  assert.match(await said(tab), /recent\//);
});

test("two tabs add to the same files, and only one has a game", async (t) => {
  const profile = await freshProfile(t);
  const first = await Tab.open(profile, { arguments: WALL });
  const second = await Tab.open(profile, { arguments: WALL });
  await first.press("t");
  await second.press("+");
  await Promise.all([win(first), win(second)]);
  const files = await first.stored();
  assert.equal(files["history.jsonl"]?.trim().split("\n").length, 2);
  assert.match(files["settings.toml"] ?? "", /hide_clock.*zoom|zoom.*hide_clock/s);

  await first.press("F3");
  await click(first, 0, 0);
  await untilSaved(first, "open 0,0");
  await second.reload();
  assert.match(await rows(second), /^(\.{9} ?){9}$/);
  await first.page.close();
  await second.page.waitForFunction(async () => (await navigator.locks.query()).held?.length === 1);
  await second.reload();
  await second.press("p");
  assert.equal(await rows(second), "02... 03... 02...");
});

test("the player is told if storage is refused, and can play all the same", async (t) => {
  const profile = await freshProfile(t);
  await profile.route(/worker-/, async (route) => {
    const refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };";
    await route.fulfill({ body: refusal + (await (await route.fetch()).text()) });
  });
  const tab = await Tab.open(profile, { arguments: WALL });
  assert.match(await said(tab), /lets the page store nothing/);
  await click(tab, 0, 0);
  assert.equal(await rows(tab), "02... 03... 02...");
});

test("the player is told if storage is full, what still fits is kept, and no plugin is lost", async (t) => {
  const profile = await freshProfile(t);
  const browser = await profile.newCDPSession(await profile.newPage());
  const origin = new URL(ADDRESS).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
  const tab = await Tab.open(profile, { arguments: WALL });
  const plugins = async () =>
    Object.entries(await tab.stored()).filter(([path]) => path.startsWith("mods/"));
  saved("older/large/scripts/rules/first.lua", RULE);
  await drop(tab, join(scratch, "older/large"));
  const older = await plugins();
  assert.equal(older.length, 1);
  saved("large/scripts/rules/plain.lua", RULE);
  saved("large/noise.bin", crypto.getRandomValues(new Uint8Array(65_536)).toString().repeat(8));
  await drop(tab, join(scratch, "large"));
  assert.match(await said(tab), /storage for this page is full/);
  await tab.press("t");
  assert.match((await tab.stored())["settings.toml"] ?? "", /hide_clock/);
  assert.deepEqual(await plugins(), older);
});

test("all goes out as one zip, which the desktop and another browser take in", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: WALL });
  await tab.press("t");
  await win(tab);
  await drop(tab, saved("plain.lua", RULE));
  const download = tab.page.waitForEvent("download");
  await choose(tab, "Game", "Your files...", "Save all");
  const zip = join(scratch, (await download).suggestedFilename());
  await (await download).saveAs(zip);
  const files = await tab.stored();

  const home = join(scratch, "desktop");
  assert.match(
    pennant(["install", zip], { home }),
    /1 logged game, 1 replay, .*settings, 1 plugin/,
  );
  assert.equal(pennant(["install", zip], { home }).trim(), "nothing new to merge");
  assert.equal(readFileSync(join(home, "history.jsonl"), "utf8"), files["history.jsonl"]);

  const other = await Tab.open(await freshProfile(t));
  const chooser = other.page.waitForEvent("filechooser");
  await choose(other, "Game", "Your files...", "Add files...");
  await (await chooser).setFiles(zip);
  await other.settle();
  await other.reload();
  assert.match(await said(other), /Plain: A rule from a file/);
  assert.equal((await other.stored())["history.jsonl"], files["history.jsonl"]);
});
