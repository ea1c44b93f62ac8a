// The page's script: it starts the program, and joins each part of the page to it.

import { App } from "./app.ts";
import { exchangeFiles } from "./files.ts";
import { sendFocus, sendKeys, sendMouse, shareClipboard } from "./input.ts";
import { launch } from "./launch.ts";
import { followLinks } from "./links.ts";
import { showNotice, word } from "./notice.ts";
import { keepOffline } from "./offline.ts";
import { offerRemix } from "./remix.ts";
import { savePages } from "./save-page.ts";
import { showFrames, view } from "./screen.ts";
import { playSounds } from "./speaker.ts";
import { sendTouch } from "./touch.ts";
import { keepTwin } from "./twin.ts";

const app = new App();
const PARTS = [
  showFrames,
  sendMouse,
  sendTouch,
  sendKeys,
  sendFocus,
  shareClipboard,
  playSounds,
  exchangeFiles,
  followLinks,
  keepOffline,
  keepTwin,
  offerRemix,
  savePages,
];
for (const join of PARTS) join(app);

showNotice(word("browser-loading"));
app.on("rows", () => showNotice(""));
app.on("fetching", ({ isFetching }) => showNotice(isFetching ? word("browser-loading") : ""));
app.on("crashed", ({ reason }) => showNotice(`${word("browser-crashed")} (${reason})`));
app.start(launch(), view).catch((error) => {
  const isTooOld = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  showNotice(`${word(isTooOld ? "browser-too-old" : "browser-unloaded")} (${error})`);
});
