// What a first visit fetches before it shows a board.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "playwright-core";
import { ADDRESS, SITE, Tab } from "./harness.ts";

export const MOST_FETCHED = 3_000_000;
/** The site of `web/build --dev` is not, and has no bound. */
export const IS_PACKED = readdirSync(SITE).some((name) => name.endsWith(".xz"));

/** The size after gzip of each file, by its name. The sounds are asked for only after the first frame. */
export async function firstFetch(profile: BrowserContext): Promise<Map<string, number>> {
  const names = new Set<string>();
  profile.on("request", (request) => names.add(request.url().replace(ADDRESS, "") || "index.html"));
  await Tab.open(profile);
  const needed = [...names].filter((name) => !name.startsWith("sounds-classic-"));
  return new Map(needed.map((name) => [name, gzipSync(readFileSync(join(SITE, name))).length]));
}
