// Downloads the runtime's files and reports the progress. Each download is checked against the hash
// that the build recorded, and is given up if it stalls.

import { sha256 } from "../platform/hex.js";
import { StartError } from "./start-error.js";

/** @import {RuntimeFile} from "../platform/built.js" */

const STALL_SECONDS = 15;

/**
 * The total size of all downloads that have not failed, and how many of those bytes have arrived.
 */
let expected = 0;
let arrived = 0;
/** Whether any download has failed. */
let hasFailed = false;
/** @type {(percent: number) => void} */
let onProgress = () => {};

/** @param {typeof onProgress} listener */
export function watchDownloads(listener) {
  onProgress = listener;
}

/** @type {(file: RuntimeFile, onPiece: (piece: Uint8Array) => void) => Promise<ArrayBuffer>} */
export async function download(file, onPiece) {
  const controller = new AbortController();
  // Give up if no bytes arrive for a while. Bytes of any file count, because on a slow link one
  // download may stand still while another moves. The timer counts its ticks and not the time on
  // the clock, so that a phone which slept does not wake to a failure.
  let seen = arrived;
  let quietSeconds = 0;
  const stallTimer = setInterval(() => {
    quietSeconds = seen === arrived ? quietSeconds + 1 : 0;
    seen = arrived;
    if (quietSeconds >= STALL_SECONDS) controller.abort();
  }, 1000);
  let length = 0;
  expected += file.size;
  try {
    // After any failed download, bypass the HTTP cache, which may hold the bad response.
    const cache = hasFailed ? "reload" : "default";
    const response = await fetch(file.url, { signal: controller.signal, cache });
    if (!response.ok || !response.body) throw new StartError("download");
    const reader = response.body.getReader();
    const bytes = new Uint8Array(file.size);
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const piece = part.value;
      if (length + piece.length > file.size) throw new StartError("damaged");
      bytes.set(piece, length);
      length += piece.length;
      arrived += piece.length;
      onPiece(piece);
      onProgress(Math.floor((100 * arrived) / expected));
    }
    // A page served over plain http has no `crypto.subtle`, so there only the length is checked.
    const isIntact = crypto.subtle
      ? (await sha256(bytes.buffer)) === file.sha256
      : length === file.size;
    if (!isIntact) throw new StartError("damaged");
    return bytes.buffer;
  } catch (error) {
    hasFailed = true;
    expected -= file.size;
    arrived -= length;
    if (error instanceof StartError) throw error;
    throw new StartError(controller.signal.aborted ? "stalled" : "download");
  } finally {
    clearInterval(stallTimer);
  }
}
