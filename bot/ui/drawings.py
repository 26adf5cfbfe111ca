"""The game's pictures, as parts of a card.

Pillow is imported on the painter's thread when it is first needed, and with pictures off, never.
"""

from typing import TYPE_CHECKING

from bot.ui.cards import Drawing, Linked
from game.art.duel_view import DuelView
from game.exploring.scene import Scene, Thing
from game.pictures.portrait_view import PortraitView, portrait_view
from game.pictures.room_view import RoomView, room_view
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


def duel(view: DuelView) -> Drawing:
    return Drawing(lambda: view, _draw)


def explored_map(scene: Scene) -> Drawing:
    # Laying out a big map is slow too, so the key is made without doing so.
    seen = scene.explorer
    opened = (seen.exits_taken, seen.rooms_lit, seen.plates_pressed, seen.beaten)
    state = hash((tuple(seen.visited), frozenset(scene.carried), opened))
    key = ("map", scene.world.edition, scene.room_id, state)
    return Drawing(lambda: key, lambda _: _draw(scene))


def _draw(subject: RoomView | PortraitView | DuelView | Scene) -> "Picture":
    from game.mapping.chart import chart
    from game.pictures.duels import draw_duel
    from game.pictures.map import draw_map
    from game.pictures.portraits import draw_portrait
    from game.pictures.rooms import draw_room

    match subject:
        case RoomView():
            return draw_room(subject)
        case PortraitView():
            return draw_portrait(subject)
        case DuelView():
            return draw_duel(subject)
        case Scene():
            return draw_map(chart(subject))
