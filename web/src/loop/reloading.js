// Decides when the page may reload itself: into a new release, or because the site has gone.

import { lookForSite } from "../platform/site.js";
import { hasUnsaved } from "../platform/storage.js";
import { createUpdates } from "../platform/updates.js";
import { isAtRest } from "../state/state.js";

/**
 * @param {import("./runner.js").Runner} runner
 * @param {() => boolean} isHistorySettled Whether the browser has stopped moving between entries.
 */
export function watchSite({ state, dispatch }, isHistorySettled) {
  const updates = createUpdates(wouldReloadGoUnnoticed);

  /** A reload goes unnoticed at the top of the menu, while nothing is being shown or saved. */
  function wouldReloadGoUnnoticed() {
    const { view, presses, toast, engine } = state();
    const isAtTopOfMenu = view.depth === 0 && presses.length === 0 && scrollY === 0;
    if (!isAtTopOfMenu || toast || hasUnsaved() || !isHistorySettled()) return false;
    return engine.phase === "failed" || isAtRest(state());
  }

  /** If the site has gone, a player who may have rounds is offered an export before the reload. */
  async function checkSite(mustOffer = () => state().hasRounds !== false) {
    dispatch({ type: "site_seen", isGone: await lookForSite(mustOffer) });
  }

  /** A download may have failed because the server has moved on to another release. */
  function retry() {
    const { failure } = state().engine;
    if (failure === "download" || failure === "damaged") updates.leaveIfWithdrawn();
    dispatch({ type: "retry" });
  }

  return { updates, checkSite, retry };
}
