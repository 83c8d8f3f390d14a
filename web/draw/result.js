import { say } from "../text.js";
import { h } from "./dom.js";
import { button } from "./parts.js";

/** @import {Board, Result} from "../types.js" */
/** @import {Scene} from "./render.js" */

/**
 * The score takes CHECK's place, so that a second tap on CHECK presses nothing.
 * @type {(board: Board, result: Result, scene: Scene) => import("./dom.js").Node}
 */
export function result(board, ended, { ui, act }) {
  const { status, score, secret, headline, note, credits, share } = ended;
  const attrs = {
    "data-testid": "result",
    "data-status": status,
    "data-score": score,
    "data-secret": secret.join(""),
  };
  const explanation = credits[ui.explained]?.text;
  const anchor = { id: "anchor", role: "group", "aria-label": say("result"), tabindex: -1 };
  return h("div.result", attrs, [
    h("div.verdict", { ...anchor, "data-explaining": Boolean(explanation) }, [
      h("h2", {}, headline),
      h("p", {}, explanation ?? note),
    ]),
    h("div.extras", {}, [
      button(say("review"), act.openReview, { testid: "review" }),
      share && button(say("share"), () => act.share(share), { testid: "share" }),
      button(say("stats.short"), act.openStatistics, { testid: "stats" }),
      button(say("menu"), act.leave, { testid: "menu" }),
    ]),
    button(ended.again, () => act.start(board.level), { testid: "again", style: "primary" }),
    h("p.score", {}, [h("span", {}, say("score")), h("strong", {}, score)]),
  ]);
}
