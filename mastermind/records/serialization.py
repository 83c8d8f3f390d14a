"""Converts a record to and from JSON. Storage, the export and a tab's state all use this form."""

from dataclasses import replace

from mastermind.game import lessons
from mastermind.game.notation import format_code
from mastermind.game.round import Round
from mastermind.game.rules import DIFFICULTIES, IllegalMoveError, legal_code
from mastermind.records.fields import TIMES, DataError, Fields, Json, invalid
from mastermind.records.kinds import Kind
from mastermind.records.record import (
    ID,
    MOST_WRONG,
    Record,
    challenge_record,
    daily_record,
    lesson_id,
)
from mastermind.text import say


def write_record(record: Record) -> Json:
    round = record.round
    values: Json = {
        "level": round.level.value,
        "date": record.date.isoformat(),
        "secret": format_code(round.secret),
        "guesses": [format_code(guess) for guess in round.guesses],
    }
    if round.gave_up:
        values["gave_up"] = True
    if record.is_late:
        values["late"] = True
    if record.given:
        values["given"] = record.given
    if record.original:
        values["original"] = format_code(record.original)
    if record.difficulty:
        values["difficulty"] = record.difficulty
    if record.hints:
        values["hints"] = record.hints
    if record.wrong:
        values["wrong"] = [format_code(answer) for answer in record.wrong]
    if record.ended is not None:
        values["ended"] = record.ended
    return values


def read_record(id: str, fields: Fields) -> Record:
    """Builds a record from its JSON. Raises `DataError` if it is damaged or breaks the rules."""
    if not ID.fullmatch(id):
        raise invalid("id", id)
    level = fields.level()
    guesses = fields.codes("guesses", most=level.guesses)
    try:
        round = Round(level, fields.code("secret"), guesses, fields.flag("gave_up"))
        original = legal_code(level, fields.code("original")) if fields.has("original") else None
    except IllegalMoveError as error:
        raise DataError(str(error)) from None
    ended = fields.take("ended", int, TIMES) if fields.has("ended") else None
    given = fields.take("given", int, range(len(guesses) + 1)) if fields.has("given") else 0
    record = Record(
        id,
        round,
        fields.date(),
        ended=ended,
        is_late=fields.flag("late"),
        given=given,
        original=original,
    )
    if record.is_riddle:
        record = _with_wrong_answers(record, fields)
        if fields.has("difficulty"):
            record = replace(record, difficulty=fields.take("difficulty", int, DIFFICULTIES))
        if fields.has("hints"):
            record = replace(record, hints=fields.take("hints", int, TIMES))
    if record.is_over != (ended is not None):
        raise DataError(say("data.end_time"))
    if not _is_the_puzzle_it_names(record):
        raise DataError(say("data.other_puzzle"))
    return record


def _with_wrong_answers(record: Record, fields: Fields) -> Record:
    round, wrong = record.round, fields.codes("wrong", MOST_WRONG) if fields.has("wrong") else ()
    if max(map(max, wrong), default=0) > round.level.colors or round.secret in wrong:
        raise invalid("wrong", wrong)
    return replace(record, wrong=wrong)


def _is_the_puzzle_it_names(record: Record) -> bool:
    """Returns whether the record agrees with its id. For example, a daily's id fixes its secret."""
    match record.kind:
        case Kind.DAILY:
            named = daily_record(record.round.level, record.date)
        case Kind.CHALLENGE:
            named = challenge_record(record.link, record.date)
        case Kind.LESSON:
            return record.id in map(lesson_id, lessons.NUMBERS)
        case _:
            return True
    return named.id == record.id and named.round == Round(record.round.level, record.round.secret)
