// Says where the site is, and names its caches and storage keys. The page and the service worker
// both use this file.

/** The URL of the site's root, ending in a slash. It is also the service worker's scope. */
export const HOME = new URL(
  Object(globalThis).document?.documentElement.dataset.home ?? ".",
  location.href,
).href;

/**
 * The file name to add to the page addresses that the game makes: "index.html" if the current
 * address has it, or else "". Some hosts, such as itch.io, refuse an address that ends in a slash.
 */
export const PAGE_FILE = location.pathname.endsWith("/index.html") ? "index.html" : "";

/**
 * Returns the name of a release's cache. The name includes the site's folder, because other sites
 * and other copies of the game may share the origin. Without a release, it returns the prefix of
 * all this copy's cache names.
 */
export const cacheName = (release = "") => `mastermind ${new URL(HOME).pathname} ${release}`;

/**
 * The game's storage keys and locks all begin with this, because other sites may share the origin,
 * as an account's sites do on GitHub Pages.
 */
export const PREFIX = "mastermind:";
