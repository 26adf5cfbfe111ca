"""The marks on exits and on the map."""

from game.exploring.scene import Way
from game.pictures.maps.atlas import Marks

HERE = "📍"
MOST_REPEATS = 3

_IN_THE_WAY = "🚧"
_SIGNS = {"untried": "❓", "locked": "🔒", "guarded": "⛔", "plate": "⚙️", "unlit": "🔦"}


def sign_for(kind: str) -> str:
    """Of an exit's obstacle, or of a loose end."""
    return _SIGNS.get(kind, _IN_THE_WAY)


def gate_sign(way: Way) -> str:
    return _IN_THE_WAY if way.is_blocked else "✅"


def marked(name: str, marks: Marks, *, here: bool) -> str:
    signs = "".join(sign_for(end) * min(count, MOST_REPEATS) for end, count in marks)
    return f"{name} {HERE * here}{signs}".rstrip()


def legend(marks: Marks, *, here: bool) -> str:
    """Of the signs that are in use."""
    meanings = [(HERE, "you")] * here + [(sign_for(end), end) for end, _ in marks]
    return " · ".join(f"{sign}\N{NO-BREAK SPACE}{meaning}" for sign, meaning in meanings)
