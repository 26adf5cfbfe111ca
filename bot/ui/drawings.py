"""The game's pictures, as parts of a card.

Pillow is imported on the painter's thread when it is first needed, and with pictures off, never.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.ui.cards import Drawing, Linked
from game.art.duel_view import DuelView
from game.daily.dungeon import Position
from game.daily.puzzle import Puzzle
from game.exploring.scene import Scene, Thing
from game.mapping.atlas import Atlas
from game.mapping.plan import Plan, overview_plan, sheet_plan
from game.pictures.dungeon_view import DungeonView, dungeon_view
from game.pictures.portrait_view import PortraitView, portrait_view
from game.pictures.room_view import RoomView, room_view
from game.tilt.views import AnalysisView, TiltView
from game.world.model import World
from game.world.things import Treasure

if TYPE_CHECKING:
    from game.pictures.canvas import Picture


def room(scene: Scene) -> Drawing:
    return Drawing(lambda: room_view(scene), _draw)


def portrait(world: World, thing: Thing) -> Drawing | Linked:
    if isinstance(thing, Treasure) and thing.image_url:
        return Linked(thing.image_url, thing.name)
    return Drawing(lambda: portrait_view(world.id_of(thing), thing), _draw)


def duel(view: DuelView | TiltView) -> Drawing:
    return Drawing(lambda: view, _draw)


def tilt_chart(view: AnalysisView, in_words: Callable[[], str]) -> Drawing:
    return Drawing(lambda: view, _draw, in_words)


def dungeon(puzzle: Puzzle, position: Position, in_words: Callable[[], str]) -> Drawing:
    return Drawing(lambda: dungeon_view(puzzle, position), _draw, in_words)


def map_sheet(atlas: Atlas, index: int) -> Drawing:
    # Planning a big map is slow too, so the key is made without doing so.
    return Drawing(lambda: ("sheet", atlas.key, index), lambda _: _draw(sheet_plan(atlas, index)))


def map_overview(atlas: Atlas, index: int) -> Drawing:
    """The regions around that sheet."""
    return Drawing(
        lambda: ("overview", atlas.key, index), lambda _: _draw(overview_plan(atlas, index))
    )


def _draw(
    subject: RoomView | PortraitView | DuelView | TiltView | AnalysisView | DungeonView | Plan,
) -> "Picture":
    match subject:
        case RoomView():
            from game.pictures.rooms import draw_room

            return draw_room(subject)
        case PortraitView():
            from game.pictures.portraits import draw_portrait

            return draw_portrait(subject)
        case DuelView():
            from game.pictures.duels import draw_duel

            return draw_duel(subject)
        case TiltView():
            from game.pictures.tilt import draw_tilt

            return draw_tilt(subject)
        case AnalysisView():
            from game.pictures.tilt_chart import draw_analysis

            return draw_analysis(subject)
        case DungeonView():
            from game.pictures.dungeon import draw_dungeon

            return draw_dungeon(subject)
        case Plan():
            from game.pictures.map_plan import draw_plan

            return draw_plan(subject)
