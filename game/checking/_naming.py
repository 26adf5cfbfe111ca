"""What a problem calls things: ids for whoever edits the files, names for everybody else."""

from dataclasses import dataclass

from game.world.model import World


@dataclass(frozen=True)
class Naming:
    world: World
    by_name: bool

    def room(self, room_id: str) -> str:
        return self.world.rooms[room_id].name if self.by_name else room_id

    def treasure(self, treasure_id: str) -> str:
        return self.world.treasure(treasure_id).name if self.by_name else treasure_id

    def monster(self, monster_id: str) -> str:
        return self.world.monsters[monster_id].title if self.by_name else monster_id
