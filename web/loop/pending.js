// Shows the effect of events that the engine has not answered yet. Editing the row is the one piece
// of logic that exists in both languages; a property test holds this copy to the engine's answers.

import { built } from "../built.js";
import { colorName, say } from "../text.js";

/** @import {Board, Choice, Draft, GameEvent, Menu, View} from "../types.js" */

/**
 * @typedef {object} Shown
 * @property {View} view
 * @property {number[][]} sent Rows whose CHECK is waiting for feedback.
 * @property {boolean} holding The last sent row still sits in the holes, untouched since.
 * @property {boolean} waiting Something was asked that only the engine can show.
 * @property {string} spoken What the last event announces.
 * @property {string} hint
 */

const MARKS = ["none", "out", "sure"];

/**
 * @param {View} view The engine's last.
 * @param {GameEvent[]} events
 * @returns {Shown}
 */
export function preview(view, events) {
  /** @type {Shown} */
  let shown = { view, sent: [], holding: false, waiting: false, spoken: "", hint: "" };
  for (const event of events) {
    shown = { ...shown, spoken: "", hint: "", ...echo(shown, event) };
  }
  return shown;
}

/**
 * @param {Shown} shown
 * @param {GameEvent} event
 * @returns {Partial<Shown>}
 */
function echo(shown, event) {
  const { view, sent } = shown;
  switch (event.type) {
    case "sync":
      return {};
    case "leave":
      return { view: { ...view, board: null }, sent: [], holding: false };
    case "start":
      if (!event.daily) return emptyBoard(view, view.menu.locked ? "" : "plain", event);
      return emptyBoard(
        view,
        dailyOf(view.menu, event.level, event.date).begun ? "" : "daily",
        event,
      );
    case "follow":
      // Only a guess at the level, to have a board to show. The engine reads the link.
      return emptyBoard(view, "challenge", { ...event, level: event.link.split("-")[1] });
    case "open":
    case "practice":
    case "give_up":
      return { waiting: true };
  }
  const { board } = view;
  if (!board?.draft || board.ticket !== event.ticket) return {};
  if (board.rows.length + sent.length >= board.turns) return {};

  const { draft } = board;
  const withDraft = (/** @type {Partial<Draft>} */ change) => ({
    ...view,
    board: { ...board, draft: { ...draft, ...change } },
  });
  if (event.type === "check") {
    if (draft.pegs.includes(0)) return { hint: say("edit.incomplete") };
    const emptied = withDraft({ pegs: draft.pegs.map(() => 0), selected: 0 });
    return { view: emptied, sent: [...sent, draft.pegs], holding: true, waiting: true };
  }
  const edited = edit(board, draft, event);
  return edited ? { view: withDraft(edited[0]), holding: false, spoken: edited[1] } : {};
}

/** How a level's daily puzzle stands. A menu from another date knows nothing of it.
 * @type {(menu: Menu, level: string, date: string) => Choice["daily"]} */
export function dailyOf(menu, level, date) {
  const { levels } = menu.today === date ? menu : built.view.menu;
  return (levels.find((choice) => choice.level === level) ?? levels[0]).daily;
}

/**
 * @param {View} view
 * @param {string} kind Empty if the board will not be.
 * @param {GameEvent} event
 * @returns {Partial<Shown>}
 */
function emptyBoard(view, kind, { level, ticket }) {
  if (!Object.hasOwn(built.boards[kind] ?? {}, level)) return { waiting: true };
  const { board, spoken } = built.boards[kind][level];
  return { view: { ...view, board: { ...board, ticket } }, sent: [], holding: false, spoken };
}

/**
 * @param {Board} board
 * @param {Draft} draft
 * @param {GameEvent} event
 * @returns {[Partial<Draft>, string] | undefined} The change and its sentence.
 */
function edit(board, { pegs, selected, marks }, event) {
  const { color, source, target } = event;
  if (color > board.colors) return;
  switch (event.type) {
    case "place":
      return place(pegs, selected, color);
    case "drop":
      return place(pegs, event.hole, color);
    case "select":
      return select(pegs, event.hole);
    case "left":
      return select(pegs, selected - 1);
    case "right":
      return select(pegs, selected + 1);
    case "backspace":
      return clear(pegs, pegs[selected] ? selected : Math.max(0, selected - 1));
    case "delete":
      return clear(pegs, selected);
    case "swap":
      if (source === target) return;
      return [
        { pegs: pegs.with(source, pegs[target]).with(target, pegs[source]), selected: target },
        say("edit.swapped", { source: source + 1, target: target + 1 }),
      ];
    case "copy":
      if (!board.rows[event.row]) return;
      return [
        { pegs: board.rows[event.row].guess, selected: 0 },
        say("edit.copied", { turn: event.row + 1 }),
      ];
    case "mark": {
      const mark = MARKS[(MARKS.indexOf(marks[color - 1]) + 1) % MARKS.length];
      const sentence = say(`edit.${mark}`, { color: colorName(color) });
      return [{ marks: marks.with(color - 1, mark) }, sentence];
    }
  }
}

/** @type {(pegs: number[], hole: number, color: number) => [Partial<Draft>, string]} */
function place(pegs, hole, color) {
  const filled = pegs.with(hole, color);
  const next = hole < pegs.length - 1 ? hole + 1 : filled.indexOf(0);
  const sentence = say("edit.placed", { color: colorName(color), hole: hole + 1 });
  return [{ pegs: filled, selected: next < 0 ? hole : next }, sentence];
}

/** @type {(pegs: number[], hole: number) => [Partial<Draft>, string]} */
function select(pegs, hole) {
  const selected = Math.max(0, Math.min(pegs.length - 1, hole));
  const color = colorName(pegs[selected]);
  return [{ selected }, say("edit.selected", { hole: selected + 1, color })];
}

/** @type {(pegs: number[], hole: number) => [Partial<Draft>, string]} */
function clear(pegs, hole) {
  return [{ pegs: pegs.with(hole, 0), selected: hole }, say("edit.cleared", { hole: hole + 1 })];
}
