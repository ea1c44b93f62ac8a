// Files that come from the player, and files that go to them.

import type { App } from "./app.ts";
import { DROPPED } from "./messages.ts";

/** The limits of a zip, which hold for a folder too. */
const [MOST_FILES, MOST_BYTES] = [10_000, 256 << 20];
/** Several of these that come together are one set or one pack. */
const PART_OF_A_PLUGIN = /\.(png|bmp|gif|jpe?g|svg|wav|ogg|flac|mp3|m4a)$|^(set|pack)\.toml$/i;

/** Each file by its path, whose first step is the thing that was dropped. */
type Found = [path: string, file: File][];

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function walk(entry: FileSystemEntry, found: Found): Promise<void> {
  if (found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...then) => (entry as FileSystemFileEntry).file(...then));
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...then) => reader.readEntries(...then));
    if (some.length === 0) return;
    for (const inner of some) if (!inner.name.startsWith(".")) await walk(inner, found);
  }
}

async function droppedIn({ items }: DataTransfer): Promise<Found> {
  // The items can be read only before the first wait.
  const things = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found: Found = [];
  for (const thing of things) {
    if (thing instanceof File) found.push([thing.name, thing]);
    else if (thing) await walk(thing, found);
  }
  return found;
}

async function hand(app: App, found: Found): Promise<void> {
  const size = found.reduce((sum, [, file]) => sum + file.size, 0);
  if (found.length > MOST_FILES || size > MOST_BYTES) {
    return app.send({ type: "failed", what: "dropTooLarge" });
  }
  const isLoosePart = ([path]: Found[0]) => !path.includes("/") && PART_OF_A_PLUGIN.test(path);
  const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, "");
  const folder = found.length > 1 && found.every(isLoosePart) ? `added-${stamp}/` : "";
  const files = await Promise.all(
    found.map(async ([path, file]) => ({
      path: `${DROPPED}/${folder}${path}`,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  app.send({ type: "drop", files });
}

export function exchangeFiles(app: App): void {
  const take = (found: Promise<Found>) => {
    const handed = found.then((files) => hand(app, files));
    app.awaits(handed.catch(() => app.send({ type: "failed", what: "dropUnreadable" })));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const { dataTransfer, defaultPrevented } = event;
    if (!dataTransfer || defaultPrevented) return;
    event.preventDefault();
    if (dataTransfer.types.includes("Files")) take(droppedIn(dataTransfer));
    else app.send({ type: "pasted", text: dataTransfer.getData("text") });
  });
  app.on("choose", ({ chooser }) => {
    const input = document.createElement("input");
    Object.assign(input, { type: "file", multiple: true, webkitdirectory: chooser === "folder" });
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      take(Promise.resolve(files.map((file) => [file.webkitRelativePath || file.name, file])));
    };
    input.click();
  });
  app.on("download", ({ name, bytes }) => download(name, bytes));
}
