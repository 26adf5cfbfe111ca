"""Says in words what a room's picture shows."""

from collections.abc import Iterator
from functools import partial

from game.exploring.views import Door, DoorState, GateSign, Lineup, RoomView
from game.language.nouns import in_every_form
from game.language.speech import all_of, say, say_as, say_count, to_say, to_say_as
from game.language.templates import Text
from game.pictures.drawing.canvas import LONGEST_ALT
from game.words import clip
from game.world.catalogue import backdrops

_LONGEST_NAME = 40  # Short enough that a crowded room still gets to its exits.

_SETTINGS = {
    # Translators: alt text. {backdrop} is such as "a dripping cave".
    "lit": to_say("{room}: {backdrop}."),
    "torchlit": to_say("{room}: {backdrop}, by torchlight."),
    "dim": to_say("{room}: {backdrop}, in gloom."),
}
_LURKERS = (
    to_say("Two eyes watch from far off."),
    to_say("Two eyes are coming closer."),
    to_say("Two huge eyes hang over a great many teeth."),
)
_STATES: dict[DoorState, tuple[str, str]] = {
    "locked": to_say_as("exit", "locked"),
    "unlockable": to_say_as("exit", "ready to unlock"),
    "opened": to_say_as("exit", "unlocked"),
    "guarded": to_say_as("exit", "guarded"),
    # Translators: it was hidden, and has been found.
    "revealed": to_say_as("exit", "revealed"),
}


def texts() -> Iterator[Text]:
    note = 'Alt text: what a room looks like. It follows the room\'s name, as in "Cellar: a mine."'
    return (Text("backdrop", backdrop.alt, note) for backdrop in backdrops().values())


def room_alt(view: RoomView) -> str:
    parts = [_in_darkness(view)] if view.lighting == "dark" else _in_light(view)
    if view.dread:
        parts.append(say(_LURKERS[view.dread - 1]))
    if view.notes:
        parts.append(say("Notes are pinned up.") if view.notes > 1 else say("A note is pinned up."))
    if view.doors:
        doors = [*map(_door, view.doors), *_more(view.more_doors)]
        parts.append(say("Exits: {exits}.", exits="; ".join(doors)))
    return clip(" ".join(parts), LONGEST_ALT)


def _door(door: Door) -> str:
    remarks = [say_as(*_STATES[door.state])] if door.state in _STATES else []
    remarks += map(_gate, door.gates)
    name = clip(door.name, _LONGEST_NAME)
    return f"{door.number}, {name}" + "".join(f" ({remark})" for remark in remarks)


def _gate(gate: GateSign) -> str:
    state = say_as("exit", "open") if gate.is_open else say_as("exit", "blocked")
    return f"{state}: {clip(gate.rule, 2 * _LONGEST_NAME)}"


def _in_darkness(view: RoomView) -> str:
    return say(
        "{room}, in darkness. The explorer can barely be seen, and eyes glow nearby.",
        room=view.name,
    )


def _in_light(view: RoomView) -> list[str]:
    backdrop = say_as("backdrop", backdrops()[view.decor.backdrop].alt)
    parts = [say(_SETTINGS[view.lighting], room=view.name, backdrop=backdrop), _explorer(view)]
    if ground := [f"{at}, {name}" for at, name in enumerate(_names(view.ground), 1)]:
        things = "; ".join(ground + _more(view.ground.more))
        # Translators: alt text. {things} is a numbered list, which cannot be bent.
        parts.append(say("On the ground: {things}.", things=things))
    if view.plate_place:
        parts.append(say(_plate(view), number=view.plate_place))
    return parts


def _explorer(view: RoomView) -> str:
    others = _names(view.people) + _names(view.monsters)
    company = all_of(others + _more(view.people.more + view.monsters.more))
    if view.holds_light:
        if company:
            # Translators: alt text. {company} is a list of people and monsters.
            return say("The explorer holds up a light, facing {company}.", company=company)
        return say("The explorer holds up a light.")
    if company:
        # Translators: alt text. {company} is a list of people and monsters.
        return say("The explorer stands on the left, facing {company}.", company=company)
    return say("The explorer stands on the left.")


def _plate(view: RoomView) -> str:
    if view.plate_is_live:
        if view.plate_pressed:
            # Translators: alt text. A place is a numbered spot on the ground, for one treasure.
            return to_say("The plate under place {number} is held down.")
        return to_say("The plate under place {number} is up.")
    if view.plate_pressed:
        return to_say("The plate under place {number} is pressed.")
    return to_say("The plate under place {number} is waiting.")


def _names(row: Lineup) -> list[str]:
    return [in_every_form(partial(clip, limit=_LONGEST_NAME), each.name) for each in row.shown]


def _more(count: int) -> list[str]:
    return [say_count("{count} more", "{count} more", count)] if count else []
