// All that the shell remembers, and the words in which `update` is told of the world and acts on it.
// docs/architecture.md has the rules of the wait as a table.

/** @import {Answer, Effect, GameEvent, Premove, Slice, SliceResponse, View} from "../protocol.js" */
/** @import {Press} from "./double-press.js" */
/** @import {Input} from "./input.js" */

/**
 * @typedef {object} State
 * @property {Engine} engine
 * @property {View} view What Python drew last. On arrival, what it left for this visit.
 * @property {PendingPress[]} presses The presses that Python has yet to answer, oldest first.
 * @property {GameEvent[]} news Other events that it has yet to answer. No input waits for these.
 * @property {StoredPremove | null} premove The row as the player edited it, until Python has saved it.
 * @property {Request | null} request What the worker is answering now.
 * @property {Input[]} held Input that came while Python owed an answer, oldest first.
 * @property {Press | null} lastPress The latest input, if a second one could make it a double press.
 * @property {Work} work Long work, such as a review or an import.
 * @property {string} toast A message that is shown until the next input.
 * @property {string[]} dismissed The notices that the player has closed.
 * @property {boolean} isSiteGone Whether the site has moved or closed.
 * @property {boolean | null} hasRounds Whether any round is finished. Unknown until Python answers.
 */

/**
 * @typedef {object} Engine
 * @property {Phase} phase
 * @property {Start} start
 * @property {Failure | null} failure Why the phase is "failed".
 * @property {number} deaths How many workers have died since Python last had nothing left to do.
 * @property {boolean} hasRescueFailed Whether a rescue has failed in that same time.
 * @property {number} downloaded How much of the runtime has arrived, in percent.
 */

/**
 * - "starting": the runtime is downloading, or Python is starting in a new worker.
 * - "catching_up": Python has started, and is answering all that happened meanwhile.
 * - "ready": the view is Python's own.
 * - "failed": nothing more happens until the player retries.
 * @typedef {"starting" | "catching_up" | "ready" | "failed"} Phase
 */

/**
 * The quick start lacks most of the interpreter, and the plain one has it all. A "rescue" is a plain
 * start after a quick one has trapped in play. If a rescue fails, the quick start is used again.
 * @typedef {"quick" | "plain" | "rescue"} Start
 */

/** @typedef {"download" | "damaged" | "stalled" | "file" | "wasm" | "engine"} Failure */

/**
 * A press, and what the page shows for it while Python is not up.
 * @typedef {object} PendingPress
 * @property {GameEvent} event
 * @property {string} name Of a screen or an overlay that the build drew.
 * @property {string} [coming] What the loading screen calls the screen that is coming.
 */

/** `path` leads to its board, for a later visit. @typedef {Premove & {path: PendingPress[]}} StoredPremove */

/**
 * In a request to play, `news` and `presses` count how many of each were sent.
 * @typedef {{type: "play", premove: StoredPremove | null, news: number, presses: number}} PlayRequest
 * @typedef {PlayRequest | {type: "slice"}} Request
 */

/**
 * @typedef {object} Work
 * @property {"none" | "due" | "paused"} phase Work that has failed is paused until the next press.
 * @property {Omit<Slice, "type">} next What the next slice is told.
 * @property {import("../protocol.js").Job | null} job The event that began the job in hand.
 */

/**
 * @typedef {(
 *   | {type: "input", input: Input}
 *   | {type: "news", event: GameEvent}
 *   | {type: "storage_changed"}
 *   | {type: "downloaded", percent: number}
 *   | {type: "start_failed", failure: Failure}
 *   | {type: "retry"}
 *   | {type: "worker_started"}
 *   | {type: "worker_died", hasThrown: boolean}
 *   | {type: "answered", answer: Answer}
 *   | {type: "sliced", response: SliceResponse, next: Work["next"]}
 *   | {type: "refused", cause: string}
 *   | {type: "dismiss", notice: string}
 *   | {type: "site_seen", isGone: boolean}
 * )} Message
 */

/**
 * @typedef {(
 *   | {type: "start", start: Start}
 *   | {type: "play", premove: StoredPremove | null, events: GameEvent[]}
 *   | {type: "slice", next: Work["next"]}
 *   | PageCommand
 * )} Command
 * @typedef {(
 *   | {type: "announce", sentence: string}
 *   | Effect
 *   | {type: "move_focus", pegs: number}
 *   | {type: "ask_to_persist"}
 *   | {type: "look_for_site"}
 *   | {type: "look_for_release"}
 *   | {type: "keep_offline"}
 * )} PageCommand
 */

/** The next state, and what the runner is to do. @typedef {[State, Command[]]} Change */

/** What is forgotten about dead workers once Python has nothing left to do. */
export const NO_TROUBLE = { deaths: 0, hasRescueFailed: false };

/** @type {Work} */
export const NO_WORK = { phase: "none", next: {}, job: null };

/**
 * @param {object} arrival
 * @param {boolean} arrival.isNewVisit
 * @param {Start} arrival.start
 * @param {View} arrival.view
 * @param {PendingPress[]} arrival.presses
 * @param {StoredPremove | null} arrival.premove
 * @returns {State}
 */
export function firstState({ isNewVisit, start, ...fromStorage }) {
  return {
    ...fromStorage,
    engine: { phase: "starting", start, failure: null, downloaded: 0, ...NO_TROUBLE },
    news: [{ type: "arrive", is_new_visit: isNewVisit }],
    request: null,
    held: [],
    lastPress: null,
    work: NO_WORK,
    toast: "",
    dismissed: [],
    isSiteGone: false,
    hasRounds: null,
  };
}

/** Whether a worker is there to answer. @param {State} state */
export const isUp = ({ engine }) => engine.phase === "catching_up" || engine.phase === "ready";

/** Whether Python is on its way, but has yet to draw. @param {State} state */
export const isLoading = ({ engine }) => engine.phase !== "ready" && engine.phase !== "failed";

/** Whether Python has nothing to answer and no work to do. @param {State} state */
export function isAtRest({ presses, news, premove, request, work }) {
  return presses.length === 0 && news.length === 0 && !premove && !request && work.phase !== "due";
}

/** @type {(state: State, change: Partial<Engine>) => State} */
export const withEngine = (state, change) => ({ ...state, engine: { ...state.engine, ...change } });

/** Shows the toast, and has screen readers say it if it is new.
 * @type {(state: State, toast: string) => Change} */
export function withToast(state, toast) {
  return [{ ...state, toast }, announcing(toast === state.toast ? "" : toast)];
}

/** @type {(sentence: string) => Command[]} */
export const announcing = (sentence) => (sentence ? [{ type: "announce", sentence }] : []);

/** One change after another.
 * @type {(first: Change, next: (state: State) => Change) => Change} */
export function andThen([state, commands], next) {
  const [nextState, nextCommands] = next(state);
  return [nextState, [...commands, ...nextCommands]];
}
