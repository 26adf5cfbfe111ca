import pytest

from game.errors import Refusal
from game.exploring import actions, events, telling
from game.world.fields import Mistakes
from game.world.mistakes import key_path
from game.world.validation import content_of, validate_world
from tests.support.worlds import arrive, crypt, edited, ferry, take, walk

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


def test_a_world_without_gates_keeps_its_edition():
    assert crypt().edition == 53808902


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
    assert telling.description(scene).endswith("is up: it takes 5.0 lbs to hold it down.")
    for _ in range(2):
        down = swapped(scene, "anvil", 1)
        assert down.events[1:] == (events.PlatePressed(plate),)
        assert (down.scene.plate, down.scene.waiting_plate) == (plate, None)
        assert "held down by the anvil" in telling.description(down.scene)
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
