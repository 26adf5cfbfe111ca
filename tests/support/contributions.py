"""Approved contributions to the bundled world: sound ones, and crowds with something wrong."""

import random
import zlib
from itertools import cycle, islice
from unittest import mock

from msgspec.structs import replace

from game.building.assembly import assemble
from game.building.blueprints import BLUEPRINTS, Kind
from game.building.contribution import Contribution, Status
from game.world.loading import load_world

BUNDLED = load_world()
START = "ticket_hall"
UNBEATABLE = {"hit_points": "500", "strength": "100", "skill": "25"}


def approved(kind, name, place=START, key=None, number=None, **more):
    answers = {"creator": "Wren", "name": name, "description": "Plain.", "type": "lodger"}
    answers |= {"phrases": "Hello.", BLUEPRINTS[kind].place_key: id_of(place), **more}
    if key:
        answers["entrance.needs"] = id_of(key)
    thing_id = f"{kind}-{zlib.crc32(name.encode()):010x}"
    number = number or zlib.crc32(name.encode())
    return Contribution(number, 1, kind, thing_id, answers, Status.APPROVED, live=answers)


def unproved(*contributions):
    """The bundled world with them in it, without waiting for the checker."""
    return assemble(BUNDLED, contributions, mock.MagicMock(__contains__=lambda *_: True))


def id_of(thing):
    return thing if isinstance(thing, str) else thing.thing_id


def amended(contribution, **changes):
    answers = {**contribution.live, **changes}
    return replace(contribution, answers=answers, live=answers)


def mixed(world, count, seed=0):
    """Of every kind in turn, all over the world and in one another. Half the rooms are locked."""
    # Not beyond a gate, through which a key might not go.
    gated = {world.rooms[link.room].region for link in world.gated_links} - {None}
    places = [name for name, room in world.rooms.items() if room.region not in gated]
    pick, keys, made = random.Random(seed), [], []
    for number, kind in enumerate(islice(cycle(Kind), count)):
        key = pick.choice(keys) if kind is Kind.ROOM and keys and pick.random() < 0.5 else None
        figures = {"hit_points": str(pick.randint(10, 80)), "weight": str(pick.randint(1, 20))}
        made.append(approved(kind, f"Thing {number}", pick.choice(places), key, **figures))
        if kind is Kind.ROOM:
            places.append(made[-1])
        elif kind is Kind.TREASURE:
            keys.append(made[-1])
    return made


def heavy_key(world, count):
    key = approved(Kind.TREASURE, "a lead key", weight="50")
    places = islice(cycle(world.rooms), count)
    return [key, *(approved(Kind.ROOM, f"Vault {n}", at, key) for n, at in enumerate(places))]


def unbeatable_monsters(_, count):
    """All in one room, and no two with the same odds."""
    figures = ({**UNBEATABLE, "hit_points": str(500 - n)} for n in range(count))
    return [approved(Kind.MONSTER, f"Ogre {n}", **each) for n, each in enumerate(figures)]


def overfilled_room(world, count):
    places = 10 - len(world.rooms[START].people)
    return [approved(Kind.PERSON, f"Guest {n}") for n in range(places + count)]


def invalid_answers(_, count):
    mistakes = cycle([{"weight": "lots"}, {"sprite": "no_such_sprite"}, {"description": ""}])
    return [approved(Kind.TREASURE, f"Dud {n}", **next(mistakes)) for n in range(count)]


FAULTS = (heavy_key, unbeatable_monsters, overfilled_room, invalid_answers)
"""Each makes contributions of which `count` must be left out."""
