"""What a beast shows, what it then does, and how each trick bends that."""

from collections.abc import Sequence

from game.dice import Dice
from game.fights.tactics import STANCES, Stance
from game.hunts.model import Cue, Hunt, Landing, Need, Sortie, Tell
from game.world.beasts import Beast, Trick

GUARDED_FORCE, FULL_FORCE, NEGLECTED_FORCE = 50, 100, 150
_WIND_UPS = (1, 2, 6, 9)
_TRICKY_PERCENT = 40
_FLOURISHES = 60


def next_move(beast: Beast, trick: Trick, earlier: Tell | None, dice: Dice) -> Cue:
    shown = [earlier]

    def tell() -> Tell:
        """Any stance may come twice running, but in other words if there are any."""
        stance = STANCES[dice.roll(0, len(STANCES) - 1)]
        every = range(len(beast.tells.of(stance)))
        fresh = [number for number in every if (stance, number) not in shown] or every
        shown.append(drawn := Tell(stance, fresh[dice.roll(0, len(fresh) - 1)]))
        return drawn

    return Cue(
        (tell(), tell(), tell()) if trick == "votes" else (tell(),),
        trick in ("bluffs", "flips") and dice.roll(1, 100) <= _TRICKY_PERCENT,
        (earlier or tell()) if trick == "lags" else None,
        dice.roll(0, _FLOURISHES - 1),
    )


def acted_on(move: Cue) -> Sequence[Tell]:
    """The tells that this exchange turns on, and so teaches."""
    return (move.earlier,) if move.earlier else move.tells


def stance_taken(trick: Trick, move: Cue) -> Stance:
    shown = [tell.stance for tell in acted_on(move)]
    stance = max(shown, key=shown.count)  # The first head has the casting vote.
    # A bluff is aimed at whoever believes it.
    return stance.loses_to.loses_to if trick == "bluffs" and move.is_tricky else stance


def answer_to(trick: Trick, move: Cue) -> Stance:
    taken = stance_taken(trick, move)
    return taken.beats if trick == "flips" and move.is_tricky else taken.loses_to


def result_of(trick: Trick, move: Cue, stance: Stance) -> Landing:
    if stance is answer_to(trick, move):
        return Landing.HIT
    return Landing.LEVEL if stance is stance_taken(trick, move) else Landing.MISS


def wind_up(trick: Trick, sortie: Sortie) -> int:
    """What the next hit is multiplied by, for having kept in step with a beast that dances."""
    return _WIND_UPS[sortie.run_of(Landing.LEVEL)] if trick == "dances" else 1


def force_against(hunt: Hunt, need: Need) -> int:
    """A beast that guards covers the part last gone for, and forgets the one left longest."""
    if hunt.trick != "guards" or len(standing := hunt.standing) == 1:
        return FULL_FORCE
    latest_first = [each for each in hunt.attacked if each in standing]
    if latest_first[:1] == [need]:
        return GUARDED_FORCE
    others = len(standing) - 1
    return (
        NEGLECTED_FORCE
        if len(latest_first) >= others and need not in latest_first[:others]
        else FULL_FORCE
    )
