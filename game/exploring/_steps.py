"""Changes to a save that several actions make."""

from dataclasses import replace
from typing import Any

from game.exploring.exchanges import IT
from game.exploring.explorer import Explorer, Fate
from game.exploring.routes import waking_room
from game.exploring.scene import Scene


def next_turn(scene: Scene) -> Explorer:
    return replace(scene.explorer, turn=scene.explorer.turn + 1)


def moved_to(room: str, explorer: Explorer) -> Explorer:
    return replace(explorer, visited={**explorer.visited, room: explorer.turn})


def with_lore(explorer: Explorer, monster_id: str, **changes: Any) -> Explorer:  # noqa: ANN401
    lore = replace(explorer.lore_of(monster_id), **changes)
    return replace(explorer, bestiary={**explorer.bestiary, monster_id: lore})


def after_fight(
    scene: Scene, monster_id: str, winner: int | None, fate: Fate | None = None
) -> Explorer:
    """However it was fought or avoided. With no winner, it stays as it stands."""
    explorer, lore = next_turn(scene), scene.explorer.lore_of(monster_id)
    if winner is None:
        return explorer
    frays = dict(explorer.frays)
    fray = frays.pop(monster_id, None)
    tries = lore.tries + (fray is None and fate is None)
    watched = lore.watched + (fray.count if fray else 0)
    explorer = with_lore(replace(explorer, frays=frays), monster_id, tries=tries, watched=watched)
    if winner == IT:
        return moved_to(waking_room(scene), explorer)
    # After a restart, a plain win does not take the place of a better one.
    fate = fate or (Fate.FIRST_TRY if tries == 1 else lore.fate or Fate.BEATEN)
    explorer = with_lore(explorer, monster_id, fate=fate)
    return replace(explorer, beaten=(*explorer.beaten, monster_id))
