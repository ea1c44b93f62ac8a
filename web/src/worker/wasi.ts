// The calls of WASI's first preview that the program makes, on `Files`.
//
// The usual libraries for this keep no times of files and tell of no changes, and the program's
// store and its caches depend on both.

import type { Bytes } from "../messages.ts";
import { Errno, type File, FileError, type Files, type Folder, fileOf, HOME } from "./files.ts";

/** The descriptor of the root, which comes after the three standard streams. */
const ROOT = 3;
const [FOLDER_TYPE, FILE_TYPE] = [3, 4];
const [CREATE, ONLY_FOLDER, EXCLUSIVE, TRUNCATE] = [1, 2, 4, 8];
const APPEND = 1;
const RIGHT_TO_WRITE = 64n;

interface OpenFile {
  path: string;
  entry: File | Folder;
  position: number;
  appends: boolean;
  isLock: boolean;
}

export class Exit extends Error {}

const typeOf = (entry: File | Folder) => (entry instanceof Map ? FOLDER_TYPE : FILE_TYPE);
const nanoseconds = (millis: number) => BigInt(Math.round(millis * 1000)) * 1000n;

function fail(errno: number): never {
  throw new FileError(errno);
}

export class Wasi {
  /** The end of what the program has printed. */
  printed = "";
  #open = new Map<number, OpenFile>();
  #nextDescriptor = ROOT + 1;
  #view = new DataView(new ArrayBuffer(0));

  constructor(
    private readonly files: Files,
    private readonly words: string[],
    private readonly memory: () => ArrayBuffer,
  ) {
    const entry = files.makeFolder("");
    this.#open.set(ROOT, { path: "", entry, position: 0, appends: false, isLock: false });
  }

  /** A call that is not listed is unsupported, and one that throws gives its error's number. */
  imports(): WebAssembly.ModuleImports {
    const calls: Record<string, (...values: never[]) => void> = {
      ...this.#processCalls(),
      ...this.#descriptorCalls(),
      ...this.#pathCalls(),
    };
    const guarded =
      (name: string) =>
      (...values: never[]) => {
        try {
          (calls[name] ?? fail(Errno.unsupported))(...values);
          return 0;
        } catch (error) {
          if (error instanceof FileError) return error.errno;
          throw error;
        }
      };
    const get = (_: object, name: string) =>
      name === "clock_time_get" ? this.#readClock : guarded(name);
    return new Proxy({}, { get });
  }

  /** A script's meter calls it every few instructions, so it makes no objects. */
  #readClock = (clock: number, _precision: bigint, to: number): number => {
    const time = (clock === 0 ? Date.now() : performance.now()) * 1e6;
    const view = this.#data();
    view.setUint32(to, time % 2 ** 32, true);
    view.setUint32(to + 4, time / 2 ** 32, true);
    return 0;
  };

  #data(): DataView {
    // Memory that grows leaves its old buffer empty.
    if (this.#view.buffer.byteLength === 0) this.#view = new DataView(this.memory());
    return this.#view;
  }

  #bytes(at: number, length: number): Bytes {
    return new Uint8Array(this.memory(), at, length);
  }

  #put(at: number, value: number): void {
    this.#data().setUint32(at, value, true);
  }

  #opened(descriptor: number): OpenFile {
    return this.#open.get(descriptor) ?? fail(Errno.badFile);
  }

  #path(descriptor: number, at: number, length: number): string {
    const steps = this.#opened(descriptor).path.split("/").slice(1);
    for (const step of new TextDecoder().decode(this.#bytes(at, length)).split("/")) {
      if (step === "..") steps.pop();
      else if (step !== "" && step !== ".") steps.push(step);
    }
    return steps.map((step) => `/${step}`).join("");
  }

  #entry(path: string): File | Folder {
    return this.files.find(path) ?? fail(Errno.notFound);
  }

  #buffers(at: number, count: number): Bytes[] {
    const field = (index: number) => this.#data().getUint32(at + 4 * index, true);
    return Array.from({ length: count }, (_, n) => this.#bytes(field(2 * n), field(2 * n + 1)));
  }

  #putStatus(entry: File | Folder, to: number): void {
    const { size, modified } = entry instanceof Map ? { size: 0, modified: 0 } : entry;
    this.#bytes(to, 64).fill(0)[16] = typeOf(entry);
    this.#put(to + 24, 1);
    this.#put(to + 32, size);
    for (const at of [40, 48, 56]) this.#data().setBigUint64(to + at, nanoseconds(modified), true);
  }

  #read(file: OpenFile, buffers: Bytes[], from: number): number {
    const bytes = file.entry instanceof Map ? fail(Errno.isFolder) : file.entry.read();
    let count = 0;
    for (const buffer of buffers) {
      const part = bytes.subarray(from + count, from + count + buffer.length);
      buffer.set(part);
      count += part.length;
    }
    return count;
  }

  #write(file: OpenFile, buffer: Bytes): void {
    const old = file.entry instanceof Map ? fail(Errno.isFolder) : file.entry.read();
    const start = file.appends ? old.length : file.position;
    const bytes = new Uint8Array(Math.max(old.length, start + buffer.length));
    bytes.set(old);
    bytes.set(buffer, start);
    file.position = start + buffer.length;
    file.entry = fileOf(bytes);
    this.files.change(file.path, file.entry);
  }

  #print(buffer: Bytes): void {
    const text = new TextDecoder().decode(buffer);
    this.printed = (this.printed + text).slice(-400);
    if (text.endsWith("\n")) console.warn(this.printed.trimEnd().split("\n").at(-1));
  }

  #processCalls() {
    const list = (texts: string[]) => {
      const encoded = texts.map((text) => new TextEncoder().encode(`${text}\0`));
      const sizes = (countTo: number, lengthTo: number) => {
        this.#put(countTo, encoded.length);
        this.#put(lengthTo, Math.max(0, ...encoded.map(({ length }) => length)) * encoded.length);
      };
      const get = (pointersTo: number, to: number) => {
        let at = to;
        for (const [index, bytes] of encoded.entries()) {
          this.#put(pointersTo + 4 * index, at);
          this.#bytes(at, bytes.length).set(bytes);
          at += bytes.length;
        }
      };
      return { sizes, get };
    };
    const words = list(["pennant", ...this.words]);
    const environment = list([`PENNANT_HOME=${HOME}`]);
    return {
      args_sizes_get: words.sizes,
      args_get: words.get,
      environ_sizes_get: environment.sizes,
      environ_get: environment.get,
      random_get: (at: number, length: number) => crypto.getRandomValues(this.#bytes(at, length)),
      proc_exit: () => {
        throw new Exit();
      },
    };
  }

  #descriptorCalls() {
    return {
      fd_prestat_get: (descriptor: number, to: number) => {
        if (descriptor !== ROOT) fail(Errno.badFile);
        this.#put(to, 0);
        this.#put(to + 4, 1);
      },
      fd_prestat_dir_name: (_: number, to: number) => this.#bytes(to, 1).fill("/".charCodeAt(0)),
      fd_fdstat_get: (descriptor: number, to: number) => {
        const type = descriptor < ROOT ? 0 : typeOf(this.#opened(descriptor).entry);
        this.#bytes(to, 24).fill(0).fill(0xff, 8)[0] = type;
      },
      fd_filestat_get: (descriptor: number, to: number) =>
        this.#putStatus(this.#opened(descriptor).entry, to),
      fd_sync: () => {},
      fd_datasync: () => {},
      fd_close: (descriptor: number) => {
        const { path, isLock } = this.#opened(descriptor);
        if (isLock) this.files.locks.delete(path);
        this.#open.delete(descriptor);
      },
      fd_read: (descriptor: number, at: number, count: number, to: number) => {
        const file = this.#opened(descriptor);
        const length = this.#read(file, this.#buffers(at, count), file.position);
        file.position += length;
        this.#put(to, length);
      },
      fd_pread: (descriptor: number, at: number, count: number, from: bigint, to: number) =>
        this.#put(to, this.#read(this.#opened(descriptor), this.#buffers(at, count), Number(from))),
      fd_write: (descriptor: number, at: number, count: number, to: number) => {
        let length = 0;
        for (const buffer of this.#buffers(at, count)) {
          if (descriptor < ROOT) this.#print(buffer);
          else this.#write(this.#opened(descriptor), buffer);
          length += buffer.length;
        }
        this.#put(to, length);
      },
      fd_seek: (descriptor: number, offset: bigint, whence: number, to: number) => {
        const file = this.#opened(descriptor);
        const position = ([0, file.position, file.entry.size][whence] ?? 0) + Number(offset);
        file.position = position < 0 ? fail(Errno.invalid) : position;
        this.#data().setBigUint64(to, BigInt(position), true);
      },
      fd_tell: (descriptor: number, to: number) =>
        this.#data().setBigUint64(to, BigInt(this.#opened(descriptor).position), true),
      fd_readdir: (descriptor: number, at: number, room: number, first: bigint, to: number) => {
        const file = this.#opened(descriptor);
        // The list stays as it was at the first call, though entries are removed between calls.
        if (first === 0n) file.entry = new Map(this.files.find(file.path) as Folder);
        let used = 0;
        for (const [index, [name, entry]] of [...(file.entry as Folder)].entries()) {
          if (index < first || used === room) continue;
          const record = new TextEncoder().encode("\0".repeat(24) + name);
          const fields = new DataView(record.buffer);
          fields.setUint32(0, index + 1, true);
          fields.setUint32(8, index + 1, true);
          fields.setUint32(16, record.length - 24, true);
          fields.setUint8(20, typeOf(entry));
          const part = record.subarray(0, room - used);
          this.#bytes(at + used, part.length).set(part);
          used += part.length;
        }
        this.#put(to, used);
      },
    };
  }

  #openPath(path: string, manner: number, writes: boolean, appends: boolean): number {
    const { files } = this;
    const isLock = writes && /[^/]\.lock$/.test(path);
    if (isLock && (files.locks.has(path) || files.othersLocks.has(path))) fail(Errno.busy);
    const old = files.find(path);
    if (old && manner & EXCLUSIVE) fail(Errno.exists);
    if (old instanceof Map && writes) fail(Errno.isFolder);
    if (old && !(old instanceof Map) && manner & ONLY_FOLDER) fail(Errno.notFolder);
    if (manner & (old ? TRUNCATE : CREATE)) files.change(path, fileOf(new Uint8Array()));
    const entry = this.#entry(path);
    if (isLock) files.locks.add(path);
    this.#open.set(this.#nextDescriptor, { path, entry, position: 0, appends, isLock });
    return this.#nextDescriptor++;
  }

  #pathCalls() {
    const { files } = this;
    return {
      path_open: (...values: PathOpen) => {
        const [descriptor, , at, length, manner, rights, , flags, to] = values;
        const [writes, appends] = [(rights & RIGHT_TO_WRITE) !== 0n, (flags & APPEND) !== 0];
        this.#put(to, this.#openPath(this.#path(descriptor, at, length), manner, writes, appends));
      },
      path_filestat_get: (descriptor: number, _: number, at: number, length: number, to: number) =>
        this.#putStatus(this.#entry(this.#path(descriptor, at, length)), to),
      path_readlink: (descriptor: number, at: number, length: number) => {
        this.#entry(this.#path(descriptor, at, length));
        fail(Errno.invalid);
      },
      path_create_directory: (descriptor: number, at: number, length: number) => {
        const path = this.#path(descriptor, at, length);
        files.change(path, files.find(path) ? fail(Errno.exists) : new Map());
      },
      path_remove_directory: (descriptor: number, at: number, length: number) => {
        const path = this.#path(descriptor, at, length);
        const folder = this.#entry(path);
        if (!(folder instanceof Map)) fail(Errno.notFolder);
        files.change(path, folder.size > 0 ? fail(Errno.notEmpty) : undefined);
      },
      path_unlink_file: (descriptor: number, at: number, length: number) => {
        const path = this.#path(descriptor, at, length);
        files.change(path, this.#entry(path) instanceof Map ? fail(Errno.isFolder) : undefined);
      },
      path_rename: (...values: [number, number, number, number, number, number]) => {
        const from = this.#path(values[0], values[1], values[2]);
        const to = this.#path(values[3], values[4], values[5]);
        const [entry, replaced] = [this.#entry(from), files.find(to)];
        if (from === to) return;
        if (replaced instanceof Map && replaced.size > 0) fail(Errno.notEmpty);
        files.change(to, entry);
        files.change(from, undefined);
      },
    };
  }
}

type PathOpen = [number, number, number, number, number, bigint, bigint, number, number];
