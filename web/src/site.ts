// The site's own files. A page that plays from disk has them inside itself, each as
// `<script type="application/gzip" data-file="NAME">` with its gzipped bytes in Base64.

import { XzReadableStream } from "xz-decompress";
import type { Bytes, Site } from "./messages.ts";

declare const SITE: Site;

export const site = SITE;

function inside(name: string): string | undefined {
  return document.querySelector(`script[data-file="${name}"]`)?.textContent ?? undefined;
}

export const isInside = (name: string) => inside(name) !== undefined;

async function fetchFile(name: string): Promise<Response> {
  const packed = inside(name);
  if (packed !== undefined) {
    const { body } = await fetch(`data:;base64,${packed}`);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  }
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

export async function readFile(name: string): Promise<Bytes> {
  return new Uint8Array(await (await fetchFile(name)).arrayBuffer());
}

/** An address from which a script of the site can be run. */
export async function scriptAddress(name: string): Promise<string> {
  if (!isInside(name)) return name;
  return URL.createObjectURL(new Blob([await readFile(name)], { type: "text/javascript" }));
}

/** The same for the worker, which is told its own text if it comes from within the page. */
export async function workerAddress(): Promise<string> {
  if (!isInside(site.worker)) return site.worker;
  const text = new TextDecoder().decode(await readFile(site.worker));
  const parts = [`"use strict"; const ownText = ${JSON.stringify(text)};`, text];
  return URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
}

export async function compileProgram(): Promise<WebAssembly.Module> {
  const response = await fetchFile(site.program);
  const body = response.body ?? new ReadableStream();
  const bytes = site.program.endsWith(".xz") ? new XzReadableStream(body) : body;
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}
