"""What a problem calls things: ids for whoever edits the files, names for everybody else."""

from collections.abc import Callable
from dataclasses import dataclass

from game.world.milestones import Milestone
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

    def milestone(self, milestone: Milestone) -> str:
        """As in "visited hall and solved password"."""
        names: dict[str, Callable[[str], str]] = dict.fromkeys(
            ("visited", "lit", "pressed"), self.room
        )
        names |= {"grabbed": self.treasure, "seen": self.treasure, "beaten": self.monster}
        parts = [f"{key} {names[key](value)}" for key, value in milestone if key in names and value]
        parts += [f"solved {puzzle}" for puzzle in milestone.solved]
        parts += ["the ending"] * milestone.finished + ["the second ending"] * milestone.sequel
        either = " or ".join(map(self.milestone, milestone.either))
        return " and ".join(filter(None, [*parts, either]))
