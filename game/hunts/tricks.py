"""The two tricks that only a hunt has, which change how hard a hit lands."""

from game.fights.tricks import Landing, Trick
from game.hunts.model import Hunt, Need, Sortie

GUARDED_FORCE, FULL_FORCE, NEGLECTED_FORCE = 50, 100, 150
_WIND_UPS = (1, 2, 6, 9)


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
