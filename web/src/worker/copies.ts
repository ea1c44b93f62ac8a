// Copies of the program, each of which performs one slow job in a worker of its own.
// `src/engine/platform/browser/jobs.rs` tells why.

import type { Bytes, GivenFile, Shipped } from "../messages.ts";
import { Files, fileOf, HOME } from "./files.ts";
import { ownScript } from "./own-script.ts";
import { Program, type ToProgram } from "./program.ts";

/** No job of a copy reads these, and they grow with every game. */
const RECORDS = new RegExp(`^(/shipped/|/dropped/|${HOME}/(replays/|unfinished/|history))`);

export interface Order {
  type: "order";
  job: number;
  module: WebAssembly.Module;
  image: ArrayBuffer;
  shipped: Shipped;
  files: GivenFile[];
}

/** Nothing that the copy writes is kept. */
export async function perform({ job, module, image, shipped, files: given }: Order): Promise<void> {
  const files = new Files();
  files.loadShipped(shipped, () => {});
  for (const { path, bytes } of given) files.load(path, fileOf(bytes, 0));
  let hasAnswered = false;
  try {
    const copy = await Program.load(module, files, [], (message, bytes) => {
      hasAnswered ||= message.type === "answer";
      postMessage({ message, bytes: bytes.slice() });
    });
    copy.restore(image);
    copy.send({ type: "perform", job });
    if (!hasAnswered) throw new Error(copy.printed);
  } catch (error) {
    reportError(error);
  }
}

export class Copies {
  #working = new Map<number, Worker>();
  /** A worker takes longer to start than many a job takes. */
  #spare: Worker | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly shipped: Shipped,
    private readonly tell: (message: ToProgram, bytes?: Bytes) => void,
  ) {}

  get areWorking(): boolean {
    return this.#working.size > 0;
  }

  keepSpare(): Worker {
    const worker = this.#spare ?? new Worker(ownScript);
    // Its script may not come, and then the next job needs another try.
    worker.onerror = () => {
      if (this.#spare === worker) this.#spare = undefined;
    };
    this.#spare = worker;
    return worker;
  }

  start(job: number, program: Program, files: Files): void {
    const crash = (event: Event) => {
      event.preventDefault();
      this.stop(job);
      this.tell({ type: "answer", job, millis: 0 });
    };
    const worker = this.keepSpare();
    this.#spare = undefined;
    this.#working.set(job, worker);
    worker.onerror = crash;
    worker.onmessage = ({ data: { message, bytes } }) => {
      if (message.type === "answer" && this.#working.delete(job)) {
        this.#spare?.terminate();
        this.#spare = worker;
      }
      this.tell(message, bytes);
    };
    const plugins = [...files.within("")].filter(([path]) => !RECORDS.test(path));
    const order: Order = {
      type: "order",
      job,
      module: this.module,
      image: program.image(),
      shipped: this.shipped,
      files: plugins.map(([path, file]) => ({ path, bytes: file.read() })),
    };
    worker.postMessage(order, [order.image]);
  }

  stop(job: number): void {
    this.#working.get(job)?.terminate();
    this.#working.delete(job);
    this.keepSpare();
  }
}
