"""The checker gives each action only a part of the save. Playing with all of it must agree."""

import sys
from collections import Counter

import pytest

from game.checking.packing import best_gear, each_that_suits
from game.checking.player import WALKTHROUGH_SEED, Player
from game.checking.proof import prove
from game.checking.solver import play_through
from game.dice import seed_stream
from game.world.validation import validate_world
from tests.support.large import chained, divided, sprawl
from tests.support.tangled import tangled
from tests.support.worlds import arrive, played, replay


def is_complete(scene):
    world, explorer = scene.world, scene.explorer
    return (
        explorer.visited.keys() == world.rooms.keys()
        and set(explorer.solved) == world.puzzles.keys()
        and len(explorer.finished) == 1 + bool(world.sequel)
    )


def assert_same_save(real, save):
    assert real == save
    assert [list(real.visited), list(real.moved)] == [list(save.visited), list(save.moved)]


@pytest.fixture
def claimed(monkeypatch):
    """The whole save, as a player has it after each move."""
    transaction, did = [], Player._did

    def noting(player, *arguments):
        did(player, *arguments)
        transaction.append(player.scene.explorer)

    monkeypatch.setattr(Player, "_did", noting)
    return transaction


@pytest.mark.full
def test_real_play_agrees_with_each_move_of_a_proof_and_with_its_verdict(claimed):
    verdicts, actions = Counter(), Counter()
    for seed in range(150):
        claimed.clear()
        proof = prove(world := tangled(seed))
        if proof.end:
            scenes = list(replay(world, proof.moves))
            for real, save in zip(scenes[1:], claimed, strict=True):
                assert_same_save(real.explorer, save)
            assert_same_save((end := scenes[-1]).explorer, proof.end.explorer)
            assert is_complete(end) == (not proof.problems), seed
            verdicts[bool(world.gated_links), is_complete(end)] += 1
            actions.update(move.action for move in proof.moves)
    assert len(verdicts) == 4
    assert actions.keys() == {
        "go",
        "travel",
        "swap",
        "fight",
        "try_on",
        "search",
        "answer",
        "offer",
    }


def test_so_it_does_from_a_save_that_was_made_in_another_world():
    for seed in range(40):
        saved, world = prove(tangled(seed + 3)).end, tangled(seed)
        if saved and prove(world).end:
            player = play_through(world, saved.explorer)
            scene, seeds = arrive(world, saved.explorer), seed_stream(WALKTHROUGH_SEED)
            for move in player.moves:
                scene = played(scene, move, seeds).scene
            assert_same_save(scene.explorer, player.scene.explorer)


def three_rooms(onward, back):
    """A player who has taken the key from the hall, and gone through the loft to the pit."""
    room = {"name": "Room", "description": "."}
    rooms = {
        "hall": {**room, "treasures": ["key"], "exits": [{"to": "loft", **onward}]},
        "loft": {**room, "exits": [{"to": "pit"}, *back]},
        "pit": {**room, "treasures": ["lint"], "exits": [{"to": "loft"}]},
    }
    key = {"name": "a key", "description": ".", "weight": 1}
    content = {"title": "T", "start": "hall", "rooms": rooms, "treasures": {"key": key}}
    player = Player(world := validate_world(content))
    player.swap(1, 1)
    player.go(world.links["hall"][0])
    player.go(world.links["loft"][0])
    player.swap(1, 1)  # The key stays in the pit.
    return player


def test_the_player_cannot_travel_back_up_a_chute():
    with pytest.raises(AssertionError, match="No way without a gate leads to hall"):
        three_rooms({}, []).travel("hall")


def test_nor_through_a_gate_that_it_went_round_on_the_way_back():
    gate = {"needs": "key", "each_time": True}
    player = three_rooms(gate, [{"to": "hall", **gate}, {"to": "hall"}])
    player.travel("hall")
    with pytest.raises(AssertionError, match="No way without a gate leads to loft"):
        player.travel("loft")


def test_it_goes_back_without_the_key_through_a_door_that_it_has_unlocked():
    player = three_rooms({"needs": "key"}, [{"to": "hall", "needs": "key"}])
    player.go(player.world.links["loft"][1])
    assert player.scene.room_id == "hall"


def test_the_player_chooses_among_all_that_it_has_found():
    content = sprawl(2)
    figures = {
        "stick": {"weight": 2, "weapon": {"damage_modifier": 3}},
        "log": {"weight": 9, "weapon": {"damage_modifier": 3}},
        "spiked_shield": {"weight": 10, "weapon": {"damage_modifier": 3}, "armour": 2},
        "cannon": {"weight": 99, "weapon": {"damage_modifier": 9}},
    }
    content["treasures"] |= {n: {"name": n, "description": ".", **f} for n, f in figures.items()}
    content["rooms"]["r0"]["treasures"] = list(figures)
    content["monsters"]["ogre"] = {"name": "Ogre", "description": "."}
    player = Player(world := validate_world(content | {"backpack_slots": 1}))
    assert set(filter(player.can_reach, world.treasures)) == set(figures)
    assert best_gear(player, world.monsters["ogre"])[0] == ["spiked_shield"]
    heavy = each_that_suits(player, lambda treasure: treasure.weight > 2, player.finds.liftable)
    assert list(heavy) == ["log", "spiked_shield"]


def lines_run(work, *arguments):
    count, tracer = 0, sys.gettrace()

    def counting(*_):
        nonlocal count
        count += 1
        return counting

    sys.settrace(counting)
    try:
        work(*arguments)
    finally:
        sys.settrace(tracer)
    return count


FAMILIES = {
    "tree": sprawl,
    "acts": lambda rooms: chained(rooms // 49),
    "tree with gates": lambda rooms: sprawl(rooms, gates=3),
    "acts with gates": lambda rooms: divided(chained(rooms // 49), 2, max_load=100),
}


@pytest.mark.full
@pytest.mark.parametrize("make", FAMILIES.values(), ids=FAMILIES)
def test_a_move_is_no_more_work_in_a_world_five_times_the_size(make):
    def work_for_each_move(rooms):
        proof = prove(validate_world(make(rooms)))  # It also works out the odds, which are kept.
        assert not proof.problems
        return lines_run(prove, proof.world) / len(proof.moves)

    assert work_for_each_move(245) < 1.2 * work_for_each_move(49)
