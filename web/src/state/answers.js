// What Python is asked next, and what its answers change. It gets one request at a time.

import { say } from "../platform/built.js";
import { stillUnsaved } from "./premove.js";
import { announcing, isAtRest, isUp, NO_TROUBLE, NO_WORK, withEngine, withToast } from "./state.js";
import { abandonWork, fail } from "./workers.js";

/** @import {Answer, GameEvent, Job, SliceResponse} from "../protocol.js" */
/** @import {Change, Command, PlayRequest, State, Work} from "./state.js" */

/** The player's moves go first. Slices of long work fill the time between them.
 * @type {(state: State) => Change} */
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

/** Python has answered a request to play, and its writes are saved.
 * @type {(state: State, answer: Answer) => Change} */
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
    // Any sooner, these two would compete with Python's start.
    commands.push({ type: "look_for_site" }, { type: "keep_offline" });
  }
  const [told, toastCommands] = withToast(next, answer.toast || state.toast);
  return [told, [...toastCommands, ...commands]];
}

/** Without all that the request carried. What came in since it was sent is still to be answered.
 * @type {(state: State, request: PlayRequest) => State} */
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

/** A slice of long work is done. @type {(state: State, response: SliceResponse, next: Work["next"]) => Change} */
export function sliced(state, { is_busy, has_job, sends, effect }, next) {
  /** @type {Work} */
  const work = is_busy ? { phase: "due", next, job: has_job ? state.work.job : null } : NO_WORK;
  const news = sends ? [...state.news, sends] : state.news;
  return [{ ...state, request: null, work, news }, effect ? [effect] : []];
}

/** Python raised an exception, or could not read the request. It has written nothing for it.
 * @type {(state: State, cause: string) => Change} */
export function refused(state, cause) {
  const { request, engine } = state;
  if (request?.type !== "play") return [abandonWork({ ...state, request: null }, cause), []];
  const rest = { ...withoutRequest(state, request), held: [] };
  const error = say("error", { cause });
  if (engine.phase === "ready") return withToast(rest, error);
  // Python has drawn nothing yet. If a move or a press may be the cause, it is asked without those.
  const mayBeInput = request.premove !== null || request.presses > 0;
  const withNews = { ...rest, news: state.news };
  return mayBeInput ? withToast(withNews, error) : fail(withNews, "engine");
}
