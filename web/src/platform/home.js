/** The top of the site, with its last slash: the service worker's folder and its scope. */
export const HOME = new URL(
  Object(globalThis).document?.documentElement.dataset.home ?? ".",
  location.href,
).href;

/** Some hosts, such as itch.io, refuse an address that ends in a slash. If this visit named the file,
 * so does every address that the page makes. */
export const PAGE_FILE = location.pathname.endsWith("/index.html") ? "index.html" : "";

/** Names the site's folder, since other sites and other copies of the game share the origin.
 * Without a release, it is how all of this copy's caches begin. */
export const cacheName = (release = "") => `mastermind ${new URL(HOME).pathname} ${release}`;

/** All of an account's sites share one origin, so each key and lock of ours begins so. */
export const PREFIX = "mastermind:";
