// The runtime's files: from the cache if they are there and intact, else downloaded and unpacked.

import { built } from "../platform/built.js";
import { sha256 } from "../platform/hex.js";
import { cacheName } from "../platform/home.js";
import { serviceWorkers } from "../platform/service-workers.js";
import { download } from "./network.js";
import { StartError } from "./start-error.js";

/** @import {RuntimeFile} from "../platform/built.js" */

const HASH_HEADER = "Content-SHA256";

/** Each file that was asked for, by its name. @type {Map<string, Promise<ArrayBuffer>>} */
const files = new Map();
/** What is yet to be put into the cache, by its address. @type {Map<string, ArrayBuffer>} */
const uncached = new Map();

/** The unpacked file. It is fetched once, and again only if that failed.
 * @type {(name: string) => Promise<ArrayBuffer>} */
export function runtimeFile(name) {
  let file = files.get(name);
  if (!file) {
    file = obtain(built.runtime[name]);
    files.set(name, file);
    file.catch(() => files.delete(name));
  }
  return file;
}

/** The next visit starts from these, and the service worker need not download them again. */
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
  // A worker that cannot be made rejects `unpacked`, so its failure is ignored here.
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

/** The file as the site has it.
 * @type {(file: RuntimeFile, onPiece: (piece: Uint8Array) => void) => Promise<ArrayBuffer>} */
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

/** The cached bytes, if they have this `hash`. By default, it is the one they were cached with.
 * @type {(url: string, hash?: string) => Promise<ArrayBuffer | undefined>} */
async function fromCache(url, hash) {
  // On a first visit there is nothing to find, and looking would hold up the download.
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

/** Unlike one loaded from the site, a worker made from a blob obeys the page's security policy.
 * @param {ArrayBuffer} script */
export const scriptUrl = (script) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
