"""Who stands in a fight's picture, and with what."""

from game.art.duel_view import DuelView, Side
from game.duels.entrants import explorer_side as explorer_side
from game.duels.model import Duel
from game.exploring.scene import Scene
from game.tilt.views import TiltView
from game.world.casting import sprite_for
from game.world.things import Monster


def monster_side(scene: Scene, monster: Monster) -> Side:
    return Side(None, sprite_for(scene.world.id_of(monster), monster))


def combat_view(sides: tuple[Side, Side], winner: int | None, *, over: bool) -> DuelView:
    view = DuelView("combat", sides)
    return view.won_by(winner) if over else view


def duel_view(duel: Duel, *, over: bool, shown: int | None = None) -> DuelView | TiltView:
    return duel.rules.picture(duel, shown, over=over)
