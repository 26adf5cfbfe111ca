"""Says in words what a map shows."""

from game.mapping.atlas import Marks, part_label
from game.mapping.chart import LooseEnd
from game.mapping.plan import Place, Plan
from game.pictures.room_alt import LONGEST_ALT
from game.words import clip, counted, listed

_LONGEST_NAME = 40
_NOUNS: dict[LooseEnd, str] = {
    "untried": "untried exit",
    "locked": "locked exit",
    "guarded": "guarded exit",
    "plate": "waiting plate",
    "unlit": "unlit room",
}


def marks_alt(marks: Marks) -> str:
    return ", ".join(counted(count, _NOUNS[end]) for end, count in marks)


def plan_alt(plan: Plan) -> str:
    """What matters most comes first, in case the end is cut off."""
    places = [place for place in plan.places if place]
    shown = [place for place in places if place.kind != "signpost"]
    parts = [f"A map: {_name(plan.heading)}."]
    parts += [f"You are in {_name(place)}." for place in places if place.here][:1]
    if ends := [f"{_name(place)}: {marks_alt(place.marks)}" for place in shown if place.marks]:
        parts.append(f"Loose ends: {'; '.join(ends)}.")
    if onward := dict.fromkeys(_name(place) for place in places if place.kind == "signpost"):
        parts.append(f"Ways lead to {listed([*onward])}.")
    parts.append(f"Shown: {'; '.join(map(_name, shown))}.")
    return clip(" ".join(parts), LONGEST_ALT)


def _name(place: Place) -> str:
    name = clip(place.name, _LONGEST_NAME) + part_label(place.part)
    return f"[{place.number}] {name}" if place.kind == "room" else name
