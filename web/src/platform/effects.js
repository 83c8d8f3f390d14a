// What only a browser can do. `mastermind/page/effects.py` declares each effect and its outcomes.

import { built } from "./built.js";
import { kept } from "./kept.js";
import { addressOf, canOpen } from "./language.js";
import { saveSetting } from "./settings.js";
import { play } from "./sound.js";
import { hasUnsaved } from "./storage.js";

/** @import {Effect, GameEvent, ReadFile} from "../protocol.js" */
/** @typedef {{retry: () => void, goOn: () => void, leaveFor: (address: string) => void}} Page */

const GLANCE_MILLISECONDS = 200;

/** The notices that the player has closed. */
export const dismissed = new Set();
/** @type {File[]} */
let lastDownload = [];

/** Resolves with the event for its outcome, if it has one.
 * @type {(effect: Effect, control: any, page: Page) => Promise<GameEvent | void>} */
export async function carryOut(effect, control, page) {
  switch (effect.type) {
    case "share":
      if (await openShareSheet({ text: effect.text })) return;
      return (await copy(effect.text)) ? effect.copied : effect.failed;
    case "download":
      download(effect.name, effect.text);
      return navigator.canShare?.({ files: lastDownload }) ? effect.shareable : undefined;
    case "share_download":
      return (await openShareSheet({ files: lastDownload })) ? undefined : effect.failed;
    case "read_file":
      return control.files[0] && readFile(control, effect);
    case "language": {
      const code = control.value;
      control.value = built.language;
      if (!(await canOpen(code))) return effect.offline;
      if (!kept.resumes.write(true) && hasUnsaved()) return effect.blocked;
      return page.leaveFor(addressOf(code, saveSetting("language", code)));
    }
    case "sound":
      return play(effect.pitches);
    case "setting":
      return void saveSetting(effect.name, effect.word);
    case "dismiss":
      return void dismissed.add(effect.notice);
    case "print":
      return print();
    case "retry":
      return page.retry();
    case "go_on":
      return page.goOn();
  }
}

/** Whether it came up. @param {ShareData} data */
async function openShareSheet(data) {
  const asked = performance.now();
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // An abort also comes, but at once, if there is nothing to share with.
    const name = error instanceof DOMException ? error.name : "";
    const wasClosed = name === "AbortError" && performance.now() - asked > GLANCE_MILLISECONDS;
    return wasClosed || name === "InvalidStateError";
  }
}

/** Whether the clipboard took it. @param {string} text */
const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // Chromium shares no JSON, but an import takes a file of any name.
  lastDownload = [new File([text], `${name}.txt`, { type: "text/plain" })];
}

/** @type {(input: HTMLInputElement, effect: ReadFile) => Promise<GameEvent>} */
function readFile(input, { largest, read, failed }) {
  const [file] = input.files ?? [];
  // Or the same file could not be chosen twice in a row.
  input.value = "";
  return new Promise((resolve) => {
    const reader = new FileReader();
    const data = () => `${reader.result}`.split("base64,")[1] ?? "";
    reader.onload = () => resolve({ ...read, size: file.size, data: data() });
    reader.onerror = () => resolve(failed);
    reader.readAsDataURL(file.size > largest ? new Blob() : file);
  });
}
