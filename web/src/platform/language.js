// The addresses of the languages.

import { attempt } from "./attempt.js";
import { closest } from "./elements.js";
import { HOME, PAGE_FILE } from "./home.js";
import { saveSetting } from "./settings.js";

/** @param {string} code */
const folderOf = (code) => (code === "en" ? HOME : `${HOME}${code}/`);

/** Stores the choice, and returns the language's address. If storage refuses the choice, the address
 * has to say `?stay`, or that page would lead on to another language.
 * @param {string} code */
export function chooseLanguage(code) {
  return folderOf(code) + PAGE_FILE + (saveSetting("language", code) ? "" : "?stay");
}

/** The service worker caches a page last, once all that it needs is there. @param {string} code */
export async function canOpen(code) {
  const cached = await attempt(() => caches.match(folderOf(code)).catch(() => {}));
  const fetched = () => fetch(folderOf(code) + PAGE_FILE, { cache: "no-cache" }).catch(() => {});
  return Boolean((cached ?? (await fetched()))?.ok);
}

/** A link under the menu is a choice too. Otherwise an earlier choice would lead straight back. */
export function listenToLanguageLinks() {
  addEventListener("click", ({ target }) => {
    const link = closest(target, ".languages a");
    link?.setAttribute("href", chooseLanguage(link.lang));
  });
}
