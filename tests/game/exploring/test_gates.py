import random
from dataclasses import replace

import pytest

from game.building.assembly import assemble
from game.building.blueprints import Kind
from game.checking.proof import prove
from game.checking.solver import play_through
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, arrival, describing, events, telling
from game.exploring.progress import progress
from game.world.tables import Mistakes
from game.world.validation import content_of, key_path, validate_world
from tests.support.contributions import approved
from tests.support.gated import arrangement, goes_and_swaps, is_complete, small_content
from tests.support.worlds import arrive, edited, ferry, take, walk

FERRY = ferry()


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return str(refused.value)


def in_the_yard(world=FERRY):
    """With the boat."""
    return walk(take(arrive(world), "boat"), "lake", "goose")


def swapped(scene, dropping, place):
    return actions.swap(scene, scene.backpack_menu.choose(dropping), place)


def test_gates_survive_a_dump_and_change_the_edition():
    assert validate_world(content_of(FERRY)) == FERRY

    def bear_nothing(data):
        data["rooms"]["yard"]["exits"][1]["max_load"] = 0
        data["rooms"]["tower"]["exits"][0]["max_load"] = 0

    flimsy = edited(FERRY, bear_nothing)
    assert flimsy.edition != FERRY.edition
    assert validate_world(content_of(flimsy)).rooms["tower"].exits[0].max_load == 0


@pytest.mark.parametrize(
    ("room", "at", "change", "said"),
    [
        (
            "tower",
            0,
            {"max_load": 3},
            "rooms.yard.exits[2]: a gate must hold both ways, but this has max_load = 2 and the "
            "exit from tower to yard has max_load = 3.",
        ),
        (
            "island",
            0,
            {"each_time": False},
            'this has needs = "boat" and each_time = true and the exit from island to bank has no',
        ),
        (
            "vault",
            0,
            {"to": "bank"},
            'vault has no exit to tower. Give it one with held_by = "yard"',
        ),
        (
            "vault",
            0,
            {"held_by": "bank"},
            "exits[1].held_by: nothing can hold it: bank has no plate",
        ),
        ("vault", 0, {"held_by": "yrad"}, 'no room with the id "yrad". Did you mean "yard"?'),
        ("yard", 0, {"forbids": "laof"}, 'no treasure with the id "laof"'),
        ("yard", 0, {"forbids": "lint"}, "forbids: lint is an empty slot"),
        ("yard", 0, {"each_time": True}, "each_time: says nothing without needs"),
        ("yard", 1, {"max_load": -1}, "max_load: must be at least 0"),
        ("bank", 0, {"forbids": "boat"}, 'nobody could pass: it also needs "boat"'),
        ("bank", 0, {"opened": "Splash."}, "opened: is never said"),
    ],
)
def test_a_mistaken_gate_is_explained(room, at, change, said):
    content = content_of(FERRY)
    content["rooms"][room]["exits"][at] |= change
    with pytest.raises(Mistakes) as mistakes:
        validate_world(content)
    assert said in "\n".join(f"{key_path(at)}: {problem}" for at, problem in mistakes.value.found)


def test_what_is_needed_each_time_is_needed_both_ways():
    assert refusal(walk, arrive(FERRY), "lake") == (
        "It is deep. You need to be carrying the boat, every time."
    )
    crossing = actions.go(take(arrive(FERRY), "boat"), 1)
    assert crossing.events == ()
    assert "the boat" in refusal(walk, take(crossing.scene, "lint", dropping="boat"), "lake")
    back = walk(crossing.scene, "lake")
    assert "the boat" in refusal(walk, take(back, "lint", dropping="boat"), "lake")


def test_a_forbidden_treasure_is_named():
    scene = walk(take(take(arrive(FERRY), "boat"), "loaf"), "lake")
    assert refusal(walk, scene, "goose") == "You cannot take a loaf that way."
    assert walk(take(scene, "lint", dropping="loaf"), "goose").room_id == "yard"


def test_a_load_is_weighed():
    assert refusal(walk, in_the_yard(), "bridge") == (
        "That way bears 2.0 lbs at most, and your backpack weighs 3.0 lbs."
    )


def test_a_plate_weighs_only_the_treasure_in_its_place():
    scene = walk(swapped(in_the_yard(), "boat", 1).scene, "bridge")
    assert refusal(walk, scene, "portcullis") == (
        "That way needs 5.0 lbs on the plate in Yard. The boat weighs only 3.0 lbs."
    )


def test_a_plate_that_holds_a_gate_is_live():
    plate = FERRY.rooms["yard"].plate
    scene = take(in_the_yard(), "anvil", dropping="boat")
    assert describing.description(scene).endswith("is up: it takes 5.0 lbs to hold it down.")
    for _ in range(2):
        down = swapped(scene, "anvil", 1)
        assert down.events[1:] == (events.PlatePressed(plate),)
        assert (down.scene.plate, down.scene.waiting_plate) == (plate, None)
        assert "held down by the anvil" in describing.description(down.scene)
        assert not down.scene.way(FERRY.links["tower"][1]).is_blocked
        up = swapped(down.scene, "lint", 1)
        assert up.events[1:] == (events.PlateReleased(plate),)
        scene = up.scene
        assert scene.waiting_plate == plate
        assert scene.way(FERRY.links["tower"][1]).is_blocked


def test_exits_show_their_gates():
    assert in_the_yard().exit_menu.lines() == [
        "[1] Island (not with a loaf)",
        "[2] a rope bridge (blocked: at most 2.0 lbs)",
    ]


def travel(scene, room):
    return actions.travel(scene, scene.travel_menu.choose(room)).scene


def in_the_tower(world=FERRY):
    """With the boat left in the yard."""
    return walk(swapped(in_the_yard(world), "boat", 1).scene, "bridge")


def test_travel_passes_only_the_gates_that_could_be_walked_through():
    assert travel(travel(in_the_yard(), "Bank"), "Yard").room_id == "yard"
    tower = in_the_tower()
    assert travel(tower, "Island").room_id == "island"
    assert refusal(travel, tower, "Bank") == (
        "The direct way to Bank is blocked in Island. You need to be carrying the boat, every time."
    )
    laden = take(travel(tower, "Yard"), "boat")
    assert refusal(travel, laden, "Tower").startswith(
        "The direct way to Tower is blocked here. That way"
    )


def test_a_lost_fight_ends_as_near_the_start_as_one_could_walk():
    def unbeatable(data):
        data["monsters"]["troll"] |= {"hit_points": 500, "strength": 100}

    def with_a_light_boat(data):
        unbeatable(data)
        data["treasures"]["boat"]["weight"] = 1

    lost = actions.fight(in_the_tower(edited(FERRY, unbeatable)), 1, "Ada", SeededDice(0))
    assert lost.scene.room_id == "island"
    assert "wake up in Island" in telling.tell(lost.scene, lost.events[0])[0].headline
    afloat = walk(in_the_yard(edited(FERRY, with_a_light_boat)), "bridge")
    assert actions.fight(afloat, 1, "Ada", SeededDice(0)).scene.room_id == "bank"


def test_a_gate_is_one_puzzle_with_its_other_side_and_its_plate():
    def puzzles(scene):
        (tally,) = (t for t in progress(scene).tallies if t.name == "Puzzles solved")
        return tally.done, tally.total

    assert puzzles(arrive(FERRY)) == (0, 4)
    assert puzzles(walk(in_the_yard(), "Island", "lake")) == (2, 4)
    assert puzzles(prove(FERRY).end) == (4, 4)


def test_rewording_and_creations_move_nothing_even_with_no_search(monkeypatch):
    monkeypatch.setattr(arrival, "_MOST_STATES", 0)
    additions = [
        approved(Kind.ROOM, "Hut", "yard"),
        approved(Kind.TREASURE, "a pin", "island", weight="1"),
    ]
    reworded = edited(FERRY, lambda data: data["rooms"]["yard"].update(name="Court"))
    for world in (reworded, assemble(FERRY, additions).world):
        assert world.edition != FERRY.edition
        back = arrival.arrive(world, in_the_tower().explorer)
        assert (back.events, back.scene.room_id) == ((), "tower")
        assert back.scene.lying_in("yard") == ["the boat", "the anvil"]


def test_a_change_to_a_gate_that_strands_nothing_moves_nothing():
    def stronger_bridge(data):
        data["rooms"]["yard"]["exits"][1]["max_load"] = 2.5
        data["rooms"]["tower"]["exits"][0]["max_load"] = 2.5

    back = arrival.arrive(edited(FERRY, stronger_bridge), in_the_tower().explorer)
    assert (back.events, arrangement(back.scene)) == ((), arrangement(in_the_tower()))


def test_what_a_new_gate_would_strand_goes_home():
    def no_lake(data):
        data["rooms"]["bank"]["exits"][0] = {"to": "island", "description": "the lake"}
        data["rooms"]["island"]["exits"][0] = {"to": "bank"}

    dry = edited(FERRY, no_lake)
    boat_abroad = travel(in_the_tower(dry), "Bank")
    explorer_abroad = walk(arrive(dry), "lake")
    for scene in (boat_abroad, explorer_abroad):
        back = arrival.arrive(FERRY, scene.explorer)
        assert back.events == (events.WorldShifted(),)
        assert arrangement(back.scene) == arrangement(arrive(FERRY))


@pytest.mark.parametrize("is_withdrawn", [True, False])
def test_a_creation_that_held_a_gate_in_an_old_save_shuts_nobody_in(is_withdrawn):
    brick = approved(Kind.TREASURE, "a brick", "yard", weight="9")
    built = assemble(FERRY, [brick]).world
    old = edited(built, lambda data: data["treasures"][brick.thing_id].pop("built"))
    scene = take(in_the_yard(old), "brick", dropping="boat")
    in_the_vault = walk(swapped(scene, "brick", 1).scene, "bridge", "portcullis")
    back = arrival.arrive(world := FERRY if is_withdrawn else built, in_the_vault.explorer)
    assert back.events == (events.WorldShifted(),)
    assert back.scene.room_id == "bank"
    assert is_complete(play_through(world, back.scene.explorer).scene)
    assert not is_withdrawn or arrangement(back.scene) == arrangement(arrive(FERRY))


@pytest.mark.full
def test_no_change_between_checked_worlds_makes_a_save_unwinnable():
    """The worlds share their ids, so each is a wild edit of every other."""
    worlds = (validate_world(small_content(seed)) for seed in range(120))
    checked = [world for world in worlds if world.gated_links and not prove(world).problems]
    pick, shifts = random.Random(0), []
    for before in checked:
        scene = arrive(before)
        for after in pick.sample(checked, 6):
            for _ in range(12):
                *_, scene = pick.choice(list(goes_and_swaps(scene)) or [[scene]])
            back = arrival.arrive(after, replace(scene.explorer, finished=frozenset()))
            shifts.append(events.WorldShifted() in back.events)
            assert is_complete(play_through(after, back.scene.explorer).scene)
    assert 20 < sum(shifts) < len(shifts) - 20
