// One download: checked against the build's hash, and given up if it stalls.

import { sha256 } from "../platform/hex.js";

/** @import {RuntimeFile} from "../platform/built.js" */

const STALL_SECONDS = 15;

export class DownloadError extends Error {
  /** @param {"download" | "damaged" | "stalled"} failure */
  constructor(failure) {
    super(failure);
    this.failure = failure;
  }
}

/** The pieces that have arrived, of all files: on a slow link one may starve while another moves. */
let pieces = 0;
/** Whether any download has failed. */
let hasFailed = false;

/** @typedef {(piece: Uint8Array, length: number) => void} OnPiece `length` is the total so far. */

/** @type {(file: RuntimeFile, onPiece: OnPiece) => Promise<ArrayBuffer>} */
export async function download(file, onPiece) {
  const controller = new AbortController();
  // Counts ticks, not the time, so that a phone which slept does not wake to a failure.
  let seen = pieces;
  let quietSeconds = 0;
  const stallTimer = setInterval(() => {
    quietSeconds = seen === pieces ? quietSeconds + 1 : 0;
    seen = pieces;
    if (quietSeconds >= STALL_SECONDS) controller.abort();
  }, 1000);
  try {
    // After a failure the HTTP cache may hold the bad answer.
    const cache = hasFailed ? "reload" : "default";
    const response = await fetch(file.url, { signal: controller.signal, cache });
    if (!response.ok || !response.body) throw new DownloadError("download");
    const reader = response.body.getReader();
    const bytes = new Uint8Array(file.size);
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (length + part.value.length > file.size) throw new DownloadError("damaged");
      bytes.set(part.value, length);
      length += part.value.length;
      pieces++;
      onPiece(part.value, length);
    }
    // Plain http has no `subtle`; the length must do there.
    const isIntact = crypto.subtle
      ? (await sha256(bytes.buffer)) === file.sha256
      : length === file.size;
    if (!isIntact) throw new DownloadError("damaged");
    return bytes.buffer;
  } catch (error) {
    hasFailed = true;
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(controller.signal.aborted ? "stalled" : "download");
  } finally {
    clearInterval(stallTimer);
  }
}
