// The one loop: events -> engine -> save -> draw. While there are none, it asks for slices of work.

import { attempt } from "../platform/attempt.js";
import { say } from "../platform/built.js";
import { localDate, minutesToMidnight } from "../platform/clock.js";
import { randomHex } from "../platform/hex.js";
import { HOME } from "../platform/home.js";
import { kept } from "../platform/kept.js";
import * as storage from "../platform/storage.js";
import { EDITION, early } from "./early.js";
import { premove, release } from "./premove.js";

/** @import {Answer, Effect, GameEvent, Slice, View} from "../protocol.js" */

const TAB = "mastermind:tab";
export const SYNC = { type: "sync" };

/**
 * @typedef {object} Listener
 * @property {(answer: Partial<Answer>) => void} answered
 * @property {(effect: Effect) => void} effect
 */

/**
 * @param {{ask: (request: any) => Promise<any>, isUp: () => boolean}} engine
 * @param {Listener} listener
 */
export function createLoop({ ask, isUp }, listener) {
  let tab = attempt(() => sessionStorage.getItem(TAB)) ?? null;
  /** None until Python has answered. @type {View | undefined} */
  let view;
  /** @type {{event: GameEvent, isPress: boolean}[]} */
  const queue = [];
  /** The keys that the engine read last time, and will most likely read again. @type {string[]} */
  let keys = [];
  /** What the next slice is told, while there is work. @type {Omit<Slice, "type"> | undefined} */
  let slice;
  let entropy = randomHex(24);
  /** The event that began the job in hand. @type {GameEvent | undefined} */
  let job;
  /** After a slice has failed, work is stalled until the next press. */
  let [hasBegun, isRunning, isStalled] = [false, false, false];

  /** Input waits for the answer to a press, and for nothing else.
   * @type {(event: GameEvent, isPress?: boolean) => void} */
  function send(event, isPress = false) {
    if (!hasBegun) return;
    queue.push({ event, isPress });
    isStalled &&= !isPress;
    run();
  }

  async function run() {
    if (isRunning || !hasBegun) return;
    isRunning = true;
    try {
      while (queue.length > 0 || premove() || slice) {
        await (queue.length > 0 || premove() ? play() : work());
      }
    } finally {
      isRunning = false;
    }
  }

  async function play() {
    const [held, events] = [premove(), queue.map(({ event }) => event)];
    const stored = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
    // The engine is pure, so time and entropy travel with each request.
    const clock = { now: Date.now(), date: localDate(), minutes_to_midnight: minutesToMidnight() };
    const moment = { ...clock, entropy, home: HOME, locale: navigator.language };
    const response = await ask({ type: "play", premove: held, events, moment, tab, stored });
    /** @type {Answer | undefined} */
    const answer = response.answer;
    if (!response.error) {
      keys = answer ? response.keys : [...new Set([...keys, ...response.keys])];
      // If another tab wrote meanwhile, the events stay in line and are answered afresh.
      if (!answer || !(await storage.exclusively(() => save(answer, stored)))) return;
    }
    job = events[answer?.job ?? -1] ?? job;
    queue.splice(0, events.length);
    release(held);
    entropy = randomHex(24);
    // What waited for Python may be the cause, and the page must not stay without it.
    if (!view && (held || events.length > 1)) queue.push({ event: events[0], isPress: true });
    listener.answered(answer ?? { hint: say("error", { cause: response.error }) });
    for (const effect of answer?.effects ?? []) listener.effect(effect);
  }

  /** @type {(answer: Answer, stored: Record<string, string | null>) => boolean} */
  function save(answer, stored) {
    if (keys.some((key) => storage.read(key) !== stored[key])) return false;
    storage.commit(answer.writes);
    ({ tab, view } = answer);
    slice = answer.is_busy && !isStalled ? (slice ?? {}) : undefined;
    attempt(() => sessionStorage.setItem(TAB, answer.tab));
    kept.path.remove();
    kept.view.write({ edition: EDITION, view });
    const landing = answer.landing === "same" ? view : answer.landing;
    if (storage.hasUnsaved()) kept.landing.remove();
    else if (landing) kept.landing.write({ edition: EDITION, view: landing });
    return true;
  }

  async function work() {
    const response = await ask({ type: "slice", ...slice });
    const { error, writes, resumes } = response;
    slice = response.is_busy ? { resumes } : undefined;
    isStalled = Boolean(error);
    if (error) listener.answered({ hint: say("error", { cause: error }) });
    // A new worker knows nothing of the job that the last one was doing.
    else if (job && !response.has_job && !response.sends) send(job);
    if (!response.has_job) job = undefined;
    if (response.wants_storage) slice = { resumes, stored: await storage.readAll() };
    if (writes) {
      slice = { resumes, refusal: await storage.exclusively(() => storage.commitSlice(writes)) };
    }
    if (response.sends) send(response.sends);
    if (response.effect) listener.effect(response.effect);
  }

  const owesAnswer = () => (hasBegun ? queue.some(({ isPress }) => isPress) : early.isWaiting());

  return {
    send,
    run,
    /** Each time that a worker has started. */
    begin() {
      const events = hasBegun ? [SYNC] : early.events();
      queue.push(...events.map((event) => ({ event, isPress: !hasBegun })));
      hasBegun = true;
      run();
    },
    /** @type {(event: GameEvent, name?: string) => void} */
    press: (event, name) => (hasBegun ? send(event, true) : early.press(event, name)),
    view: () => view ?? early.shown(),
    path: () => (view ? [] : early.path()),
    owesAnswer,
    /** The player has asked for something that only Python can show. */
    isWaiting: () => Boolean(premove()?.sent) || owesAnswer(),
    isIdle: () => queue.length === 0 && !premove() && !slice,
    isUp,
  };
}

/** @typedef {ReturnType<typeof createLoop>} Loop */
