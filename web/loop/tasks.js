// Long work. The engine does it a slice at a time, and answers the player's events in between.

import { randomHex } from "../hex.js";
import { say } from "../text.js";
import { commitWhole, readAll } from "./store.js";
import { localDate } from "./world.js";

/**
 * @typedef {object} Options
 * @property {object} [fields] With `stored` among them, the task is not given all of storage.
 * @property {(piece: {progress?: number, view?: any}) => void} [onPiece]
 * @property {AbortSignal} [signal]
 */

/** @type {(ask: (request: object) => Promise<any>, loop: import("./loop.js").Loop) => RunTask} */
export function createTasks(ask, loop) {
  return async function runTask(task, options = {}) {
    const { fields, onPiece, signal } = options;
    await loop.settled();
    const run = randomHex(4);
    const stored = fields && "stored" in fields ? fields.stored : await readAll();
    if (signal?.aborted) return {};
    let reply = await ask({ task, run, ...fields, date: localDate(), seat: loop.seat(), stored });
    while (!signal?.aborted) {
      if (reply.error) return reply;
      if (reply.lost) return runTask(task, options);
      onPiece?.(reply);
      const refusal = reply.writes?.length > 0 ? await commitWhole(reply.writes) : undefined;
      if (refusal === "changed") return runTask(task, options);
      if (refusal === "") loop.sync();
      if (reply.done) return refusal ? { error: say(`refused.${refusal}`) } : reply;
      reply = await ask({ task, run });
    }
    return {};
  };
}

/** Resolves with the last reply, once its writes are made, or with `{error}`.
 * @typedef {(task: string, options?: Options) => Promise<any>} RunTask */
