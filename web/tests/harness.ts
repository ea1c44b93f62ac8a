// Serves `target/web` as any file server would, and plays it in headless Chromium.
//
// No test waits for a time. Each step waits until the page says that its input has had its effect.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { after, type TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import {
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "target/web");
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1000, height: 700 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** Only a test that fails waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

let isCut = false;

/** The site lies in a folder, as on GitHub Pages. `?arguments=JSON` puts those into its page. */
const server = createServer((request, response) => {
  if (isCut) return response.destroy();
  const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
  const file = join(SITE, /^\/pennant\/([\w.-]*)$/.exec(pathname)?.[1] || "index.html");
  if (!pathname.startsWith("/pennant/") || !existsSync(file)) return response.writeHead(404).end();
  const given = searchParams.get("arguments");
  const tag = `<body><script id="arguments" type="application/json">${given}</script>`;
  const bytes = readFileSync(file);
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  return response.end(given ? bytes.toString().replace("<body>", tag) : bytes);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
export const ADDRESS = `http://127.0.0.1:${(server.address() as AddressInfo).port}/pennant/`;

/** The server answers nobody, until the function that this gives is called. */
export function cutConnection(): () => void {
  isCut = true;
  return () => {
    isCut = false;
  };
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("Put Chromium on the PATH, or name it in CHROMIUM.");
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
export const scratch = mkdtempSync(join(tmpdir(), "pennant-"));

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Writes a file for a test, and gives its path. */
export function saved(name: string, text: string): string {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Runs the desktop's program, which is `PENNANT` or else the debug build, and gives what it prints. */
export function pennant(
  words: string[],
  { input = "", home = join(scratch, "home") } = {},
): string {
  const program = process.env.PENNANT ?? join(ROOT, "target/debug/pennant");
  const env = { ...process.env, PENNANT_HOME: home };
  return execFileSync(program, words, { input, env, encoding: "utf8", cwd: scratch });
}

/** A browser's profile with nothing stored, which lasts as long as the test. */
export async function freshProfile(test: TestContext, device = DESKTOP): Promise<BrowserContext> {
  const profile = await browser.newContext({ locale: "en-US", serviceWorkers: "block", ...device });
  profile.setDefaultTimeout(PATIENCE);
  test.after(() => profile.close());
  return profile;
}

export interface Opening {
  /** As `pennant` takes them. */
  arguments?: string[];
  /** With its `#`. */
  fragment?: string;
  address?: string;
}

async function middleOf(element: Locator): Promise<[number, number]> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not in sight`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export class Tab {
  private constructor(readonly page: Page) {}

  static async open(profile: BrowserContext, opening: Opening = {}): Promise<Tab> {
    const tab = new Tab(await profile.newPage());
    tab.page.on("pageerror", (error) => console.error(error));
    // The compiler of the tests names functions through this, also those that are run in the page.
    await tab.page.addInitScript("globalThis.__name = (named) => named");
    const { arguments: words, fragment = "", address = ADDRESS } = opening;
    const query = words ? `?arguments=${encodeURIComponent(JSON.stringify(words))}` : "";
    await tab.page.goto(address + query + fragment);
    await tab.settle();
    return tab;
  }

  /** Waits until all input has had its effect, with the jobs and the saves that it started. */
  async settle(): Promise<void> {
    const hasStopped = () =>
      !document.body.hasAttribute("data-busy") ||
      /\)$/.test(document.getElementById("notice")?.textContent ?? "");
    await this.page.waitForFunction(hasStopped, undefined, { polling: 10 });
    const notice = await this.page.textContent("#notice");
    if (notice?.endsWith(")")) throw new Error(notice);
  }

  /** Opens the site anew in this tab, without the arguments that it had. */
  async reload(): Promise<void> {
    await (this.page.url() === ADDRESS ? this.page.reload() : this.page.goto(ADDRESS));
    await this.settle();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async click(x: number, y: number, button: "left" | "right" = "left"): Promise<void> {
    await this.page.mouse.click(x, y, { button });
    await this.settle();
  }

  /** Clicks the canvas where an element of its twin lies. */
  async clickOn(element: Locator): Promise<void> {
    await this.click(...(await middleOf(element)));
  }

  async tapOn(element: Locator): Promise<void> {
    await this.page.touchscreen.tap(...(await middleOf(element)));
    await this.settle();
  }

  /** The text of each stored file, by its path in the player's folder. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const resultOf = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await resultOf(indexedDB.open("pennant"));
      const store = database.transaction("files").objectStore("files");
      const [keys, values] = await Promise.all([
        resultOf(store.getAllKeys()),
        resultOf(store.getAll()),
      ]);
      database.close();
      const paths = (keys as string[][]).map(([path]) => path?.replace("/home/", ""));
      const texts = values.map(({ bytes }) => new TextDecoder().decode(bytes));
      return Object.fromEntries(paths.map((path, index) => [path, texts[index]]));
    });
  }
}
