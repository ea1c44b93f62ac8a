// The program's main loop: it hands on what the page says, gives turns, and stores the files.

import {
  type Bytes,
  DROPPED,
  type Failure,
  type FromWorker,
  type GivenFile,
  type Start,
  type ToWorker,
} from "../messages.ts";
import { Copies } from "./copies.ts";
import { Files, fileOf, HOME } from "./files.ts";
import { Frames } from "./frames.ts";
import { type FromProgram, Program, type ToProgram } from "./program.ts";
import { Storage } from "./storage.ts";

/** What the program writes here goes to the player's downloads, and is not kept. */
const EXPORTS = `${HOME}/exports`;
/** What the browser would not store is offered again after so many milliseconds. */
const RETRY = 5000;

function tellPage(message: FromWorker): void {
  postMessage(message, "bytes" in message ? [message.bytes.buffer] : []);
}

export class Host {
  #files = new Files();
  #frames = new Frames();
  #storage: Storage | undefined;
  #copies: Copies;
  #program: Program | undefined;
  /** What has come before the program could take it. */
  #early: ToWorker[] | undefined = [];
  #hasCrashed = false;

  /** The messages from the page so far, and their number when it was last told that all is done. */
  #heard = 1;
  #settledAt = 0;
  /** A message to oneself comes after the input that is waiting, and sooner than any timer. */
  #turns = new MessageChannel();
  #isTurnDue = false;
  #timer: number | undefined;
  #rest = { millis: 0, hasSaves: false };
  #forks: number[] = [];

  #isSyncing = false;
  #wantsSync = false;
  #retryAt = 0;
  #failure: Failure | undefined;

  constructor(start: Start) {
    this.#files.makeFolder(HOME);
    this.#files.loadShipped(start.shipped, (isFetching) =>
      tellPage({ type: "fetching", isFetching }),
    );
    for (const { path, bytes } of start.files) this.#files.load(path, fileOf(bytes));
    if (start.tab) this.#storage = new Storage(this.#files, start.tab);
    this.#copies = new Copies(start.module, start.shipped, (message, bytes) =>
      this.#tell(message, bytes),
    );
    this.#turns.port1.onmessage = () => this.#takeTurn();
    this.#start(start).catch((error) => this.#crash(error));
  }

  hear(message: ToWorker): void {
    if (this.#early) return void this.#early.push(message);
    this.#heard += 1;
    if (message.type === "files") {
      for (const { path, bytes } of message.files) this.#files.load(path, fileOf(bytes));
      this.#askForTurn();
    } else if (message.type === "drop") {
      this.#drop(message.files);
    } else if (message.type !== "start") {
      // The player may come from another tab.
      this.#wantsSync ||= message.type === "focus" && message.isFocused;
      if (message.type === "resize") this.#frames = new Frames();
      this.#tell(message);
    }
  }

  async #start({
    module,
    arguments: words,
    view,
    locale,
    hasTouch,
    shipped,
  }: Start): Promise<void> {
    const program = await Program.load(module, this.#files, words, (message, bytes) =>
      this.#obey(message, bytes),
    );
    this.#program = program;
    await this.#sync(() => {
      this.#guarded(() => program.start());
      this.#tell({
        type: "open",
        view,
        locale,
        hasTouch,
        minutesEast: -new Date().getTimezoneOffset(),
      });
    }, true);
    const early = this.#early ?? [];
    this.#early = undefined;
    for (const message of early) this.hear(message);

    // The first click would otherwise wait for these.
    this.#copies.keepSpare();
    const name = shipped.bundles.find(({ id }) => id === "sounds-classic")?.name ?? "";
    if (shipped.fetched[name]) return;
    const response = await fetch(new URL(name, shipped.base)).catch(() => undefined);
    const buffer = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
    if (buffer) shipped.fetched[name] = new Uint8Array(buffer);
  }

  #drop(files: GivenFile[]): void {
    for (const { path, bytes } of files) this.#files.load(path, fileOf(bytes));
    const things = files.map(({ path }) => path.split("/", 3).join("/"));
    for (const path of new Set(things)) this.#tell({ type: "dropped", path });
    this.#askForTurn();
  }

  #guarded(call: () => void): void {
    try {
      if (!this.#hasCrashed) call();
    } catch (error) {
      this.#crash(error);
    }
  }

  #crash(error: unknown): void {
    this.#hasCrashed = true;
    console.error(error);
    tellPage({ type: "crashed", reason: this.#program?.printed || String(error) });
  }

  #tell(message: ToProgram, bytes?: Bytes): void {
    this.#guarded(() => this.#program?.send(message, bytes));
    this.#askForTurn();
  }

  #askForTurn(): void {
    if (!this.#isTurnDue) this.#turns.port2.postMessage(undefined);
    this.#isTurnDue = true;
  }

  #obey(message: FromProgram, bytes: Bytes): void {
    switch (message.type) {
      case "frame":
        tellPage(this.#frames.rowsOf(message.width, message.height, bytes));
        break;
      case "rest":
        this.#rest = message;
        break;
      case "fork":
        // A copy can be made only between two messages.
        this.#forks.push(message.job);
        break;
      case "stop":
        this.#forks = this.#forks.filter((job) => job !== message.job);
        this.#copies.stop(message.job);
        break;
      case "answer":
      case "percent":
        break;
      default:
        tellPage({ ...message, bytes: bytes.slice() } as FromWorker);
    }
  }

  #takeTurn(): void {
    this.#isTurnDue = false;
    clearTimeout(this.#timer);
    const program = this.#program;
    if (!program || this.#hasCrashed) return;
    this.#guarded(() => {
      program.send({ type: "turn" });
      for (const job of this.#forks.splice(0)) this.#copies.start(job, program, this.#files);
    });
    this.#sendExports();

    const { millis, hasSaves } = this.#rest;
    const isRetryDue = this.#storage?.isBehind && performance.now() >= this.#retryAt;
    if (
      !this.#isSyncing &&
      (hasSaves || this.#wantsSync || this.#storage?.hasChanges || isRetryDue)
    ) {
      void this.#sync(() => this.#tell({ type: "save" }));
    }
    if (millis > 0) this.#timer = setTimeout(() => this.#askForTurn(), Math.ceil(millis));
    else this.#askForTurn();

    const isBusy = millis === 0 || this.#isSyncing || this.#copies.areWorking;
    if (!isBusy && this.#settledAt !== this.#heard) {
      this.#settledAt = this.#heard;
      this.#files.makeFolder(DROPPED).clear();
      tellPage({ type: "settled", heard: this.#heard });
    }
  }

  #sendExports(): void {
    for (const [path, file] of [...this.#files.within(EXPORTS)]) {
      this.#files.load(path, undefined);
      this.#files.changed.delete(path);
      tellPage({ type: "download", name: path.slice(EXPORTS.length + 1), bytes: file.read() });
    }
  }

  async #sync(work: () => void, isFirst = false): Promise<void> {
    [this.#isSyncing, this.#wantsSync] = [true, false];
    const workAndExport = () => {
      work();
      this.#sendExports();
    };
    const outcome = await (this.#storage?.sync(workAndExport) ?? workAndExport());
    [this.#isSyncing, this.#retryAt] = [false, performance.now() + RETRY];
    if (outcome?.hasNewPlugins && !isFirst) this.#tell({ type: "filesChanged" });
    if (outcome?.failure && outcome.failure !== this.#failure) {
      this.#tell({ type: "failed", what: outcome.failure });
    }
    this.#failure = outcome?.failure;
    this.#askForTurn();
  }
}
