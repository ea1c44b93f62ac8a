// Keeps one version of the site, and serves it with or without a connection.
//
// A new version is fetched in the background, and takes over once every tab of the old has closed.

/** `site.ts` fills it in. The `large` files are kept only when they are asked for. */
declare const KEPT: { version: string; usual: string[]; large: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
/** Other sites on the same host have caches too. */
const CACHE = `${scope} ${KEPT.version}`;

async function keep(names: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const keepOne = async (name: string) => {
    // A name with a digest means the same in every version. Any other is asked for anew.
    const hasDigest = /-\w{8,}\.\w+$/.test(name);
    const earlier = hasDigest ? await caches.match(name) : undefined;
    await (earlier
      ? cache.put(name, earlier)
      : cache.add(new Request(name, { cache: hasDigest ? "default" : "no-cache" })));
  };
  await Promise.all(names.map(keepOne));
}

async function serve(request: Request, name: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) void cache.put(name, response.clone()).catch(() => {});
  return response;
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== CACHE,
  );
  for (const name of KEPT.large) if (await caches.match(name)) await keep([name]);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(keep(KEPT.usual)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(keep(KEPT.large)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(scope, "") || "index.html";
  if (event.request.method === "GET" && [...KEPT.usual, ...KEPT.large].includes(name)) {
    event.respondWith(serve(event.request, name));
  }
});
