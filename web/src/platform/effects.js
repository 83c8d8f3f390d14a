// Carries out the effects whose outcome Python may need to hear about: sharing, downloading,
// reading a file and changing the language. An effect is something that Python asks for and that
// only a browser can do. `mastermind/page/protocol/effects.py` declares each one.

import { built } from "./built.js";
import { canOpen, chooseLanguage } from "./language.js";
import { ownValues } from "./own-values.js";
import { hasUnsaved } from "./storage.js";

/** @import {Download, GameEvent, Language, ReadFile, Share, ShareDownload} from "../protocol.js" */
/** Replaces this page with another. @typedef {(address: string) => void} LeaveFor */

const GLANCE_MILLISECONDS = 200;

/** The latest export, which the player may share as well. @type {File[]} */
let lastDownload = [];

/**
 * Carries the effect out, and resolves with the event for its outcome, if it has one.
 * @param {Share | Download | ShareDownload | ReadFile | Language} effect
 * @param {any} control
 * @param {LeaveFor} leaveFor
 * @returns {Promise<GameEvent | void>}
 */
export async function outcomeOf(effect, control, leaveFor) {
  switch (effect.type) {
    case "share":
      if (await openShareSheet({ text: effect.text })) return;
      return (await copy(effect.text)) ? effect.copied : effect.failed;
    case "download":
      await save(effect.name, effect.text);
      return navigator.canShare?.({ files: lastDownload }) ? effect.shareable : undefined;
    case "share_download":
      return (await openShareSheet({ files: lastDownload })) ? undefined : effect.failed;
    case "read_file":
      return control.files[0] && readFile(control, effect);
    case "language":
      return changeLanguage(control, effect, leaveFor);
  }
}

/**
 * @type {(list: HTMLSelectElement, effect: Language, leaveFor: LeaveFor) =>
 *   Promise<GameEvent | void>}
 */
async function changeLanguage(list, { offline, blocked }, leaveFor) {
  const code = list.value;
  // Reset the drop-down list to this page's language, in case the change fails and the page stays.
  list.value = built.language;
  if (!(await canOpen(code))) return offline;
  const canResume = ownValues.resumes.write(true);
  if (!canResume && hasUnsaved()) return blocked;
  leaveFor(chooseLanguage(code));
}

/** Opens the system's share sheet, and returns whether it appeared. @param {ShareData} data */
async function openShareSheet(data) {
  const asked = performance.now();
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // "AbortError" means either that the player closed the sheet, or that there is no app to share
    // with. The second case fails at once, so the time taken tells them apart.
    const { name } = /** @type {Error} */ (error);
    const wasClosed = name === "AbortError" && performance.now() - asked > GLANCE_MILLISECONDS;
    return wasClosed || name === "InvalidStateError";
  }
}

/** Copies the text to the clipboard, and returns whether that worked. @param {string} text */
const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

/** @type {(name: string, text: string) => Promise<unknown>} */
async function save(name, text) {
  // The copy for sharing is a .txt file, because Chromium refuses to share JSON files. The game's
  // import accepts a file of any name.
  lastDownload = [new File([text], `${name}.txt`, { type: "text/plain" })];
  // When the game runs from the Home Screen of iOS, a download opens a preview with no way back. So
  // the file is shared instead.
  if (Object(navigator).standalone) return openShareSheet({ files: lastDownload });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(input: HTMLInputElement, effect: ReadFile) => Promise<GameEvent>} */
function readFile(input, { largest, read, failed }) {
  const [file] = input.files ?? [];
  // Clear the input, or choosing the same file again would fire no "change" event.
  input.value = "";
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(/** @type {GameEvent} */ ({ ...read, size: file.size, text: reader.result }));
    reader.onerror = () => resolve(failed);
    // This reads UTF-8, or UTF-16 if the file begins with a byte order mark.
    reader.readAsText(file.size > largest ? new Blob() : file);
  });
}
