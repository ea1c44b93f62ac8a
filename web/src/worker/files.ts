// The files that the program sees, in memory.

import type { Bytes, Shipped } from "../messages.ts";

/** The player's folder. */
export const HOME = "/home";
/** `FETCHED` in `src/engine/files`. */
const SHIPPED = "/shipped";

export interface File {
  size: number;
  /** In milliseconds since 1970. */
  modified: number;
  read(): Bytes;
}

export type Folder = Map<string, File | Folder>;

/** WASI's numbers for what can go wrong. */
export const Errno = {
  badFile: 8,
  busy: 10,
  exists: 20,
  invalid: 28,
  inputOutput: 29,
  isFolder: 31,
  notFound: 44,
  unsupported: 52,
  notFolder: 54,
  notEmpty: 55,
};

export class FileError extends Error {
  constructor(readonly errno: number) {
    super(`error ${errno}`);
  }
}

export function fileOf(bytes: Bytes, modified = Date.now()): File {
  return { size: bytes.length, modified, read: () => bytes };
}

function split(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, slash), path.slice(slash + 1)];
}

/** Paths are whole: each step has a slash before it, and the root is the empty path. */
export class Files {
  #root: Folder = new Map();
  /** The paths of the files that have been written or removed. Whoever stores them takes them out. */
  readonly changed = new Set<string>();
  /** The locks that this tab has open, and those that other tabs have. */
  readonly locks = new Set<string>();
  othersLocks = new Set<string>();

  find(path: string): File | Folder | undefined {
    let found: File | Folder | undefined = this.#root;
    for (const step of path.split("/").slice(1)) {
      found = found instanceof Map ? found.get(step) : undefined;
    }
    return found;
  }

  file(path: string): File | undefined {
    const found = this.find(path);
    return found instanceof Map ? undefined : found;
  }

  /** Every file at or under a path. */
  *within(path: string): Generator<[string, File]> {
    const found = this.find(path);
    if (found instanceof Map)
      for (const name of found.keys()) yield* this.within(`${path}/${name}`);
    else if (found) yield [path, found];
  }

  /** Puts something into a folder that exists, or takes it out. */
  change(path: string, entry: File | Folder | undefined): void {
    const [above, name] = split(path);
    const folder = this.find(above);
    if (!(folder instanceof Map)) throw new FileError(folder ? Errno.notFolder : Errno.notFound);
    for (const [gone] of this.within(path)) this.changed.add(gone);
    if (entry) folder.set(name, entry);
    else folder.delete(name);
    for (const [come] of this.within(path)) this.changed.add(come);
  }

  /** Puts in or takes out a file from elsewhere, with the folders above it. That is no change. */
  load(path: string, file: File | undefined): void {
    const [above, name] = split(path);
    if (file) this.makeFolder(above).set(name, file);
    else if (this.file(path)) this.makeFolder(above).delete(name);
  }

  makeFolder(path: string): Folder {
    const found = this.find(path);
    if (found instanceof Map) return found;
    const [above, name] = split(path);
    const folder: Folder = new Map();
    this.makeFolder(above).set(name, folder);
    return folder;
  }

  /** Each bundle is fetched when one of its files is first read. */
  loadShipped(shipped: Shipped, onFetch: (isFetching: boolean) => void): void {
    for (const { name, files } of shipped.bundles) {
      let end = 0;
      for (const { path, size } of files) {
        const start = end;
        end += size;
        const read = () => {
          shipped.fetched[name] ??= fetchNow(new URL(name, shipped.base), onFetch);
          return shipped.fetched[name].subarray(start, start + size);
        };
        this.load(`${SHIPPED}/${path}`, { size, modified: 0, read });
      }
    }
  }
}

/** The program's reads cannot be put off, and a worker is allowed to wait. */
function fetchNow(address: URL, onFetch: (isFetching: boolean) => void): Bytes {
  const request = new XMLHttpRequest();
  onFetch(true);
  try {
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    // The status tells of it.
  }
  onFetch(false);
  if (request.status !== 200) throw new FileError(Errno.inputOutput);
  return new Uint8Array(request.response);
}
