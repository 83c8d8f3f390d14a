// Keeps a worker with Python alive. A request outlives the worker that it was first sent to.

import { built, say } from "../platform/built.js";
import { randomHex } from "../platform/hex.js";
import { saveSetting, setting } from "../platform/settings.js";
import { cacheDownloads, runtimeFile, scriptUrl } from "./files.js";
import { DownloadError } from "./network.js";

/** @typedef {DownloadError["failure"] | "file" | "wasm" | "engine"} Failure */

const ANSWER_SECONDS = 10;
const MOST_RESTARTS = 2;
const PLAIN_FILES = ["plain_wasm", "plain_library", "micropip", "wheel"];

const keepToThePlainStart = () =>
  cacheDownloads().then(() => saveSetting("plain", built.release), console.error);

/** @param {{loading: () => void, started: () => void, failed: (cause: Failure) => void}} listener */
export function createEngine(listener) {
  /** @type {{request: {type: string}, resolve: (response: any) => void} | undefined} */
  let pending;
  /** Only one that has started. @type {Worker | undefined} */
  let worker;
  /** The quick start lacks most of the interpreter. After a miss, the plain one has it all. */
  let isPlain = !built.runtime.wasm || setting("plain") === built.release;
  let [restarts, lostSlices, watchdog] = [0, 0, 0];
  let answerSeconds = ANSWER_SECONDS;

  /** A start has no deadline, since a slow device cannot be told from one that hangs. */
  async function start(isAfterMiss = false) {
    if (location.protocol === "file:") return listener.failed("file");
    if (typeof WebAssembly !== "object") return listener.failed("wasm");
    const names = isPlain ? PLAIN_FILES : ["wasm", "library"];
    const arriving = Promise.all(
      ["worker", "language", ...names].map((name) => built.runtime[name] && runtimeFile(name)),
    );
    // Drawing waits until the files have been asked for.
    listener.loading();
    try {
      const [script, language, bytes, library, micropip, wheel] = await arriving;
      const spawned = spawn(script); // It reads its script while the page compiles.
      const installation = wheel && { micropip, wheel, wheelName: built.wheel_name };
      spawned.postMessage({
        wasm: await WebAssembly.compile(bytes),
        library,
        language,
        installation,
      });
    } catch (error) {
      isPlain = !built.runtime.wasm;
      if (!isAfterMiss)
        return listener.failed(error instanceof DownloadError ? error.failure : "engine");
      answer({ error: say("needs_more") });
      start();
    }
  }

  /** @param {ArrayBuffer} script */
  function spawn(script) {
    const url = scriptUrl(script);
    const lock = `mastermind:worker:${randomHex(8)}`;
    const spawned = new Worker(url, { name: lock });
    spawned.onerror = () => replace(spawned, true);
    spawned.onmessage = ({ data }) => {
      if (typeof data === "string") return answer(JSON.parse(data));
      // A worker that is killed fires no event, but it does let go of its lock.
      if (data.hasLock) return navigator.locks.request(lock, () => replace(spawned));
      URL.revokeObjectURL(url);
      if (isPlain) keepToThePlainStart();
      // A device that starts slowly also answers slowly.
      answerSeconds = Math.max(ANSWER_SECONDS, data.startSeconds);
      worker = spawned;
      send();
      listener.started();
    };
    return spawned;
  }

  function send() {
    const asked = worker;
    if (!asked || !pending) return;
    asked.postMessage(JSON.stringify(pending.request));
    // Counts ticks, not the time, so that a phone which slept does not wake to a restart.
    let ticks = 0;
    watchdog = window.setInterval(() => ++ticks >= answerSeconds && replace(asked), 1000);
  }

  /** @param {unknown} response */
  function answer(response) {
    clearInterval(watchdog);
    restarts = 0;
    pending?.resolve(response);
    pending = undefined;
  }

  /** @type {(dead: Worker, hasThrown?: boolean) => void} */
  function replace(dead, hasThrown) {
    // One death may be noticed in several ways.
    if (!dead.onmessage) return;
    dead.onmessage = null;
    dead.terminate();
    clearInterval(watchdog);
    const [hadStarted, isMiss] = [worker === dead, hasThrown && !isPlain];
    worker = undefined;
    isPlain ||= Boolean(isMiss);
    // Its work has died with it, and gets one more try: it may have been the cause.
    const wasWorking = !isMiss && pending?.request.type === "slice";
    if (wasWorking && ++lostSlices % 2 === 0) answer({ error: say("too_much") });
    if (++restarts <= MOST_RESTARTS) return void start(isMiss && hadStarted);
    [restarts, isPlain] = [0, !built.runtime.wasm];
    listener.failed("engine");
  }

  /** One request at a time. @type {(request: {type: string}) => Promise<any>} */
  function ask(request) {
    return new Promise((resolve) => {
      pending = { request, resolve };
      send();
    });
  }

  return { start, ask, isUp: () => worker !== undefined };
}
