// The browser's history is kept as deep as the stack of screens, so its Back pops the stack. An
// entry holds nothing but its depth, so neither Back nor Forward can undo a move.

import { attempt } from "../platform/attempt.js";

/**
 * @param {import("../loop/loop.js").Loop} loop
 * @param {(depth: number) => void} goBack
 * @param {() => void} followAddress
 */
export function listenToBack(loop, goBack, followAddress) {
  /** @type {number} */
  let depth = history.state?.depth ?? 0;
  let isTravelling = false;
  let destination = "";

  function follow() {
    // While Python owes an answer, the stack on screen is not the one that counts.
    if (isTravelling || loop.owesAnswer()) return;
    const wanted = loop.view().depth;
    if (wanted < depth) {
      isTravelling = true;
      history.go(wanted - depth);
    }
    while (depth < wanted && attempt(() => history.pushState({ depth: depth + 1 }, "") ?? true)) {
      depth++;
    }
  }

  /** @param {PopStateEvent} event */
  function arrive({ state }) {
    if (destination) return location.replace(destination);
    const [wasAsked, before] = [isTravelling, depth];
    // A fragment that was followed or pasted makes an entry that is not ours.
    depth = state?.depth ?? depth + 1;
    history.replaceState({ depth }, "");
    isTravelling = true;
    if (!wasAsked && depth < before) goBack(depth);
    // Now, since `follow` may leave this entry before `hashchange` is fired.
    followAddress();
    isTravelling = false;
    follow();
  }

  /** Replaces this page and all its entries. @param {string} address */
  function leaveFor(address) {
    if (depth === 0) return location.replace(address);
    [destination, isTravelling] = [address, true];
    history.go(-depth);
  }

  // A frame shares its history with the page around it, which is not ours to change.
  if (window !== top) return { follow() {}, leaveFor, isSettled: () => true };
  addEventListener("popstate", arrive);
  addEventListener("pageshow", () => {
    isTravelling = false;
  });
  history.scrollRestoration = "manual";
  history.replaceState({ depth }, "");
  return { follow, leaveFor, isSettled: () => !isTravelling };
}
