/** @import {Failure} from "../state/state.js" */

/**
 * An error in starting Python. `failure` names the cause, which picks the notice for the player.
 */
export class StartError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure);
    this.failure = failure;
  }
}
