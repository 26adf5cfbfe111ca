"""Who stands in a fight's picture, and with what."""

from game.art.duel_view import DuelView, Side
from game.duels.entrants import explorer_side as explorer_side
from game.duels.model import Duel
from game.exploring.scene import Scene
from game.fights.grand_joust import GrandJoust
from game.fights.joust import Joust
from game.world.casting import sprite_for
from game.world.things import Monster


def monster_side(scene: Scene, monster: Monster) -> Side:
    return Side(None, sprite_for(scene.world.id_of(monster), monster))


def combat_view(sides: tuple[Side, Side], winner: int | None, *, over: bool) -> DuelView:
    return DuelView("combat", sides, None if not over else "draw" if winner is None else winner)


def duel_view(duel: Duel, *, over: bool) -> DuelView:
    fight = duel.fight
    view = combat_view(
        (duel.challenger.look, duel.opponent.look), fight.winner if fight else None, over=over
    )
    if not duel.mode.is_mounted:
        return view
    # Lances come from the fight, so no pick can show before it.
    knights = fight.knights if isinstance(fight, Joust | GrandJoust) else None
    first, second = (Side(knights[side].weapon.name if knights else None) for side in (0, 1))
    return DuelView("joust", (first, second), view.outcome)
