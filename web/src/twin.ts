// The canvas's twin for screen readers: unseen elements that lie over what they stand for. The
// browser's focus follows the program's, and the other way round.

import type { App } from "./app.ts";
import type { Description, PageEvent } from "./page-messages.ts";
import { canvas } from "./screen.ts";
import { isOffKeys, nodeOf, show } from "./twin-tree.ts";

/** Earlier sentences stay for a reader that is still at them. */
const MOST_LOGGED = 6;

const twin = document.getElementById("twin") as HTMLElement;
const log = document.getElementById("news") as HTMLElement;
const alert = document.getElementById("alert") as HTMLElement;

/** The element that has the program's focus. */
let focus: HTMLElement | undefined;

function announce(now: Description, before: Description | undefined): void {
  const isNews = now.news !== before?.news || now.answers !== before?.answers;
  const sentences = [now.moves !== before?.moves && now.lastMove, isNews && now.news];
  const textContent = sentences.filter(Boolean).join(" ");
  if (textContent) log.append(Object.assign(document.createElement("p"), { textContent }));
  if (log.childElementCount > MOST_LOGGED) log.firstElementChild?.remove();
  if (alert.textContent !== now.alert) alert.textContent = now.alert;
}

/** It never takes the focus from the editor, from another window, or from a search that is being typed. */
function follow(wanted: HTMLElement | undefined): void {
  const active = document.activeElement;
  const isSearching = nodeOf(active)?.part === "search" && active?.hasAttribute("data-typing");
  const hasMoved = wanted !== focus && twin.contains(active) && !isSearching;
  focus = wanted;
  if (document.hasFocus() && (hasMoved || active === document.body)) {
    wanted?.focus({ preventScroll: true });
  }
}

function hearReader(send: (event: PageEvent) => void): void {
  twin.addEventListener("focusin", ({ target }) => {
    const part = nodeOf(target)?.part;
    if (part && target !== focus) send({ kind: "reach", part });
  });
  twin.addEventListener("click", ({ target }) => {
    const part = nodeOf(target)?.part;
    if (part && !(target instanceof HTMLInputElement)) send({ kind: "work", part });
  });
  // Any key that is not stopped here goes on to the program.
  twin.addEventListener("keydown", (event) => {
    const node = nodeOf(event.target);
    const isModal = twin.querySelector("[role=dialog], [role=menu]") !== null;
    if (event.isComposing || event.keyCode === 229 || (event.key === "Tab" && !isModal)) {
      event.stopPropagation();
    } else if (node?.part && isOffKeys(node) && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      send({ kind: "work", part: node.part });
    } else if (event.target instanceof HTMLInputElement) {
      event.target.removeAttribute("data-typing");
    }
  });
}

/** A keyboard on the screen tells no keys, only the text that it has made. */
function hearTyping(send: (event: PageEvent) => void): void {
  twin.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.inputMode !== "none") return;
    target.blur();
    target.inputMode = "text";
    target.focus({ preventScroll: true });
    target.select();
  });
  twin.addEventListener("input", ({ target }) => {
    const part = nodeOf(target)?.part;
    if (!part || !(target instanceof HTMLInputElement)) return;
    target.toggleAttribute("data-typing", true);
    send({ kind: "fill", part, text: target.value });
  });
  twin.addEventListener("focusout", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    target.removeAttribute("data-typing");
    target.inputMode = "none";
  });
}

export function keepTwin(app: App): void {
  let before: Description | undefined;
  app.on("twin", ({ description }) => {
    const [width, height] = description.size;
    document.documentElement.lang = description.language;
    twin.style.setProperty("--unit", `${canvas.clientWidth / width}px`);
    follow(show(twin, description.nodes, [0, 0, width, height]));
    announce(description, before);
    before = description;
  });
  addEventListener("focus", () => follow(focus));
  const send = (event: PageEvent) => app.send({ type: "page", event });
  hearReader(send);
  hearTyping(send);
}
