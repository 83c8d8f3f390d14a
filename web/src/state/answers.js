// Decides which request to send to Python next, and applies Python's answers to the state. Python
// gets one request at a time.

import { say } from "../platform/built.js";
import { stillUnsaved } from "./premove.js";
import { announcing, isAtRest, isUp, NO_TROUBLE, NO_WORK, withEngine, withToast } from "./state.js";
import { abandonWork, fail } from "./workers.js";

/** @import {Answer, GameEvent, Job, SliceResponse} from "../protocol.js" */
/** @import {Change, Command, PlayRequest, State, Work} from "./state.js" */

/**
 * Sends Python its next request, if it is free. Moves and other events go first. When there are
 * none, Python is asked for the next slice of long work, such as a review.
 * @type {(state: State) => Change}
 */
export function askNext(state) {
  if (!isUp(state) || state.request) return [state, []];
  if (isAtRest(state)) {
    const hadTrouble = state.engine.deaths > 0 || state.engine.hasRescueFailed;
    return [hadTrouble ? withEngine(state, NO_TROUBLE) : state, []];
  }
  const { premove, news, presses, work } = state;
  if (!premove && news.length === 0 && presses.length === 0) {
    return [{ ...state, request: { type: "slice" } }, [{ type: "slice", next: work.next }]];
  }
  /** @type {PlayRequest} */
  const request = { type: "play", premove, news: news.length, presses: presses.length };
  return [{ ...state, request }, [{ type: "play", premove, events: eventsOf(request, state) }]];
}

/** @type {(request: PlayRequest, state: State) => GameEvent[]} */
function eventsOf(request, { news, presses }) {
  const pressed = presses.slice(0, request.presses).map(({ event }) => event);
  return [...news.slice(0, request.news), ...pressed];
}

/**
 * Applies Python's answer to a "play" request. The answer's writes are already saved by then.
 * @type {(state: State, answer: Answer) => Change}
 */
export function answered(state, answer) {
  const { request } = state;
  if (request?.type !== "play") return [state, []];
  const next = {
    ...withEngine(withoutRequest(state, request), { phase: "ready" }),
    view: answer.view,
    work: workAfter(state, request, answer),
    hasRounds: answer.has_rounds,
  };
  /** @type {Command[]} */
  const commands = [...announcing(answer.spoken), ...answer.effects];
  if (answer.has_rounds && !state.hasRounds) commands.push({ type: "ask_to_persist" });
  if (!answer.view.row) commands.push({ type: "look_for_release" });
  if (state.engine.phase === "catching_up") {
    // These two wait for Python's first answer, so that they do not slow down its start.
    commands.push({ type: "look_for_site" }, { type: "keep_offline" });
  }
  const [told, toastCommands] = withToast(next, answer.toast || state.toast);
  return [told, [...toastCommands, ...commands]];
}

/**
 * Returns the state without the request, and without the events and the premove that it carried.
 * Anything that came in after the request was sent stays, to be sent next.
 * @type {(state: State, request: PlayRequest) => State}
 */
function withoutRequest(state, request) {
  return {
    ...state,
    request: null,
    news: state.news.slice(request.news),
    presses: state.presses.slice(request.presses),
    premove: stillUnsaved(state.premove, request.premove),
  };
}

/** @type {(state: State, request: PlayRequest, answer: Answer) => Work} */
function workAfter(state, request, answer) {
  const { work } = state;
  if (!answer.is_busy) return NO_WORK;
  if (work.phase === "paused" && request.presses === 0) return work;
  if (answer.job === null) return { ...work, phase: "due" };
  const job = /** @type {Job} */ (eventsOf(request, state)[answer.job]);
  return { ...work, phase: "due", job };
}

/**
 * Applies the result of one slice of long work, and notes whether more slices are needed.
 * @type {(state: State, response: SliceResponse, next: Work["next"]) => Change}
 */
export function sliced(state, { is_busy, has_job, sends, effect }, next) {
  /** @type {Work} */
  const work = is_busy ? { phase: "due", next, job: has_job ? state.work.job : null } : NO_WORK;
  const news = sends ? [...state.news, sends] : state.news;
  return [{ ...state, request: null, work, news }, effect ? [effect] : []];
}

/**
 * Handles a request that failed because Python raised an exception or could not read it. Nothing
 * was written to storage for that request.
 * @type {(state: State, cause: string) => Change}
 */
export function refused(state, cause) {
  const { request, engine } = state;
  if (request?.type !== "play") return [abandonWork({ ...state, request: null }, cause), []];
  const rest = { ...withoutRequest(state, request), held: [] };
  const error = say("error", { cause });
  if (engine.phase === "ready") return withToast(rest, error);
  // The first request after a start has failed. If it carried a move or a press, that may be the
  // cause, so ask again without them. Otherwise the start counts as failed.
  const mayBeInput = request.premove !== null || request.presses > 0;
  const withNews = { ...rest, news: state.news };
  return mayBeInput ? withToast(withNews, error) : fail(withNews, "engine");
}
