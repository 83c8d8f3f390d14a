// Defines the shell's state, the messages that tell `update` what has happened, and the commands
// that `update` returns for the runner to carry out. docs/architecture.md follows one move through
// them, and docs/loading.md describes what happens before Python has started.

/**
 * @import {Answer, Effect, GameEvent, Premove, Slice, SliceResponse, View} from "../protocol.js"
 */
/** @import {Press} from "./double-press.js" */
/** @import {Input} from "./input.js" */

/**
 * @typedef {object} State
 * @property {Engine} engine
 * @property {View} view The screen that Python drew last. A page that has just loaded begins with a
 *   screen from storage, or with one that the build drew.
 * @property {PendingPress[]} presses The presses that Python has yet to answer, oldest first.
 * @property {GameEvent[]} news Unanswered events that are not presses, such as "another tab has
 *   written". Unlike presses, they do not hold up the player's input.
 * @property {StoredPremove | null} premove The player's edits of the current row and any CHECK,
 *   until Python has saved them. See `premove.js`.
 * @property {Request | null} request The request that the worker is answering at the moment.
 * @property {Input[]} held Input that came while Python was still answering earlier input, oldest
 *   first. It is played once the answer is there.
 * @property {Press | null} lastPress The latest input if it was a press, for detecting an
 *   accidental double press.
 * @property {Work} work Long work, such as a review or an import.
 * @property {string} toast A message that is shown until the next input.
 * @property {string[]} dismissed The notices that the player has closed.
 * @property {boolean} isSiteGone Whether the site has moved or closed.
 * @property {boolean | null} hasRounds Whether the player has finished any round. It is null until
 *   Python's first answer.
 */

/**
 * @typedef {object} Engine
 * @property {Phase} phase
 * @property {Start} start
 * @property {Failure | null} failure Why the phase is "failed".
 * @property {number} deaths How many workers have died since Python was last idle.
 * @property {boolean} hasRescueFailed Whether a "rescue" start has failed since Python was last
 *   idle.
 * @property {number} downloaded How much of the runtime has arrived, in percent.
 */

/**
 * - "starting": the runtime is downloading, or Python is starting in a new worker.
 * - "catching_up": Python has started, and is answering the input that came during the wait.
 * - "ready": Python has answered, so the page shows the screen that Python drew.
 * - "failed": nothing more happens until the player retries.
 * @typedef {"starting" | "catching_up" | "ready" | "failed"} Phase
 */

/**
 * The ways to start Python (docs/starting.md). A "quick" start uses a cut-down interpreter, and a
 * "plain" start uses the whole of Pyodide. A "rescue" is a plain start that is made because the
 * cut-down interpreter lacked something during play. If a rescue fails, the page goes back to the
 * quick start.
 * @typedef {"quick" | "plain" | "rescue"} Start
 */

/** @typedef {"download" | "damaged" | "stalled" | "file" | "wasm" | "engine"} Failure */

/**
 * A press that Python has not answered yet, with what the page shows for it while Python is
 * starting.
 * @typedef {object} PendingPress
 * @property {GameEvent} event
 * @property {string} name The name of the screen or dialog to show, one that the build drew.
 * @property {string} [coming] The title that the loading screen gives to the screen to come.
 */

/**
 * A premove as the shell stores it. `path` has the presses that opened its board, so that a later
 * visit can show that board again.
 * @typedef {Premove & {path: PendingPress[]}} StoredPremove
 */

/**
 * A request that Python is answering. `news` and `presses` count how many items from the front of
 * those two lists were sent, so that the answer removes only those.
 * @typedef {{type: "play", premove: StoredPremove | null, news: number, presses: number}}
 *   PlayRequest
 * @typedef {PlayRequest | {type: "slice"}} Request
 */

/**
 * @typedef {object} Work
 * @property {"none" | "due" | "paused"} phase "due" means that there is more to do. If the work for
 *   a screen fails, it is "paused" until the next press.
 * @property {Omit<Slice, "type">} next The data to send with the request for the next slice, which
 *   is one short step of the work.
 * @property {import("../protocol.js").Job | null} job The event that began the running job. A job
 *   is work that must run to its end, such as an import.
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

/**
 * The next state, and the commands for the runner to carry out.
 * @typedef {[State, Command[]]} Change
 */

/** The values to which the record of worker failures is reset once Python is idle. */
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

/** Returns whether Python has started and can take requests. @param {State} state */
export const isUp = ({ engine }) => engine.phase === "catching_up" || engine.phase === "ready";

/**
 * Returns whether Python is still starting, or has yet to give its first answer.
 * @param {State} state
 */
export const isLoading = ({ engine }) => engine.phase !== "ready" && engine.phase !== "failed";

/**
 * Returns whether Python is idle: it has nothing to answer, and no long work is due.
 * @param {State} state
 */
export function isAtRest({ presses, news, premove, request, work }) {
  return presses.length === 0 && news.length === 0 && !premove && !request && work.phase !== "due";
}

/** @type {(state: State, change: Partial<Engine>) => State} */
export const withEngine = (state, change) => ({ ...state, engine: { ...state.engine, ...change } });

/**
 * Shows a short message. Screen readers say it too, unless it is already showing.
 * @type {(state: State, toast: string) => Change}
 */
export function withToast(state, toast) {
  return [{ ...state, toast }, announcing(toast === state.toast ? "" : toast)];
}

/** @type {(sentence: string) => Command[]} */
export const announcing = (sentence) => (sentence ? [{ type: "announce", sentence }] : []);

/**
 * Applies `next` to the state from the first change, and joins the commands of both.
 * @type {(first: Change, next: (state: State) => Change) => Change}
 */
export function andThen([state, commands], next) {
  const [nextState, nextCommands] = next(state);
  return [nextState, [...commands, ...nextCommands]];
}
