// Fingers. The program tells their gestures apart, in `src/app/shell/touch.rs`.

import type { App } from "./app.ts";
import { canvas, placeOf } from "./screen.ts";

/** How often, in milliseconds, the program hears that the first finger is still down. */
const PULSE = 50;

export function sendTouch(app: App): void {
  const down = new Set<number>();
  let pulse: number | undefined;
  const tellPlace = (event: PointerEvent) =>
    app.send({ type: "touch", phase: "at", finger: event.pointerId, ...placeOf(event) });
  const end = (phase: "lifted" | "lost") => (event: PointerEvent) => {
    if (!down.delete(event.pointerId)) return;
    clearInterval(pulse);
    app.send({ type: "touch", phase, finger: event.pointerId });
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    // Or the browser would follow it with a mouse's events.
    event.preventDefault();
    down.add(event.pointerId);
    tellPlace(event);
    clearInterval(pulse);
    // Pulses are counted, so that the time of a page that stands still does not make a tap long.
    let millis = 0;
    pulse = setInterval(() => {
      millis += PULSE;
      app.send({ type: "touch", phase: "held", millis });
    }, PULSE);
  });
  canvas.addEventListener("pointermove", (event) => down.has(event.pointerId) && tellPlace(event));
  canvas.addEventListener("pointerup", end("lifted"));
  canvas.addEventListener("pointercancel", end("lost"));
}
