"""Checksums of the facts that decide what can be moved where, in a world with gates."""

import zlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.world.model import World

WHOLE_WORLD = ""


def marks_of(world: "World") -> dict[str, int]:
    """By room id, exit key and piece key. No text, picture or added dead end changes one."""
    rooms = world.rooms
    gates = [
        (link.key, sorted(gating.needs), sorted(gating.forbids), gating.max_load, gating.held_by)
        for link in world.gated_links
        if (gating := link.exit.gating)
    ]
    plates = [
        (
            name,
            plate.place,
            plate.weight,
            world.treasure(rooms[name].treasures[plate.place - 1]).weight,
        )
        for name, plate in world.live_plates.items()
    ]
    backpack = world.backpack_slots, world.weight_limit
    facts: dict[str, object] = {WHOLE_WORLD: (world.start, backpack, sorted(gates), sorted(plates))}
    through = {name for name, room in rooms.items() if len({door.to for door in room.exits}) > 1}
    for name, links in world.links.items():
        # Travel takes exits without recording them, so a room answers for those that lead on.
        onward = (link for link in links if link.exit.to in through)
        ways = sorted((link.key, link.exit.is_free) for link in onward)
        facts[name] = ways, world.stock[name, None].count(None), bool(rooms[name].dark)
        facts |= {link.key: () for link in links}
    for key, piece in world.pieces.items():
        treasure = world.treasures[piece.treasure]
        facts[key] = piece.room, piece.monster or piece.puzzle, treasure.weight, treasure.adds_slots
    return {key: zlib.crc32(repr((key, fact)).encode()) for key, fact in facts.items()}
