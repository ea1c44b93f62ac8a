// The page's end of the line to the program, which runs in a worker.

import type { FromWorker, GivenFile, ToWorker, View } from "./messages.ts";
import { compileProgram, isInside, readFile, site, workerAddress } from "./site.ts";

export type Message<Type> = Extract<FromWorker, { type: Type }>;

export interface Launch {
  arguments: string[];
  files: GivenFile[];
  /** Whether the player's stored files are used. */
  isStored: boolean;
}

export class App {
  #listeners = new EventTarget();
  #worker: Worker | undefined;
  #sent = 0;
  #settledAt = -1;
  #awaited = 0;

  constructor() {
    this.on("settled", ({ heard }) => {
      this.#settledAt = heard;
      this.#showBusy();
    });
    this.#showBusy();
  }

  /** What is sent before the start is dropped. */
  send(message: ToWorker): void {
    if (!this.#worker) return;
    this.#sent += 1;
    this.#showBusy();
    this.#worker.postMessage(message);
  }

  /** For work of the page's own that will end in a message. */
  awaits(work: Promise<unknown>): void {
    this.#awaited += 1;
    this.#showBusy();
    void work.finally(() => {
      this.#awaited -= 1;
      this.#showBusy();
    });
  }

  on<Type extends FromWorker["type"]>(type: Type, listen: (message: Message<Type>) => void): void {
    this.#listeners.addEventListener(type, (event) => listen((event as CustomEvent).detail));
  }

  async start(launch: Launch, view: () => View): Promise<void> {
    const first = site.bundles.filter(({ id, name }) => id === "start" || isInside(name));
    const [module, address, fetched, tab] = await Promise.all([
      compileProgram(),
      workerAddress(),
      Promise.all(first.map(async ({ name }) => [name, await readFile(name)] as const)),
      launch.isStored ? nameThisTab() : undefined,
    ]);
    this.#worker = new Worker(address);
    this.#worker.onmessage = ({ data }) => this.#tell(data);
    this.#worker.onerror = ({ message }) => this.#tell({ type: "crashed", reason: message ?? "" });
    this.send({
      type: "start",
      module,
      shipped: {
        bundles: site.bundles,
        base: document.baseURI,
        fetched: Object.fromEntries(fetched),
      },
      arguments: launch.arguments,
      files: launch.files,
      tab,
      view: view(),
      locale: navigator.language,
      hasTouch: matchMedia("(any-pointer: coarse)").matches,
    });
  }

  #tell(message: FromWorker): void {
    this.#listeners.dispatchEvent(new CustomEvent(message.type, { detail: message }));
  }

  /** Until all input has had its effect, jobs and saves included. */
  #showBusy(): void {
    const isBusy = this.#settledAt !== this.#sent || this.#awaited > 0;
    document.body.toggleAttribute("data-busy", isBusy);
  }
}

/** The tab holds a lock of this name while it lives, by which the others know that it does. */
async function nameThisTab(): Promise<string> {
  const name = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await new Promise((done) => {
    const hold = () => new Promise(() => done(undefined));
    navigator.locks.request(name, hold).catch(done);
  }).catch(() => {
    // A page that is not served securely has no locks.
  });
  return name;
}
