// The one loop: event -> engine -> save -> draw. Events wait in a queue and are answered in order.

import { say } from "../text.js";
import { preview } from "./pending.js";
import { forgetLanding, saveLanding, saveTab } from "./snapshot.js";
import { commit, hasUnsaved, read, readKeys } from "./store.js";
import { world } from "./world.js";

/** @import {GameEvent} from "../types.js" */
/** @import {Snapshot} from "./snapshot.js" */

/**
 * @typedef {object} Listener
 * @property {(words: {spoken?: string, hint?: string}) => void} changed
 * @property {() => void} bestLost Storage holds no readable best score.
 * @property {() => void} drained The engine has answered every event.
 */

/**
 * @param {Snapshot} snapshot
 * @param {(request: object) => Promise<any>} ask
 * @param {Listener} listener
 */
export function createLoop({ seat, view, queue }, ask, listener) {
  /** The keys that the engine read last time, and will most likely read again.
   * @type {string[]} */
  let keys = [];
  /** @type {Promise<void> | undefined} */
  let pumping;

  /** @param {GameEvent} event */
  function send(event) {
    const stamped = { ...event, ...world() };
    const { spoken, hint } = preview(view, [...queue, stamped]);
    queue.push({ ...stamped, said: hint || spoken });
    saveTab({ seat, view, queue });
    pumping ??= pump();
    listener.changed({ spoken, hint });
  }

  function sync() {
    // The first in line may already be with the engine, so it does not count.
    if (!queue.slice(1).some((event) => event.type === "sync")) send({ type: "sync" });
  }

  async function pump() {
    try {
      while (queue.length > 0) await answer(queue[0]);
    } finally {
      pumping = undefined;
    }
    listener.drained();
  }

  /** @param {GameEvent} event */
  async function answer(event) {
    const stored = readKeys(keys);
    const unsaved = hasUnsaved();
    const reply = await ask({ event, seat, stored, unsaved });
    if (reply.error) {
      queue.shift();
      saveTab({ seat, view, queue });
      return listener.changed({ hint: say("error", { cause: reply.error }) });
    }
    if (!reply.view) {
      keys = [...new Set([...keys, ...reply.keys])];
      return;
    }
    keys = reply.keys;
    // If another tab wrote meanwhile, the event stays in line and is answered afresh.
    if (keys.some((key) => read(key) !== stored[key])) return;

    commit(reply.writes);
    ({ seat, view } = reply);
    queue.shift();
    saveTab({ seat, view, queue });
    if (hasUnsaved()) forgetLanding();
    else saveLanding(reply.landing);
    const unsaid = (/** @type {string} */ words) => (words === event.said ? "" : words);
    listener.changed({ spoken: unsaid(reply.spoken), hint: unsaid(reply.hint) });
    if (hasUnsaved() !== unsaved) sync();
    if (reply.repair) listener.bestLost();
  }

  addEventListener("storage", ({ key }) => (key === null || keys.includes(key)) && sync());
  addEventListener("pageshow", ({ persisted }) => persisted && sync());
  document.addEventListener("visibilitychange", () => document.hidden || sync());

  return {
    send,
    sync,
    isIdle: () => queue.length === 0,
    /** Resolves once the engine has answered every event. */
    settled: async () => pumping,
    seat: () => seat,
    shown: () => preview(view, queue),
  };
}

/** @typedef {ReturnType<typeof createLoop>} Loop */
