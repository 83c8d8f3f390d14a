// What follows `#`: a puzzle or a page of the game, in the address or in a link of the manual.

import { attempt } from "../platform/attempt.js";
import { built } from "../platform/built.js";

/** Returns what follows the fragment in the address. @param {import("./actions.js").Actions} act */
export function listenToLinks(act) {
  /** Whether the fragment is ours. @param {string} link */
  function follow(link) {
    const known = Object.entries(built.links).find(([pattern]) => RegExp(pattern, "i").test(link));
    if (!known && link !== "game") return false;
    // First, so that neither a reload nor Back to this entry follows it again.
    attempt(() => history.replaceState(history.state, "", location.pathname + location.search));
    if (known) act.press({ type: "follow", link }, known[1]);
    scrollTo(0, 0);
    return true;
  }

  const followAddress = () => follow(location.hash.slice(1));
  addEventListener("hashchange", followAddress);
  addEventListener("click", (click) => {
    const link = click.target instanceof Element && click.target.closest("a[href^='#']");
    if (link instanceof HTMLAnchorElement && follow(link.hash.slice(1))) click.preventDefault();
  });
  return followAddress;
}
