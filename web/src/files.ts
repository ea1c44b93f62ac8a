// Files that come from the player, and files that go to them.

import type { App } from "./app.ts";

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exchangeFiles(app: App): void {
  app.on("download", ({ name, bytes }) => download(name, bytes));
}
