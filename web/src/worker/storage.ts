// Keeps the player's folder in IndexedDB, which all tabs share.
//
// The program does its jobs for the disk inside a transaction, after the files have been brought
// up to date. So a tab always adds to what the others have written, and a save is whole or absent.

import type { Bytes, Failure } from "../messages.ts";
import { type Files, fileOf, HOME } from "./files.ts";

/** A larger file or plugin that does not fit must not keep the saves out. */
const LARGE = 1 << 18;
/** The start of a path that names a plugin's file or folder. */
const PLUGIN = new RegExp(`^${HOME}/(graphics|sounds|scripts/[^/]+|mods)/[^/]+`);

/** A file's key is its path and the revision that wrote it, so the keys alone tell what is new. */
type Key = [path: string, revision: number];

interface Stored {
  bytes: Bytes;
  modified: number;
}

export interface Outcome {
  hasNewPlugins: boolean;
  failure?: Failure;
}

/** A plugin is stored whole or not at all, or else its old version could be lost without a new one. */
function wholeOf(path: string): string {
  return PLUGIN.exec(path)?.[0].toLowerCase() ?? path;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("pennant", 1);
  request.onupgradeneeded = () => {
    for (const name of ["files", "locks", "revision"]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

/** The names of the tabs that are open. Each holds a lock of its name. */
async function livingTabs(): Promise<Set<unknown>> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return new Set(locks?.held?.map(({ name }) => name));
}

export class Storage {
  #database: IDBDatabase | undefined;
  #revision = 0;
  /** A program that had to start without the stored files must never write over them. */
  #access: "untried" | "granted" | "refused" = "untried";
  /** The revision of each stored file that this tab has. */
  #known = new Map<string, number>();
  /** The paths whose latest change the browser has not taken. */
  #unstored = new Set<string>();
  #storedLocks = "";
  /** The tabs that had stored locks, and were not among the living at the last look. */
  #missed = new Set<IDBValidKey>();

  constructor(
    private readonly files: Files,
    private readonly tab: string,
  ) {}

  get isBehind(): boolean {
    return this.#unstored.size > 0;
  }

  get hasChanges(): boolean {
    return this.files.changed.size > 0 || [...this.files.locks].join() !== this.#storedLocks;
  }

  /** Takes in what other tabs have stored, does the work once whatever happens, and stores the changes. */
  async sync(work: () => void): Promise<Outcome> {
    const outcome: Outcome = { hasNewPlugins: false };
    let isDone = false;
    const workOnce = () => {
      if (!isDone) work();
      isDone = true;
      this.#noteChanges();
    };
    const attempt = (wanted: (path: string) => boolean) =>
      this.#transact(workOnce, wanted, outcome).catch((error) => {
        const isFull = error?.name === "QuotaExceededError";
        outcome.failure = isFull ? "storageFull" : "storageRefused";
        // The browser may have closed it, as it does when the site's data is cleared.
        if (!isFull) this.#database = undefined;
      });
    await attempt(() => true);
    if (outcome.failure === "storageFull") {
      const sizes = this.#unstoredSizes();
      await attempt((path) => (sizes.get(wholeOf(path)) ?? 0) < LARGE);
    }
    workOnce();
    return outcome;
  }

  #unstoredSizes(): Map<string, number> {
    const sizes = new Map<string, number>();
    for (const path of this.#unstored) {
      const whole = wholeOf(path);
      sizes.set(whole, (sizes.get(whole) ?? 0) + (this.files.file(path)?.size ?? 0));
    }
    return sizes;
  }

  #noteChanges(): void {
    for (const path of this.files.changed) {
      const isPassing = path.endsWith(".lock") || path.includes("/.tmp");
      if (path.startsWith(`${HOME}/`) && !isPassing) this.#unstored.add(path);
    }
    this.files.changed.clear();
    this.#storedLocks = [...this.files.locks].join();
  }

  async #transact(work: () => void, wanted: (path: string) => boolean, outcome: Outcome) {
    if (this.#access === "refused") throw new Error("refused at the start");
    if (this.#access === "untried") this.#access = "refused";
    this.#database ??= await openDatabase();
    const tabs = await livingTabs();
    const transaction = this.#database.transaction(["files", "locks", "revision"], "readwrite");
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(undefined);
      transaction.onabort = () => resolve(transaction.error ?? new Error("aborted"));
    });
    const store = (name: string) => transaction.objectStore(name);

    const revision: number = (await resultOf(store("revision").get(0))) ?? 0;
    if (revision !== this.#revision) await this.#pull(store("files"), outcome);
    this.#revision = revision;
    await this.#pullLocks(store("locks"), tabs);
    this.#access = "granted";
    work();
    const paths = [...this.#unstored].filter(wanted);
    const kept = paths.map((path) => this.#push(store("files"), [path, revision + 1]));
    if (paths.length > 0) store("revision").put(revision + 1, 0);
    store("locks").put([...this.files.locks], this.tab);

    const error = await ended;
    if (error) throw error;
    for (const [index, path] of paths.entries()) {
      if (kept[index]) this.#known.set(path, revision + 1);
      else this.#known.delete(path);
      this.#unstored.delete(path);
      this.#revision = revision + 1;
    }
  }

  /** Tells whether the file is there, or was removed. */
  #push(store: IDBObjectStore, key: Key): boolean {
    const file = this.files.file(key[0]);
    store.delete(IDBKeyRange.bound([key[0]], [key[0], Infinity]));
    if (file) store.put({ bytes: file.read(), modified: file.modified } satisfies Stored, key);
    return file !== undefined;
  }

  async #pull(store: IDBObjectStore, outcome: Outcome): Promise<void> {
    const keys = (await resultOf(store.getAllKeys())) as Key[];
    const fresh = keys.filter(([path, revision]) => this.#known.get(path) !== revision);
    const values: Stored[] = await (fresh.length === keys.length
      ? resultOf(store.getAll())
      : Promise.all(fresh.map((key) => resultOf(store.get(key)))));
    const [before, now] = [this.#known, new Map(keys)];
    const gone = [...before.keys()].filter((path) => !now.has(path));
    this.#known = now;
    for (const [index, path] of [...fresh.map(([path]) => path), ...gone].entries()) {
      // A change that is still to be stored is the later one.
      if (this.#unstored.has(path) || this.files.changed.has(path)) continue;
      const value = values[index];
      this.files.load(path, value && fileOf(value.bytes, value.modified));
      outcome.hasNewPlugins ||= PLUGIN.test(path);
    }
  }

  async #pullLocks(store: IDBObjectStore, tabs: Set<unknown>): Promise<void> {
    const [owners, lists] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf<string[][]>(store.getAll()),
    ]);
    // A tab that has opened since the list was made is among the living at the next look.
    const isGone = (owner: IDBValidKey) => !tabs.has(owner) && this.#missed.has(owner);
    for (const owner of owners.filter(isGone)) store.delete(owner);
    this.#missed = new Set(owners.filter((owner) => !tabs.has(owner)));
    const isOthers = (index: number) => owners[index] !== this.tab && tabs.has(owners[index]);
    this.files.othersLocks = new Set(lists.filter((_, index) => isOthers(index)).flat());
  }
}
