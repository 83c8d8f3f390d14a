// Gets the files that Python needs in order to start. A file comes from the cache if it is there
// and intact. Otherwise it is downloaded, and unpacked if it is packed with xz.

import { built } from "../platform/built.js";
import { sha256 } from "../platform/hex.js";
import { cacheName } from "../platform/home.js";
import { serviceWorkers } from "../platform/service-workers.js";
import { download } from "./network.js";
import { StartError } from "./start-error.js";

/** @import {RuntimeFile} from "../platform/built.js" */

const HASH_HEADER = "Content-SHA256";

/** The files that have been asked for so far, by name. @type {Map<string, Promise<ArrayBuffer>>} */
const files = new Map();
/**
 * The files that `cacheDownloads` has yet to put into the cache, by URL.
 * @type {Map<string, ArrayBuffer>}
 */
const uncached = new Map();

/**
 * Returns the unpacked bytes of a runtime file. Calls for the same file share one fetch, which is
 * repeated only if it failed.
 * @type {(name: string) => Promise<ArrayBuffer>}
 */
export function runtimeFile(name) {
  let file = files.get(name);
  if (!file) {
    file = obtain(built.runtime[name]);
    files.set(name, file);
    file.catch(() => files.delete(name));
  }
  return file;
}

/**
 * Puts the downloaded and the unpacked files into the cache. The next visit starts from them, and
 * the service worker need not download them again.
 */
export async function cacheDownloads() {
  for (const [url, bytes] of uncached) {
    const cache = await caches.open(cacheName(built.release));
    const headers = { [HASH_HEADER]: await sha256(bytes) };
    await cache.put(url, new Response(bytes, { headers }));
    uncached.delete(url);
  }
}

/** @type {(file: RuntimeFile) => Promise<ArrayBuffer>} */
async function obtain(file) {
  if (!file.url.includes(".xz-")) return published(file, () => {});
  const url = `${file.url}.unpacked`;
  const cached = await fromCache(url);
  if (cached) return cached;

  const worker = runtimeFile("unpacker").then((script) => new Worker(scriptUrl(script)));
  // `send` can ignore a failure to create the worker, because `unpacked` reports that failure.
  const send = (/** @type {Uint8Array | null} */ piece) =>
    worker.then((ready) => ready.postMessage(piece)).catch(() => {});
  /** @type {Promise<ArrayBuffer | null>} */
  const unpacked = worker.then(
    (ready) =>
      new Promise((resolve, reject) => {
        ready.onmessage = ({ data }) => resolve(data);
        ready.onerror = reject;
      }),
  );
  try {
    const [bytes] = await Promise.all([unpacked, published(file, send).then(() => send(null))]);
    if (!bytes) throw new StartError("damaged");
    uncached.set(url, bytes);
    return bytes;
  } finally {
    worker.then((ready) => ready.terminate()).catch(() => {});
  }
}

/**
 * Returns the file as the site serves it, without unpacking it. It comes from the cache or from a
 * download, and `onPiece` gets its bytes as they arrive.
 * @type {(file: RuntimeFile, onPiece: (piece: Uint8Array) => void) => Promise<ArrayBuffer>}
 */
async function published(file, onPiece) {
  const cached = await fromCache(file.url, file.sha256);
  if (cached) {
    onPiece(new Uint8Array(cached));
    return cached;
  }
  const bytes = await download(file, onPiece);
  uncached.set(file.url, bytes);
  return bytes;
}

/**
 * Returns the cached bytes for this URL, but only if they have this `hash`. Without a `hash`, they
 * are checked against the one that was stored with them.
 * @type {(url: string, hash?: string) => Promise<ArrayBuffer | undefined>}
 */
async function fromCache(url, hash) {
  // With no service worker this is most likely a first visit. The cache is then empty, and looking
  // in it would delay the download.
  if (!serviceWorkers?.controller) return;
  try {
    const response = await caches.match(url, { cacheName: cacheName(built.release) });
    const bytes = await response?.arrayBuffer();
    const expected = hash ?? response?.headers.get(HASH_HEADER);
    return bytes && (await sha256(bytes)) === expected ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns a blob URL from which to start a worker. A worker made from a blob obeys the page's
 * content security policy, which one loaded from the site does not.
 * @param {ArrayBuffer} script
 */
export const scriptUrl = (script) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
