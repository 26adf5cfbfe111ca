"""Says in words what a room's picture shows."""

from game.exploring.views import Door, DoorState, Lineup, RoomView
from game.pictures.drawing.canvas import LONGEST_ALT
from game.words import clip, listed
from game.world.catalogue import backdrops

_LONGEST_NAME = 40  # Short enough that a crowded room still gets to its exits.

_LIGHTING = {"lit": "", "torchlit": ", by torchlight", "dim": ", in gloom"}
_LURKERS = (
    "Two eyes watch from far off.",
    "Two eyes are coming closer.",
    "Two huge eyes hang over a great many teeth.",
)
_STATES: dict[DoorState, str] = {
    "free": "",
    "locked": " (locked)",
    "unlockable": " (ready to unlock)",
    "opened": " (unlocked)",
    "guarded": " (guarded)",
    "revealed": " (revealed)",
}


def room_alt(view: RoomView) -> str:
    parts = _in_darkness(view) if view.lighting == "dark" else _in_light(view)
    if view.dread:
        parts.append(_LURKERS[view.dread - 1])
    if view.doors:
        doors = list(map(_door, view.doors))
        parts.append(f"Exits: {'; '.join(doors + _more(view.more_doors))}.")
    return clip(" ".join(parts), LONGEST_ALT)


def _door(door: Door) -> str:
    gates = (
        f" ({'open' if gate.is_open else 'blocked'}: {clip(gate.rule, 2 * _LONGEST_NAME)})"
        for gate in door.gates
    )
    return f"{door.number}, {clip(door.name, _LONGEST_NAME)}{_STATES[door.state]}{''.join(gates)}"


def _in_darkness(view: RoomView) -> list[str]:
    return [f"{view.name}, in darkness. The explorer can barely be seen, and eyes glow nearby."]


def _in_light(view: RoomView) -> list[str]:
    place = backdrops()[view.setting.backdrop].alt
    company = _names(view.people) + _names(view.monsters)
    company += _more(view.people.more + view.monsters.more)
    parts = [
        f"{view.name}: {place}{_LIGHTING[view.lighting]}.",
        f"The explorer {'holds up a light' if view.holds_light else 'stands on the left'}"
        + (f", facing {listed(company)}." if company else "."),
    ]
    if ground := [f"{at}, {name}" for at, name in enumerate(_names(view.ground), 1)]:
        parts.append(f"On the ground: {'; '.join(ground + _more(view.ground.more))}.")
    if view.plate_place:
        down, up = ("held down", "up") if view.plate_is_live else ("pressed", "waiting")
        state = down if view.plate_pressed else up
        parts.append(f"The plate under place {view.plate_place} is {state}.")
    return parts


def _names(row: Lineup) -> list[str]:
    return [clip(figure.name, _LONGEST_NAME) for figure in row.shown]


def _more(count: int) -> list[str]:
    return [f"{count} more"] if count else []
