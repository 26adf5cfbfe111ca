import random
import re

import pytest
from msgspec.structs import replace

from game.building import joining, sifting
from game.building.assembly import assemble, assemble_anew, check_addition, preview
from game.building.blueprints import Kind
from game.checking.proof import prove
from game.errors import Refusal
from game.world.loading import load_world
from game.world.rooms import MOST_EXITS
from tests.support.contributions import FAULTS, UNBEATABLE, amended, approved, heavy_key, mixed
from tests.support.worlds import crowded, edited, yard

BUNDLED, YARD = load_world(), yard()
AN_ID = re.compile(r"-[0-9a-f]{10}|ticket_hall")
KEY = approved(Kind.TREASURE, "a tin key", "shed")
CELL = approved(Kind.ROOM, "The cell", "yard", KEY)
LODGER = approved(Kind.PERSON, "the lodger", CELL)


@pytest.fixture
def proofs(monkeypatch):
    """The worlds that have been proved."""
    proved = []
    monkeypatch.setattr(sifting, "prove", lambda w, **how: proved.append(w) or prove(w, **how))
    return proved


def ids(contributions):
    return [each.thing_id for each in contributions]


def refusal(base, live, change):
    assembly = assemble(base, live)
    assert assembly.dormant == {}
    with pytest.raises(Refusal) as refused:
        check_addition(assembly, change)
    others = [each for each in live if each.thing_id != change.thing_id]
    with pytest.raises(Refusal, match=re.escape(str(refused.value))):
        assemble_anew(assembly, [*others, change], change)
    return str(refused.value)


def assert_sound(assembly):
    proof = prove(assembly.world)
    assert proof.problems == []
    assert assembly.included.keys() & assembly.world.monsters <= set(proof.end.explorer.beaten)


def test_an_approval_that_fits_costs_one_proof(proofs):
    before = assemble(YARD, [KEY])
    after = assemble_anew(before, [KEY, CELL], CELL)
    assert list(after.included) == ids([KEY, CELL])
    assert proofs == [before.world, after.world]


@pytest.mark.full
def test_one_failure_among_200_costs_no_second_proof(proofs):
    key, vault = heavy_key(BUNDLED, 1)
    live, newcomer = [key, vault, *mixed(BUNDLED, 200)], approved(Kind.ROOM, "The annexe")
    assembly = assemble(BUNDLED, live)
    assert list(assembly.dormant) == [vault.thing_id]
    assert len(assembly.included) == 201
    after = assemble_anew(assembly, [*live, newcomer], newcomer)
    assert after.dormant == assembly.dormant
    assert len(proofs) == 2


@pytest.mark.full
@pytest.mark.parametrize("fault", FAULTS)
def test_many_failures_cost_no_more_proofs_than_one(proofs, fault):
    faulty = fault(BUNDLED, 20)
    assembly = assemble(BUNDLED, [*faulty, *mixed(BUNDLED, 12)])
    assert set(assembly.dormant) == set(ids(faulty[-20:]))
    assert len(proofs) == 1
    assert not AN_ID.search(str(list(assembly.dormant.values())))
    assert_sound(assembly)


def test_what_relies_on_a_left_out_room_sleeps_with_it():
    spare = approved(Kind.TREASURE, "a spare key", CELL)
    annexe = approved(Kind.ROOM, "The annexe", "loft", spare)
    renamed = replace(CELL, answers={**CELL.answers, "name": "Not yet reviewed"})
    assembly = assemble(YARD, [renamed, LODGER, spare, annexe, amended(KEY, weight="50")])
    assert list(assembly.included) == [KEY.thing_id]
    assert assembly.dormant == {
        CELL.thing_id: "It would break the adventure: The cell cannot be reached: it needs "
        "a tin key, too heavy to lift at 50.0 lbs when the limit is 20.0 lbs.",
        annexe.thing_id: "It would break the adventure: The annexe cannot be reached: it needs "
        "a spare key, which is in The cell, and that cannot be reached either.",
        LODGER.thing_id: "It relies on The cell, which is left out of the world.",
        spare.thing_id: "It relies on The cell, which is left out of the world.",
    }


def test_a_withdrawn_key_takes_its_room_out_until_it_returns():
    assert assemble(YARD, [CELL, LODGER]).dormant == {
        CELL.thing_id: "Its room or its key is gone.",
        LODGER.thing_id: "It relies on The cell, which is left out of the world.",
    }
    assert list(assemble(YARD, [LODGER, CELL, KEY]).included) == ids([KEY, CELL, LODGER])


@pytest.mark.parametrize("missing", ["creator", "room", "name"])
def test_answers_with_a_part_missing_leave_out_only_their_own_contribution(missing):
    partial = replace(LODGER, live={k: v for k, v in LODGER.live.items() if k != missing})
    assert list(assemble(YARD, [partial, KEY, CELL]).dormant) == [LODGER.thing_id]


@pytest.mark.parametrize("place", ["yard", CELL], ids=["from the files", "contributed"])
@pytest.mark.parametrize(
    ("kind", "things", "most"),
    [(Kind.PERSON, "people", 10), (Kind.MONSTER, "monsters", 10), (Kind.ROOM, "exits", 150)],
)
def test_a_room_fills_to_its_limit_with_the_earliest(kind, things, most, place):
    crowd = [approved(kind, f"Number {n}", place) for n in range(most + 1)]
    assembly = assemble(YARD, [KEY, CELL, *crowd] if place is CELL else crowd)
    room = assembly.world.rooms[CELL.thing_id if place is CELL else place]
    assert len(getattr(room, things)) == most
    assert list(assembly.dormant) == ids(crowd[-len(assembly.dormant) :])
    said = f"There is no space in {room.name}: a room holds at most {most} {things}."
    assert set(assembly.dormant.values()) == {said}


def test_the_world_fills_to_its_limit_too(monkeypatch):
    monkeypatch.setattr(joining, "MOST_ENTRIES", len(YARD.treasures))
    assert "a world holds at most 8 treasures" in refusal(YARD, [], KEY)


def test_a_place_that_a_failure_gives_up_goes_to_the_next(proofs):
    hall = crowded(exits=MOST_EXITS - 1, treasures=1)
    hall = edited(hall, lambda data: data.update(weight_limit=0.5))
    shut = [approved(Kind.ROOM, f"Vault {n}", "hall", "t1") for n in range(20)]
    annexe = approved(Kind.ROOM, "The annexe", "hall")
    assert list(assemble(hall, [shut[0], annexe]).included) == [annexe.thing_id]
    proofs.clear()
    assert len(assemble(hall, shut).dormant) == 20
    assert len(proofs) == 3


def test_a_room_that_takes_the_place_of_a_failure_is_proved_too():
    hall = crowded(exits=MOST_EXITS - 1, treasures=1)
    hall = edited(hall, lambda data: data.update(weight_limit=0.5))
    shut = [approved(Kind.ROOM, f"Vault {n}", "hall", "t1") for n in range(2)]
    dormant = assemble(hall, shut).dormant
    assert all("too heavy to lift" in dormant[thing_id] for thing_id in ids(shut))


def test_a_weapon_in_a_room_that_fails_arms_nobody():
    key = approved(Kind.TREASURE, "a lead key", "hall", weight="50")
    vault = approved(Kind.ROOM, "The vault", "hall", key)
    sword = approved(Kind.WEAPON, "a sword", vault, **{"weapon.damage_modifier": "10"})
    derek = approved(Kind.MONSTER, "Derek", "hall", hit_points="80")
    live = [key, vault, sword, derek]
    assert not assemble(crowded(), live).dormant
    light = edited(crowded(), lambda data: data.update(weight_limit=20))
    assert list(assemble(light, live).included) == [key.thing_id]


def test_a_monster_may_rely_on_a_later_weapon_even_beside_a_failure():
    derek = approved(Kind.MONSTER, "Derek", "hall", hit_points="80")
    sword = approved(Kind.WEAPON, "a sword", "hall", **{"weapon.damage_modifier": "10"})
    ogre = approved(Kind.MONSTER, "Ogre", "hall", **UNBEATABLE)
    assembly = assemble(crowded(), [derek, ogre, sword])
    assert list(assembly.included) == ids([derek, sword])
    assert_sound(assembly)
    blunt = amended(sword, **{"weapon.damage_modifier": "0"})
    assert refusal(crowded(), [derek, sword], blunt).startswith("Nobody could beat Derek 35%")


def test_a_lock_with_no_way_back_is_blamed_and_not_the_room_outside_it():
    def lock_both_sides(data):
        data["rooms"]["vault"]["exits"][0]["needs"] = ["brass_key"]

    porch = approved(Kind.ROOM, "The porch", "vault")
    safe = approved(Kind.ROOM, "The safe", porch, "nail")
    dormant = assemble(edited(YARD, lock_both_sides), [porch, safe]).dormant
    assert list(dormant) == [safe.thing_id]
    assert "from The porch. Give it a route to The safe or to Yard" in dormant[safe.thing_id]
    assert dormant[safe.thing_id].said().startswith("Players could be stranded in The safe.")


REFUSED = {
    "a key made heavy": (amended(KEY, weight="50"), "unlock The cell: a tin key is too heavy"),
    "a key in its own room": (amended(KEY, room=CELL.thing_id), "a tin key, behind its own door"),
    "a room in itself": (
        amended(CELL, **{"entrance.room": CELL.thing_id}),
        "Nobody could reach The cell, behind its own door.",
    ),
    "a place that is gone": (amended(LODGER, room="room-dd9467001d"), "room or its key is gone"),
    "a key that is gone": (approved(Kind.ROOM, "R", "yard", "treasure-dd9467001d"), "is gone"),
    "a mistake": (amended(KEY, weight="lots"), 'Weight in lbs: "lots" is not a number'),
    "a long name": (amended(LODGER, name="x" * 81), "Name: has 81 characters"),
}


@pytest.mark.parametrize(("change", "said"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_gives_the_cause_by_name(change, said):
    refused = refusal(YARD, [KEY, CELL, LODGER], change)
    assert said in refused
    assert "relies on" not in refused
    assert not AN_ID.search(refused)


def test_the_files_own_things_are_called_by_name_too():
    def guard_the_key(data):
        data["rooms"]["shed"]["treasures"].remove("iron_key")
        data["rooms"]["loft"]["monsters"] = ["m1"]
        figures = {"hit_points": 500, "strength": 100, "skill": 25, "armor_class": 20}
        ogre = {"name": "Og", "type": "ogre", "description": ".", "loot": ["iron_key"]}
        data["monsters"] = {"m1": ogre | figures}

    room = approved(Kind.ROOM, "R", "yard", "iron_key")
    why = assemble(edited(YARD, guard_the_key), [room]).dormant[room.thing_id]
    assert "needs an iron key, which is loot, but the best gear to be had beats Og the ogre" in why
    assert why.said().startswith("The game found no way to bring an iron key to R.")


def test_a_preview_does_not_show_the_id_of_a_key_that_is_gone():
    with pytest.raises(Refusal, match=r"^Its key is no longer in the world, so it needs another"):
        preview(YARD, CELL, CELL.live)


def test_files_that_fail_by_themselves_take_in_nothing(proofs):
    broken = edited(YARD, lambda data: data["treasures"]["brass_key"].update(weight=50.0))
    live = mixed(broken, 30)
    assembly = assemble(broken, live)
    assert (assembly.world, set(assembly.dormant)) == (broken, set(ids(live)))
    assert "it needs a brass key" in assembly.dormant[live[0].thing_id]
    assert "mends the world's own files" in assembly.dormant[live[0].thing_id].said()
    assert len(proofs) <= 3


def test_a_room_that_fails_does_not_hide_a_fault_in_the_files():
    broken = edited(YARD, lambda data: data["treasures"]["brass_key"].update(weight=50.0))
    assert not assemble(broken, [KEY, approved(Kind.ROOM, "R", "yard", "brass_key")]).included


@pytest.mark.parametrize(("culprits", "kept", "most_proofs"), [(1, 63, 9), (20, 9, 25)])
def test_a_problem_that_points_at_nobody_is_searched_for_but_not_for_ever(
    monkeypatch, culprits, kept, most_proofs
):
    live = [approved(Kind.TREASURE, f"Coin {n}", "yard") for n in range(64)]
    cursed, proved = ids(live[3::4][:culprits]), []

    def prove_with_a_curse(world, **how):
        proved.append(world)
        problems = [(("goal",), "a curse.") for each in cursed if each in world.treasures]
        return replace(prove(world, **how), problems=problems)

    monkeypatch.setattr(sifting, "prove", prove_with_a_curse)
    assembly = assemble(YARD, live)
    assert assembly.dormant[cursed[0]] == "It would break the adventure: a curse."
    assert not assembly.included.keys() & cursed
    assert (len(assembly.included), len(assembly.dormant)) == (kept, 64 - kept)
    assert len(proved) <= most_proofs


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_spoilt_the_world_is_sound_and_nothing_left_out_would_fit(seed):
    pick = random.Random(seed)
    spoilers = [{"weight": "50", **UNBEATABLE}, {"description": ""}, {}, {}, {}]
    live = [amended(c, **pick.choice(spoilers)) for c in mixed(YARD, 36, seed)]
    live = pick.sample(live, 33)
    assembly = assemble(YARD, live)
    assert_sound(assembly)
    assert sorted([*assembly.included, *assembly.dormant]) == sorted(ids(live))
    for contribution in live:
        if contribution.thing_id in assembly.dormant:
            with pytest.raises(Refusal):
                check_addition(assembly, contribution)
