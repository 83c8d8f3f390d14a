// Tells the shell and Python when another tab has written to storage.

import { PREFIX } from "../platform/home.js";
import { ownValues } from "../platform/own-values.js";

/**
 * Python is told only after storage has been quiet for this long, because an import in another tab
 * changes thousands of keys.
 */
const SETTLING_MILLISECONDS = 200;

/** @param {import("../loop/runner.js").Runner["dispatch"]} dispatch */
export function listenToOtherTabs(dispatch) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  addEventListener("storage", ({ key }) => {
    const isOurs = key === null || key.startsWith(PREFIX);
    if (!isOurs || key === ownValues.landing.key || key === ownValues.premove.key) return;
    dispatch({ type: "storage_changed" });
    clearTimeout(timer);
    const tellPython = () => dispatch({ type: "news", event: { type: "storage_changed" } });
    timer = setTimeout(tellPython, SETTLING_MILLISECONDS);
  });
}
