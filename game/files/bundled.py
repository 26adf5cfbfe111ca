"""The game's own data files, which have tests and so need no checking."""

from pathlib import Path
from typing import Any

import tomli  # The same reader as tomllib, but compiled, and so nearly three times as quick.


def read_bundled(path: Path) -> dict[str, Any]:
    return tomli.loads(path.read_text("utf-8"))
