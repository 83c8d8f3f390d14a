// Decides what to do when the worker that runs Python dies or cannot be started. docs/starting.md
// has the rules as a table.

import { built, say } from "../platform/built.js";
import { NO_TROUBLE, NO_WORK, withEngine } from "./state.js";

/** @import {GameEvent} from "../protocol.js" */
/** @import {Change, Failure, Start, State} from "./state.js" */

/** @type {Start} */
const USUAL_START = built.runtime.wasm ? "quick" : "plain";

/**
 * Handles the death of the worker. After the first death, a new worker gets the same request. After
 * the second, the presses and the long work are dropped, since they may be the cause. After the
 * third, the page stops and lets the player try again.
 * @type {(state: State, hasThrown: boolean) => Change}
 */
export function workerDied(state, hasThrown) {
  const { phase, start, deaths } = state.engine;
  const wasRunning = phase !== "starting";
  if (hasThrown && start === "quick") {
    // The cut-down interpreter throws when it needs a part that was cut out. Switch to the whole
    // interpreter, and do not count this as a death.
    return restart(withJobAgain(state), wasRunning ? "rescue" : "plain");
  }
  const counted = withEngine(state, { deaths: deaths + 1 });
  if (deaths === 0) return restart(withJobAgain(counted), start);
  if (deaths > 1) return fail(withJobAgain(counted), "engine");
  return restart(wasRunning ? givenUp(counted, say("too_much")) : counted, start);
}

/** @type {(state: State, failure: Failure) => Change} */
export function startFailed(state, failure) {
  const { start, hasRescueFailed } = state.engine;
  // Only the first failed rescue goes back to the quick start. The premove is sent again and may
  // need the same missing part, so the two starts could otherwise alternate for ever.
  if (start !== "rescue" || hasRescueFailed) return fail(state, failure);
  // The whole interpreter could not be started. Drop the action that needed it, and go back to the
  // cut-down one, which can do everything else.
  const refused = givenUp(withEngine(state, { hasRescueFailed: true }), say("needs_more"));
  return restart(refused, "quick");
}

/** @type {(state: State) => Change} */
export function retry(state) {
  return state.engine.phase === "failed" ? restart(state, state.engine.start) : [state, []];
}

/** @type {(state: State, failure: Failure) => Change} */
export function fail(state, failure) {
  const failed = withEngine(state, { phase: "failed", failure, start: USUAL_START, ...NO_TROUBLE });
  return [{ ...failed, request: null, held: [] }, [{ type: "look_for_site" }]];
}

/**
 * Gives up the long work, and queues an "abandon" event for Python. Python words the message for
 * the player, because only it knows that an import or an erase may be half done.
 * @type {(state: State, cause: string) => State}
 */
export function abandonWork(state, cause) {
  const { job } = state.work;
  const others = state.news.filter(({ type }) => type !== "begin_again");
  /** @type {GameEvent} */
  const abandon = { type: "abandon", job: job?.type ?? "", cause };
  // If there is no job, such as an import, then the failed work was for the current screen. Pause
  // it, or that screen would ask for the same work again at once.
  const work = job ? NO_WORK : { ...NO_WORK, phase: /** @type {const} */ ("paused") };
  return { ...state, news: [...others, abandon], work };
}

/**
 * Forgets all that was queued for Python: unanswered presses, delayed input, and a running job such
 * as an import. The row that the player has typed (the premove) stays.
 * @type {(state: State, cause: string) => State}
 */
const givenUp = (state, cause) => abandonWork({ ...state, presses: [], held: [] }, cause);

/**
 * Queues the first event for a new worker. If the dead worker was running a job, such as an import,
 * the event begins that job again. Otherwise it just asks Python to draw the screen.
 * @type {(state: State) => State}
 */
function withJobAgain(state) {
  const { job } = state.work;
  const others = state.news.filter(({ type }) => type !== "begin_again" && type !== "sync");
  /** @type {GameEvent} */
  const event = job ? { type: "begin_again", job } : { type: "sync" };
  return { ...state, news: [...others, event], work: { ...state.work, next: {} } };
}

/**
 * Starts a new worker. Whatever the last one left unanswered is still in the state, so it will be
 * sent again.
 * @type {(state: State, start: Start) => Change}
 */
function restart(state, start) {
  const starting = withEngine(state, { phase: "starting", start, failure: null });
  return [{ ...starting, request: null }, [{ type: "start", start }]];
}
