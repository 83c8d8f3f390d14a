// What happens when a worker dies, or cannot be started.

import { built, say } from "../platform/built.js";
import { NO_TROUBLE, NO_WORK, withEngine } from "./state.js";

/** @import {GameEvent} from "../protocol.js" */
/** @import {Change, Failure, Start, State} from "./state.js" */

/** @type {Start} */
const USUAL_START = built.runtime.wasm ? "quick" : "plain";

/** The first death costs nothing. After the second, what Python was doing is given up, since that
 * may be the cause. The third ends in a failure, which the player may retry.
 * @type {(state: State, hasThrown: boolean) => Change} */
export function workerDied(state, hasThrown) {
  const { phase, start, deaths } = state.engine;
  const wasRunning = phase !== "starting";
  if (hasThrown && start === "quick") {
    // The quick start throws when it lacks a part of the interpreter, which is no request's fault.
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
  // A premove may need the very part that is missing. Failing the second time ends that circle.
  if (start !== "rescue" || hasRescueFailed) return fail(state, failure);
  // The quick start can still do everything but the one thing that it lacked.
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

/** Python writes the message, since only it knows that an import or an erase may be half done.
 * @type {(state: State, cause: string) => State} */
export function abandonWork(state, cause) {
  const { job } = state.work;
  const others = state.news.filter(({ type }) => type !== "begin_again");
  /** @type {GameEvent} */
  const abandon = { type: "abandon", job: job?.type ?? "", cause };
  // With no job, the screen's own work failed, and the screen would only ask for it again.
  const work = job ? NO_WORK : { ...NO_WORK, phase: /** @type {const} */ ("paused") };
  return { ...state, news: [...others, abandon], work };
}

/** Without the presses and the work. The premove stays.
 * @type {(state: State, cause: string) => State} */
const givenUp = (state, cause) => abandonWork({ ...state, presses: [], held: [] }, cause);

/** A new worker knows nothing of the last one's job, and has drawn nothing yet.
 * @type {(state: State) => State} */
function withJobAgain(state) {
  const { job } = state.work;
  const others = state.news.filter(({ type }) => type !== "begin_again" && type !== "sync");
  /** @type {GameEvent} */
  const event = job ? { type: "begin_again", job } : { type: "sync" };
  return { ...state, news: [...others, event], work: { ...state.work, next: {} } };
}

/** Whatever the last worker left unanswered is still in the state, and so is asked again.
 * @type {(state: State, start: Start) => Change} */
function restart(state, start) {
  const starting = withEngine(state, { phase: "starting", start, failure: null });
  return [{ ...starting, request: null }, [{ type: "start", start }]];
}
