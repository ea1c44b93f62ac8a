// What the page says while the program cannot.

import { site } from "./site.ts";

/** A message of `scripts/languages` whose name begins with `browser-`, in the browser's language. */
export function word(key: string): string {
  const language = navigator.language.toLowerCase().split("-")[0] ?? "";
  return site.words[language]?.[key] ?? site.words.en?.[key] ?? key;
}

/** An empty text hides the notice. */
export function showNotice(text: string): void {
  const notice = document.getElementById("notice");
  if (notice) notice.textContent = text;
}
