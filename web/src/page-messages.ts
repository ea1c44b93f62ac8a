// The same as `src/engine/page.rs` and `src/engine/description.rs`, which tell what each field means.

/** The page only hands it back. */
export type Part = "search" | { [kind: string]: number | [number, number] };

export interface Node {
  role: string;
  name: string;
  help?: string;
  value?: string;
  area: [x: number, y: number, width: number, height: number];
  part?: Part;
  isOn?: boolean;
  isDisabled?: boolean;
  hasFocus?: boolean;
  extent?: [columns: number, rows: number];
  children?: Node[];
}

export interface Description {
  language: string;
  size: [width: number, height: number];
  nodes: Node[];
  lastMove: string;
  moves: number;
  news: string;
  answers: number;
  alert: string;
}

export interface PageFile {
  path: string;
  base64: string;
}

export type PageEffect =
  | { kind: "address"; fragment: string }
  | { kind: "save"; title: string; arguments: string[]; files: PageFile[] }
  | {
      kind: "openEditor";
      title: string;
      scripts: { name: string; text: string }[];
      buttons: { label: string; help: string; action: string }[];
      close: string;
    }
  | { kind: "verdict"; text: string; isFault: boolean; script: number | null; line: number | null };

export type Effect<Kind> = Extract<PageEffect, { kind: Kind }>;

export type PageEvent =
  | { kind: "servedAt"; site: string }
  | { kind: "reach" | "work"; part: Part }
  | { kind: "fill"; part: Part; text: string }
  | { kind: "edited"; script: number; text: string }
  | { kind: "act"; action: string }
  | { kind: "editorClosed" };
