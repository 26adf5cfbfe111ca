"""A world's texts as a translator gets them: in reading order, and each with a note."""

from collections.abc import Iterator

from game.language.templates import Text
from game.world.model import World
from game.world.tables import WorldTable
from game.world.translating import is_in_english
from game.world.wordings import TYPED, Wording, default_wordings, wordings

GUIDE = """\
Write each translation between the quotes after msgstr. One left empty shows as it was written.

A name may be followed by whichever forms the game's sentences ask for in your language:
  ein alter Hut | gender=m | acc=einen alten Hut | short=Hut | also=Kappe, Deckel
A treasure's button says its "short" form, or else its whole name. Players can type any form,
so "also" can hold other words for it. "Max" counts characters, in each form by itself.

Words that players type have commas between them. Give as many as your language needs:
those of the original are still understood."""

_VERB = 'Stands between attacker and target, as in "Maud {} Bob", for a {}'
NOTES = {
    "World.title": "The adventure's title",
    "World.lurking": "Said in a dark room",
    "Goal.description": "The player's goal",
    "Goal.ending": "The first ending",
    "Sequel.title": "The second act's title",
    "Sequel.description": "The second goal",
    "Sequel.ending": "The second ending",
    "Region.name": "A region. The map has room for three lines of 13 letters",
    "Lurker.warnings": "One of the warnings, in order, to whoever lingers in the dark",
    "Lurker.strikes": "Said when the warnings run out",
    "Room.name": "A room. The map has room for three lines of 13 letters",
    "Room.description": "The room. Players examine what it mentions, so match its scenery's words",
    "Room.dark": "Said instead, with no light",
    "Room.cleared": "The room, once its monster or plate is dealt with",
    "Later.description": "The room, later in the story",
    "Plate.name": "A pressure plate",
    "Plate.description": "Said while the plate wants a weight",
    "Plate.pressed": "Said when the plate is pressed",
    "Exit.description": "An exit not yet taken, on its button",
    "Exit.locked": "Said while the exit is shut. It hints at the way through",
    "Exit.opened": "Said when the exit opens",
    "Scenery.name": "Scenery",
    "Scenery.also": "Other words for that scenery",
    "Scenery.description": "Said when the scenery is examined",
    "Scenery.text": "Said when examining it solves something",
    "Riddle.text": "Said when the riddle below is solved",
    "Riddle.name": "Who or what asks a riddle",
    "Riddle.question": "The riddle. Its clues elsewhere must lead to your answers",
    "Riddle.answers": "Its right answers",
    "Riddle.wrong": "The reply to any other answer",
    "Riddle.near": "Likely wrong answers",
    "Riddle.near.reply": "The reply to those",
    "Treasure.name": "A treasure",
    "Treasure.description": "Said when the treasure is examined",
    "WeaponFigures.name": 'A weapon, as in "with her broom"',
    "WeaponFigures.hit_verb": _VERB.format("strikes", "hit"),
    "WeaponFigures.miss_verb": _VERB.format("misses", "miss"),
    "Knack.text": "Said when it is used in a fight",
    "Person.name": "A person",
    "Person.description": "Said when the person is examined",
    "Person.phrases": "Something that they say",
    "Clue.text": "A clue that they give",
    "Trade.text": "Said when the trade is made",
    "Trade.offer": "How they offer a trade. It hints at what they want",
    "Trade.refusal": "What they say to a wrong offer",
    "Trade.near": "What they say when offered the treasure whose id ends the context",
    "Monster.name": "A monster",
    "Monster.type": "What kind of creature it is",
    "Monster.title": "Its name and kind together",
    "Monster.description": "Said when the monster is examined",
    "Monster.defeat": "Said when it is beaten",
    "Tells.reckless": "A tell: a reader must be able to guess that it will be reckless",
    "Tells.guarded": "A tell: a reader must be able to guess that it will be guarded",
    "Tells.precise": "A tell: a reader must be able to guess that it will be precise",
    "Tells.blank": "In place of a tell: it must suggest no stance",
    "Habit.text": "The order of its stances, which must stay clear",
    "MonsterTrick.hint": "A hint at its trick",
    "MonsterTrick.signs": "Shows that it is bluffing, or plainly that it is upside down",
    "MonsterTrick.decoys": "In place of such a sign, when its tell is true",
    "MonsterTrick.heads": "One of its three heads, before that head's tell",
    "Weakness.hint": "A hint at the treasure that it is weak to",
    "Weakness.text": "Said when that treasure is used on it",
    "WayPast.hint": "A hint at how to pass it without a fight",
    "WayPast.text": "Said when it is outwitted",
    "Question.text": "An open question, in the journal",
    "Question.hints": "One of its hints, in order from a nudge to the answer",
    "Beast.name": "A great beast",
    "Beast.type": "What kind of creature it is",
    "Beast.title": "Its name and kind together",
    "Beast.description": "The beast",
    "Beast.hint": "A hint at its trick",
    "Beast.signs": "Shows that it is bluffing, or plainly that it is upside down",
    "Beast.decoys": "In place of such a sign, when its tell is true",
    "Beast.heads": "One of its three heads, before that head's tell",
    "Beast.gloats": "What it says when it wins an exchange",
    "Beast.yelps": "What it says when it is hurt",
    "Beast.defeat": "Said when it is beaten",
    "Beast.escape": "Said when it gets away",
    "Beast.returns": "Said when it comes back",
    "Beast.trophy": "What its hunters keep",
    "BeastPart.name": "A part of it that hunters can break",
    "BeastPart.broken": "Said when that part gives way",
    "SoftSpot.text": "Said when it meets the treasure that it cannot resist",
}
NOTES |= {f"Beast{field}": note for field, note in NOTES.items() if field.startswith("Tells.")}
_UNBENT = ("World.title", "Sequel.title", "WeaponFigures.hit_verb", "WeaponFigures.miss_verb")


def wordings_for(world: World, code: str) -> list[Wording]:
    """Its own language needs only the forms of its names."""
    found = wordings(world, is_english=is_in_english(world))
    places = {entry: n for n, entry in enumerate(dict.fromkeys(_as_met(world)))}
    found.sort(key=lambda each: places.get(tuple(each.context.split(".")[:2]), -1))
    unique = {(each.context, each.source): each for each in found}.values()
    return [each for each in unique if not is_its_own(world, code) or bends(each)]


def is_its_own(world: World, code: str) -> bool:
    return code == world.language


def bends(wording: Wording) -> bool:
    return wording.is_name and wording.field not in _UNBENT and not wording.field.endswith(".heads")


def briefed(wording: Wording) -> Text:
    what, most = NOTES[wording.field], wording.tidy.longest
    if wording.field in TYPED:
        note = f"{what}, as many as you need, with commas. Max {most} each."
    else:
        note = f"{what}. {'Sentences bend it. ' * bends(wording)}Max {most}."
    if wording.field == "Treasure.name" and wording.table.short_name:
        note += f' Short, it is "{wording.table.short_name}".'
    return Text(wording.context, wording.source, note)


def texts_of(table: WorldTable, context: str) -> Iterator[Text]:
    """For `bundled_in_language`."""
    return map(briefed, wordings(table, context))


def texts() -> Iterator[Text]:
    """What any world says where its author has said nothing."""
    return map(briefed, default_wordings())


def _as_met(world: World) -> Iterator[tuple[str, ...]]:
    """Each room is followed by what is found there."""
    for room_id, room in world.rooms.items():
        yield from (("regions", room.region or ""), ("rooms", room_id))
        yield from (("people", name) for name in room.people)
        yield from (("monsters", name) for name in room.monsters)
        yield from (("treasures", name) for name in room.treasures)
        for monster in room.monsters:
            yield from (("treasures", name) for name in world.monsters[monster].loot)
        for gifts in world.gifts.get(room_id, {}).values():
            yield from (("treasures", gift.treasure) for gift in gifts if gift)
    for table in ("regions", "people", "monsters", "treasures", "questions", "beasts"):
        yield from ((table, name) for name in getattr(world, table))
