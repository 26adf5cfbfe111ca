"""Programs written against a release keep working."""

import tomllib

import pytest

from tests.support import ROOT
from tests.support.surface import RELEASES, breaks, describe

SAMPLE = {
    "bot/__init__.py": "",
    "bot/cli.py": "def main(arguments=None): ...\ndef internal(): ...",
    "game/__init__.py": "",
    "game/new_home.py": "def moved(first): ...",
    "game/old_home.py": "from game.new_home import moved\n__all__ = ['moved']",
    "game/rules.py": """
from dataclasses import dataclass
from typing import NamedTuple
from pydantic import BaseModel, Field
from game.new_home import moved

LIMIT = 200

def fight(creatures, dice, opener=0): ...
def _helper(): ...

class Refusal(Exception): ...

@dataclass(frozen=True)
class Weapon:
    name: str
    bonus: int = 0
    def swing(self, target): ...

class Cell(NamedTuple):
    x: int
    y: int

class Room(BaseModel):
    title: str
    exits: list = Field(default=[], max_length=9)
""",
}

BREAKING = [
    ("def fight", "def brawl", "game.rules.fight: removed"),
    ("creatures, dice", "fighters, dice", "fight: Parameter was removed (creatures)"),
    ("creatures, dice", "dice, creatures", "fight: Positional parameter was moved (dice)"),
    ("opener=0", "opener=0, *, rounds", "fight: Parameter was added as required (rounds)"),
    ("opener=0", "opener", "fight: Parameter is now required (opener)"),
    ("opener=0", "*, opener=0", "fight: Parameter kind was changed (opener)"),
    ("def fight", "async def fight", "fight: was a function, and is a coroutine function"),
    ("name: str", "name: str\n    edge: int", "Weapon: Parameter was added as required (edge)"),
    ("title: str", "title: str\n    size: int", "Room: Parameter was added as required (size)"),
    ("x: int\n    y: int", "y: int\n    x: int", "Cell: Positional parameter was moved (x)"),
    ("default=[], ", "", "Room: Parameter is now required (exits)"),
    ("def swing", "def _swing", "Weapon.swing: removed"),
    ("def swing", "@property\n    def swing", "Weapon.swing: was a method, and is a value"),
    ("(Exception)", "(BaseException)", "Refusal is Exception: removed"),
    ("LIMIT = 200", "", "LIMIT: removed"),
    ("from game.new_home import moved\n__all__ = ['moved']", "", "old_home.moved: removed"),
    ("def moved", "def gone", "old_home.moved: removed"),
    ("moved(first)", "moved(second)", "old_home.moved: Parameter was removed (first)"),
    ("main(arguments=None)", "main(arguments)", "bot.cli.main: Parameter is now required"),
]
HARMLESS = [
    ("LIMIT = 200", "LIMIT = 300\nMORE = 1"),
    ("opener=0", "opener: int = 1, rounds=9"),
    ("bonus: int = 0", "bonus: int = 0\n    edge: int = 1"),
    ("title: str", "size: int = 0\n    title: str\n    @property\n    def area(self) -> int: ..."),
    ("def _helper(): ...", ""),
    ("def internal(): ...", ""),
    ("from game.new_home import moved\n\nLIMIT", "LIMIT"),
    ("\n__all__ = ['moved']", ""),
]


@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.stem)
def test_nothing_released_is_broken(release):
    released = tomllib.loads(release.read_text("utf-8"))
    assert "main" in released["bot.cli"]
    assert "fight" in released["game.fights.combat"]
    assert breaks(released, ROOT) == []


def written(root, old="", new=""):
    for name, text in SAMPLE.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text.replace(old, new), "utf-8")
    return root


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return describe(written(tmp_path_factory.mktemp("released")))


@pytest.mark.parametrize(("old", "new", "said"), BREAKING)
def test_each_kind_of_break_is_found(sample, tmp_path, old, new, said):
    assert said in "\n".join(breaks(sample, written(tmp_path, old, new)))


def test_a_removed_module_is_found(sample, tmp_path):
    (written(tmp_path) / "game" / "old_home.py").unlink()
    assert breaks(sample, tmp_path) == ["game.old_home: removed"]


@pytest.mark.parametrize(("old", "new"), HARMLESS)
def test_additions_corrections_and_internal_changes_are_no_break(sample, tmp_path, old, new):
    assert any(old in text for text in SAMPLE.values())
    assert breaks(sample, written(tmp_path, old, new)) == []
