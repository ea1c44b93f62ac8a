// *Save as a page*: one HTML file with the whole site and a mod inside. `site.ts` reads such a file.

import type { App } from "./app.ts";
import { download } from "./files.ts";
import { siteAddress } from "./links.ts";
import type { Effect } from "./page-messages.ts";
import { readFile, site } from "./site.ts";

/** The document as it came, before any part of the page has added to it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
const scriptSource = (document.currentScript as HTMLScriptElement).src;

async function dataAddress(bytes: BlobPart, type: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([bytes], { type }));
  await new Promise((resolve, reject) =>
    Object.assign(reader, { onload: resolve, onerror: reject }),
  );
  return reader.result as string;
}

function inert(type: string, text: string): HTMLScriptElement {
  return Object.assign(document.createElement("script"), { type, text });
}

/** No text in it can end its element. */
function json(id: string, value: unknown): HTMLScriptElement {
  const text = JSON.stringify(value).replaceAll("<", "\\u003c");
  return Object.assign(inert("application/json", text), { id });
}

async function packed(name: string): Promise<HTMLScriptElement> {
  const gzip = new Blob([await readFile(name)]).stream().pipeThrough(new CompressionStream("gzip"));
  const address = await dataAddress(await new Response(gzip).blob(), "application/gzip");
  const element = inert("application/gzip", address.slice(address.indexOf(",") + 1));
  element.dataset.file = name;
  return element;
}

async function embedded(address: string, type: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return dataAddress(await response.blob(), type);
}

async function pageFor({ title, arguments: words, files }: Effect<"save">): Promise<string> {
  const page = pristine.cloneNode(true) as HTMLElement;
  const icon = page.querySelector<HTMLLinkElement>("link[rel=icon]");
  icon?.setAttribute("href", await embedded(icon.href, "image/png"));
  for (const outside of page.querySelectorAll("script, link:not([rel=icon])")) outside.remove();
  page.querySelector("title")?.replaceChildren(title);

  const names = [site.program, site.worker, site.editor, ...site.bundles.map(({ name }) => name)];
  const script = document.createElement("script");
  script.src = await embedded(scriptSource, "text/javascript;charset=utf-8");
  page
    .querySelector("body")
    ?.append(
      json("arguments", words),
      json("mod", files),
      json("site", siteAddress()),
      ...(await Promise.all(names.map(packed))),
      script,
    );
  return `<!doctype html>\n${page.outerHTML}\n`;
}

export function savePages(app: App): void {
  app.on("page", async ({ effect }) => {
    if (effect.kind !== "save") return;
    const stem = effect.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "Pennant";
    try {
      download(`${stem}.html`, await pageFor(effect));
    } catch {
      app.send({ type: "failed", what: "siteFile" });
    }
  });
}
