/** @import {Failure} from "../state/state.js" */

/** A start has failed for a cause that the player can be told. */
export class StartError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure);
    this.failure = failure;
  }
}
