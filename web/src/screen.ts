// The canvas, which fills the page and has the screen's own pixels.

import type { App } from "./app.ts";
import type { View } from "./messages.ts";

/** With more, a frame would take too long to draw, so each pixel is shown larger. */
const MOST_PIXELS = 3840 * 2160;

export const canvas = document.getElementById("screen") as HTMLCanvasElement;

export function view(): View {
  const area = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (area.width * area.height)));
  const pixels = (length: number) => Math.max(1, Math.round(length * ratio));
  const isTouched = matchMedia("(pointer: coarse)").matches;
  return { width: pixels(area.width), height: pixels(area.height), ratio, isTouched };
}

/** Where an event is, in the pixels of a frame. */
export function placeOf(event: MouseEvent): { x: number; y: number } {
  const area = canvas.getBoundingClientRect();
  return {
    x: Math.floor(((event.clientX - area.left) * canvas.width) / area.width),
    y: Math.floor(((event.clientY - area.top) * canvas.height) / area.height),
  };
}

export function showFrames(app: App): void {
  const context = canvas.getContext("2d");
  app.on("rows", ({ width, height, top, bytes }) => {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context?.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), width), 0, top);
  });
  app.on("title", ({ text }) => {
    document.title = text;
  });
  app.on("fullScreen", async () => {
    try {
      if (document.fullscreenElement) await document.exitFullscreen();
      else await document.documentElement.requestFullscreen();
    } catch {
      app.send({ type: "failed", what: "fullScreen" });
    }
  });

  const resize = () => app.send({ type: "resize", view: view() });
  new ResizeObserver(resize).observe(canvas);
  // A phone that is short of memory may blank the canvas. The frame after a resize is whole.
  canvas.addEventListener("contextrestored", resize);
  // On another screen the page may keep its size and yet have other pixels.
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", resize, { once: true });
    query.addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}
