"""What must be true of a world's gates, beyond what one room can tell."""

from collections.abc import Iterator, Mapping

from game.words import listed
from game.world.fields import KeyPath
from game.world.rooms import Exit, Room


def gate_mistakes(rooms: Mapping[str, Room]) -> Iterator[tuple[KeyPath, str]]:
    for room_id, room in rooms.items():
        for at, door in enumerate(room.exits):
            if not door.gating:
                continue
            here: KeyPath = ("rooms", room_id, "exits", at)
            if (holder := rooms.get(door.held_by or "")) and not holder.plate:
                yield (*here, "held_by"), f"nothing can hold it: {door.held_by} has no plate."
            if door.to in rooms and (problem := _one_sided(room_id, door, rooms[door.to])):
                yield here, f"a gate must hold both ways, but {problem}"


def _one_sided(room_id: str, door: Exit, beyond: Room) -> str:
    backs = [back for back in beyond.exits if back.to == room_id]
    if any(back.gating == door.gating for back in backs):
        return ""
    if not backs:
        return f"{door.to} has no exit to {room_id}. Give it one with {_spelt(door)}."
    return (
        f"this has {_spelt(door)} and the exit from {door.to} to {room_id} has "
        f"{_spelt(backs[0]) or 'no gate'}."
    )


def _spelt(door: Exit) -> str:
    """Its gates, as a file has them."""

    def ids(names: list[str]) -> str:
        inside = ", ".join(f'"{name}"' for name in names)
        return inside if len(names) == 1 else f"[{inside}]"

    keys = [f"needs = {ids(door.needs)}", "each_time = true"] if door.each_time else []
    if door.forbids:
        keys.append(f"forbids = {ids(door.forbids)}")
    if door.max_load is not None:
        keys.append(f"max_load = {door.max_load:.15g}")
    if door.held_by:
        keys.append(f'held_by = "{door.held_by}"')
    return listed(keys)
