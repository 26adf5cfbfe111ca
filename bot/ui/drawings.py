"""The game's pictures, as parts of a card."""

from bot.ui.cards import Drawing, Linked
from game.exploring.scene import Scene, Thing
from game.mapping.chart import chart
from game.pictures.duel_view import DuelView
from game.pictures.duels import draw_duel
from game.pictures.map import draw_map
from game.pictures.portrait_view import portrait_view
from game.pictures.portraits import draw_portrait
from game.pictures.room_view import room_view
from game.pictures.rooms import draw_room
from game.world.model import World
from game.world.things import Treasure


def room(scene: Scene) -> Drawing:
    return Drawing(lambda: room_view(scene), draw_room)


def portrait(world: World, thing: Thing) -> Drawing | Linked:
    if isinstance(thing, Treasure) and thing.image_url:
        return Linked(thing.image_url, thing.name)
    return Drawing(lambda: portrait_view(world.id_of(thing), thing), draw_portrait)


def duel(view: DuelView) -> Drawing:
    return Drawing(lambda: view, draw_duel)


def explored_map(scene: Scene) -> Drawing:
    # Laying out a big map is slow too, so the key is made without doing so.
    seen = scene.explorer
    opened = (seen.exits_taken, seen.rooms_lit, seen.plates_pressed, seen.beaten)
    state = hash((tuple(seen.visited), frozenset(scene.carried), opened))
    key = ("map", scene.world.edition, scene.room_id, state)
    return Drawing(lambda: key, lambda _: draw_map(chart(scene)))
