// Makes the site in `target/web` from the compiled program, the scripts and the shipped files.
//
// Each name that can change holds a digest, so that no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import type { Bundle, Site } from "./src/messages.ts";

const WEB = fileURLToPath(new URL(".", import.meta.url));
const ROOT = join(WEB, "..");
const SITE = join(ROOT, "target/web");
const FONT = "fonts/cjk.otf";

const digest = (bytes: Uint8Array | string) =>
  createHash("sha256").update(bytes).digest("hex").slice(0, 10);

function write(name: string, bytes: Uint8Array | string): string {
  writeFileSync(join(SITE, name), bytes);
  return name;
}

const writeDigested = (stem: string, ending: string, bytes: Uint8Array | string) =>
  write(`${stem}-${digest(bytes)}.${ending}`, bytes);

function filesIn(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const paths = names.map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
  return paths.filter((path) => statSync(join(ROOT, path)).isFile()).sort();
}

/** Files that are needed together are fetched together. */
function bundleOf(path: string): string {
  const [shelf, plugin, name] = path.split("/");
  if (shelf === "graphics") return plugin === "classic" ? "start" : "graphics";
  if (shelf === "fonts") return "font";
  if (path.endsWith(".toml")) return "start";
  return `${name?.startsWith("music") ? "music" : "sounds"}-${plugin}`;
}

function writeBundles(): Bundle[] {
  const paths = [...filesIn("graphics"), ...filesIn("sounds"), FONT];
  return [...new Set(paths.map(bundleOf))].map((id) => {
    const members = paths.filter((path) => bundleOf(path) === id);
    const contents = members.map((path) => readFileSync(join(ROOT, path)));
    const files = members.map((path, place) => ({ path, size: contents[place]?.length ?? 0 }));
    return { id, name: writeDigested(id, "bin", Buffer.concat(contents)), files };
  });
}

/** Writes a script with all that it imports, and gives its name. */
async function writeScript(entry: string, constants: object, options: BuildOptions = {}) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: SITE,
    entryNames: "[name]-[hash]",
    define: Object.fromEntries(values),
    bundle: true,
    minify: true,
    target: "es2022",
    ...options,
    metafile: true,
  });
  const [path = ""] = Object.keys(metafile.outputs);
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The messages that the page shows without the program, by language. */
function pageWords(): Site["words"] {
  const languages = filesIn("scripts/languages").filter((path) => path.endsWith(".ftl"));
  const wordsOf = (path: string) => {
    const found = readFileSync(join(ROOT, path), "utf8").matchAll(/^(browser-[\w-]+) = (.+)$/gm);
    return Object.fromEntries([...found].map(([, key, text]) => [key, text]));
  };
  return Object.fromEntries(languages.map((path) => [path.split(/[/.]/).at(-2), wordsOf(path)]));
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });

const bundles = writeBundles();
const site: Site = {
  program: writeDigested("pennant", "wasm", readFileSync(process.argv[2] ?? "")),
  worker: await writeScript("src/worker/worker.ts", {}),
  bundles,
  words: pageWords(),
};
const script = await writeScript("src/page.ts", { SITE: site });
const template = readFileSync(join(WEB, "index.html"), "utf8");
write("index.html", template.replace("page.js", script).replace("pennant.wasm", site.program));
write("icon.png", readFileSync(join(ROOT, "graphics/icon.png")));
