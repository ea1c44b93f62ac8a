// Measures the site in headless Chromium beside the desktop's program, and prints a table.
// It fails if a target is missed. After `web/build` and `cargo build --release`:
//
//     cd web && npm run bench

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test, { after, type TestContext } from "node:test";
import { cell, middleOf } from "../web/tests/board.ts";
import { firstFetch, MOST_FETCHED } from "../web/tests/first-fetch.ts";
import { freshProfile, PHONE, pennant, ROOT, scratch, Tab } from "../web/tests/harness.ts";

process.env.PENNANT ??= `${ROOT}/target/release/pennant`;
const PROGRAM = process.env.PENNANT;
const FRAME = 1000 / 60;
/** Each side deals so often, and its best run counts. */
const RUNS = 3;
const SCREENS = {
  "1280×720": { viewport: { width: 1280, height: 720 } },
  "360×640 at 3 pixels to one": { ...PHONE, deviceScaleFactor: 3 },
};

const table = ["| | Measured | Target |", "|---|---|---|"];
after(() => console.log(table.join("\n")));

function report(what: string, measured: string, target: string, isMet: boolean): void {
  table.push(`| ${what} | ${measured} | ${target} |`);
  assert.ok(isMet, `${what}: ${measured}`);
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const share = (numbers: number[], part: number) =>
  numbers.toSorted((one, other) => one - other)[Math.floor(part * numbers.length)] ?? Number.NaN;

/** The seed of the window's next board: the first number of Xoshiro256++, seeded by SplitMix64. */
function nextSeed(seed: bigint): bigint {
  const wrapped = (number: bigint) => BigInt.asUintN(64, number);
  const word = (place: bigint) => {
    let mixed = wrapped(seed + place * 0x9e3779b97f4a7c15n);
    mixed = wrapped((mixed ^ (mixed >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrapped((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  };
  const total = wrapped(word(1n) + word(4n));
  return wrapped(((total << 23n) | (total >> 41n)) + word(1n));
}

/** One run on one core, in milliseconds. */
function nativeTime(options: string): number {
  const manner = { stdio: "ignore", env: { ...process.env, PENNANT_HOME: scratch } } as const;
  const began = performance.now();
  execFileSync("taskset", ["-c", "0", PROGRAM, "generate", ...options.split(" ")], manner);
  return performance.now() - began;
}

const bestNativeTime = (options: string) =>
  Math.min(...Array.from({ length: RUNS }, () => nativeTime(options)));

/** The time of each deal in one visit. The first is left out, as the browser is still compiling then. */
async function webTimes(t: TestContext, options: string, count: number, keys: string[]) {
  const profile = await freshProfile(t);
  const times: number[] = [];
  profile.on("console", (message) => {
    const millis = /job (.*) ms/.exec(message.text())?.[1];
    if (millis) times.push(Number(millis));
  });
  const tab = await Tab.open(profile, {
    arguments: `${options} --seed 1 --frame-times`.split(" "),
  });
  for (let board = 0; board <= count && times.length <= count; board++) await tab.press(...keys);
  assert.ok(times.length > count, `${times.length} deals were timed`);
  await profile.close();
  return times.slice(1, count + 1);
}

/** The keys have one more board dealt. */
async function webRuns(...visit: Parameters<typeof webTimes>): Promise<number[][]> {
  const runs: number[][] = [];
  while (runs.length < RUNS) runs.push(await webTimes(...visit));
  return runs;
}

function reportDeal(what: string, web: number, desktop: number): void {
  const ratio = (web / desktop).toFixed(1);
  const measured = `${web.toPrecision(3)} ms, which is ${ratio} times ${desktop.toPrecision(3)} ms`;
  report(what, measured, "2 times", web <= 2 * desktop);
}

/** Puzzles differ much, so both sides deal the same, and each board counts with its best run. */
function comparePuzzles(what: string, options: string, count: number): void {
  test(what, async (t) => {
    const runs = await webRuns(t, options, count, ["F2"]);
    let [seed, web, desktop] = [1n, 0, 0];
    for (let board = 0; board < count; board++) {
      seed = nextSeed(seed);
      web += Math.min(...runs.map((times) => times[board] ?? Number.NaN));
      // The start of the program is left out.
      desktop += bestNativeTime(`${options} --seed ${seed}`) - bestNativeTime("--deal random");
    }
    reportDeal(what, web / count, desktop / count);
  });
}

/** From now on the page notes when each frame arrives, and how long after the last release. */
async function watchFrames(tab: Tab): Promise<() => Promise<{ frames: number; delays: number[] }>> {
  const seen = await tab.page.evaluateHandle(() => {
    const noted = { frames: 0, delays: [] as number[] };
    const context = document.querySelector("canvas")?.getContext("2d") as CanvasRenderingContext2D;
    const put = context.putImageData.bind(context);
    let released: number | undefined;
    addEventListener("mouseup", ({ timeStamp }) => (released = timeStamp));
    context.putImageData = (image: ImageData, x: number, y: number) => {
      put(image, x, y);
      noted.frames += 1;
      if (released) noted.delays.push(performance.now() - released);
      released = undefined;
    };
    return noted;
  });
  return () => seen.jsonValue();
}

test("the first fetch", async (t) => {
  const bytes = sum([...(await firstFetch(await freshProfile(t))).values()]);
  const measured = `${(bytes / 1e6).toFixed(2)} MB`;
  report("Fetched before the first board, after gzip", measured, "3 MB", bytes <= MOST_FETCHED);
});

// One deal is too quick for the browser's clock and for the start of the program, so on each side
// a run counts with its mean.
test("A no-guess Expert deal", async (t) => {
  const options = "--level expert";
  const runs = await webRuns(t, options, 200, ["F2", "Space"]);
  const web = Math.min(...runs.map((times) => sum(times) / times.length));
  const desktop = (bestNativeTime(`${options} --count 3001`) - bestNativeTime(options)) / 3000;
  reportDeal(t.name, web, desktop);
});

const HARD = "--deal puzzle --difficulty hard";
comparePuzzles("A hard puzzle, 8×8/26", `${HARD} --size 8x8 --mines 26`, 20);
comparePuzzles("A hard puzzle, 20×20", `${HARD} --size 20x20`, 5);

for (const [screen, device] of Object.entries(SCREENS)) {
  test(`clicks on ${screen}`, async (t) => {
    const { code, layout, start } = JSON.parse(
      pennant("generate --level intermediate --seed 1 --json".split(" ")),
    );
    // Without motion, the first frame after a click is the click's.
    const words = ["--board", code, "--set", "reduce_motion=true", "--set", "hide_clock=true"];
    const tab = await Tab.open(await freshProfile(t, device), { arguments: words });
    const seen = await watchFrames(tab);
    const safe = (layout as string[]).flatMap((row, y) =>
      [...row].flatMap((sign, x) => (sign === "." ? [[x, y]] : [])),
    );
    for (const [x, y] of [start, ...safe.slice(0, 80)]) {
      const target = cell(tab, x, y).filter({ hasText: "covered" });
      if ((await target.count()) === 0) continue;
      const place = await middleOf(target);
      await tab.page.mouse.move(place.x, place.y);
      await tab.page.mouse.down();
      await tab.settle();
      await tab.page.mouse.up();
      await tab.settle();
    }
    const { delays } = await seen();
    const [median, most] = [share(delays, 0.5), share(delays, 0.9)];
    const measured = `${median.toFixed(1)} ms, and ${most.toFixed(1)} ms for nine in ten of ${delays.length}`;
    report(`Click to frame, ${screen}`, measured, `${FRAME.toFixed(1)} ms`, median <= FRAME);
  });
}

test("idle", async (t) => {
  const tab = await Tab.open(await freshProfile(t));
  const seen = await watchFrames(tab);
  await tab.page.waitForTimeout(5000);
  const { frames } = await seen();
  report("Frames in five idle seconds", String(frames), "0", frames === 0);
});
