// One request to Python, with the reading and writing of storage that it takes. Each ends in one
// message, unless its worker dies first.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";
import { localDate, minutesToMidnight } from "../platform/clock.js";
import { randomHex } from "../platform/hex.js";
import { HOME, PAGE_FILE } from "../platform/home.js";
import { isJobRunningElsewhere } from "../platform/job-lock.js";
import * as storage from "../platform/storage.js";
import { keepViews } from "./arrival.js";

/** @import {Python} from "../engine/engine.js" */
/** @import {Answer, PlayResponse, Refusal, SliceResponse} from "../protocol.js" */
/** @import {Command, Message, Work} from "../state/state.js" */

const TAB_KEY = "mastermind:tab";

/** The tab's stack of places, as Python wrote it. */
let tab = attempt(() => sessionStorage.getItem(TAB_KEY)) ?? null;
/** The keys that Python read last time, and will most likely read again. @type {string[]} */
let keys = [];

/** Asks until Python has been handed every key that it reads, and no other tab has changed one.
 * @type {(python: Python, command: Command & {type: "play"}, dispatch: (message: Message) => void) => Promise<void>} */
export async function play(python, { premove, events }, dispatch) {
  const entropy = randomHex(24);
  while (python.isAlive()) {
    const stored = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    const moment = momentNow(entropy);
    /** @type {PlayResponse | Refusal} */
    const response = await python.ask({ type: "play", premove, events, moment, tab, stored });
    if ("error" in response) return dispatch({ type: "refused", cause: response.error });
    const { answer } = response;
    keys = answer ? response.keys : [...new Set([...keys, ...response.keys])];
    if (!answer) continue;
    // A dead worker's request is sent again, so saving its answer would play it twice.
    const isSaved = await storage.exclusively(() => python.isAlive() && save(answer, stored));
    if (isSaved) return dispatch({ type: "answered", answer });
  }
}

/** Python is pure, so time and entropy travel with each request. @param {string} entropy */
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

/** Returns false, and writes nothing, if another tab has written since `stored` was read.
 * @type {(answer: Answer, stored: Record<string, string | null>) => boolean} */
function save(answer, stored) {
  if (keys.some((key) => storage.read(key) !== stored[key])) return false;
  storage.commit(answer.writes);
  tab = answer.tab;
  attempt(() => sessionStorage.setItem(TAB_KEY, answer.tab));
  keepViews(answer);
  return true;
}

/** @type {(python: Python, given: Work["next"], dispatch: (message: Message) => void) => Promise<void>} */
export async function slice(python, given, dispatch) {
  /** @type {SliceResponse | Refusal} */
  const response = await python.ask({ type: "slice", ...given });
  if ("error" in response) return dispatch({ type: "refused", cause: response.error });
  const { resumes, wants_storage, writes } = response;
  /** @type {Work["next"]} */
  const next = { resumes };
  if (wants_storage) {
    // The lock is asked about first, since a job that ends meanwhile also removes its note.
    next.has_job_elsewhere = await isJobRunningElsewhere();
    next.stored = await storage.readAll();
  }
  if (writes) next.refusal = await storage.exclusively(() => storage.commitSlice(writes));
  if (python.isAlive()) dispatch({ type: "sliced", response, next });
}
