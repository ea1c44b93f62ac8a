// Keeps elements in step with the program's description of a frame. An element stays for as long as
// its node does, so that a screen reader keeps its place. All text is set as text.

import type { Node } from "./page-messages.ts";

const CONTAINERS = ["group", "tablist", "menubar", "menu", "dialog", "grid", "row"];
/** The attribute by which each role tells that it is on. */
const STATES: Record<string, string> = { tab: "aria-selected", button: "aria-current" };

const shown = new WeakMap<Element, { key: string; node: Node }>();

export const nodeOf = (element: unknown) =>
  element instanceof Element ? shown.get(element)?.node : undefined;

/** The column and the row of a cell, or of a row's first. */
function placeOf({ part, children }: Node): [number, number] | undefined {
  const cell = typeof part === "object" ? part.cell : undefined;
  return Array.isArray(cell) ? cell : children?.[0] && placeOf(children[0]);
}

function keysOf(nodes: Node[]): string[] {
  const counts = new Map<string, number>();
  return nodes.map((node) => {
    const { role, name, part } = node;
    const mark = role === "row" ? placeOf(node)?.[1] : CONTAINERS.includes(role) ? name : part;
    const kind = JSON.stringify([role, mark]);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return kind + counts.get(kind);
  });
}

function attributesOf(node: Node, [left, top]: Node["area"]): Record<string, unknown> {
  const { role, name, help, value, part, isOn, isDisabled, hasFocus, extent } = node;
  const [x, y, width, height] = node.area;
  const place = placeOf(node);
  const isRoving = role === "gridcell" || (role.startsWith("menuitem") && !isBar(node));
  const texts = node.children?.filter((child) => child.role === "text").map((text) => text.name);
  const box = `--x:${x - left};--y:${y - top};--width:${width};--height:${height}`;
  return {
    role: role === "text" || role === "textbox" ? undefined : role,
    style: role === "row" ? undefined : width > 0 ? box : "--x:0;--y:0;--width:1;--height:1",
    tabindex: part || role === "menu" ? (hasFocus || !isRoving ? 0 : -1) : undefined,
    "data-unreached": part && isOffKeys(node) ? "" : undefined,
    "aria-label": hasOwnText(node) ? undefined : name || undefined,
    "aria-description": role === "dialog" ? texts?.join(" ") || undefined : help,
    "aria-disabled": isDisabled,
    "aria-modal": role === "dialog" || undefined,
    "aria-haspopup": role === "menuitem" && isBar(node) ? "menu" : undefined,
    "aria-level": role === "heading" ? 1 : undefined,
    "aria-valuetext": role === "slider" ? value : undefined,
    "aria-valuenow": role === "slider" ? 50 : undefined,
    "aria-colcount": extent?.[0],
    "aria-rowcount": extent?.[1],
    "aria-rowindex": role === "row" && place ? place[1] + 1 : undefined,
    "aria-colindex": role === "gridcell" && place ? place[0] + 1 : undefined,
    [STATES[role] ?? "aria-checked"]: isOn,
  };
}

const isBar = ({ part }: Node) => typeof part === "object" && "bar" in part;

/** Whether the program's own keys never come to it. */
export const isOffKeys = (node: Node) =>
  isBar(node) || (typeof node.part === "object" && "button" in node.part);

const hasOwnText = ({ role }: Node) => ![...CONTAINERS, "textbox", "slider", "img"].includes(role);

function create({ role }: Node): HTMLElement {
  if (role !== "textbox") return document.createElement("div");
  // A phone shows its keyboard only once the box is tapped.
  const manner = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  return Object.assign(document.createElement("input"), manner, { inputMode: "none" });
}

function update(element: HTMLElement, node: Node, around: Node["area"]): HTMLElement | undefined {
  for (const [name, value] of Object.entries(attributesOf(node, around))) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
  if (element instanceof HTMLInputElement) {
    // What a phone's keyboard has typed may be ahead of what the program has heard.
    if (!element.hasAttribute("data-typing")) element.value = node.value ?? "";
  } else if (hasOwnText(node)) {
    if (element.textContent !== node.name) element.textContent = node.name;
  } else {
    const within = show(element, node.children ?? [], node.role === "row" ? around : node.area);
    if (within) return within;
  }
  return node.hasFocus ? element : undefined;
}

/** Gives the element of the node that has the focus. `around` is the parent's area. */
export function show(
  parent: Element,
  nodes: Node[],
  around: Node["area"],
): HTMLElement | undefined {
  const keys = keysOf(nodes);
  const wanted = new Set(keys);
  const kept = new Map<string, HTMLElement>();
  for (const child of [...parent.children] as HTMLElement[]) {
    const key = shown.get(child)?.key ?? "";
    if (wanted.has(key)) kept.set(key, child);
    else child.remove();
  }
  let focus: HTMLElement | undefined;
  let next = parent.firstElementChild;
  for (const [index, node] of nodes.entries()) {
    const key = keys[index] ?? "";
    const element = kept.get(key) ?? create(node);
    shown.set(element, { key, node });
    focus = update(element, node, around) ?? focus;
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
  return focus;
}
