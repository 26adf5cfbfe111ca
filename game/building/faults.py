"""Why a contribution cannot be in the world. A builder is told plainly, and the host in full."""

from collections.abc import Callable, Iterable
from itertools import islice

from game.building.blueprints import Blueprint
from game.building.contribution import Contribution
from game.checking.packing import LEAST_FAIR_CHANCE
from game.checking.proof import Proof
from game.fights.odds import percent
from game.language.notation import pounds
from game.language.speech import say, say_as, to_say
from game.world.model import World
from game.world.objections import Objection
from game.world.tables import KeyPath, Mistakes
from game.world.translating import in_language

MOST_TOLD = 4

_FULL_ROOM = {
    "rooms": to_say("There is no space in {room}: a room holds at most {most:,} exits."),
    "treasures": to_say("There is no space in {room}: a room holds at most {most:,} treasures."),
    "people": to_say("There is no space in {room}: a room holds at most {most:,} people."),
    "monsters": to_say("There is no space in {room}: a room holds at most {most:,} monsters."),
}
_FULL_WORLD = {
    "rooms": to_say("There is no space: a world holds at most {most:,} rooms."),
    "treasures": to_say("There is no space: a world holds at most {most:,} treasures."),
    "people": to_say("There is no space: a world holds at most {most:,} people."),
    "monsters": to_say("There is no space: a world holds at most {most:,} monsters."),
}


def together(objections: Iterable[Objection]) -> Objection:
    first = list(islice(dict.fromkeys(objections), MOST_TOLD))
    return Objection(
        lambda: " ".join(dict.fromkeys(each.said() for each in first)), " ".join(first)
    )


def in_a_field(blueprint: Blueprint, path: KeyPath, problem: str) -> Objection:
    """Only an old or a damaged draft can have a problem that is no `Objection`."""

    def said() -> str:
        if isinstance(problem, Objection):
            return labelled(blueprint.label(path), problem.said())
        return labelled(
            blueprint.label(path), say_as("objection", "that cannot be used. Change it.")
        )

    return Objection(said, f"{Objection(lambda: blueprint.label(path))}: {problem}")


def labelled(field: str, objection: str) -> str:
    # Translators: a field of a builder's form, and what is wrong with the answer in it.
    return say("{field}: {objection}", field=field, objection=objection)


def full_room(base: World, room_id: str, name: str, table: str, most: int) -> Objection:
    room = _as_read(base, "rooms", room_id, name)
    return Objection(lambda: say(_FULL_ROOM[table], room=room(), most=most))


def full_world(table: str, most: int) -> Objection:
    return Objection(lambda: say(_FULL_WORLD[table], most=most))


def stranded() -> Objection:
    # Translators: here and below, "it" is whatever a player has built, of any kind.
    return Objection(lambda: say("Its room or its key is gone."))


def behind_its_own_door(thing: Contribution) -> Objection:
    return Objection(
        lambda: say("Nobody could reach {name}, behind its own door.", name=thing.live_name)
    )


def relying_on(other: Contribution) -> Objection:
    return Objection(
        lambda: say("It relies on {name}, which is left out of the world.", name=other.live_name)
    )


def waiting_for(other: Contribution) -> Objection:
    return Objection(
        lambda: say(
            "It cannot be checked until {name} is mended or withdrawn.", name=other.live_name
        )
    )


def unbeatable(monster: Contribution) -> Objection:
    return Objection(
        # Translators: {share} is a percentage. "Figures" is the button of the form to change.
        lambda: say(
            "Nobody could beat {name} {share} of the time. Lower its figures.",
            name=monster.live_name,
            share=percent(LEAST_FAIR_CHANCE),
        )
    )


def misfit(error: Mistakes) -> Objection:
    return Objection(
        lambda: say("It does not fit the world. Try another place."), f"It does not fit: {error}"
    )


def unsound_files(cause: Objection) -> Objection:
    return Objection(
        lambda: say("Nothing can be added until whoever hosts gRUe mends the world's own files."),
        cause,
    )


def breakage(problem: str) -> Objection:
    """For a proof's problem that points at nobody."""
    return Objection(
        lambda: say("It would break the adventure. Try another place."),
        f"It would break the adventure: {problem}",
    )


def shut_room(base: World, proof: Proof, room: Contribution, problem: str) -> Objection:
    """For a proof's problem with the way into that room."""
    key_id, limit = (room.live or {}).get("entrance.needs", ""), proof.world.weight_limit
    # Only these few facts are kept, and not the proof with its world.
    strands, key = proof.end is None, proof.world.treasures.get(key_id)
    is_too_heavy = key and not proof.world.can_lift(key.weight)

    def said() -> str:
        if strands:
            return say(
                "Players could be stranded in {room}. Change its lock or its place.",
                room=room.live_name,
            )
        if not key:
            return say(
                "The game found no way to reach {room}. Try another place.", room=room.live_name
            )
        names = {"room": room.live_name, "key": _as_read(base, "treasures", key_id, key.name)()}
        if is_too_heavy:
            return say(
                "Nobody could unlock {room}: {key} is too heavy to lift, at {weight} when the "
                "limit is {limit}.",
                weight=pounds(key.weight),
                limit=pounds(limit or 0),
                **names,
            )
        return say(
            "The game found no way to bring {key} to {room}. Change its lock or its place.", **names
        )

    return Objection(said, breakage(problem))


def _as_read(base: World, table: str, thing_id: str, written: str) -> Callable[[], str]:
    """A name from the world's files is translated, and a builder's is not."""
    if thing_id not in getattr(base, table):
        return lambda: written
    return lambda: getattr(in_language(base), table)[thing_id].name
