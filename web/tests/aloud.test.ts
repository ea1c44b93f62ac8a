// The page as a screen reader meets it. Nothing here looks at the canvas or knows where a mine is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { freshProfile, PHONE, Tab } from "./harness.ts";

interface Cell {
  row: number;
  column: number;
  shows: string;
}

function cellNamed(name: string): Cell {
  const [, row, column, shows = ""] = /^Row (\d+), column (\d+): (.*)$/.exec(name) ?? [];
  assert.ok(row, `"${name}" is no cell`);
  return { row: Number(row), column: Number(column), shows };
}

const focused = (tab: Tab) => tab.page.locator(":focus");
const focusedCell = async (tab: Tab) => cellNamed((await focused(tab).textContent()) ?? "");
const lastNews = async (tab: Tab) => (await tab.page.locator("#news p").last().textContent()) ?? "";

/** A covered cell that one clue decides, and the key for it. */
function nextMove(cells: Cell[]): [Cell, string] | undefined {
  for (const clue of cells.filter(({ shows }) => /^\d$/.test(shows))) {
    const near = cells.filter(
      ({ row, column }) => Math.abs(row - clue.row) <= 1 && Math.abs(column - clue.column) <= 1,
    );
    const covered = near.filter(({ shows }) => shows === "covered");
    const missing = Number(clue.shows) - near.filter(({ shows }) => shows === "flag").length;
    if (covered[0] && missing === 0) return [covered[0], "Space"];
    if (covered[0] && missing === covered.length) return [covered[0], "Enter"];
  }
  return undefined;
}

async function walkTo(tab: Tab, { row, column }: Cell): Promise<void> {
  const from = await focusedCell(tab);
  const keys = (steps: number, back: string, on: string) =>
    Array<string>(Math.abs(steps)).fill(steps < 0 ? back : on);
  await tab.press(
    ...keys(row - from.row, "ArrowUp", "ArrowDown"),
    ...keys(column - from.column, "ArrowLeft", "ArrowRight"),
  );
  const at = await focusedCell(tab);
  assert.deepEqual([at.row, at.column], [row, column]);
}

test("a game is won by keys through the grid alone", async (t) => {
  const board = ["--size", "6x6", "--mines", "5", "--difficulty", "easy", "--seed", "1"];
  const tab = await Tab.open(await freshProfile(t), { arguments: board });
  const grid = tab.page.getByRole("grid", { name: "Board of 6 rows and 6 columns" });
  assert.equal(await grid.getByRole("row").count(), 6);
  await tab.press("Space");
  assert.match(await lastNews(tab), /^\d+ cells have changed\./);
  await tab.press("e");
  assert.match(await lastNews(tab), /row \d, column \d/);
  await tab.press("Escape");

  let moves = 0;
  for (; ; moves++) {
    const move = nextMove((await grid.getByRole("gridcell").allTextContents()).map(cellNamed));
    if (!move) break;
    await walkTo(tab, move[0]);
    await tab.press(move[1]);
    const place = `Row ${move[0].row}, column ${move[0].column}: `;
    assert.ok((await tab.page.textContent("#news"))?.includes(place), place);
  }
  assert.ok(moves > 2);
  await tab.page.getByRole("dialog", { name: "You won!" }).waitFor();
  assert.equal(await focused(tab).textContent(), "Play again");
});

test("Tab leads from the board to the menus, and a dialog is worked by its roles", async (t) => {
  const tab = await Tab.open(await freshProfile(t));
  const game = tab.page.getByRole("menuitem", { name: "Game", exact: true });
  for (let presses = 0; (await focused(tab).textContent()) !== "Game"; presses++) {
    assert.ok(presses < 12);
    await tab.press("Shift+Tab");
  }
  assert.equal(await game.getAttribute("aria-haspopup"), "menu");
  await tab.press("Enter");
  await tab.page.getByRole("menuitem", { name: "Options" }).dispatchEvent("click");
  await tab.settle();
  const options = tab.page.getByRole("dialog", { name: "Options" });
  const sound = options.getByRole("checkbox", { name: "Sound", exact: true });
  await sound.focus();
  await tab.settle();
  await tab.press("Space");
  assert.equal(await sound.isChecked(), false);
  await options.getByRole("button", { name: "OK" }).dispatchEvent("click");
  await tab.settle();
  assert.match((await tab.stored())["settings.toml"] ?? "", /sound = false/);
  assert.equal(await focused(tab).getAttribute("role"), "gridcell");
});

test("a phone's own keyboard types into a dialog", async (t) => {
  const tab = await Tab.open(await freshProfile(t, PHONE));
  await tab.press("Control+o");
  const name = tab.page.getByRole("textbox", { name: "Your name" });
  await name.tap();
  await tab.settle();
  assert.equal(await name.getAttribute("inputmode"), "text");
  await tab.page.keyboard.insertText("Zoë 明");
  await tab.settle();
  await tab.tapOn(tab.page.getByRole("button", { name: "OK" }));
  assert.match((await tab.stored())["settings.toml"] ?? "", /player = "Zoë 明"/);
});
