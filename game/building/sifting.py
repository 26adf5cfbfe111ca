"""Finds the contributions that would spoil the world, in a few proofs however many there are.

A contribution only adds, so it can shut nobody out of what was there. Every room that a proof
cannot reach is therefore to blame for itself, and they can all go at once. The playthrough never
entered them, so it proves what is left. A contributed monster guards nothing and drops nothing, so
the monsters are judged afterwards, against the best gear.
"""

from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from itertools import count

from msgspec import Struct

from game.building.blueprints import Kind
from game.building.contribution import Contribution
from game.building.faults import (
    breakage,
    misfit,
    shut_room,
    together,
    unbeatable,
    unsound_files,
    waiting_for,
)
from game.building.joining import (
    Placement,
    dependants,
    in_order,
    joined,
    mistakes_in,
    unplaceable,
)
from game.checking.packing import LEAST_FAIR_CHANCE, best_gear
from game.checking.player import Player
from game.checking.proof import Proof, prove
from game.world.model import World
from game.world.objections import Objection
from game.world.tables import KeyPath, Mistakes
from game.world.things import Monster
from game.world.translating import translations_of, with_translations
from game.world.validation import content_of

_MOST_RETRIES = 2
"""How often those that were kept out by a culprit get another chance once it has gone."""

_Faults = dict[str, Objection]
"""Reasons, by the contribution's id in the world."""


class Sifted(Struct, frozen=True):
    world: World
    included: dict[str, Contribution]
    faults: _Faults
    dependants: _Faults
    """Left out only because another is."""


class _Trial(Struct, frozen=True):
    ids: set[str]
    """Of the contributions that were tried."""
    proof: Proof | None
    """None if the validator objected first."""
    objection: Objection | None


def sift(
    base: World, contributions: Sequence[Contribution], proved: Container[World] = ()
) -> Sifted:
    faults = {c.thing_id: said for c in contributions if (said := mistakes_in(c, c.live or {}))}
    faults |= unplaceable(base, contributions)
    ordered = in_order(base, contributions)
    if proved and not faults and len(ordered) == len(contributions):
        with suppress(Mistakes):
            if (whole := _with(base, ordered)) in proved:
                return Sifted(whole, {c.thing_id: c for c in ordered}, {}, {})
    kept = _sound(base, ordered, faults) if ordered else set()
    included = {c.thing_id: c for c in ordered if c.thing_id in kept}
    relying = dependants([c for c in contributions if c.thing_id not in kept])
    relying = {thing_id: said for thing_id, said in relying.items() if thing_id not in faults}
    return Sifted(_with(base, list(included.values())), included, faults, relying)


def _sound(base: World, ordered: Sequence[Contribution], faults: _Faults) -> set[str]:
    """The ids of those that can stay. Adds to `faults` as it goes."""
    trial: _Trial | None = None
    for retries in count():
        placement, crowded = Placement(base), {}
        for c in ordered:
            if c.kind is not Kind.MONSTER and c.thing_id not in faults and placement.supports(c):
                if crowding := placement.crowding(c):
                    crowded[c.thing_id] = crowding
                else:
                    placement.add(c)
        trial = (trial and _narrowed(trial, placement.placed)) or _try(base, placement.placed)
        last_chance = retries >= _MOST_RETRIES
        if last_chance or not trial.objection:
            faults |= crowded
        if not trial.objection:
            break
        if blamed := _blame(base, trial, placement.placed):
            faults |= blamed
        elif objection := _try(base, []).objection:
            faults |= {
                c.thing_id: unsound_files(objection) for c in ordered if c.thing_id not in faults
            }
            return set()
        else:
            faults |= _search(base, placement.placed, give_up=last_chance)
    assert trial
    assert trial.proof
    monsters = (c for c in ordered if c.kind is Kind.MONSTER and c.thing_id not in faults)
    faults |= _add_monsters(placement, monsters, trial.proof)
    return {c.thing_id for c in placement.placed}


def _narrowed(trial: _Trial, placed: Sequence[Contribution]) -> _Trial | None:
    """A failed trial as a pass, if it missed only rooms that have gone, and nothing has come."""
    ids, proof = {c.thing_id for c in placed}, trial.proof
    if not (proof and proof.end and ids <= trial.ids):
        return None
    gone = trial.ids.difference(ids, proof.end.explorer.visited)
    is_mended = all(gone & _ends(proof.world, location) for location, _ in proof.problems)
    return _Trial(ids, proof, None) if is_mended else None


def _add_monsters(placement: Placement, monsters: Iterable[Contribution], proof: Proof) -> _Faults:
    assert proof.end
    veteran, faults = Player(proof.world, proof.end.explorer), {}
    for c in filter(placement.supports, monsters):
        if fault := placement.crowding(c) or _unfairness(c, veteran):
            faults[c.thing_id] = fault
        else:
            placement.add(c)
    return faults


def _unfairness(contribution: Contribution, veteran: Player) -> Objection | None:
    monster = Monster.read(contribution.blueprint.data(contribution.live or {}))
    _, chance = best_gear(veteran, monster)
    return None if chance >= LEAST_FAIR_CHANCE else unbeatable(contribution)


def _blame(base: World, trial: _Trial, placed: Sequence[Contribution]) -> _Faults:
    """A problem with an exit belongs to the later of its two rooms, which brought the exit."""
    if not (proof := trial.proof):
        return {}
    positions = {c.thing_id: at for at, c in enumerate(placed) if c.kind is Kind.ROOM}
    return {
        later.thing_id: shut_room(base, proof, later, problem)
        for location, problem in proof.problems
        if (rooms := positions.keys() & _ends(proof.world, location))
        for later in [placed[max(map(positions.__getitem__, rooms))]]
    }


def _ends(world: World, location: KeyPath) -> set[str]:
    match location:
        case ("rooms", str(room), "exits", int(position)):
            return {room, world.rooms[room].exits[position].to}
    return set()


def _search(base: World, placed: Sequence[Contribution], *, give_up: bool) -> _Faults:
    """For a problem that points at nobody: halves the list until the first culprit is found."""
    objections: dict[int, Objection] = {}

    def fails(last: int) -> bool:
        if objection := _try(base, placed[: last + 1]).objection:
            objections[last] = objection
        return bool(objection)

    first = bisect_left(range(len(placed)), True, key=fails)
    untried = placed[first + 1 :] if give_up else ()
    waits = waiting_for(placed[first])
    return {placed[first].thing_id: objections[first]} | {c.thing_id: waits for c in untried}


def _try(base: World, contributions: Sequence[Contribution]) -> _Trial:
    ids = {c.thing_id for c in contributions}
    try:
        proof = prove(_with(base, contributions), by_name=True)
    except Mistakes as error:
        return _Trial(ids, None, misfit(error))
    return _Trial(ids, proof, together(breakage(problem) for _, problem in proof.problems) or None)


def _with(base: World, contributions: Sequence[Contribution]) -> World:
    if not contributions:
        return base
    world = joined(content_of(base), ((c, c.live or {}) for c in contributions))
    return with_translations(world, translations_of(base))
