// Detects accidental double presses, so that the second press does not set off something that the
// player never saw. This file covers Enter, CHECK, and a tap that was held while Python answered
// the first one. `input/double-tap.js` covers a tap on a screen that has already changed.

/** How a press was made. @typedef {"pointer" | "key" | "script"} Means */

/**
 * @typedef {object} Press
 * @property {number} at When the press was made, in milliseconds.
 * @property {Means} by
 * @property {string | undefined} tapped The hook (`data-testid`) of the control that was under the
 *   finger.
 * @property {string | undefined} hook The hook of the control that would get the press. This can
 *   differ from `tapped` if the tap was held and the screen has changed.
 * @property {string} screen The screen or dialog that has that control.
 */

export const DOUBLE_PRESS_MILLISECONDS = 400;

/**
 * Returns whether the second press is the accidental half of a double press. Quickly pressing the
 * same control on the same screen again is allowed, as when a player hurries through steps. A quick
 * second press that would hit anything else is an accident, and so is a second CHECK.
 * @type {(first: Press | null, second: Press) => boolean}
 */
export function isAccident(first, second) {
  if (!first || !isDoublePress(first, second)) return false;
  return second.hook === "check" || second.hook !== first.hook || second.screen !== first.screen;
}

/**
 * Returns whether these are two quick presses of Enter, or two quick taps on one control. Clicks
 * made by a script never count, because they are always deliberate.
 * @type {(first: Press, second: Press) => boolean}
 */
function isDoublePress(first, second) {
  if (second.by === "script" || second.by !== first.by) return false;
  const isSoon = second.at - first.at < DOUBLE_PRESS_MILLISECONDS;
  return isSoon && (second.by === "key" || second.tapped === first.tapped);
}
