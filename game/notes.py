"""Notes: what friends leave each other, in a room or with a question.

Asking for help leaves a note with no text at the question, and an answer is any later note there.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from game.errors import Refusal
from game.exploring.explorer import Explorer
from game.language.speech import say
from game.words import if_visible
from game.world.model import World

LONGEST = 140
MOST_EACH_IN_A_PLACE = 3
MOST_IN_A_PLACE = 30
MOST_EACH = 200
SECONDS_AN_ASK_LASTS = 28 * 86_400
ANYBODY = 0


class Place(NamedTuple):
    """A room or a question, by its id in the world."""

    id: str
    is_question: bool = False


class Heed(IntEnum):
    """How far a note has got with one reader. It never goes back."""

    NONE = 0
    SENT = 1
    """It is meant for them, and they have yet to hear of it."""
    NOTICED = 2
    READ = 3


class Note(Struct, frozen=True):
    """As one reader finds it."""

    id: int
    """A later note has a higher one."""
    world: str
    place: Place
    author: int
    friend: int
    text: str
    written: float
    heed: Heed = Heed.NONE
    is_thanked: bool = False
    is_reported: bool = False

    def is_new_to(self, reader: int) -> bool:
        return self.author != reader and self.heed is not Heed.READ


def key_of(world: World) -> str:
    """Two worlds may both have a cellar. Like saved games, notes tell them apart by the start."""
    return world.start


def places_in(world: World) -> list[Place]:
    return [*map(Place, world.rooms), *(Place(each, True) for each in world.questions)]


def name_of(world: World, note: Note) -> str | None:
    """Of its room, or the words of its question. None while that is out of the world."""
    if note.world != key_of(world) or not _exists(world, note.place):
        return None
    return title_of(world, note.place)


def title_of(world: World, place: Place) -> str:
    return world.questions[place.id].text if place.is_question else world.rooms[place.id].name


def game_in(world: World, saved: Explorer | None) -> Explorer:
    """What somebody has done in that world, even if they last played another."""
    games = (saved, *saved.elsewhere) if saved else ()
    return next((each for each in games if world.start in each.visited), Explorer())


def knows(world: World, explorer: Explorer, place: Place) -> bool:
    """Whether it can be named to them, and its notes shown."""
    if place.is_question:
        return is_stuck(world, explorer, place) or has_settled(world, explorer, place)
    return place.id in world.rooms and place.id in explorer.visited


def is_stuck(world: World, explorer: Explorer, place: Place) -> bool:
    question = world.questions.get(place.id) if place.is_question else None
    return question is not None and explorer.is_between(question.after, question.until, world)


def has_settled(world: World, explorer: Explorer, place: Place) -> bool:
    question = world.questions.get(place.id) if place.is_question else None
    return question is not None and explorer.has_passed(question.until, world)


def text_in(typed: str) -> str:
    if not (text := if_visible(typed)):
        raise Refusal(say("That note was blank."))
    if len(text) > LONGEST:
        raise Refusal(
            say("A note holds {most} characters, and that has {all}.", most=LONGEST, all=len(text))
        )
    return text


def require_space(authors_here: Sequence[int], author: int, left_in_all: int) -> None:
    if authors_here.count(author) >= MOST_EACH_IN_A_PLACE:
        raise Refusal(
            say("You have {most} notes there already. Remove one first.", most=MOST_EACH_IN_A_PLACE)
        )
    if len(authors_here) >= MOST_IN_A_PLACE:
        raise Refusal(
            say("There are {most} notes there, and no pin for another.", most=MOST_IN_A_PLACE)
        )
    if left_in_all >= MOST_EACH:
        raise Refusal(
            say("You have {most} notes in this server already. Remove one first.", most=MOST_EACH)
        )


def first_to_read(notes: Iterable[Note], reader: int) -> int:
    """Its index: one that was meant for them, or else the oldest unread, or else the oldest."""
    ranks = [(not each.is_new_to(reader), each.heed not in _MEANT) for each in notes]
    return ranks.index(min(ranks)) if ranks else 0


_MEANT = (Heed.SENT, Heed.NOTICED)


def _exists(world: World, place: Place) -> bool:
    return place.id in (world.questions if place.is_question else world.rooms)
