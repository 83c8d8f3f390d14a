// Sends a request to Python, and does the reading and writing of storage that the request needs.
// Each request ends by dispatching one message to `update`, unless the worker dies first.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";
import { localDate, minutesToMidnight } from "../platform/clock.js";
import { freshEntropy } from "../platform/hex.js";
import { HOME, PAGE_FILE } from "../platform/home.js";
import { isJobRunningElsewhere } from "../platform/job-lock.js";
import * as storage from "../platform/storage.js";
import { keepViews } from "./arrival.js";

/** @import {Python} from "../engine/engine.js" */
/** @import {Answer, PlayResponse, Refusal, SliceResponse} from "../protocol.js" */
/** @import {Command, Message, Work} from "../state/state.js" */

const TAB_KEY = "mastermind:tab";

/**
 * This tab's state as Python wrote it, with its stack of open screens. The shell only stores it.
 */
let tab = attempt(() => sessionStorage.getItem(TAB_KEY)) ?? null;
/**
 * The storage keys that Python read last time, and will most likely read again.
 * @type {string[]}
 */
let keys = [];

/**
 * Sends the premove and the events to Python, and saves the answer. The request is repeated if
 * Python needs storage keys that it was not given, or if another tab has changed one meanwhile.
 * @type {(python: Python, command: Command & {type: "play"},
 *   dispatch: (message: Message) => void) => Promise<void>}
 */
export async function play(python, { premove, events }, dispatch) {
  const entropy = freshEntropy();
  while (python.isAlive()) {
    const stored = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    const moment = momentNow(entropy);
    /** @type {PlayResponse | Refusal} */
    const response = await python.ask({ type: "play", premove, events, moment, tab, stored });
    if ("error" in response) return dispatch({ type: "refused", cause: response.error });
    const { answer } = response;
    keys = answer ? response.keys : [...new Set([...keys, ...response.keys])];
    if (!answer) continue;
    // If the worker has died meanwhile, its answer is not saved. The next worker gets the same
    // request, so the move would be played twice.
    const isSaved = await storage.exclusively(() => python.isAlive() && save(answer, stored));
    if (isSaved) return dispatch({ type: "answered", answer });
  }
}

/**
 * Returns what Python cannot find out by itself, such as the time, the date and random bytes.
 * @param {string} entropy
 */
function momentNow(entropy) {
  return {
    now: Date.now(),
    date: localDate(),
    minutes_to_midnight: minutesToMidnight(),
    entropy,
    home: HOME + PAGE_FILE,
    locale: navigator.language,
    is_wide: matchMedia("(min-width: 44em) and (min-height: 32em)").matches,
    host: built.host,
  };
}

/**
 * Saves an answer to storage, and returns true. Returns false and writes nothing if another tab has
 * changed one of the keys that Python read.
 * @type {(answer: Answer, stored: Record<string, string | null>) => boolean}
 */
function save(answer, stored) {
  if (keys.some((key) => storage.read(key) !== stored[key])) return false;
  storage.commit(answer.writes);
  tab = answer.tab;
  attempt(() => sessionStorage.setItem(TAB_KEY, answer.tab));
  keepViews(answer);
  return true;
}

/**
 * @type {(python: Python, given: Work["next"], dispatch: (message: Message) => void) =>
 *   Promise<void>}
 */
export async function slice(python, given, dispatch) {
  /** @type {SliceResponse | Refusal} */
  const response = await python.ask({ type: "slice", ...given });
  if ("error" in response) return dispatch({ type: "refused", cause: response.error });
  const { resumes, wants_storage, writes } = response;
  /** @type {Work["next"]} */
  const next = { resumes };
  if (wants_storage) {
    // Check the lock before reading storage. In the other order, another tab's import could end in
    // between. We would then see its "in progress" note but no lock, as if it had been cut off.
    next.has_job_elsewhere = await isJobRunningElsewhere();
    next.stored = await storage.readAll();
  }
  if (writes) next.refusal = await storage.exclusively(() => storage.commitSlice(writes));
  if (python.isAlive()) dispatch({ type: "sliced", response, next });
}
