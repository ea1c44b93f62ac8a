// Makes the site in `target/web` from the compiled program, the scripts and the shipped files.
//
// Each name that can change holds a digest, so that no cache can mix two versions.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import { PNG } from "pngjs";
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

/** A server's gzip would leave the program half as large again as xz does. */
function writeProgram(path: string, isPacked: boolean): string {
  if (!isPacked) return writeDigested("pennant", "wasm", readFileSync(path));
  const manner = ["--stdout", "--check=crc32", "--lzma2=preset=9e,dict=16M,lc=4,pb=0"];
  const packed = execFileSync("xz", [...manner, path], { maxBuffer: 1 << 30 });
  return writeDigested("pennant", "xz", packed);
}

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
    alias: { "stream/web": "./src/streams.ts" },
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

/** The desktop's icon, with its pixels enlarged. */
function icon(side: number): Uint8Array {
  const small = PNG.sync.read(readFileSync(join(ROOT, "graphics/icon.png")));
  const large = new PNG({ width: side, height: side });
  const source = (place: number) => Math.floor((place * small.width) / side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) PNG.bitblt(small, large, source(x), source(y), 1, 1, x, y);
  }
  return PNG.sync.write(large);
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });

const bundles = writeBundles();
const editorLicense = readFileSync(join(WEB, "node_modules/@codemirror/view/LICENSE"), "utf8");
const editorOptions = {
  globalName: "pennantEditor",
  banner: { js: `/*! CodeMirror\n${editorLicense}*/` },
};
const site: Site = {
  program: writeProgram(process.argv[2] ?? "", process.argv.includes("--xz")),
  worker: await writeScript("src/worker/worker.ts", {}),
  editor: await writeScript("src/editor.ts", {}, editorOptions),
  bundles,
  words: pageWords(),
};
const script = await writeScript("src/page.ts", { SITE: site });
const template = readFileSync(join(WEB, "index.html"), "utf8");
write("index.html", template.replace("page.js", script));
write("manifest.webmanifest", readFileSync(join(WEB, "manifest.webmanifest")));
for (const side of [192, 512]) write(`icon-${side}.png`, icon(side));

const names = readdirSync(SITE).sort();
const large = bundles.filter(({ id }) => id === "font").map(({ name }) => name);
const version = digest(Buffer.concat(names.map((name) => readFileSync(join(SITE, name)))));
const kept = { version, usual: names.filter((name) => !large.includes(name)), large };
await writeScript("src/worker/service-worker.ts", { KEPT: kept }, { entryNames: "[name]" });
