"""Taking or leaving several things at once, each in exchange for lint."""

from collections.abc import Sequence
from typing import NamedTuple

from game.errors import Refusal
from game.exploring import actions
from game.exploring.events import Outcome
from game.exploring.scene import Scene
from game.language.notation import pounds
from game.language.speech import all_of, say, to_say

NOTHING_TO_TAKE = to_say("There is nothing here to take but lint.")


class Haul(NamedTuple):
    outcome: Outcome
    left: str
    """Says what could not be moved, if anything."""


def take(scene: Scene, places: Sequence[int]) -> Haul:
    """As much as fits. Whatever adds slots goes first, to make room for the rest."""
    if not places:
        raise Refusal(say(NOTHING_TO_TAKE))
    outcome, heavy, spare = Outcome(scene), list[str](), list[str]()
    for place in sorted(places, key=lambda place: not scene.ground[place - 1].adds_slots):
        now, wanted = outcome.scene, scene.ground[place - 1]
        if None not in now.backpack_places:
            spare.append(wanted.name)
        elif not now.world.can_lift(now.load + wanted.weight):
            heavy.append(wanted.name)
        else:
            outcome = _then_swap(outcome, now.backpack_places.index(None) + 1, place)
    limit = pounds(scene.world.weight_limit or 0)
    reasons = (
        heavy
        and say(
            "You can carry only {weight}, so you leave {things}.",
            weight=limit,
            things=all_of(heavy),
        ),
        spare
        and say("You have no lint left to swap, so you leave {things}.", things=all_of(spare)),
    )
    return _haul(outcome, " ".join(reason for reason in reasons if reason))


def leave(scene: Scene, slots: Sequence[int]) -> Haul:
    """As much as there is lint on the ground for."""
    if not slots:
        raise Refusal(say("You have nothing to drop but lint."))
    scene.ground_menu.require_options()
    outcome, kept = Outcome(scene), []
    for slot in slots:
        if None in (ground := outcome.scene.ground_places):
            outcome = _then_swap(outcome, slot, ground.index(None) + 1)
        else:
            kept.append(scene.backpack[slot - 1].name)
    reason = say(
        "There is no lint left on the ground to swap for, so you keep {things}.",
        things=all_of(kept),
    )
    return _haul(outcome, reason if kept else "")


def _then_swap(so_far: Outcome, slot: int, place: int) -> Outcome:
    swapped = actions.swap(so_far.scene, slot, place)
    return Outcome(swapped.scene, so_far.events + swapped.events)


def _haul(outcome: Outcome, left: str) -> Haul:
    if not outcome.events:
        raise Refusal(left)
    return Haul(outcome, left)
