"""How an explorer enters a duel, and how a player is taken out of its record."""

from dataclasses import replace

from game.duels.contest import FORGOTTEN, NO_NAME, Duellist
from game.duels.model import Duel, Stage
from game.exploring.gear import DUEL_BONUS_CAP, best_weapon, fighter
from game.exploring.scene import Scene
from game.fights.combat import Creature
from game.fights.views import Side
from game.world.casting import sprite_for
from game.world.translating import as_written


def entrant(player: int, name: str, scene: Scene, username: str = "") -> Duellist:
    scene = Scene(as_written(scene.world), scene.explorer)
    creature = fighter(scene, name, DUEL_BONUS_CAP)
    return Duellist(player, name, creature, explorer_side(scene), username=username)


def explorer_side(scene: Scene) -> Side:
    if (weapon := best_weapon(scene.backpack)) is None:
        return Side(None)
    sprite, colour = sprite_for(scene.world.id_of(weapon), weapon)
    return Side(sprite, weapon_colour=colour)


def nameless(was: Duellist) -> Duellist:
    creature = replace(was.creature, name=NO_NAME, type=Creature.type, pronoun=Creature.pronoun)
    return replace(was, id=FORGOTTEN, name=NO_NAME, username="", title="", creature=creature)


def forget_player(duel: Duel, player: int, now: float) -> Duel:
    """The other's side of it is left whole."""
    side = duel.side_of(player)
    nobody = nameless(duel.sides[side])
    fight = duel.fight and duel.rules.recast(duel.fight, side, nobody.creature)
    deserted = duel.deserted or duel.stage is Stage.PICKING
    duel = replace(duel.with_duellist(side, nobody), fight=fight, deserted=deserted)
    return replace(duel, stage=Stage.LAPSED, since=now) if duel.stage is Stage.CHALLENGED else duel
