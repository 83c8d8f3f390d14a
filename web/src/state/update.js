// The one function that changes the shell's state. It is pure: time and entropy come in messages.

import { answered, askNext, refused, sliced } from "./answers.js";
import { distrustBuiltScreens } from "./early.js";
import { playHeld, receive } from "./input.js";
import { andThen, isUp, withEngine } from "./state.js";
import { retry, startFailed, workerDied } from "./workers.js";

/** @import {Change, Message, State} from "./state.js" */

/** @type {(state: State, message: Message) => Change} */
export function update(state, message) {
  const handled = handle(state, message);
  return andThen(andThen(handled, playHeld), askNext);
}

/** @type {(state: State, message: Message) => Change} */
function handle(state, message) {
  switch (message.type) {
    case "input":
      return receive(state, message.input);
    case "news":
      // A worker that has yet to start will read the clock and storage anyway.
      return [isUp(state) ? { ...state, news: [...state.news, message.event] } : state, []];
    case "storage_changed":
      return [isUp(state) ? state : distrustBuiltScreens(state), []];
    case "downloaded":
      return [withEngine(state, { downloaded: message.percent }), []];
    case "start_failed":
      return startFailed(state, message.failure);
    case "retry":
      return retry(state);
    case "worker_started":
      // Any toast so far was about the wait.
      return [{ ...withEngine(state, { phase: "catching_up" }), toast: "" }, []];
    case "worker_died":
      return workerDied(state, message.hasThrown);
    case "answered":
      return answered(state, message.answer);
    case "sliced":
      return sliced(state, message.response, message.next);
    case "refused":
      return refused(state, message.cause);
    case "dismiss":
      return [{ ...state, dismissed: [...state.dismissed, message.notice] }, []];
    case "site_seen":
      return [{ ...state, isSiteGone: message.isGone }, []];
  }
}
