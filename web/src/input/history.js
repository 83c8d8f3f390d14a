// The browser's history and address follow the state. The history is kept as deep as the stack of
// screens, so its Back pops the stack. An entry holds nothing but its depth, so neither Back nor
// Forward can undo a move. The address holds a link for as long as Python has not answered it.

import { attempt, succeeds } from "../platform/attempt.js";
import { knownLink } from "../platform/built.js";
import { closest } from "../platform/elements.js";
import { shownView, unansweredLink } from "../state/early.js";
import { owesAnswer } from "../state/input.js";

/** @param {import("../loop/runner.js").Runner} runner */
export function connectHistory({ state, act }) {
  // A frame shares its history with the page around it, which is not ours to change.
  const isOurs = window === top;
  /** Of the entry that the browser is on. @type {number} */
  let depth = (isOurs && history.state?.depth) || 0;
  /** While the browser moves between entries, none may be added or left. */
  let isTravelling = false;
  /** The page that replaces this one, once the browser is back on our first entry. */
  let destination = "";

  function follow() {
    if (isTravelling) return;
    // While Python owes an answer, the stack on screen is not the one that counts.
    const wanted = isOurs && !owesAnswer(state()) ? shownView(state()).depth : depth;
    // An entry that is left keeps no link, or coming back to it would follow that again.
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
    // A fragment that was followed or pasted makes an entry that has no depth yet.
    depth = event.state?.depth ?? depth + 1;
    history.replaceState({ depth }, "");
    isTravelling = true;
    if (!wasOurDoing && depth < before) act({ type: "event", event: { type: "back", depth } });
    // `follow` may leave this entry before `hashchange` is fired, so its link is read now.
    if (!event.state) followAddress();
    isTravelling = false;
    follow();
  }

  /** Returns whether the link is ours. @param {string} link What follows `#`. */
  function followLink(link) {
    if (!knownLink(link)) return false;
    act({ type: "link", link });
    scrollTo(0, 0);
    return true;
  }

  function followAddress() {
    followLink(location.hash.slice(1));
  }

  /** Replaces this page and all its entries. @param {string} address */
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

/** Returns false if the browser refuses, as Safari does after too many. @param {number} depth */
function pushEntry(depth) {
  return succeeds(() => history.pushState({ depth }, ""));
}

/** Puts the link into the address, or with "" takes ours out. Any other fragment stays.
 * @param {string} link */
function showLink(link) {
  const shown = location.hash.slice(1);
  if (link === shown || !(link || knownLink(shown))) return;
  const address = location.pathname + location.search + (link && `#${link}`);
  attempt(() => history.replaceState(history.state, "", address));
}
