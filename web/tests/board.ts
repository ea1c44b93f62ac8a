// The board of a tab, as its twin for screen readers has it.

import type { Tab } from "./harness.ts";

/** The words for the cells that `pennant play --json` gives as signs. */
const SIGNS: Record<string, string> = {
  covered: ".",
  empty: "0",
  open: "~",
  "hidden clue": "~",
  flag: "F",
  mine: "*",
  "exploded mine": "!",
  "wrong flag": "X",
};

export const cell = (tab: Tab, x: number, y: number) =>
  tab.page.getByRole("gridcell", { name: `Row ${y + 1}, column ${x + 1}:` });

/** What each cell shows, row by row. */
export async function cells(tab: Tab): Promise<string[][]> {
  const names = await tab.page
    .getByRole("row")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((one) => one.textContent)));
  const sign = (name: string | null) => {
    const shows = name?.split(": ")[1]?.split(/[,.] | \(/)[0] ?? "";
    return SIGNS[shows] ?? shows;
  };
  return names.map((row) => row.map(sign));
}

/** The rows, with a space between one and the next. */
export const rows = async (tab: Tab) => (await cells(tab)).map((row) => row.join("")).join(" ");

export async function middleOf(area: ReturnType<typeof cell>): Promise<{ x: number; y: number }> {
  const box = await area.boundingBox();
  if (!box) throw new Error(`${area} is not in view`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function click(tab: Tab, x: number, y: number, button: "left" | "right" = "left") {
  const place = await middleOf(cell(tab, x, y));
  await tab.click(place.x, place.y, button);
}

/** Clicks on the canvas where a menu's title, an entry or a button is. */
export async function choose(tab: Tab, ...names: string[]): Promise<void> {
  for (const name of names) {
    const controls = tab.page
      .locator("#twin [tabindex]")
      .filter({ hasText: new RegExp(`^${name}($|[.,:] )`) });
    const { x, y } = await middleOf(controls.last());
    await tab.click(x, y);
  }
}

/** All that the page says in words. */
export const said = async (tab: Tab) =>
  (await tab.page.locator("body").innerText()).replace(/\s+/g, " ");

/** Drops files or folders on the page, as from a file manager. */
export async function drop(tab: Tab, ...files: string[]): Promise<void> {
  const browser = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const dropped = tab.page.evaluate(
    () => new Promise((done) => addEventListener("drop", () => done(true), { once: true })),
  );
  await tab.settle();
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
  await dropped;
  await tab.settle();
}
