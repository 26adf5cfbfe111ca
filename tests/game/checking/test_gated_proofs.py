"""The checker and the solver, against brute force by the real actions."""

import json

import pytest

from game.building.assembly import assemble
from game.building.blueprints import Kind
from game.checking import par, porters
from game.checking.par import Moves, ParSwap, fewest_moves
from game.checking.proof import prove
from game.checking.ways_back import one_way_trips
from game.errors import Refusal
from game.exploring import actions
from game.exploring.belongings import treasure_ids
from game.world.loading import load_world
from game.world.validation import key_path, validate_world
from tests.support import FIXTURES
from tests.support.contributions import approved, mixed
from tests.support.gated import (
    arrangement,
    can_always_be_completed,
    every_state,
    goes_and_swaps,
    is_complete,
    small_content,
    small_world,
    with_second_act,
)
from tests.support.worlds import arrive, crowded, edited, ferry, replay

FERRY = ferry()
SEEDS = range(60)
KNOTTY = [
    small_content(seed, rooms=7, treasures=4, extras=False) | {"backpack_slots": 3}
    for seed in (1438, 2859, 2103, 1287)
]
"""Each has a par of 20 or more."""


def problems(world):
    return [f"{key_path(location)}: {problem}" for location, problem in prove(world).problems]


@pytest.mark.full
def test_the_checkers_verdict_is_that_of_brute_force():
    verdicts = []
    for seed in SEEDS:
        world = small_world(seed, treasures=2 if seed % 5 else 3, monsters=True)
        if world.gated_links and not any(one_way_trips(world)):
            proof = prove(world)
            verdicts.append(not proof.problems)
            assert verdicts[-1] == can_always_be_completed(world), seed
            *_, end = replay(world, proof.moves)
            assert is_complete(end) == verdicts[-1], seed
    assert 10 < sum(verdicts) < len(verdicts) - 10


def test_every_move_can_be_taken_back_unless_the_checker_objects():
    passed = []
    for seed in range(60):
        world = small_world(seed, treasures=2, monsters=True, chutes=seed % 2)
        if not world.gated_links or any(one_way_trips(world)):
            continue
        passed.append(seed)
        scenes, onward = every_state(arrive(world))
        # Lint is left out, since a move may have added slots or loot.
        states = [without_lint(arrangement(scene)) for scene in scenes]
        for before, moves in enumerate(onward):
            for after in moves:
                if scenes[before].explorer.beaten == scenes[after].explorer.beaten:
                    assert any(states[at] == states[before] for at in reach(after, onward)), seed
    assert len(passed) > 20
    assert any(seed % 2 for seed in passed), "Some chutes are harmless."


def without_lint(state):
    room, backpack, grounds = state
    return room, [name for name in backpack if name != "lint"], grounds


def reach(first, onward):
    queue = [first]
    for at in queue:
        yield at
        queue += onward[at].difference(queue)


@pytest.mark.full
def test_the_solvers_moves_are_the_real_ones():
    def as_modelled(scene, action, numbers):
        if action is actions.go:
            return scene.ways[numbers[0] - 1].link.key
        slot, place = numbers
        return ParSwap(
            treasure_ids(scene.backpack_places)[slot - 1],
            treasure_ids(scene.ground_places)[place - 1],
            bool(scene.room.plate and scene.room.plate.place == place),
        )

    for seed in SEEDS:
        world = small_world(seed, chutes=seed % 2)
        model = Moves(world)
        pairs, seen = [(arrive(world), model.first)], {model.first}
        for scene, state in pairs:
            assert model.is_finished(state) == bool(scene.explorer.finished), seed
            if scene.explorer.finished:
                continue
            modelled = {getattr(move, "key", move): after for move, after in model.after(state)}
            real = {
                as_modelled(scene, action, numbers): after
                for action, numbers, after in goes_and_swaps(scene)
                if after is not scene
            }
            assert modelled.keys() == real.keys(), seed
            for move, after in modelled.items():
                if after not in seen:
                    seen.add(after)
                    pairs.append((real[move], after))


def test_par_is_the_fewest_moves_that_brute_force_finds():
    pars = []
    for seed in range(160, 190):
        world = small_world(seed, treasures=2)
        scenes, onward = every_state(arrive(world))
        depths = {0: 0}
        for at, moves in enumerate(onward):
            depths |= {after: depths[at] + 1 for after in moves if after not in depths}
        if finishes := [depths[at] for at, scene in enumerate(scenes) if scene.explorer.finished]:
            moves = fewest_moves(world)
            *_, end = replay(world, moves)
            assert (len(moves), bool(end.explorer.finished)) == (min(finishes), True), seed
            pars.append(len(moves))
        else:
            with pytest.raises(Refusal, match="cannot be finished"):
                fewest_moves(world)
    assert max(pars) > 5


def test_the_solve_command(grue):
    world = FIXTURES / "locks.toml"
    solved = json.loads(grue("solve", world, "--json").out)
    assert solved["par"] == len(solved["moves"]) == 24
    assert grue("solve", world).out.splitlines()[0] == "The Locks: par 24."
    typed = "".join(f"{move}\n" for move in solved["moves"])
    assert "The end!" in grue("play", "--new", typed=typed, WORLD_PATH=world).out


def test_solve_refuses_dice_and_worlds_that_are_too_large(grue, monkeypatch):
    run = grue("solve", FIXTURES / "ferry.toml")
    assert run.status == 1
    assert "A world with dice has no par, and Ulf the troll can be fought." in run.err
    monkeypatch.setattr(par, "MOST_STATES", 1000)
    with pytest.raises(Refusal, match="the search stops at 1,000 states"):
        fewest_moves(crowded(treasures=30, exits=30))
    with pytest.raises(Refusal, match="201 treasures lie in it, and the limit is 200"):
        fewest_moves(crowded(treasures=201))


def heavy_cheese(data):
    data["treasures"]["cheese"]["weight"] = 2.5


def light_anvil(data):
    data["treasures"]["anvil"]["weight"] = 4


def nowhere_to_leave_the_boat(data):
    data["rooms"]["island"]["treasures"] = []
    data["rooms"]["yard"]["treasures"] = ["anvil"]
    data["weight_limit"] = 4


def a_chute_home(data):
    data["rooms"]["yard"]["exits"].append({"to": "bank"})


def a_guard_too_strong_for_bare_hands(data):
    data["treasures"]["anvil"]["weapon"] = {"damage_modifier": 20}
    data["monsters"]["troll"]["hit_points"] = 80
    data["rooms"]["tower"]["exits"][1]["guard"] = "troll"


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (heavy_cheese, "goal.needs: the goal cannot be met: it needs cheese, which no moves can"),
        (light_anvil, "vault cannot be reached: no moves get anybody to it while 5.0 lbs is on"),
        (nowhere_to_leave_the_boat, "no moves get anybody to it carrying at most 2.0 lbs."),
        (a_chute_home, "rooms.yard.exits[3]: there is no sure way back from bank, so something"),
        (a_guard_too_strong_for_bare_hands, "good enough against troll gets through the gates."),
    ],
)
def test_each_kind_of_broken_gated_world_is_explained(edit, said):
    assert said in problems(edited(FERRY, edit))[0]


def test_a_chute_is_fine_if_no_gate_is_on_the_way_round():
    def add_a_loft(data):
        loft = {"name": "Loft", "description": ".", "exits": [{"to": "bank"}]}
        shed = {"name": "Shed", "description": ".", "exits": [{"to": "bank"}, {"to": "loft"}]}
        shed["exits"][1]["needs"] = "loaf"
        data["rooms"] |= {"loft": loft, "shed": shed}
        data["rooms"]["bank"]["exits"].append({"to": "shed"})

    assert problems(edited(FERRY, add_a_loft)) == []


def test_a_fight_that_is_lost_beyond_a_gate_is_walked_back_to_with_the_same_gear():
    """Travel would take the plank, which does not bear the club."""
    plank, bridge = {"max_load": 1}, {"max_load": 9}
    exits = {
        "camp": {"lair": plank, "pier": bridge},
        "pier": {"camp": bridge, "lair": bridge},
        "lair": {"camp": plank, "pier": bridge},
    }
    rooms = {
        name: {"name": name, "description": ".", "exits": [{"to": to, **ways[to]} for to in ways]}
        for name, ways in exits.items()
    }
    rooms["camp"]["treasures"], rooms["lair"]["monsters"] = ["club"], ["ogre"]
    club = {"name": "a club", "description": ".", "weight": 5, "weapon": {"damage_modifier": 9}}
    ogre = {"name": "Og", "description": ".", "hit_points": 120}
    things = {"treasures": {"club": club}, "monsters": {"ogre": ogre}}
    world = validate_world({"title": "T", "start": "camp", "rooms": rooms, **things})
    moves = prove(world).moves
    first_fight = [move.action for move in moves].index("fight")
    scenes = list(replay(world, moves))[first_fight:]
    assert [scene.room_id for scene in scenes[:4]] == ["lair", "camp", "pier", "lair"]
    assert all("club" in scene.carried for scene in scenes)
    assert scenes[-1].explorer.beaten == ("ogre",)


def test_a_part_that_is_too_large_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(porters, "_EASY_STATES", (5, 5))
    monkeypatch.setattr(porters, "MOST_STATES", 5)
    found = problems(validate_world(KNOTTY[0]))
    assert found
    assert all("is too large to prove: a search of" in problem for problem in found)


def test_a_large_world_with_many_gates_is_proved():
    world = with_second_act(KNOTTY)
    assert len(world.gated_links) > 40
    proof = prove(world)
    assert proof.problems == []
    *_, end = replay(world, proof.moves)
    assert is_complete(end)


def test_a_key_must_be_able_to_get_through_the_gates_to_its_door():
    feather = approved(Kind.TREASURE, "a feather", "vault", weight="0")
    nest = approved(Kind.ROOM, "Nest", "bank", feather)
    boathouse = approved(Kind.ROOM, "Boathouse", "tower", "boat")
    assembly = assemble(FERRY, [feather, nest, boathouse])
    assert list(assembly.included) == [feather.thing_id, nest.thing_id]
    assert "the boat, which no moves can bring there" in assembly.dormant[boathouse.thing_id]
    assert prove(assembly.world).problems == []


def test_a_crowd_of_creations_leaves_a_gated_world_proved():
    base = load_world(FIXTURES / "locks.toml")
    assembly = assemble(base, mixed(base, 60))
    assert len(assembly.included) > 30
    assert prove(assembly.world).problems == []
