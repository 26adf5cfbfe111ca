"""The world's rooms and things, as parts of a card."""

from bot.ui import drawings
from bot.ui.cards import Beside, Part, lines
from bot.ui.heights import fits
from bot.ui.markup import escape, escape_passage, small
from game.exploring import describing
from game.exploring.scene import Scene, Thing
from game.language.notation import pounds
from game.language.speech import say
from game.words import capitalised, sentence
from game.world.things import Treasure


def heading(scene: Scene, *, described: bool = True) -> str:
    where = describing.whereabouts(scene)
    return lines(
        f"## {escape(scene.room.name)}",
        escape_passage(describing.description(scene)) if described else None,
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


def close_up(scene: Scene, thing: Thing, *others: Part) -> Part:
    """Where the card's other parts leave no room, the portrait goes, and then all but the name."""
    creator = scene.world.credit(thing)
    name = f"### {escape(capitalised(describing.name_of(thing)))}"
    text = lines(
        name,
        escape(sentence(thing.description)),
        creator and small(say("by {author}", author=escape(creator))),
    )
    whole = Beside(text, drawings.portrait(scene.world, thing))
    if not others or fits(whole, *others):
        return whole
    return text if fits(text, *others) else name
