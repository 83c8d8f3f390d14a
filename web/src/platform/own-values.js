// The values that the shell stores for its own use, as opposed to those that Python writes. Each
// has a checksum, and a damaged value reads as undefined.

import { attempt, succeeds } from "./attempt.js";
import { PREFIX } from "./home.js";

/**
 * The salts that a valid checksum may have. New values use none. The second is that of the first
 * release, whose `refused` value may still be in a tab's storage.
 */
const SALTS = ["", "b598c76f7fc3"];
const OF_ALL_TABS = "localStorage";
const OF_THIS_TAB = "sessionStorage";

export const ownValues = {
  /**
   * The latest edits of a row, from any tab, that Python has not saved. They survive a closed tab.
   */
  premove: checked(OF_ALL_TABS, "premove"),
  /** This tab's copy of its unsaved edits, which no other tab can overwrite. */
  tabsPremove: checked(OF_THIS_TAB, "premove"),
  /** The screen with which a new visit begins. */
  landing: checked(OF_ALL_TABS, "landing"),
  /** The screen with which a reload of this tab begins. */
  view: checked(OF_THIS_TAB, "view"),
  /** The presses that were made before Python was up. */
  path: checked(OF_THIS_TAB, "path"),
  /** Set just before a change of language, so that the next page does not count as a new visit. */
  resumes: checked(OF_THIS_TAB, "resumes"),
  /** The writes that localStorage refused. */
  refused: checked(OF_THIS_TAB, "refused"),
};

/** @type {(area: "localStorage" | "sessionStorage", name: string) => {key: string,
 *   read: () => any, write: (value: unknown) => boolean, remove: () => void}} */
function checked(area, name) {
  const key = PREFIX + name;
  const remove = () => attempt(() => globalThis[area].removeItem(key));
  return {
    key,
    remove,
    read: () =>
      attempt(() => {
        const { checksum, snapshot } = JSON.parse(globalThis[area].getItem(key) ?? "");
        return SALTS.some((salt) => checksum === sum(salt, snapshot)) ? snapshot : undefined;
      }),
    write(snapshot) {
      const text = JSON.stringify({ checksum: sum("", snapshot), snapshot });
      if (succeeds(() => globalThis[area].setItem(key, text))) return true;
      // The write failed. Remove the old value, because an outdated value is worse than none.
      remove();
      return false;
    },
  };
}

/** @type {(salt: string, value: unknown) => number} */
function sum(salt, value) {
  const text = salt + JSON.stringify(value);
  let total = 0;
  for (let at = 0; at < text.length; at++) {
    total = (Math.imul(total, 31) + text.charCodeAt(at)) | 0;
  }
  return total;
}
