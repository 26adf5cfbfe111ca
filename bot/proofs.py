"""Remembers which worlds have been proved, so that an unchanged one is not proved at each start.

The file beside the database holds only digests, and losing it costs only time.
"""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import game
from game.world.model import World


class Proofs:
    def __init__(self, database: Path) -> None:
        self._file = database.with_name(f"{database.name}-proofs")

    def __contains__(self, world: object) -> bool:
        return isinstance(world, World) and _digest(world) in self._digests()

    def add(self, *worlds: World) -> None:
        """In place of whatever was there, unless that has them all."""
        digests = {_digest(world) for world in worlds}
        if not digests <= set(self._digests()):
            with suppress(OSError):
                self._file.write_text("\n".join(digests), "ascii")

    def _digests(self) -> list[str]:
        try:
            return self._file.read_text("ascii").split()
        except (OSError, ValueError):
            return []


def _digest(world: World) -> str:
    return hashlib.sha256(_rules() + world.model_dump_json().encode()).hexdigest()


@cache
def _rules() -> bytes:
    """A proof holds only under the rules that made it."""
    rules = hashlib.sha256()
    for file in sorted(Path(game.__file__).parent.rglob("*.py")):
        rules.update(file.read_bytes())
    return rules.digest()
