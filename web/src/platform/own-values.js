// What the page stores for itself, each value with a checksum that tells if it was damaged.

import { attempt, succeeds } from "./attempt.js";
import { PREFIX } from "./home.js";

/** The first release mixed a salt into its checksums, and `refused` may still be one of its values. */
const SALTS = ["", "b598c76f7fc3"];
const OF_ALL_TABS = "localStorage";
const OF_THIS_TAB = "sessionStorage";

export const ownValues = {
  /** The latest row of any tab that Python has yet to save. It outlasts its tab. */
  premove: checked(OF_ALL_TABS, "premove"),
  /** This tab's own, which no other tab can write over. */
  tabsPremove: checked(OF_THIS_TAB, "premove"),
  /** The view for a new visit. */
  landing: checked(OF_ALL_TABS, "landing"),
  /** The view for a reload of this tab. */
  view: checked(OF_THIS_TAB, "view"),
  /** The presses that were made before Python was up. */
  path: checked(OF_THIS_TAB, "path"),
  /** Set on the way to another language, which is no new visit. */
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
      // An outdated value is worse than none.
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
