"""Joins contributions to the world files, keeping only those that leave the world sound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.building.blueprints import Answers
from game.building.contribution import Contribution
from game.checking.packing import LEAST_FAIR_CHANCE
from game.checking.proof import prove
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.exploring.scene import Scene
from game.fights.odds import percent
from game.world.fields import KeyPath, Mistakes
from game.world.model import World
from game.world.validation import TABLES, Content, content_of, validate_world

MOST_PROBLEMS_TOLD = 4


@dataclass(frozen=True)
class Assembly:
    base: World
    """From the files alone."""
    world: World
    included: Mapping[str, Contribution] = field(default_factory=dict)
    """By their ids in the world."""
    dormant: Mapping[str, str] = field(default_factory=dict)
    """Approved, but left out for now, and why."""


def assemble(base: World, contributions: Sequence[Contribution]) -> Assembly:
    """A contribution whose room or key is gone sleeps until that returns."""
    waiting = [c for c in contributions if c.live and not _is_in(base, c)]
    fitting = _with_their_places(base, waiting)
    dormant = {c.thing_id: "Its room or its key is gone." for c in waiting if c not in fitting}
    try:
        return Assembly(base, _joined(base, fitting), {c.thing_id: c for c in fitting}, dormant)
    except Refusal:
        pass
    world, kept = base, list[Contribution]()
    for contribution in fitting:
        try:
            world = _joined(base, [*kept, contribution])
            kept.append(contribution)
        except Refusal as refusal:
            dormant[contribution.thing_id] = str(refusal)
    return Assembly(base, world, {c.thing_id: c for c in kept}, dormant)


def check_addition(assembly: Assembly, approved: Contribution) -> None:
    """Refuses a contribution that would not fit, or would put another one to sleep."""
    _joined(assembly.base, list({**assembly.included, approved.thing_id: approved}.values()))


def preview(world: World, contribution: Contribution, answers: Answers) -> Scene:
    """Standing in the new room, or beside the new thing, in a world that holds little else."""
    blueprint = contribution.blueprint
    place, key = answers.get(blueprint.place_key, ""), answers.get("entrance.needs", "")
    if place not in world.rooms or place == contribution.thing_id:
        raise Refusal("Its place is no longer in the world. Choose another with Place.")
    outside = world.rooms[place].model_dump(include={"name", "description", "region"})
    content: Content = {table: {} for table in TABLES} | {
        "title": world.title,
        "start": contribution.thing_id if blueprint.table == "rooms" else place,
        "regions": {name: region.model_dump() for name, region in world.regions.items()},
        "rooms": {place: outside},
    }
    if key in world.treasures:
        content["treasures"][key] = world.treasures[key].model_dump()
    return arrive(_validated(content, [(contribution, answers)])).scene


def _is_in(world: World, contribution: Contribution) -> bool:
    """True once a host has put their own exported pack in the world folder."""
    return contribution.thing_id in getattr(world, contribution.blueprint.table)


def _with_their_places(base: World, waiting: list[Contribution]) -> list[Contribution]:
    """Those whose room and key exist, each after whatever it relies on."""
    known = {"", *base.rooms, *base.treasures}
    ordered: list[Contribution] = []
    while ready := [
        c
        for c in waiting
        if c.live
        and c.thing_id not in known
        and {c.live[c.blueprint.place_key], c.live.get("entrance.needs", "")} <= known
    ]:
        ordered += ready
        known.update(c.thing_id for c in ready)
    return ordered


def _joined(base: World, contributions: Sequence[Contribution]) -> World:
    if not contributions:
        return base
    world = _validated(content_of(base), [(c, c.live or {}) for c in contributions])
    proof = prove(world)
    problems = [f"It would break the adventure: {problem}" for _, problem in proof.problems]
    problems += [
        f"Nobody could beat {c.name} {percent(LEAST_FAIR_CHANCE)} of the time. Lower its figures."
        for c in contributions
        if c.thing_id in world.monsters
        and proof.end
        and c.thing_id not in proof.end.explorer.beaten
    ]
    if problems:
        raise Refusal(" ".join(problems[:MOST_PROBLEMS_TOLD]))
    return world


def _validated(content: Content, additions: Sequence[tuple[Contribution, Answers]]) -> World:
    blueprints = {contribution.thing_id: contribution.blueprint for contribution, _ in additions}
    try:
        for contribution, answers in additions:
            table, thing_id = contribution.blueprint.table, contribution.thing_id
            try:
                content[table][thing_id] = contribution.blueprint.data(answers)
            except Mistakes as error:
                raise Mistakes(
                    [((table, thing_id, *at), said) for at, said in error.found]
                ) from None
        return validate_world(content)
    except Mistakes as error:

        def label(path: KeyPath) -> str:
            blueprint = blueprints.get(str(path[1])) if len(path) > 2 else None
            return blueprint.label(path[2:]) if blueprint else f"The room's list of {path[-1]}"

        told = (f"{label(path)}: {problem}" for path, problem in error.found[:MOST_PROBLEMS_TOLD])
        raise Refusal(" ".join(told)) from None
