// `update` is the only function that changes the shell's state. It handles one message, plays any
// input that was held back, and decides what to ask Python next. It is pure: the time and any
// random bytes come in the messages.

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
      // The event is dropped if Python has not started, because its first request will carry the
      // current time and storage anyway.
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
      // Any toast from before the start was about waiting for Python, so it is cleared.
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
