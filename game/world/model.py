"""What a world is made of. The field names are the keys of a world file."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from game.fights.combat import HIGHEST_ARMOR_CLASS, Weapon
from game.world.fields import (
    Description,
    Id,
    Name,
    Passage,
    PictureUrl,
    Pounds,
    RoomId,
    Slots,
    TreasureId,
    Word,
)

MOST_TREASURES_IN_A_ROOM = 1000
MOST_EXITS = 100
LINT_ID = "lint"


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class WeaponFigures(Table):
    name: Word | None = None
    """What follows "with her" in a fight, if not the treasure's name without its article."""
    damage_modifier: Annotated[int, Field(ge=-100, le=100)] = Weapon.damage_modifier
    hit_verb: Word = Weapon.hit_verb
    miss_verb: Word = Weapon.miss_verb


class Treasure(Table):
    name: Name
    description: Description
    weight: Pounds
    creator: Word | None = None
    image_url: PictureUrl | None = None
    weapon: WeaponFigures | None = None
    armour: Annotated[int, Field(ge=0, le=HIGHEST_ARMOR_CLASS)] = 0


LINT = Treasure(
    name="lint",
    description="Soft, grey and loyal. It goes wherever there is nothing better.",
    weight=0.0,
)


class Exit(Table):
    to: RoomId
    description: Name | None = None
    needs: TreasureId | None = None


class Room(Table):
    name: Name
    description: Passage
    creator: Word | None = None
    treasures: list[TreasureId] = Field(default=[], max_length=MOST_TREASURES_IN_A_ROOM)
    exits: list[Exit] = Field(default=[], max_length=MOST_EXITS)


@dataclass(frozen=True)
class Piece:
    """One copy of a treasure, and the ground place where it starts."""

    key: str
    """Names the copy in saved games, as in "spoon#2"."""
    treasure: str
    room: str
    number: int


class World(Table):
    title: Name
    start: RoomId
    creator: Word | None = None
    """Credited for everything that names no creator of its own."""
    backpack_slots: Slots = 3
    weight_limit: Pounds | None = None
    rooms: dict[Id, Room]
    treasures: dict[Id, Treasure] = {}

    def treasure(self, treasure_id: str) -> Treasure:
        return LINT if treasure_id == LINT_ID else self.treasures[treasure_id]

    def credit(self, thing: Room | Treasure) -> str | None:
        return None if thing is LINT else thing.creator or self.creator

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """Every copy of every treasure but lint, which is only ever the absence of one."""
        copies: Counter[str] = Counter()
        pieces = {}
        for room_id, room in self.rooms.items():
            for number, treasure_id in enumerate(room.treasures, 1):
                if treasure_id != LINT_ID:
                    copies[treasure_id] += 1
                    key = f"{treasure_id}#{copies[treasure_id]}"
                    pieces[key] = Piece(key, treasure_id, room_id, number)
        return pieces

    @cached_property
    def pieces_by_room(self) -> dict[str, list[Piece]]:
        by_room: dict[str, list[Piece]] = {room_id: [] for room_id in self.rooms}
        for piece in self.pieces.values():
            by_room[piece.room].append(piece)
        return by_room
