"""Takes one player out of a duel's record, and leaves the other's side of it whole."""

from dataclasses import replace
from typing import Any

from game.duels.model import FORGOTTEN, Duel, Stage
from game.fights.combat import Combat, Creature
from game.fights.tactics import Tactics

NO_NAME = "Somebody"


def forget_player(duel: Duel, player: int, now: float) -> Duel:
    side = duel.side_of(player)

    def swapped(pair: tuple[Any, Any], **changes: object) -> tuple[Any, Any]:
        changed = replace(pair[side], **changes)
        return (pair[0], changed) if side else (changed, pair[1])

    nameless = {"name": NO_NAME, "type": Creature.type, "pronoun": Creature.pronoun}
    creature = swapped((duel.challenger.creature, duel.opponent.creature), **nameless)[side]
    challenger, opponent = swapped(duel.sides, id=FORGOTTEN, name=NO_NAME, creature=creature)
    fight = duel.fight
    if isinstance(fight, Combat | Tactics):
        fight = replace(fight, creatures=swapped(fight.creatures, **nameless))
    elif fight:
        fight = replace(fight, knights=swapped(fight.knights, name=NO_NAME))
    duel = replace(duel, challenger=challenger, opponent=opponent, fight=fight)
    return replace(duel, stage=Stage.LAPSED, since=now) if duel.stage is Stage.CHALLENGED else duel
