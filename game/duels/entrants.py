"""How an explorer enters a duel."""

from game.duels.model import Duellist
from game.exploring.gear import DUEL_BONUS_CAP, fighter
from game.exploring.scene import Scene
from game.pictures.fight_views import explorer_side


def entrant(player: int, name: str, scene: Scene) -> Duellist:
    return Duellist(player, name, fighter(scene, name, DUEL_BONUS_CAP), explorer_side(scene))
