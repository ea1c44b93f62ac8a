// Links, Remix, and a page that is saved to disk.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { ADDRESS, freshProfile, PHONE, scratch, Tab } from "./harness.ts";

const MARKUP = "<img src=x onerror=alert(1)></script>";

/** Its clues are so many times the mines, and it counts its games in what scripts may keep. */
const rule = (factor: string) => `return { api = 1, name = "Times", about = "${MARKUP}",
  clue = function(around)
    return ${factor} * around.mines
  end,
  on = { start = function(game) game.saved.games = (game.saved.games or 0) + 1 end } }`;

/** As the manual tells how to write one. */
const linkTo = (text: string) => `#lua.times=${deflateRawSync(text).toString("base64url")}`;

async function clues(tab: Tab): Promise<number[]> {
  const names = await tab.page.getByRole("gridcell").allTextContents();
  return names.flatMap((name) => /: (\d+)$/.exec(name)?.slice(1).map(Number) ?? []);
}

async function assertPlaysInTens(tab: Tab): Promise<void> {
  await tab.press("Space");
  const shown = await clues(tab);
  assert.ok(shown.length > 0 && shown.every((clue) => clue % 10 === 0), String(shown));
  assert.ok((await tab.page.textContent("#twin"))?.includes(MARKUP));
  assert.equal(await tab.page.locator("img").count(), 0);
}

async function choose(tab: Tab, menu: string, entry: string): Promise<void> {
  for (const name of [menu, entry]) {
    await tab.clickOn(tab.page.getByRole("menuitem", { name, exact: true }));
  }
}

async function retype(tab: Tab, text: string, verdict: RegExp): Promise<void> {
  await tab.page.locator(".cm-content").click();
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.insertText(text);
  await tab.page.locator("#remix [role=status]", { hasText: verdict }).waitFor();
  await tab.settle();
}

test("a link's rule plays in a fresh profile, and is stored only after a click", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { fragment: linkTo(rule("10")) });
  await assertPlaysInTens(tab);
  await tab.press("F2", "Space");
  // Any first move ends the offer to a newcomer, and that is noted.
  const empty = "version = 1\n\n[levels]\n\n[days]\n";
  assert.deepEqual(await tab.stored(), { "progress.toml": empty });

  await tab.clickOn(tab.page.getByRole("button", { name: "Install" }));
  assert.equal((await tab.stored())["scripts/rules/times.lua"], rule("10"));
  assert.equal(tab.page.url(), ADDRESS);
  await tab.reload();
  await assertPlaysInTens(tab);
});

test("a copied link opens the same board in another profile", async (t) => {
  const profile = await freshProfile(t);
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  const sender = await Tab.open(profile, { fragment: linkTo(rule("10")) });
  await sender.press("Space");
  const shown = await clues(sender);
  assert.ok(shown.includes(10));
  await choose(sender, "Board", "Copy link");
  const address = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(address.startsWith(`${ADDRESS}#board=`), address);
  const friend = await Tab.open(await freshProfile(t, PHONE), { address });
  assert.deepEqual(await clues(friend), shown);
});

test("Remix loads on demand, changes the board, marks a fault and keeps a link", async (t) => {
  const profile = await freshProfile(t);
  const asked: string[] = [];
  profile.on("request", (request) => asked.push(request.url()));
  const hasEditor = () => asked.some((address) => address.includes("/editor-"));
  const tab = await Tab.open(profile);
  await tab.press("Space");
  const before = await clues(tab);
  assert.ok(!hasEditor());

  await tab.clickOn(tab.page.getByRole("button", { name: "Remix" }));
  await tab.page.locator(".cm-content", { hasText: "Classic" }).waitFor();
  assert.ok(hasEditor());
  await retype(tab, rule("10"), /plays by this text/);
  const after = before.map((clue) => 10 * clue);
  assert.deepEqual(await clues(tab), after);

  await retype(tab, rule("10 +"), /classic\.lua:3/);
  const marked = tab.page.locator(".cm-line:has(.cm-lintRange-error)");
  assert.equal(await marked.textContent(), "    return 10 + * around.mines");
  assert.deepEqual(await clues(tab), after);
  assert.ok(!Object.keys(await tab.stored()).some((path) => path.startsWith("scripts/")));
  await assertPlaysInTens(await Tab.open(await freshProfile(t), { address: tab.page.url() }));
});

test("a saved page plays its rule from disk, and asks for nothing", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { fragment: linkTo(rule("10")) });
  const saving = tab.page.waitForEvent("download");
  await choose(tab, "Board", "Save as a page");
  const download = await saving;
  assert.equal(download.suggestedFilename(), "Times.html");
  const path = join(scratch, "Times.html");
  await download.saveAs(path);
  t.diagnostic(`the page has ${readFileSync(path).length} bytes`);

  const [profile, address] = [await freshProfile(t), pathToFileURL(path).href];
  const asked: string[] = [];
  profile.on("request", (request) => asked.push(request.url()));
  const saved = await Tab.open(profile, { address });
  await assertPlaysInTens(saved);
  await saved.clickOn(saved.page.getByRole("button", { name: "Remix" }));
  await saved.page.locator(".cm-content", { hasText: "Times" }).waitFor();
  const outside = asked.filter((other) => !/^(blob|data):/.test(other));
  assert.deepEqual(outside, [address]);
});
