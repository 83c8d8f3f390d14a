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

  /**
   * Returns whether the page could reload without disturbing the player. The menu must be showing
   * and scrolled to the top, with no toast, nothing unsaved and nothing left for Python to do.
   */
  function wouldReloadGoUnnoticed() {
    const { view, presses, toast, engine } = state();
    const isAtTopOfMenu = view.depth === 0 && presses.length === 0 && scrollY === 0;
    if (!isAtTopOfMenu || toast || hasUnsaved() || !isHistorySettled()) return false;
    return engine.phase === "failed" || isAtRest(state());
  }

  /**
   * Checks whether the site has moved or closed. If so, a player who may have finished rounds is
   * offered an export, and for anyone else the page reloads.
   */
  async function checkSite(mustOffer = () => state().hasRounds !== false) {
    dispatch({ type: "site_seen", isGone: await lookForSite(mustOffer) });
  }

  /**
   * Tries again to start Python. If a download failed, this also checks whether the server has a
   * different release by now, and reloads the page if so.
   */
  function retry() {
    const { failure } = state().engine;
    if (failure === "download" || failure === "damaged") updates.leaveIfWithdrawn();
    dispatch({ type: "retry" });
  }

  return { updates, checkSite, retry };
}
