// Keeps the browser's history and address bar in step with the game. There is one history entry for
// each screen on the stack, so the browser's Back closes the top screen. An entry holds nothing but
// its depth, so neither Back nor Forward can undo a move. A link stays in the address bar until
// Python has opened it.

import { attempt, succeeds } from "../platform/attempt.js";
import { knownLink } from "../platform/built.js";
import { closest } from "../platform/elements.js";
import { shownView, unansweredLink } from "../state/early.js";
import { owesAnswer } from "../state/input.js";

/** @param {import("../loop/runner.js").Runner} runner */
export function connectHistory({ state, act }) {
  // In a frame, the history is shared with the surrounding page, so the game leaves it alone.
  const isOurs = window === top;
  /** The depth of the current history entry, where 0 is the menu. @type {number} */
  let depth = (isOurs && history.state?.depth) || 0;
  /** Whether the browser is moving between history entries. `follow` changes nothing meanwhile. */
  let isTravelling = false;
  /**
   * The address that `leaveFor` is going to, once the browser is back on the game's first entry.
   */
  let destination = "";

  function follow() {
    if (isTravelling) return;
    // While Python is answering, the screen is about to change, so the history stays as it is.
    const wanted = isOurs && !owesAnswer(state()) ? shownView(state()).depth : depth;
    // Remove any link before leaving this entry, or coming back to it would open the link again.
    if (wanted !== depth) showLink("");
    if (wanted < depth) return travel(wanted - depth);
    while (depth < wanted && pushEntry(depth + 1)) depth += 1;
    showLink(unansweredLink(state()));
  }

  /** @param {number} entries */
  function travel(entries) {
    isTravelling = true;
    history.go(entries);
  }

  /** @param {PopStateEvent} event */
  function arrive(event) {
    if (destination) return location.replace(destination);
    const wasOurDoing = isTravelling;
    const before = depth;
    // Following or pasting a `#` link makes a new history entry, which has no depth yet.
    depth = event.state?.depth ?? depth + 1;
    history.replaceState({ depth }, "");
    isTravelling = true;
    if (!wasOurDoing && depth < before) act({ type: "event", event: { type: "back", depth } });
    // Read the new entry's link right away, because `follow` may leave the entry before the browser
    // fires "hashchange".
    if (!event.state) followAddress();
    isTravelling = false;
    follow();
  }

  /**
   * Opens the link if it is one of the game's, and returns whether it is.
   * @param {string} link The part of the address after `#`.
   */
  function followLink(link) {
    if (!knownLink(link)) return false;
    act({ type: "link", link });
    scrollTo(0, 0);
    return true;
  }

  function followAddress() {
    followLink(location.hash.slice(1));
  }

  /**
   * Goes to another page, such as the game in another language. It first goes back to the game's
   * first history entry and replaces that, so that Back does not return to this page.
   * @param {string} address
   */
  function leaveFor(address) {
    const link = unansweredLink(state());
    const whole = link ? `${address}#${link}` : address;
    if (depth === 0) return location.replace(whole);
    destination = whole;
    travel(-depth);
  }

  addEventListener("click", (click) => {
    const address = closest(click.target, "a[href^='#']")?.getAttribute("href");
    if (address && followLink(address.slice(1))) click.preventDefault();
  });
  if (isOurs) {
    addEventListener("popstate", arrive);
    addEventListener("pageshow", () => {
      isTravelling = false;
    });
    history.scrollRestoration = "manual";
    history.replaceState({ depth }, "");
  } else {
    addEventListener("hashchange", followAddress);
  }
  return { follow, followAddress, leaveFor, isSettled: () => !isTravelling };
}

/**
 * Adds a history entry. Returns false if the browser refuses, as Safari does after too many.
 * @param {number} depth
 */
function pushEntry(depth) {
  return succeeds(() => history.pushState({ depth }, ""));
}

/**
 * Puts the link into the address bar, after `#`. With "", it removes the game's link, but leaves a
 * fragment that is not one of the game's links.
 * @param {string} link
 */
function showLink(link) {
  const shown = location.hash.slice(1);
  if (link === shown || !(link || knownLink(shown))) return;
  const address = location.pathname + location.search + (link && `#${link}`);
  attempt(() => history.replaceState(history.state, "", address));
}
