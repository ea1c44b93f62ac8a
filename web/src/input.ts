// The mouse, the keys, the focus and the clipboard.

import type { App } from "./app.ts";
import type { MouseButton } from "./messages.ts";
import { canvas, placeOf } from "./screen.ts";

const BUTTONS: MouseButton[] = ["left", "middle", "right"];
/** A notch of a wheel in pixels, in lines and in pages. */
const NOTCH = [100, 3, 1];
/** What an American keyboard has in the places that are named by no letter or digit. */
const SIGNS: Record<string, string> = {
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Backslash: "\\",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
/** These stay the browser's. Ctrl+V comes back as a paste, which needs no permission. */
const BROWSER_KEYS = /^(F5|F11|F12|Ctrl\+([-+=\drvw]|Tab|PageUp|PageDown|F\d+))$/;
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function sendMouse(app: App): void {
  const follow = (event: MouseEvent) => app.send({ type: "pointer", ...placeOf(event) });
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("mousemove", follow);
  canvas.addEventListener("mouseleave", () => app.send({ type: "pointerLeft" }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A second button makes no pointer event of its own, so chords need these.
  canvas.addEventListener("mousedown", (event) => {
    const button = BUTTONS[event.button];
    if (button === "middle") event.preventDefault();
    follow(event);
    if (button) app.send({ type: "press", button, shift: event.shiftKey, ctrl: event.ctrlKey });
  });
  addEventListener("mouseup", (event) => {
    const button = BUTTONS[event.button];
    if (button) app.send({ type: "release", button });
  });
  const turn = (event: WheelEvent) => {
    event.preventDefault();
    const notch = NOTCH[event.deltaMode] ?? 1;
    const [across, down] = [event.deltaX / notch, event.deltaY / notch];
    app.send({ type: "wheel", across, down, ctrl: event.ctrlKey });
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}

function modifierOf(event: KeyboardEvent): string {
  if (event.getModifierState("AltGraph") || (IS_APPLE && event.altKey)) return "AltGr";
  if (event.altKey || (event.metaKey && !IS_APPLE)) return "Desktop";
  if (event.ctrlKey || event.metaKey) return "Ctrl";
  return event.shiftKey ? "Shift" : "None";
}

/** Whether a field of the page takes the event itself. Those of the twin leave keys to the program. */
function isForAField({ type, target, defaultPrevented }: Event): boolean {
  const field = target instanceof Element && target.closest("input, textarea, [contenteditable]");
  return defaultPrevented || Boolean(field && !(type === "keydown" && field.closest("#twin")));
}

export function sendKeys(app: App): void {
  addEventListener("keydown", (event) => {
    const { key, code } = event;
    const modifier = modifierOf(event);
    const name = modifier === "Ctrl" ? `Ctrl+${key}` : key;
    if (isForAField(event) || modifier === "Desktop" || BROWSER_KEYS.test(name)) return;
    event.preventDefault();
    const place = SIGNS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
    app.send({ type: "key", key, place, modifier });
  });
}

export function sendFocus(app: App): void {
  const tell = () =>
    app.send({ type: "focus", isFocused: document.hasFocus() && !document.hidden });
  addEventListener("focus", tell);
  addEventListener("blur", tell);
  document.addEventListener("visibilitychange", tell);
}

export function shareClipboard(app: App): void {
  const unlessRefused = async (use: () => Promise<void>) => {
    try {
      await use();
    } catch {
      app.send({ type: "failed", what: "clipboard" });
    }
  };
  const paste = (text = "") => app.send({ type: "pasted", text });
  app.on("copy", ({ text }) => unlessRefused(() => navigator.clipboard.writeText(text)));
  app.on("paste", () => unlessRefused(() => navigator.clipboard.readText().then(paste)));
  addEventListener("paste", (event) => {
    if (!isForAField(event)) paste(event.clipboardData?.getData("text"));
  });
}
