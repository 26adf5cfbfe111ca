"""The game's pictures, as parts of a card.

Pillow is imported on the painter's thread when it is first needed, and with pictures off, never.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.ui.cards import Drawing, Linked
from game.daily.dungeon import DungeonPosition
from game.daily.puzzle import Puzzle
from game.daily.views import DungeonView, dungeon_view
from game.exploring.scene import Scene, Thing
from game.exploring.views import PortraitView, RoomView, portrait_view, room_view
from game.fights.tilt.views import AnalysisView, TiltView
from game.fights.views import DuelView
from game.hunts.views import HuntView
from game.news import FrontPageView
from game.pictures.maps.atlas import Atlas
from game.pictures.maps.views import MapView, overview_view, sheet_view
from game.world.model import World
from game.world.things import Treasure

if TYPE_CHECKING:
    from game.pictures.drawing.canvas import Picture


def room(scene: Scene, pinned: int = 0) -> Drawing:
    """Described at once, so that the card does not hold on to a whole save."""
    view = room_view(scene, pinned)
    return Drawing(lambda: view, _draw)


def portrait(world: World, thing: Thing) -> Drawing | Linked:
    if isinstance(thing, Treasure) and thing.image_url:
        return Linked(thing.image_url, thing.name)
    return Drawing(lambda: portrait_view(world.id_of(thing), thing), _draw)


def duel(view: DuelView | TiltView) -> Drawing:
    return Drawing(lambda: view, _draw, height=160 if isinstance(view, TiltView) else None)


def tilt_chart(view: AnalysisView, in_words: Callable[[], str]) -> Drawing:
    return Drawing(lambda: view, _draw, in_words)


def dungeon(puzzle: Puzzle, position: DungeonPosition, in_words: Callable[[], str]) -> Drawing:
    return Drawing(lambda: dungeon_view(puzzle, position), _draw, in_words, height=300)


def hunt(view: HuntView) -> Drawing:
    return Drawing(lambda: view, _draw, height=144)


def front_page(view: FrontPageView, in_words: Callable[[], str]) -> Drawing:
    return Drawing(lambda: view, _draw, in_words)


def map_sheet(atlas: Atlas, index: int, in_words: Callable[[], str]) -> Drawing:
    # Planning a big map is slow too, so the key is made without doing so.
    return Drawing(
        lambda: ("sheet", atlas.key, index), lambda _: _draw(sheet_view(atlas, index)), in_words
    )


def map_overview(atlas: Atlas, index: int, in_words: Callable[[], str]) -> Drawing:
    """The regions around that sheet."""
    return Drawing(
        lambda: ("overview", atlas.key, index),
        lambda _: _draw(overview_view(atlas, index)),
        in_words,
    )


def _draw(
    subject: RoomView
    | PortraitView
    | DuelView
    | TiltView
    | AnalysisView
    | DungeonView
    | HuntView
    | FrontPageView
    | MapView,
) -> "Picture":
    match subject:
        case RoomView():
            from game.pictures.rooms import draw_room

            return draw_room(subject)
        case PortraitView():
            from game.pictures.portraits import draw_portrait

            return draw_portrait(subject)
        case DuelView():
            from game.pictures.fights.duels import draw_duel

            return draw_duel(subject)
        case TiltView():
            from game.pictures.fights.tilt import draw_tilt

            return draw_tilt(subject)
        case AnalysisView():
            from game.pictures.fights.tilt_chart import draw_analysis

            return draw_analysis(subject)
        case DungeonView():
            from game.pictures.dungeons.draw import draw_dungeon

            return draw_dungeon(subject)
        case HuntView():
            from game.pictures.hunts import draw_hunt

            return draw_hunt(subject)
        case FrontPageView():
            from game.pictures.front_page import draw_front_page

            return draw_front_page(subject)
        case MapView():
            from game.pictures.maps.draw import draw_map

            return draw_map(subject)
