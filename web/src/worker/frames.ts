// Sends the page only the rows of a frame that have changed.

import type { Bytes, FromWorker } from "../messages.ts";

export class Frames {
  #last = new Uint32Array();
  #width = 0;

  /** The program's pixels are 0RGB, and a canvas takes ABGR. */
  rowsOf(width: number, height: number, bytes: Bytes): Extract<FromWorker, { type: "rows" }> {
    const pixels = new Uint32Array(bytes.buffer, bytes.byteOffset, width * height);
    let [first, end] = [0, pixels.length];
    if (width === this.#width && pixels.length === this.#last.length) {
      const last = this.#last;
      while (first < end - 1 && pixels[first] === last[first]) first++;
      while (end > first + 1 && pixels[end - 1] === last[end - 1]) end--;
    } else {
      [this.#last, this.#width] = [new Uint32Array(pixels.length), width];
    }
    const top = Math.floor(first / width);
    const rows = pixels.slice(top * width, Math.ceil(end / width) * width);
    this.#last.set(rows, top * width);
    for (let at = 0; at < rows.length; at++) {
      const pixel = rows[at] ?? 0;
      rows[at] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
    }
    return { type: "rows", width, height, top, bytes: new Uint8Array(rows.buffer) };
  }
}
