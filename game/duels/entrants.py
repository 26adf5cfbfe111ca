"""How an explorer enters a duel."""

from game.duels.model import Duel, Duellist
from game.exploring.gear import DUEL_BONUS_CAP, best_weapon, fighter
from game.exploring.scene import Scene
from game.fights.tilt.views import TiltView
from game.fights.views import DuelView, Side
from game.world.casting import sprite_for


def entrant(player: int, name: str, scene: Scene, username: str = "") -> Duellist:
    creature = fighter(scene, name, DUEL_BONUS_CAP)
    return Duellist(player, name, creature, explorer_side(scene), username=username)


def explorer_side(scene: Scene) -> Side:
    if (weapon := best_weapon(scene.backpack)) is None:
        return Side(None)
    sprite, colour = sprite_for(scene.world.id_of(weapon), weapon)
    return Side(sprite, weapon_colour=colour)


def duel_view(duel: Duel, *, over: bool, shown: int | None = None) -> DuelView | TiltView:
    return duel.rules.picture(duel, shown, over=over)
