// What the program opens on.

import type { App, Launch } from "./app.ts";

const BOARD_FILE = "/link/board";

/** The code of `#board=CODE`. It leaves the address, so that a reload resumes the game. */
function takeBoard(): string | undefined {
  const code = /^#board=([^&]+)$/.exec(location.hash)?.[1];
  if (code === undefined) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
  }
}

/** A page may bring its own arguments, as JSON in `<script id="arguments">`. */
export function launch(): Launch {
  const given = JSON.parse(document.getElementById("arguments")?.textContent ?? "[]");
  const board = takeBoard();
  const files = board ? [{ path: BOARD_FILE, bytes: new TextEncoder().encode(board) }] : [];
  const paths = files.map(({ path }) => path);
  return { arguments: ["--from-desktop", ...given, ...paths], files, isStored: true };
}

/** A link that is followed while the page is open does not load it again. */
export function followLinks(app: App): void {
  addEventListener("hashchange", () => {
    const text = takeBoard();
    if (text) app.send({ type: "pasted", text });
  });
}
