"""Says in words what a map shows."""

from collections.abc import Iterable

from game.pictures.drawing.canvas import LONGEST_ALT
from game.pictures.maps.atlas import Marks, part_label
from game.pictures.maps.chart import Crossing, LooseEnd
from game.pictures.maps.views import MapPlace, MapView
from game.words import clip, counted, listed

_LONGEST_NAME = 40
_NOUNS: dict[LooseEnd, str] = {
    "untried": "untried exit",
    "locked": "locked exit",
    "guarded": "guarded exit",
    "blocked": "blocked exit",
    "plate": "waiting plate",
    "unlit": "unlit room",
}


def _marks(marks: Marks) -> str:
    return ", ".join(counted(count, _NOUNS[end]) for end, count in marks)


def _gates(gates: Iterable[tuple[str, Crossing]]) -> str:
    """A sentence to append, given the two ends of each."""
    told = [f"{'shut' if state == 'blocked' else 'open'} between {ends}" for ends, state in gates]
    return clip(f" Gates: {'; '.join(told)}.", LONGEST_ALT // 2) if told else ""


def map_alt(view: MapView) -> str:
    """What matters most comes first, in case the end is cut off."""
    places = [place for place in view.places if place]
    shown = [place for place in places if place.kind != "signpost"]
    parts = [f"A map: {_name(view.heading)}."]
    parts += [f"You are in {_name(place)}." for place in places if place.here][:1]
    if ends := [f"{_name(place)}: {_marks(place.marks)}" for place in shown if place.marks]:
        parts.append(f"Loose ends: {'; '.join(ends)}.")
    names = {at: _name(place) for at, place in enumerate(view.places) if place}
    parts[-1] += _gates((f"{names[a]} and {names[b]}", state) for (a, b), state in view.gates)
    if onward := dict.fromkeys(_name(place) for place in places if place.kind == "signpost"):
        parts.append(f"Ways lead to {listed([*onward])}.")
    parts.append(f"Shown: {'; '.join(map(_name, shown))}.")
    return clip(" ".join(parts), LONGEST_ALT)


def _name(place: MapPlace) -> str:
    name = clip(place.name, _LONGEST_NAME) + part_label(place.part)
    return f"[{place.number}] {name}" if place.kind == "room" else name
