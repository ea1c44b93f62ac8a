// A worker's script. Its first message makes it the program's host, or a place for its copies.

import type { ToWorker } from "../messages.ts";
import { type Order, perform } from "./copies.ts";
import { Host } from "./host.ts";

let host: Host | undefined;

self.onmessage = ({ data: message }: MessageEvent<ToWorker | Order>) => {
  if (message.type === "order") void perform(message);
  else if (message.type === "start") host = new Host(message);
  else host?.hear(message);
};
