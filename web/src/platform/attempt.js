/**
 * For conveniences that a browser may refuse, and that the game can do without.
 * @template T
 * @param {() => T} action
 * @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Whether the browser allowed it. @param {() => void} action */
export function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
