"""The world's rooms and things, as parts of a card."""

from bot.ui import drawings
from bot.ui.cards import Beside, Part, lines
from bot.ui.markup import escape, escape_passage, small
from game.exploring import telling
from game.exploring.scene import Scene, Thing
from game.words import capitalised, pounds, sentence
from game.world.things import Treasure


def heading(scene: Scene, *, described: bool = True) -> str:
    where = telling.whereabouts(scene)
    return lines(
        f"## {escape(scene.room.name)}",
        escape_passage(telling.description(scene)) if described else None,
        where and small(escape(where)),
    )


def treasure_line(number: int, treasure: Treasure) -> str:
    badges = (
        " ⚔️" * bool(treasure.weapon and treasure.weapon.is_of_use)
        + " 🛡️" * bool(treasure.armour)
        + " 🔦" * treasure.light
        + " ✨" * bool(treasure.knack)
        + " 🎒" * bool(treasure.adds_slots)
    )
    return f"[{number}] {escape(treasure.name)} ({pounds(treasure.weight)}){badges}"


def close_up(scene: Scene, thing: Thing) -> Part:
    creator = scene.world.credit(thing)
    text = lines(
        f"### {escape(capitalised(telling.name_of(thing)))}",
        escape(sentence(thing.description)),
        creator and small(f"by {escape(creator)}"),
    )
    return Beside(text, drawings.portrait(scene.world, thing))
