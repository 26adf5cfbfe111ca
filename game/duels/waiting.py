"""Duels between friends who are not there together. The pace is all in a duel's clocks."""

from dataclasses import replace

from game.dice import SeededDice
from game.duels.fighting import answered
from game.duels.ladder import SECONDS_A_DAY
from game.duels.model import SECONDS_TO_ANSWER, Clocks, Duel, Mode, Stage
from game.errors import Refusal

MOST_OPEN_DUELS = 10
"""That a player has begun or accepted. Nobody else's challenges can use them up."""


def patient_clocks(mode: Mode) -> Clocks:
    """Two days to answer. It is live if that comes in five minutes, or else has a day a pick."""
    return replace(
        mode.rules.live_clocks,
        to_answer=2 * SECONDS_A_DAY,
        to_answer_live=SECONDS_TO_ANSWER,
        to_pick_later=SECONDS_A_DAY,
    )


def check_room(open_duels: int) -> None:
    if open_duels >= MOST_OPEN_DUELS:
        raise Refusal(
            f"You have {open_duels} duels open, which is the most. "
            "Finish or withdraw one first: /duels lists them."
        )


def as_begun(duel: Duel) -> Duel:
    """A challenge as its first questions will find it. None of them may depend on the dice."""
    return duel.rules.begin(duel, SeededDice(0))


def check_may_seal(duel: Duel, player: int) -> None:
    if duel.stage is Stage.CHALLENGED and player != duel.challenger.id:
        if not duel.is_open:
            duel.side_of(player)
        raise Refusal(f"Only {duel.names[0]} can seal a pick now. You pick once you have accepted.")
    duel.side_of(player)


def seal(duel: Duel, player: int, question: int, number: int) -> Duel:
    """The challenger's first pick, made before there is an answer. It is secret and final."""
    if duel.stage is not Stage.CHALLENGED:
        return duel
    check_may_seal(duel, player)
    return answered(duel, 0, duel.rules.questions(as_begun(duel)), question, number)


def may_finish_later(duel: Duel) -> bool:
    clocks = duel.timing
    is_live = duel.stage is Stage.PICKING and not clocks.is_slow
    return is_live and clocks.to_pick_later is not None and not (duel.is_practice or duel.deserted)


def finish_later(duel: Duel, player: int, now: float) -> Duel:
    """Asks, or agrees if the other has asked. Until then the live clock runs on."""
    side = duel.side_of(player)
    if not may_finish_later(duel) or duel.later_asked_by == side:
        return duel
    if duel.later_asked_by is None:
        return replace(duel, later_asked_by=side)
    return put_off(duel, now)


def put_off(duel: Duel, now: float) -> Duel:
    """A live duel turns slow, if it can, with a whole day for the present pick."""
    if not may_finish_later(duel):
        return duel
    return replace(duel, later_asked_by=None, clocks=duel.timing.slowed(), grace=now - duel.since)


def after_downtime(duel: Duel, stopped: float, now: float) -> Duel:
    """Gives back the part of its wait in which nobody could have answered."""
    lost = now - max(stopped, duel.since)
    return replace(duel, grace=duel.grace + lost) if duel.is_waiting and lost > 0 else duel
