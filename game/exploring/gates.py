"""Gates: conditions on an exit that are tested at every crossing."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from game.exploring.belongings import Belongings, treasure_ids
from game.exploring.explorer import Explorer
from game.language.notation import pounds
from game.language.speech import all_of, any_of, say
from game.world.model import World
from game.world.rooms import Exit, within
from game.world.things import LINT, LINT_ID, Treasure

GateKind = Literal["needs", "forbids", "max_load", "held_by"]


class Gate(Struct, frozen=True):
    """One condition on an exit, as things stand."""

    kind: GateKind
    rule: str
    """A few words for a list, as in "only with the boat"."""
    problem: str
    """Why it would turn the explorer back. Empty if it would not."""
    treasures: tuple[Treasure, ...] = ()
    """Those that it needs or forbids."""
    weight: float | None = None
    """The most that it bears, or the least that its plate takes."""
    room: str | None = None
    """The id of its plate's room."""

    @property
    def is_open(self) -> bool:
        return not self.problem


def gates_on(door: Exit, world: World, belongings: Belongings) -> tuple[Gate, ...]:
    if not door.gating:
        return ()
    carried = treasure_ids(belongings.backpack)
    gates = []
    if door.each_time:
        gates.append(_needing(door.needs, carried, world))
    if door.forbids:
        gates.append(_forbidding(door.forbids, carried, world))
    if door.max_load is not None:
        gates.append(_bearing(door.max_load, carried, world))
    if door.held_by:
        gates.append(_held_by(door.held_by, world, belongings))
    return tuple(gates)


def as_known(gates: tuple[Gate, ...], world: World, explorer: Explorer) -> Iterator[Gate]:
    """Naming no treasure and no room that the explorer has yet to find."""
    for gate in gates:
        names = map(world.id_of, gate.treasures)
        known = [n for n in names if n in explorer.seen or n in explorer.grabbed or n == LINT_ID]
        is_secret = len(known) < len(gate.treasures)
        if is_secret and gate.kind == "needs" and gate.problem:
            # Translators: a gate's rule, in a list, when you have yet to see what it needs.
            rule = say("something is missing")
            yield Gate("needs", rule, say("You have not found what it takes."))
        elif is_secret and gate.kind == "forbids" and gate.is_open:
            yield from [_forbidding(known, [], world)] if known else []
        elif gate.room and gate.room not in explorer.visited and gate.problem:
            # Translators: a gate's rule, in a list, when you have yet to find its plate.
            rule = say("worked from somewhere else")
            # Translators: "it" is a gate.
            problem = say("It is worked from somewhere that you have not been.")
            yield Gate("held_by", rule, problem, weight=gate.weight)
        else:
            yield gate


def on_plate(room: str, world: World, belongings: Belongings) -> Treasure:
    """A plate weighs what lies in its own place, and nothing else."""
    plate = world.rooms[room].plate
    piece = belongings.ground(room)[plate.place - 1] if plate else None
    return world.treasure(piece.treasure) if piece else LINT


def is_held_down(room: str, world: World, belongings: Belongings) -> bool:
    plate = world.rooms[room].plate
    return plate is not None and plate.is_pressed_by(on_plate(room, world, belongings))


def _needing(needs: list[str], carried: list[str], world: World) -> Gate:
    needed = {name: world.treasure(name) for name in needs}
    lacking = all_of([treasure.name for name, treasure in needed.items() if name not in carried])
    return Gate(
        "needs",
        # Translators: a gate's rule, in a list. {things} is one treasure, or several.
        say("only with {things}", things=all_of([treasure.name for treasure in needed.values()])),
        lacking and say("You need to be carrying {things}, every time.", things=lacking),
        tuple(needed.values()),
    )


def _forbidding(forbids: list[str], carried: list[str], world: World) -> Gate:
    barred = {name: world.treasure(name) for name in forbids}
    held = all_of([treasure.name for name, treasure in barred.items() if name in carried])
    return Gate(
        "forbids",
        # Translators: a gate's rule, in a list. {things} is one treasure, or several with "or".
        say("not with {things}", things=any_of([treasure.name for treasure in barred.values()])),
        held and say("You cannot take {things} that way.", things=held),
        tuple(barred.values()),
    )


def _bearing(most: float, carried: list[str], world: World) -> Gate:
    load = sum(world.treasure(name).weight for name in carried)
    limit, problem = pounds(most), ""
    if not within(load, most):
        problem = say(
            "That way bears {limit} at most, and your backpack weighs {load}.",
            limit=limit,
            load=pounds(load),
        )
    # Translators: a gate's rule, in a list: the most that a backpack may weigh.
    return Gate("max_load", say("at most {weight}", weight=limit), problem, weight=most)


def _held_by(room_id: str, world: World, belongings: Belongings) -> Gate:
    room = world.rooms[room_id]
    assert room.plate
    wanted = {"weight": pounds(room.plate.weight), "plate": room.plate.name, "room": room.name}
    problem = ""
    if not room.plate.is_pressed_by(lying := on_plate(room_id, world, belongings)):
        needs = say("That way needs {weight} on {plate} in {room}.", **wanted)
        problem = f"{needs} {_not_enough(lying)}"
    # Translators: a gate's rule, in a list, as in "needs 5.0 lbs on the scale in the Larder".
    rule = say("needs {weight} on {plate} in {room}", **wanted)
    return Gate("held_by", rule, problem, weight=room.plate.weight, room=room_id)


def _not_enough(lying: Treasure) -> str:
    if lying is LINT:
        # Translators: "it" is a plate, of any gender.
        return say("Only lint is on it.")
    if lying.built:
        return say("{thing!c} was built by a player, and does not count.", thing=lying.name)
    return say("{thing!c} weighs only {weight}.", thing=lying.name, weight=pounds(lying.weight))
