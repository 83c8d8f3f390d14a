// Lets the player change the language. Each language has a page of its own, such as `de/`, and
// English is at the site's root.

import { attempt } from "./attempt.js";
import { closest } from "./elements.js";
import { HOME, PAGE_FILE } from "./home.js";
import { saveSetting } from "./settings.js";

/** @param {string} code */
const folderOf = (code) => (code === "en" ? HOME : `${HOME}${code}/`);

/**
 * Stores the chosen language, and returns the address of its page. If the choice cannot be stored,
 * the address ends in `?stay`, which stops `first.js` from redirecting to another language.
 * @param {string} code
 */
export function chooseLanguage(code) {
  return folderOf(code) + PAGE_FILE + (saveSetting("language", code) ? "" : "?stay");
}

/**
 * Returns whether this language's page is in the cache or can be fetched. Finding the page in the
 * cache is enough, because the service worker caches it after all the files that it needs.
 * @param {string} code
 */
export async function canOpen(code) {
  const cached = await attempt(() => caches.match(folderOf(code)).catch(() => {}));
  const fetched = () => fetch(folderOf(code) + PAGE_FILE, { cache: "no-cache" }).catch(() => {});
  return Boolean((cached ?? (await fetched()))?.ok);
}

/**
 * Makes a click on a language link in the footer store that language as the player's choice.
 * Otherwise the new page would redirect straight back to a language that was chosen earlier.
 */
export function listenToLanguageLinks() {
  addEventListener("click", ({ target }) => {
    const link = closest(target, ".languages a");
    link?.setAttribute("href", chooseLanguage(link.lang));
  });
}
