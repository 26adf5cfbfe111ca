"""Who stands in a fight's picture, and with what."""

from dataclasses import replace

from game.art.duel_view import DuelView, Side
from game.duels.entrants import explorer_side as explorer_side
from game.duels.model import Duel
from game.exploring.scene import Scene
from game.world.casting import sprite_for
from game.world.things import Monster


def monster_side(scene: Scene, monster: Monster) -> Side:
    return Side(None, sprite_for(scene.world.id_of(monster), monster))


def combat_view(sides: tuple[Side, Side], winner: int | None, *, over: bool) -> DuelView:
    return _ending(DuelView("combat", sides), winner) if over else DuelView("combat", sides)


def duel_view(duel: Duel, *, over: bool) -> DuelView:
    view = duel.rules.view(duel)
    return _ending(view, duel.winning_side) if over else view


def _ending(view: DuelView, winner: int | None) -> DuelView:
    return replace(view, outcome="draw" if winner is None else winner)
