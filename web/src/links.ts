// The page's address, which may be a link to a board, a level or a rule. The program reads and writes it.

import type { App } from "./app.ts";
import { brought } from "./launch.ts";

/** What links begin with. A page on disk knows the site that it was saved from. */
export function siteAddress(): string {
  const isServed = location.protocol.startsWith("http");
  return isServed ? location.origin + location.pathname : (brought<string>("site") ?? "");
}

export function followLinks(app: App): void {
  const follow = () => {
    if (location.hash.includes("=")) app.send({ type: "pasted", text: location.hash });
  };
  let hasStarted = false;
  app.on("rows", () => {
    if (hasStarted) return;
    hasStarted = true;
    app.send({ type: "page", event: { kind: "servedAt", site: siteAddress() } });
    follow();
    // A link that is followed while the page is open does not load it again.
    addEventListener("hashchange", follow);
  });
  app.on("page", ({ effect }) => {
    if (effect.kind !== "address") return;
    const address = new URL(location.href);
    address.hash = effect.fragment;
    history.replaceState(null, "", address);
  });
}
