// What the program opens on.

import type { Launch } from "./app.ts";
import type { PageFile } from "./page-messages.ts";

/** It lies outside the player's folder, so it is never stored. */
const MOD = "/page/mod";

/** What a page has brought, as JSON in a `<script>` with this id. */
export function brought<T>(id: string): T | undefined {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") ?? undefined;
}

/** A page may bring its own arguments, and the files of a mod. */
export function launch(): Launch {
  const files = (brought<PageFile[]>("mod") ?? []).map(({ path, base64 }) => ({
    path: `${MOD}/${path}`,
    bytes: Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
  }));
  const given = [...(brought<string[]>("arguments") ?? []), ...(files.length > 0 ? [MOD] : [])];
  return { arguments: ["--from-desktop", ...given], files, isStored: true };
}
