// An instance of the compiled program. Its side is `src/engine/platform/browser/bridge.rs`.

import type { Bytes, FromApp, ToApp, View } from "../messages.ts";
import type { Files } from "./files.ts";
import { Wasi } from "./wasi.ts";

const PAGE_SIZE = 65_536;

export type ToProgram =
  | ToApp
  | { type: "open"; view: View; locale: string; minutesEast: number; hasTouch: boolean }
  | { type: "dropped"; path: string }
  | { type: "turn" | "save" }
  | { type: "perform"; job: number }
  | { type: "answer"; job: number; millis: number }
  | { type: "percent"; job: number; percent: number };

export type FromProgram =
  | FromApp
  | { type: "frame"; width: number; height: number }
  | { type: "rest"; millis: number; hasSaves: boolean }
  | { type: "fork"; job: number }
  | { type: "stop"; job: number }
  | { type: "answer"; job: number; millis: number }
  | { type: "percent"; job: number; percent: number };

/** The bytes lie in the program's memory, and last only for the call. */
export type Listener = (message: FromProgram, bytes: Bytes) => void;

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
  pennant_receive(jsonLength: number, length: number): void;
  pennant_call(work: number): void;
}

export class Program {
  #exports!: Exports;
  #wasi: Wasi;
  #incoming: Bytes[] = [];

  private constructor(files: Files, words: string[]) {
    this.#wasi = new Wasi(files, words, () => this.#exports.memory.buffer);
  }

  static async load(module: WebAssembly.Module, files: Files, words: string[], listen: Listener) {
    const program = new Program(files, words);
    const { exports } = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: program.#wasi.imports(),
      page: program.#bridge(listen),
    });
    program.#exports = exports as unknown as Exports;
    return program;
  }

  /** The end of what it has printed, which tells why it has crashed. */
  get printed(): string {
    return this.#wasi.printed.trim();
  }

  start(): void {
    this.#exports._start();
  }

  send(message: ToProgram, bytes: Bytes = new Uint8Array()): void {
    const json = new TextEncoder().encode(JSON.stringify(message));
    this.#incoming = [json, bytes];
    this.#exports.pennant_receive(json.length, bytes.length);
  }

  /** All its state between two messages. The stack lies before that, and is then empty. */
  image(): ArrayBuffer {
    return this.#exports.memory.buffer.slice(this.#exports.__stack_pointer.value);
  }

  /** Makes it a copy of the program whose image this is. */
  restore(image: ArrayBuffer): void {
    const { memory, __stack_pointer: start } = this.#exports;
    memory.grow((start.value + image.byteLength - memory.buffer.byteLength) / PAGE_SIZE);
    new Uint8Array(memory.buffer).set(new Uint8Array(image), start.value);
  }

  #bridge(listen: Listener): WebAssembly.ModuleImports {
    const bytes = (at: number, length: number) =>
      new Uint8Array(this.#exports.memory.buffer, at >>> 0, length);
    return {
      post: (json: number, jsonLength: number, at: number, length: number) =>
        listen(JSON.parse(new TextDecoder().decode(bytes(json, jsonLength))), bytes(at, length)),
      collect: (...places: number[]) => {
        for (const [index, part] of this.#incoming.entries()) {
          bytes(places[index] ?? 0, part.length).set(part);
        }
      },
      attempt: (work: number) => {
        const stack = this.#exports.__stack_pointer;
        const height = stack.value;
        try {
          this.#exports.pennant_call(work);
        } catch (error) {
          console.warn(error);
          stack.value = height;
        }
      },
    };
  }
}
