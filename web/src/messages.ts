// What the page, its worker and the program tell each other. The program's side is
// `src/engine/platform/browser/messages.rs`.

import type { Description, PageEffect, PageEvent } from "./page-messages.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
export type MouseButton = "left" | "middle" | "right";
export type Failure =
  | "storageRefused"
  | "storageFull"
  | "clipboard"
  | "siteFile"
  | "fullScreen"
  | "dropTooLarge"
  | "dropUnreadable";

/** The folder in which the program finds what was dropped. */
export const DROPPED = "/dropped";

/** In the screen's own pixels, of which there are `ratio` to one of the page's. */
export interface View {
  width: number;
  height: number;
  ratio: number;
  /** A finger is the main way to point at it. */
  isTouched: boolean;
}

/** The worker hands these to the program as they are. */
export type ToApp =
  | { type: "resize"; view: View }
  | { type: "focus"; isFocused: boolean }
  | { type: "pointer"; x: number; y: number }
  | { type: "pointerLeft" }
  | { type: "press"; button: MouseButton; shift: boolean; ctrl: boolean }
  | { type: "release"; button: MouseButton }
  | { type: "wheel"; across: number; down: number; ctrl: boolean }
  | { type: "key"; key: string; place?: string | undefined; modifier: string }
  | { type: "touch"; phase: "at"; finger: number; x: number; y: number }
  | { type: "touch"; phase: "lifted" | "lost"; finger: number }
  | { type: "touch"; phase: "held"; millis: number }
  | { type: "pasted"; text: string }
  | { type: "page"; event: PageEvent }
  | { type: "filesChanged" }
  | { type: "failed"; what: Failure }
  | { type: "moreMusic" };

/** The worker hands these to the page as they are. */
export type FromApp =
  | { type: "title"; text: string }
  | { type: "sound"; rate: number; channels: number; volume: number; bytes: Bytes }
  | { type: "music"; volume: number; isNew: boolean }
  | { type: "musicBlock"; bytes: Bytes }
  | { type: "copy"; text: string }
  | { type: "paste" }
  | { type: "choose"; chooser: "files" | "folder" }
  | { type: "page"; effect: PageEffect }
  | { type: "twin"; description: Description }
  | { type: "fullScreen" };

export type ToWorker =
  | ToApp
  | Start
  /** Each thing that these make up in `DROPPED` is given to the program. */
  | { type: "drop"; files: GivenFile[] }
  /** Puts files where the program can read them. Only those in `/home` are stored. */
  | { type: "files"; files: GivenFile[] };

export type FromWorker =
  | FromApp
  /** The rows of a frame that have changed, from the row `top` on, as RGBA. */
  | { type: "rows"; width: number; height: number; top: number; bytes: Bytes }
  /** Nothing is left to do or to store, after so many messages from the page. */
  | { type: "settled"; heard: number }
  | { type: "download"; name: string; bytes: Bytes }
  | { type: "fetching"; isFetching: boolean }
  | { type: "crashed"; reason: string };

export interface GivenFile {
  path: string;
  bytes: Bytes;
}

export interface Start {
  type: "start";
  module: WebAssembly.Module;
  shipped: Shipped;
  /** As `pennant` takes them on a desktop. */
  arguments: string[];
  files: GivenFile[];
  /** This tab's name among the others. Without one, nothing stored is read or written. */
  tab: string | undefined;
  view: View;
  locale: string;
  hasTouch: boolean;
}

/** The pictures, sounds and fonts that are not in the program. */
export interface Shipped {
  bundles: Bundle[];
  /** The address that the bundles' names are relative to. */
  base: string;
  /** Those that are at hand, by name. */
  fetched: Record<string, Bytes>;
}

/** A file of the site that holds these files, one after another. */
export interface Bundle {
  id: string;
  name: string;
  files: { path: string; size: number }[];
}

/** The names of the site's files, which `site.ts` builds into the page's script. */
export interface Site {
  program: string;
  worker: string;
  editor: string;
  bundles: Bundle[];
  words: Record<string, Record<string, string>>;
}
