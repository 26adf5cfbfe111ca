"""Says in words what a map shows."""

from collections.abc import Callable

from game.language.speech import all_of, say, say_count
from game.pictures.drawing.canvas import LONGEST_ALT
from game.pictures.maps.atlas import Marks, part_label
from game.pictures.maps.chart import Crossing, LooseEnd
from game.pictures.maps.views import MapPlace, MapView
from game.words import clip

_LONGEST_NAME = 40
_COUNTED: dict[LooseEnd, Callable[[int], str]] = {
    "untried": lambda count: say_count("{count} untried exit", "{count} untried exits", count),
    "locked": lambda count: say_count("{count} locked exit", "{count} locked exits", count),
    "guarded": lambda count: say_count("{count} guarded exit", "{count} guarded exits", count),
    "blocked": lambda count: say_count("{count} blocked exit", "{count} blocked exits", count),
    "plate": lambda count: say_count("{count} waiting plate", "{count} waiting plates", count),
    "unlit": lambda count: say_count("{count} unlit room", "{count} unlit rooms", count),
}


def map_alt(view: MapView) -> str:
    """What matters most comes first, in case the end is cut off."""
    places = [place for place in view.places if place]
    shown = [place for place in places if place.kind != "signpost"]
    parts = [say("A map: {name}.", name=_name(view.heading))]
    if here := next((place for place in places if place.here), None):
        # Translators: alt text. {label} is such as "[3] Cellar", and cannot be bent.
        parts.append(say("You are in {label}.", label=_name(here)))
    if ends := [f"{_name(place)}: {_marks(place.marks)}" for place in shown if place.marks]:
        # Translators: alt text. What is left to do, as in "[3] Cellar: 1 locked exit".
        parts.append(say("Loose ends: {ends}.", ends="; ".join(ends)))
    names = {at: _name(place) for at, place in enumerate(view.places) if place}
    if gates := [_gate(names[a], names[b], state) for (a, b), state in view.gates]:
        parts.append(clip(say("Gates: {gates}.", gates="; ".join(gates)), LONGEST_ALT // 2))
    if onward := dict.fromkeys(_name(place) for place in places if place.kind == "signpost"):
        # Translators: alt text. {labels} lists regions, and cannot be bent.
        parts.append(say("Ways lead to {labels}.", labels=all_of([*onward])))
    # Translators: alt text. {labels} lists all that is on the map.
    parts.append(say("Shown: {labels}.", labels="; ".join(map(_name, shown))))
    return clip(" ".join(parts), LONGEST_ALT)


def _marks(marks: Marks) -> str:
    return ", ".join(_COUNTED[end](count) for end, count in marks)


def _gate(one: str, other: str, state: Crossing) -> str:
    if state == "blocked":
        # Translators: alt text, of a gate. Each is such as "[3] Cellar", and cannot be bent.
        return say("shut between {one} and {other}", one=one, other=other)
    return say("open between {one} and {other}", one=one, other=other)


def _name(place: MapPlace) -> str:
    name = clip(place.name, _LONGEST_NAME) + part_label(place.part)
    return f"[{place.number}] {name}" if place.kind == "room" else name
