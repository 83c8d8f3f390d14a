// The service worker, which makes the game work offline. It caches one release, either completely
// or not at all, and serves that release from the cache. See docs/offline.md.

import { sha256 } from "../hex.js";
import { cacheName, HOME } from "../home.js";
import { hasGone } from "./gone.js";

/** @typedef {{url: string, sha256: string}} SiteFile */
/**
 * @typedef {SiteFile & {needs: number[]}} SiteDocument A page. `needs` lists the files that it
 *   needs, as indexes into `assets`.
 */

/**
 * The build replaces `BUILT` with the list of this release's files. `pages` has a page for each
 * language, and the first is the English one at the site's root.
 * @type {{release: string, pages: SiteDocument[], notices: SiteDocument, assets: SiteFile[],
 *   gamePattern: string}}
 */
// @ts-expect-error
const { release, pages, notices, assets, gamePattern } = BUILT;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OWN_CACHE = cacheName(release);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const answer = hasGone().catch(() => false);
  event.waitUntil(answer.then((isGone) => event.ports[0]?.postMessage(isGone)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.mode === "navigate" && request.method === "GET" && documentAt(request.url);
  if (file) {
    event.respondWith(serveDocument(event, file));
  } else if (request.destination && request.url.startsWith(`${HOME}assets/`)) {
    // This serves the icons and the manifest. The page reads Python's files from the cache itself.
    event.respondWith(caches.match(request).then((cached) => cached ?? fetch(request)));
  }
});

/** @param {string} address */
function documentAt(address) {
  const bare = address.replace(/(index\.html)?([?#].*)?$/, "");
  return [...pages, notices].find(({ url }) => new URL(url, HOME).href === bare);
}

/**
 * Caches this release's page for each language that is open or was cached before. The root page is
 * always cached, because it redirects to the player's language.
 */
async function install() {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) {
    const isOpen = open.some(({ url }) => documentAt(url) === page);
    if (page === pages[0] || isOpen || (await caches.match(page.url))) await keepWhole(page);
  }
  await keep(notices).catch(() => {});
  await worker.skipWaiting();
}

async function activate() {
  // Delete the caches of older releases. `caches.keys()` lists the oldest first, so a cache after
  // ours belongs to a newer release that is still installing, and must stay.
  const names = await caches.keys();
  const older = names.slice(0, Math.max(0, names.indexOf(OWN_CACHE)));
  const ours = older.filter((name) => name.startsWith(cacheName()));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {SiteFile} file */
const inOwnCache = (file) =>
  caches.match(file.url, { cacheName: OWN_CACHE }).catch(() => undefined);

/** @param {FetchEvent} event @param {SiteDocument} file */
async function serveDocument(event, file) {
  const cached = await inOwnCache(file);
  if (cached) return cached;
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok) {
    event.waitUntil(keepWhole(file).catch(() => {}));
    return response;
  }
  // The page is neither cached nor available, so redirect to the game in a language that is cached.
  // English is tried last, because it is cached even for a player who never reads English.
  const name = event.request.url.includes("/index.html") ? "index.html" : "";
  for (const page of file === notices ? [] : pages.toReversed()) {
    if (await inOwnCache(page)) return Response.redirect(new URL(`${page.url}${name}?stay`, HOME));
  }
  return response;
}

/**
 * Caches a page and all the files that it needs. The page goes in last, so that a cached page is
 * always complete.
 * @param {SiteDocument} file
 */
async function keepWhole(file) {
  await Promise.all(file.needs.map((index) => keepAsset(assets[index])));
  await keep(file);
}

/**
 * Caches one file that a page needs. A failure is ignored for the web app manifest, because the
 * game works without it and some servers do not serve that type of file.
 * @param {SiteFile} file
 */
const keepAsset = (file) =>
  file.url.endsWith(".webmanifest") ? keep(file).catch(() => {}) : keep(file);

/**
 * Puts a file into this release's cache. It tries the existing caches, then the HTTP cache, then
 * the server, and takes the first copy with the right hash. Throws if there is none.
 * @param {SiteFile} file
 */
async function keep(file) {
  const isPage = file.url.endsWith("/");
  const sources = [
    () => caches.match(file.url),
    () => fetch(file.url, { cache: "force-cache" }),
    () => fetch(file.url, { cache: "reload" }),
    // Some hosts refuse an address that ends in a slash.
    () => (isPage ? fetch(`${file.url}index.html`, { cache: "reload" }) : undefined),
  ];
  for (const source of sources) {
    const response = await source();
    const bytes = await response?.arrayBuffer();
    if (response && bytes && (await sha256(isPage ? gameIn(bytes) : bytes)) === file.sha256) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return (await caches.open(OWN_CACHE)).put(file.url, new Response(bytes, { headers }));
    }
  }
  throw new Error(`${file.url} is not the file of release ${release}.`);
}

/**
 * Returns the part of a page that is hashed: the game's script, styles and data. The rest is left
 * out, because a host may add a script or a comment. The result is empty for a page that is cut
 * short or is not the game's.
 * @param {ArrayBuffer} page
 */
function gameIn(page) {
  const found = RegExp(gamePattern, "s").exec(new TextDecoder().decode(page));
  return new TextEncoder().encode(found?.[1] ?? "").buffer;
}
