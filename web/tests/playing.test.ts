// A game by mouse and by touch, its slow jobs, and play without a connection.

import assert from "node:assert/strict";
import test from "node:test";
import { cell, cells, choose, click, drop, middleOf, rows, said } from "./board.ts";
import { firstFetch, IS_PACKED, MOST_FETCHED } from "./first-fetch.ts";
import {
  ADDRESS,
  cutConnection,
  DESKTOP,
  freshProfile,
  PHONE,
  pennant,
  saved,
  Tab,
} from "./harness.ts";

const WALL = ["--board", "..*..\n..*..\n..*.."];
/** Its first deal takes many times as long as a job may run in line. */
const SLOW = "--difficulty hardest --size 40x30 --mines 450 --rule partition --seed 1".split(" ");

/** The next job for a copy does not get there until it is released. */
async function holdNextJob(tab: Tab) {
  const held = await tab.page.workers()[0]?.evaluateHandle(() => {
    const post = Worker.prototype.postMessage as (this: Worker, order: unknown) => void;
    const sending = new Promise<() => void>((hold) => {
      Worker.prototype.postMessage = function (order: unknown) {
        Worker.prototype.postMessage = post;
        hold(() => post.call(this, order));
      };
    });
    return { sending };
  });
  assert.ok(held);
  return {
    arrival: () => held.evaluate(({ sending }) => sending.then(() => {})),
    release: () => held.evaluate(({ sending }) => sending.then((send) => send())),
  };
}

async function inADealThatNeverEnds(t: test.TestContext, device = DESKTOP): Promise<Tab> {
  const tab = await Tab.open(await freshProfile(t, device), { arguments: SLOW });
  await holdNextJob(tab);
  await tab.page.keyboard.press("Space");
  await tab.page.getByRole("button", { name: "Cancel" }).waitFor({ state: "attached" });
  return tab;
}

/** Puts fingers on the screen or moves them, or lifts them all. */
async function fingers(tab: Tab) {
  const browser = await tab.page.context().newCDPSession(tab.page);
  type Phase = "touchStart" | "touchMove" | "touchEnd";
  return (type: Phase, ...places: { x: number; y: number }[]) =>
    browser.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map((place, id) => ({ ...place, id })),
    });
}

/** The page's clock stands still, so a press is as long as the test makes it. */
async function onAPhone(t: test.TestContext, words: string[]) {
  const tab = await Tab.open(await freshProfile(t, PHONE), { arguments: words });
  await tab.page.evaluate(() => {
    const pulses = new Map<number, () => void>();
    Object.assign(window, {
      setInterval: (pulse: () => void) => pulses.set(1, pulse).size,
      clearInterval: () => pulses.clear(),
      pulse: () => pulses.get(1)?.(),
    });
  });
  const touch = await fingers(tab);
  const press = async (target: ReturnType<typeof cell>, pulses = 0) => {
    await touch("touchStart", await middleOf(target));
    await tab.settle();
    for (let pulse = 0; pulse < pulses; pulse++) await tab.page.evaluate("pulse()");
    await touch("touchEnd");
    await tab.settle();
  };
  return { tab, touch, press };
}

test("a game is won by mouse, and the page asks no other host for anything", async (t) => {
  const profile = await freshProfile(t);
  const asked: string[] = [];
  profile.on("request", (request) => asked.push(request.url()));
  const tab = await Tab.open(profile, { arguments: WALL });
  await click(tab, 0, 0);
  await click(tab, 2, 0, "right");
  assert.equal(await rows(tab), "02F.. 03... 02...");
  await click(tab, 4, 0);
  assert.match((await tab.stored())["history.jsonl"] ?? "", /"result":"won"/);
  assert.deepEqual(
    asked.filter((address) => !address.startsWith(ADDRESS)),
    [],
  );
  assert.deepEqual(
    asked.filter((address) => /font|music/.test(address)),
    [],
  );
});

test("the first board needs no more than 3 MB", { skip: !IS_PACKED }, async (t) => {
  const sizes = [...(await firstFetch(await freshProfile(t))).values()];
  const bytes = sizes.reduce((total, size) => total + size);
  assert.ok(bytes <= MOST_FETCHED, `${bytes} bytes`);
});

test("a game is won by touch: a tap opens, a long press flags, and a button swaps them", async (t) => {
  const { tab, press } = await onAPhone(t, WALL);
  await press(cell(tab, 0, 0));
  await press(cell(tab, 2, 0), 8);
  assert.equal(await rows(tab), "02F.. 03... 02...");
  await press(tab.page.getByRole("button", { name: "Open", exact: true }));
  await press(cell(tab, 2, 1));
  assert.equal(await rows(tab), "02F.. 03F.. 02...");
  await press(cell(tab, 4, 0), 8);
  assert.match((await tab.stored())["history.jsonl"] ?? "", /"result":"won"/);
});

test("two fingers zoom and pan, and play no move", async (t) => {
  const { tab, touch } = await onAPhone(t, ["--level", "expert"]);
  const box = async () => (await cell(tab, 6, 8).boundingBox()) ?? assert.fail("out of view");
  const pair = (x: number, spread: number) =>
    [-spread, spread].map((dx) => ({ x: x + dx, y: 380 }));
  const moveTo = async (x: number, spread: number) => {
    await touch("touchMove", ...pair(x, spread));
    // The browser hands on a move with its next frame.
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    await tab.settle();
  };
  const first = await box();
  await touch("touchStart", ...pair(180, 40));
  await moveTo(180, 100);
  const zoomed = await box();
  assert.ok(zoomed.width > first.width);
  for (const x of [170, 160, 150]) await moveTo(x, 100);
  await touch("touchEnd");
  await tab.settle();
  assert.equal(Math.round(((await box()).x - zoomed.x) / 10), -3);
  assert.ok((await cells(tab)).flat().every((shows) => shows === "."));
});

test("a move is heard, and so is a game's music", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: [...WALL, "--theme", "dungeon"] });
  const peaks = await tab.page.evaluateHandle(() => {
    const heard = { effect: 0, music: 0 };
    AudioBufferSourceNode.prototype.start = function (when) {
      const peak = this.buffer?.getChannelData(0).reduce((most, level) => Math.max(most, level));
      const kind = when === undefined ? "effect" : "music";
      heard[kind] = Math.max(heard[kind], peak ?? 0);
    };
    return heard;
  });
  await click(tab, 0, 0);
  await tab.page.waitForFunction(({ effect, music }) => effect > 0.01 && music > 0.01, peaks);
});

test("#board=CODE opens the desktop's board", async (t) => {
  const { code, start } = JSON.parse(pennant("generate --rule knight --seed 3 --json".split(" ")));
  const input = `open ${start}`;
  const played = JSON.parse(
    pennant(["play", "--board", code, "--moves", "-", "--json"], { input }),
  );
  const tab = await Tab.open(await freshProfile(t), { fragment: `#board=${code}` });
  await click(tab, start[0], start[1]);
  assert.deepEqual(await cells(tab), played.cells);
});

test("a puzzle is the desktop's, also where clues read far", async (t) => {
  for (const rule of ["classic", "eyesight"]) {
    const words = `--rule ${rule} --deal puzzle --difficulty medium --size 10x10 --seed 5`.split(
      " ",
    );
    const tab = await Tab.open(await freshProfile(t), { arguments: words });
    assert.deepEqual(await cells(tab), JSON.parse(pennant(["play", ...words, "--json"])).cells);
  }
});

test("the game goes on while a deal runs, and after it is called off", async (t) => {
  const tab = await inADealThatNeverEnds(t);
  await tab.page.keyboard.press("F10");
  await tab.page.getByRole("menu").waitFor({ state: "attached" });
  await tab.page.keyboard.press("Escape");
  // The page settles only when no copy is at work.
  await tab.press("Escape");
  assert.ok((await cells(tab)).flat().every((shows) => shows === "."));
});

test("a tap on Cancel calls off a deal", async (t) => {
  const tab = await inADealThatNeverEnds(t, PHONE);
  const cancel = tab.page.getByRole("button", { name: "Cancel" });
  await tab.tapOn(cancel);
  assert.equal(await cancel.count(), 0);
});

test("the daily puzzle is dealt by a copy, and is the desktop's", async (t) => {
  // Its deal takes many times as long as a job may run in line.
  const day = "2026-04-12";
  const tab = await Tab.open(await freshProfile(t));
  const job = await holdNextJob(tab);
  const caption = tab.page.getByRole("heading", { name: day });
  const shown = caption.waitFor({ state: "attached" });
  await tab.page.goto(`${ADDRESS}#daily=${day}`);
  await Promise.race([job.arrival(), shown]);
  assert.equal(await caption.count(), 0);
  await job.release();
  await shown;
  const played = JSON.parse(pennant(["play", `--daily=${day}`, "--json"]));
  assert.deepEqual(await cells(tab), played.cells);
});

test("a copy that crashes costs only its job", async (t) => {
  const tab = await Tab.open(await freshProfile(t), { arguments: SLOW });
  await tab.page.workers()[0]?.evaluate(() => {
    const post = Worker.prototype.postMessage as (this: Worker, order: unknown) => void;
    // A copy whose memory is blank traps at once.
    Worker.prototype.postMessage = function (order: { image: ArrayBuffer }) {
      post.call(this, { ...order, image: new ArrayBuffer(order.image.byteLength) });
    };
  });
  await tab.press("Space");
  assert.match(await said(tab), /a fault in Pennant/i);
  await drop(tab, saved("wall.txt", WALL[1] ?? ""));
  await click(tab, 0, 0);
  assert.equal(await rows(tab), "01... 01... 01...");
});

test("the site can be installed, and then plays without a connection", async (t) => {
  const profile = await freshProfile(t, { viewport: null, serviceWorkers: "allow" });
  const tab = await Tab.open(profile);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const browser = await profile.newCDPSession(tab.page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  t.after(cutConnection());
  await tab.reload();
  await tab.press("Control+g");
  await choose(tab, "Neon");
  await tab.press("Escape");
  await click(tab, 4, 4);
  assert.equal(await tab.page.textContent("#alert"), "");
  assert.match(await rows(tab), /\d/);
  assert.match((await tab.stored())["settings.toml"] ?? "", /neon/);
});
