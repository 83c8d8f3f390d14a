// The runner is the shell's main loop. It holds the state, passes each message to `update`, and
// carries out the commands that `update` returns.

import { localDate } from "../platform/clock.js";
import { freshEntropy } from "../platform/hex.js";
import { holdJobLock } from "../platform/job-lock.js";
import { ownValues } from "../platform/own-values.js";
import { update } from "../state/update.js";
import { arrivalState, keepForReload } from "./arrival.js";
import { play, slice } from "./requests.js";

/** @import {Python, StartPython} from "../engine/engine.js" */
/** @import {Act} from "../state/input.js" */
/** @import {Command, Message, PageCommand, State} from "../state/state.js" */

/**
 * @param {object} world
 * @param {StartPython} world.startPython
 * @param {(state: State) => void} world.show Called with each new state.
 * @param {(command: PageCommand) => void} world.carryOut
 */
export function createRunner({ startPython, show, carryOut }) {
  let state = arrivalState();
  ownValues.resumes.remove();
  /** The latest worker. `update` sends it no request until it has started. @type {Python} */
  let python;

  /** @param {Message} message */
  function dispatch(message) {
    const before = state;
    const [next, commands] = update(before, message);
    state = next;
    keepForReload(next, before);
    holdJobLock(next.work.job !== null);
    // Requests go to the worker first, so that Python works on them while the page draws.
    for (const command of commands) runInWorker(command);
    if (next !== before) show(next);
    for (const command of commands) if (isForPage(command)) carryOut(command);
  }

  /** @param {Command} command */
  function runInWorker(command) {
    if (command.type === "start") python = startPython(command.start, dispatch);
    if (command.type === "play") play(python, command, dispatch);
    if (command.type === "slice") slice(python, command.next, dispatch);
  }

  return {
    dispatch,
    state: () => state,
    start: () => runInWorker({ type: "start", start: state.engine.start }),
    /** @param {Act} act */
    act(act) {
      const moment = {
        at: performance.now(),
        date: localDate(),
        entropy: freshEntropy(),
      };
      dispatch({ type: "input", input: { ...act, ...moment } });
    },
  };
}

/** @param {Command} command @returns {command is PageCommand} */
const isForPage = (command) => !["start", "play", "slice"].includes(command.type);

/** @typedef {ReturnType<typeof createRunner>} Runner */
