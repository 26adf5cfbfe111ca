"""Joins contributions to the world files, keeping only those that leave the world sound."""

from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec import Struct, field

from game.building.blueprints import Answers, Kind
from game.building.contribution import Contribution
from game.building.faults import misfit, together
from game.building.joining import joined, mistakes_in
from game.building.names import name_trouble
from game.building.sifting import Sifted, sift
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.language.speech import (
    say,
    speaking,
)
from game.world.model import World
from game.world.objections import Objection
from game.world.tables import Content, Mistakes
from game.world.things import LINT, Treasure
from game.world.translating import in_language, translations_of, with_translations
from game.world.validation import TABLES


class Assembly(Struct, frozen=True):
    base: World
    """From the files alone."""
    world: World
    included: Mapping[str, Contribution] = field(default_factory=dict)
    """By their ids in the world."""
    dormant: Mapping[str, Objection] = field(default_factory=dict)
    """Approved, but left out for now, and why."""
    sleeping: Sequence[Contribution] = ()
    """Those that are `dormant`."""

    @property
    def rooms(self) -> list[Contribution]:
        return [each for each in self.included.values() if each.kind is Kind.ROOM]


def assemble(
    base: World, contributions: Sequence[Contribution], proved: Container[World] = ()
) -> Assembly:
    """One that does not fit sleeps until it does, and so does whatever relies on it.

    Where two compete for a place, the earlier has it. If all of them together make a world that
    has been `proved`, as that of an earlier assembly has, it is not proved again.
    """
    sifted = _sifted(base, contributions, proved)
    dormant = sifted.faults | sifted.dependants
    sleeping = tuple(each for each in contributions if each.thing_id in dormant)
    return Assembly(base, sifted.world, sifted.included, dormant, sleeping)


def assemble_anew(
    before: Assembly, contributions: Sequence[Contribution], approved: Contribution
) -> Assembly:
    """With `approved` among them. It refuses as `check_addition` does, but seldom proves twice."""
    after = assemble(before.base, contributions)
    if after.included.keys() >= {*before.included, approved.thing_id}:
        check_name(before, approved, approved.live or {})
    else:
        check_addition(before, approved)
    return after


def check_addition(assembly: Assembly, approved: Contribution) -> None:
    """Refuses a contribution that would not fit, or would put another one to sleep."""
    others = (c for c in assembly.included.values() if c.thing_id != approved.thing_id)
    if faults := _sifted(assembly.base, [*others, approved]).faults:
        own_first = sorted(faults, key=lambda thing_id: thing_id != approved.thing_id)
        raise Refusal(together(faults[thing_id] for thing_id in own_first).said())
    check_name(assembly, approved, approved.live or {})


def check_name(assembly: Assembly, contribution: Contribution, answers: Answers) -> None:
    """Refuses a name that players could not tell from a number, a keyword or another name."""
    if trouble := name_trouble(assembly.world, assembly.sleeping, contribution, answers):
        raise Refusal(trouble)


def preview(world: World, contribution: Contribution, answers: Answers) -> Scene:
    """Standing in the new room, or beside the new thing, in a world that holds little else."""
    blueprint = contribution.blueprint
    place, key = answers.get(blueprint.place_key, ""), answers.get("entrance.needs", "")
    if place not in world.rooms or place == contribution.thing_id:
        raise Refusal(say("Its place is no longer in the world, so it needs another."))
    if key and key not in world.treasures:
        raise Refusal(say("Its key is no longer in the world, so it needs another lock."))
    if mistakes := mistakes_in(contribution, answers):
        raise Refusal(mistakes.said())
    outside = world.rooms[place]
    content: Content = {table: {} for table in TABLES} | {
        "title": world.title,
        "language": world.language,
        "start": contribution.thing_id if blueprint.table == "rooms" else place,
        "regions": {
            name: region.as_content() | {"lurker": None} for name, region in world.regions.items()
        },
        "rooms": {place: {key: getattr(outside, key) for key in ("name", "description", "region")}},
    }
    if key:
        content["treasures"][key] = world.treasures[key].as_content()
    try:
        little = joined(content, [(contribution, answers)])
    except Mistakes as error:
        raise Refusal(misfit(error).said()) from None
    return arrive(in_language(with_translations(little, translations_of(world)))).scene


def arms_a_newcomer(world: World, draft: Contribution) -> bool:
    """Whether it is better gear than any that the world itself leaves in the open, and as near."""
    if draft.blueprint.table != "treasures" or mistakes_in(draft, draft.answers):
        return False
    gear = Treasure.read(draft.blueprint.data(draft.answers))
    rooms = set(open_rooms(world, Explorer(), world.start, lambda link: not link.exit.gating))
    lying = (world.treasure(name) for room in rooms for name in world.rooms[room].treasures)
    rivals = [LINT, *(each for each in lying if not each.built)]
    return gear.room in rooms and (
        gear.damage_bonus > max(each.damage_bonus for each in rivals)
        or gear.armour > max(each.armour for each in rivals)
    )


def is_in_files(world: World, contribution: Contribution) -> bool:
    """True once a host has put their own exported pack in the world folder."""
    return contribution.thing_id in getattr(world, contribution.blueprint.table)


def _sifted(
    base: World, contributions: Iterable[Contribution], proved: Container[World] = ()
) -> Sifted:
    """Every language plays in the one world, so it must not matter whose tap set this off."""
    with speaking(None):
        return sift(base, [c for c in contributions if c.live and not is_in_files(base, c)], proved)
