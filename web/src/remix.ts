// Remix: a panel beside the canvas, with an editor for each script of the rule. The program tries
// each text, and says what came of it.

import type { App } from "./app.ts";
import type { createEditor, Editor } from "./editor.ts";
import type { Effect, PageEvent } from "./page-messages.ts";
import { canvas } from "./screen.ts";
import { scriptAddress, site } from "./site.ts";

/** The script of `editor.ts` sets it. */
declare const pennantEditor: { createEditor: typeof createEditor } | undefined;

/** A text is tried once the typing has paused for so many milliseconds. */
const PAUSE = 200;

async function loadEditor(): Promise<typeof createEditor> {
  if (typeof pennantEditor !== "undefined") return pennantEditor.createEditor;
  const script = document.createElement("script");
  script.src = await scriptAddress(site.editor);
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(script, { onload, onerror })),
  );
  return loadEditor();
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Element[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

class Panel {
  #root = element("aside", { id: "remix" });
  #verdict = element("p", { role: "status" });
  #editors: Editor[];
  #tabs: HTMLButtonElement[];
  /** The texts that have not been tried yet, by their scripts. */
  #untried = new Map<number, string>();
  #timer: number | undefined;

  constructor(
    { title, scripts, buttons, close }: Effect<"openEditor">,
    create: typeof createEditor,
    private readonly send: (event: PageEvent) => void,
  ) {
    this.#editors = scripts.map(({ name, text }, script) =>
      create(name, text, (edited) => this.#noteEdit(script, edited)),
    );
    this.#tabs = scripts.map(({ name }, script) =>
      element("button", { textContent: name, onclick: () => this.#turnTo(script) }),
    );
    const actions = buttons.map(({ label, help, action }) =>
      element("button", { textContent: label, title: help, onclick: () => this.#act(action) }),
    );
    const closer = element("button", { textContent: close, onclick: () => this.#leave() });
    this.#root.ariaLabel = title;
    this.#root.append(
      element("header", {}, element("h2", { textContent: title }), closer),
      element("nav", { hidden: scripts.length < 2 }, ...this.#tabs),
      ...this.#editors.map((editor) => element("section", {}, editor.element)),
      this.#verdict,
      element("footer", {}, ...actions),
    );
    // None of it is for the game.
    for (const type of ["keydown", "paste"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    }
    canvas.after(this.#root);
    this.#turnTo(0);
  }

  judge({ text, isFault, script, line }: Effect<"verdict">): void {
    this.#verdict.textContent = text;
    this.#verdict.className = isFault ? "fault" : "";
    this.#verdict.onclick = () => {
      if (script === null || line === null) return;
      this.#turnTo(script);
      this.#editors[script]?.goTo(line);
    };
    for (const [place, editor] of this.#editors.entries()) {
      editor.markFault(place === script ? line : null, text);
    }
  }

  remove(): void {
    clearTimeout(this.#timer);
    for (const editor of this.#editors) editor.destroy();
    this.#root.remove();
  }

  #turnTo(script: number): void {
    for (const [place, section] of this.#root.querySelectorAll("section").entries()) {
      section.hidden = place !== script;
      this.#tabs[place]?.setAttribute("aria-pressed", String(place === script));
    }
    // A phone's keyboard would hide the board before the player has seen it.
    if (!matchMedia("(pointer: coarse)").matches) this.#editors[script]?.focus();
  }

  #noteEdit(script: number, text: string): void {
    this.#untried.set(script, text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tryTexts(), PAUSE);
  }

  #tryTexts(): void {
    for (const [script, text] of this.#untried) this.send({ kind: "edited", script, text });
    this.#untried.clear();
  }

  #act(action: string): void {
    this.#tryTexts();
    this.send({ kind: "act", action });
  }

  #leave(): void {
    this.#tryTexts();
    this.remove();
    this.send({ kind: "editorClosed" });
  }
}

export function offerRemix(app: App): void {
  const send = (event: PageEvent) => app.send({ type: "page", event });
  let panel: Promise<Panel | undefined> = Promise.resolve(undefined);
  const open = async (effect: Effect<"openEditor">, last: typeof panel) => {
    (await last)?.remove();
    try {
      return new Panel(effect, await loadEditor(), send);
    } catch {
      send({ kind: "editorClosed" });
      app.send({ type: "failed", what: "siteFile" });
      return undefined;
    }
  };
  app.on("page", async ({ effect }) => {
    if (effect.kind === "openEditor") panel = open(effect, panel);
    else if (effect.kind === "verdict") (await panel)?.judge(effect);
  });
}
