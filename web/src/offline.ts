// Has the site kept for play without a connection, once the first board is in view.

import type { App } from "./app.ts";
import { isInside, site } from "./site.ts";

export function keepOffline(app: App): void {
  if (isInside(site.program) || !("serviceWorker" in navigator)) return;
  let hasAsked = false;
  app.on("settled", () => {
    if (hasAsked) return;
    hasAsked = true;
    // Without it the game plays all the same.
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
    if (matchMedia("(display-mode: standalone)").matches) void keepForGood();
  });
  addEventListener("appinstalled", keepForGood);
}

/** An installed game has the large font too, and asks the browser not to clear its files. */
async function keepForGood(): Promise<void> {
  void navigator.storage?.persist?.();
  (await navigator.serviceWorker.ready).active?.postMessage("keep all");
}
