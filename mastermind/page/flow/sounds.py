"""The sounds that are played after a guess, each as a series of pitches in Hz."""

from mastermind.game.round import Round
from mastermind.page.protocol.effects import Sound

NOTHING = Sound((220,))
_DARK = 784
_LIGHT = 587
_ENDINGS = {"won": Sound((523, 659, 784, 1047)), "lost": Sound((330, 262, 196))}


def sound_of(round: Round) -> Sound:
    """Returns the tune for a win or a loss, or else one tone per peg of the latest feedback."""
    if round.status in _ENDINGS:
        return _ENDINGS[round.status]
    dark, light = round.rows[-1][1]
    return Sound((_DARK,) * dark + (_LIGHT,) * light) if dark or light else NOTHING
