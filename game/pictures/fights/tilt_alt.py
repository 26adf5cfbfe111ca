"""Says in words what a tilt's picture shows."""

from game.fights.tilt.rules import PASSES, Pass, Position
from game.fights.tilt.views import TiltView
from game.fights.views import colour_label
from game.language.speech import say, to_say

_SEATS = {
    # Translators: alt text. {side} is "blue" or "red", standing for that knight.
    1: to_say("{side!c} is leaning back in the saddle."),
    2: to_say("{side!c} is barely hanging on."),
    3: to_say("{side!c} flies from the saddle."),
}
_FATES = {
    # Translators: alt text. Each is "blue" or "red", standing for that knight.
    "unhorsed": to_say("{winner!c} celebrates, and {loser} sits on the ground."),
    "blows": to_say("{winner!c} celebrates, and {loser} reels in the saddle."),
    "stamina": to_say("{winner!c} celebrates, and {loser} has fallen asleep on the horse."),
}


def tilt_alt(view: TiltView) -> str:
    end = view.position
    stamina = say("Stamina: blue {blue}, red {red}.", blue=end.stamina, red=end.rival)
    if not view.passes:
        return f"{say('A blue knight and a red knight wait at the ends of the tilt.')} {stamina}"
    blue, red = (sum(each.striker == side for each in view.passes) for side in (0, 1))
    scene = _ending(end) if view.aftermath else _pass(view.passes[-1], end)
    return f"{scene} {say('Blows: blue {blue}, red {red}.', blue=blue, red=red)} {stamina}"


def _pass(ridden: Pass, after: Position) -> str:
    paces = say(
        # Translators: alt text. {blue} and {red} are paces, such as "trot".
        "Turn {number} of {turns}: the blue knight rides at a {blue}, and the red at a {red}.",
        number=after.ridden,
        turns=PASSES,
        blue=ridden.paces[0].label,
        red=ridden.paces[1].label,
    )
    parts = [paces, _blow(ridden)]
    if after.lead:
        parts.append(say(_SEATS[abs(after.lead)], side=colour_label(after.lead > 0)))
    return " ".join(parts)


def _blow(ridden: Pass) -> str:
    if ridden.striker is None:
        return say("Nobody lands a blow, and a snail keeps up.")
    side = colour_label(ridden.striker)
    if ridden.by_coin:
        # Translators: alt text. {side} is "blue" or "red", standing for that knight.
        return say("{side!c} wins the toss and lands the blow.", side=side)
    return say("{side!c} lands the blow.", side=side)


def _ending(end: Position) -> str:
    if end.winner is None or end.ending is None:
        return say("A draw at the tilt: both knights raise their lances.")
    winner, loser = colour_label(end.winner), colour_label(1 - end.winner)
    return say(_FATES[end.ending], winner=winner, loser=loser)
