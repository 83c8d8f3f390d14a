// What sits one step away from the game: the review, the statistics, the data, and sharing.

import { built } from "../built.js";
import { announce } from "../draw/announce.js";
import { say } from "../text.js";
import { applyTheme } from "../theme.js";

/** @import {Loop} from "../loop/loop.js" */
/** @import {RunTask} from "../loop/tasks.js" */
/** @import {UiControl} from "../ui.js" */

const GLANCE_MILLISECONDS = 200;

/**
 * @param {Loop} loop
 * @param {UiControl} ui
 * @param {RunTask} runTask
 */
export function createExtras(loop, ui, runTask) {
  let panelTask = new AbortController();
  let jobs = Promise.resolve();

  /** A panel is a dialog that a task of the same name fills. Closing it cancels the task.
   * @type {(name: string, fields?: object) => void} */
  function openPanel(name, fields) {
    ui.set({ dialog: name, panel: null, hint: "", refusal: "", scope: 0, page: 0 });
    fillPanel(name, fields);
  }

  /** @type {(name: string, fields?: object) => Promise<void>} */
  async function fillPanel(name, fields) {
    panelTask.abort();
    panelTask = new AbortController();
    const { signal } = panelTask;
    ui.set({ panelProgress: 0 });
    const { error } = await runTask(name, {
      fields,
      signal,
      onPiece({ progress, view }) {
        if (ui.state.dialog !== name) return panelTask.abort();
        if (progress) ui.set({ panelProgress: progress });
        if (view) ui.set({ panel: { ...ui.state.panel, ...view } });
        if (view?.summary) announce(view.summary.takeaway);
      },
    });
    if (signal.aborted) return;
    ui.set({ panelProgress: 1 });
    if (error && !ui.state.panel) refuse(error);
  }

  /** A job runs to its end even if its dialog is closed, and only one at a time.
   * @param {() => Promise<{error?: string, message?: string}>} work */
  function job(work) {
    jobs = jobs.then(async () => {
      ui.set({ jobProgress: 0, refusal: "", hint: "" });
      const { error, message = "" } = await work().catch((cause) => ({
        error: `${cause}`,
        message: "",
      }));
      ui.set({ jobProgress: 1 });
      if (error) refuse(error);
      else ui.tell({ hint: message });
    });
  }

  /** @type {(name: string, fields?: object) => Promise<any>} */
  const runJob = (name, fields) =>
    runTask(name, {
      fields,
      onPiece: ({ progress }) => progress && ui.set({ jobProgress: progress * 0.95 }),
    });

  /** @param {string} cause */
  function refuse(cause) {
    const refusal = say("error", { cause });
    if (!ui.state.dialog) return ui.tell({ hint: refusal });
    ui.set({ refusal });
    announce(refusal);
  }

  const refreshStatistics = () => ui.state.dialog === "statistics" && fillPanel("statistics");

  return {
    openStatistics: () => openPanel("statistics"),
    openReview: () => openPanel("review", { stored: {} }),
    exportRounds: () =>
      job(async () => {
        const reply = await runJob("export");
        if (reply.text) download(reply.name, reply.text);
        return reply;
      }),
    /** @param {File} file */
    importRounds: (file) =>
      job(async () => {
        const data = file.size > built.largestFile ? "" : await toBase64(file);
        if (data === undefined) return { error: say("import.unreadable") };
        const reply = await runJob("import", { size: file.size, data });
        if (!reply.error) refreshStatistics();
        return reply;
      }),
    erase() {
      // At the menu this tab holds no round that it could write back.
      loop.send({ type: "leave" });
      ui.set({ dialog: "statistics", panel: null, page: 0 });
      job(async () => {
        const reply = await runJob("erase");
        applyTheme("system");
        ui.set({ theme: "system" });
        refreshStatistics();
        return reply;
      });
    },
    /** @param {{text: string, link: string}} shared */
    async share({ text: lines, link }) {
      const text = `${lines} ${new URL(`#${link}`, location.origin + location.pathname)}`;
      const asked = performance.now();
      try {
        return await navigator.share({ text });
      } catch (error) {
        // An abort also comes, but at once, if there is nothing to share with.
        const name = error instanceof DOMException ? error.name : "";
        const wasClosed = name === "AbortError" && performance.now() - asked > GLANCE_MILLISECONDS;
        if (wasClosed || name === "InvalidStateError") return;
      }
      try {
        await navigator.clipboard.writeText(text);
        ui.tell({ hint: say("share.copied") });
      } catch {
        ui.set({ dialog: "share", shareText: text });
      }
    },
  };
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(file: File) => Promise<string | undefined>} */
const toBase64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split("base64,")[1] ?? "");
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });
