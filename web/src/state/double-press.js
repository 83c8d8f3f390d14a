// A player who presses twice by accident must not set off something that they never saw.
// `input/double-tap.js` deals with a tap on a screen that has already changed. This file deals with
// Enter, with CHECK, and with a tap that was held while Python answered the first one.

/** How a press was made. @typedef {"pointer" | "key" | "script"} Means */

/**
 * @typedef {object} Press
 * @property {number} at When it was made, in milliseconds.
 * @property {Means} by
 * @property {string | undefined} tapped The hook of the control that was under the finger.
 * @property {string | undefined} hook The hook of the control that it would press now.
 * @property {string} screen The screen or dialog on which it would press that control.
 */

export const DOUBLE_PRESS_MILLISECONDS = 400;

/** The second half of a double press may press the same control on the same screen again, as when
 * a player hurries through steps. Anything else is an accident, and so is a second CHECK.
 * @type {(first: Press | null, second: Press) => boolean} */
export function isAccident(first, second) {
  if (!first || !isDoublePress(first, second)) return false;
  return second.hook === "check" || second.hook !== first.hook || second.screen !== first.screen;
}

/** Two presses of Enter, or two taps on one control. A script means each of its presses.
 * @type {(first: Press, second: Press) => boolean} */
function isDoublePress(first, second) {
  if (second.by === "script" || second.by !== first.by) return false;
  const isSoon = second.at - first.at < DOUBLE_PRESS_MILLISECONDS;
  return isSoon && (second.by === "key" || second.tapped === first.tapped);
}
