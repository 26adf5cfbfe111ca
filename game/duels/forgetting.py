"""Takes one player out of a duel's record, and leaves the other's side of it whole."""

from dataclasses import replace

from game.duels.model import FORGOTTEN, Duel, Duellist, Stage
from game.fights.combat import Creature

NO_NAME = "Somebody"


def nameless(was: Duellist) -> Duellist:
    creature = replace(was.creature, name=NO_NAME, type=Creature.type, pronoun=Creature.pronoun)
    return replace(was, id=FORGOTTEN, name=NO_NAME, username="", title="", creature=creature)


def forget_player(duel: Duel, player: int, now: float) -> Duel:
    side = duel.side_of(player)
    nobody = nameless(duel.sides[side])
    fight = duel.fight and duel.rules.recast(duel.fight, side, nobody.creature)
    deserted = duel.deserted or duel.stage is Stage.PICKING
    duel = replace(duel.with_duellist(side, nobody), fight=fight, deserted=deserted)
    return replace(duel, stage=Stage.LAPSED, since=now) if duel.stage is Stage.CHALLENGED else duel
