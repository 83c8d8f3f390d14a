"""The verdict in practice: how good the newest guess was.

The coach's own guess is shown when the player asks for it, or after two weak tries.
"""

from mastermind.coach import remarks
from mastermind.coach.review import SOUND, Turn
from mastermind.game.notation import spell_code
from mastermind.game.rules import Code
from mastermind.page.protocol.events import ShowBest, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board
from mastermind.page.screens.parts.controls import button, unseen
from mastermind.page.screens.parts.ending import Offer
from mastermind.page.screens.parts.pegs import pegs
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.tasks import review
from mastermind.text import number, say
from mastermind.text.pictures import in_words

_TRIES_WITHOUT_HELP = 2


def verdict(place: Board, scene: Scene, *, way_on: Offer | None, offers_retry: bool) -> Node:
    """Returns the coach's judgment of the newest guess, with buttons for what to do next.

    `way_on` adds a button to a drill's next turn. Pass it if the screen has no other such button.
    """
    record = place.record
    judged = scene.task(review.verdict, record).result
    if judged is None:
        return node("p.caption", say("working"))
    now, before = judged
    skill = say("verdict.skill", skill=skill_text(now))
    head = f"{skill} {say('verdict.before', skill=skill_text(before))}" if before else skill
    # The coach's guess appears unasked only for the turn being practiced, not for later turns.
    is_due = place.tries >= _TRIES_WITHOUT_HELP and record.turn == record.given + 1
    is_shown = place.shows_best or (is_due and now.skill < SOUND)
    again = Start(record.kind, record.round.level)
    buttons = (
        None
        if is_shown
        else button(say("review.show_best"), ShowBest(), "quiet", hook="show-best"),
        button(say("practice.retry"), again, "quiet", hook="try-again") if offers_retry else None,
        button(way_on.label, way_on.sends, "quiet", hook=way_on.name) if way_on else None,
    )
    remark = remarks.remark(record.round, now)
    return node(
        "div.verdict",
        node(
            "p",
            node("strong", f"{head} "),
            pictured(remark),
            data_announce=f"{head} {in_words(remark)}",
        ),
        coachs_guess(now) if is_shown else None,
        node("div.quiet-line", *buttons),
        hook="verdict",
        data_skill=now.skill,
    )


def skill_text(turn: Turn) -> str:
    """Returns the skill as text, with a mark if it is only an estimate."""
    return number(turn.skill) if turn.is_exact else say("review.estimate", skill=turn.skill)


def coachs_guess(turn: Turn, reason: str = "") -> Node:
    """Shows the coach's guess. With a `reason`, it also shows any good guess that could win."""
    return node(
        "div.better",
        _named(remarks.advice_caption(turn), turn.advice),
        node("p", pictured(reason)) if reason else None,
        _named(say("review.fitting"), turn.fitting) if reason and turn.fitting else None,
        hook="coachs-guess",
    )


def _named(caption: str, code: Code) -> Node:
    return node("p.alternative", node("strong", caption), pegs(code), unseen(spell_code(code)))
