"""What the bundled world's second act promises."""

from dataclasses import replace

import pytest

from game.checking.solver import play_through
from game.errors import Refusal
from game.exploring import actions, solving
from game.exploring.consequences import conclude
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.world.loading import load_world
from game.world.puzzles import Riddle, Trade
from tests.support import FIXTURES
from tests.support.charts import playthrough
from tests.support.worlds import arrive, edited

WORLD = load_world()
REGIONS = {"departures", "underground", "cut", "roots"}
ROOMS = {name: room for name, room in WORLD.rooms.items() if room.region in REGIONS}
LINKS = [link for name in ROOMS for link in WORLD.links[name] if link.exit.to in ROOMS]
PUZZLES = [placed for placed in WORLD.puzzles.values() if placed.room in ROOMS]
TRADES = [placed for placed in PUZZLES if isinstance(placed.puzzle, Trade)]


def kinds_of(gating):
    return frozenset(kind for kind, value in gating._asdict().items() if value)


def after_the_tea():
    """Somebody who has found everything in the first act, and has the largest backpack."""
    scene = next(scene for scene in playthrough() if scene.explorer.finished)
    assert len(scene.backpack) == 5
    return scene.explorer


def without(*pairs, treasure=None):
    """The world, less the ways between those rooms, or less a treasure that lies in it."""

    def edit(data):
        for name, room in data["rooms"].items():
            room["exits"] = [d for d in room["exits"] if {name, d["to"]} not in map(set, pairs)]
            room["treasures"] = ["lint" if t == treasure else t for t in room["treasures"]]

    return edited(WORLD, edit)


def test_it_is_as_big_and_as_tangled_as_promised():
    ways = {frozenset((link.room, link.exit.to)) for link in LINKS}
    assert len(ROOMS) >= 25
    assert len(ways) - len(ROOMS) + 1 >= 8
    assert sum(len(room.monsters) for room in ROOMS.values()) == 5
    assert sum(bool(link.exit.lock) for link in LINKS) <= 4
    riddles = [placed for placed in PUZZLES if isinstance(placed.puzzle, Riddle)]
    assert len(riddles) + len(TRADES) + len(TRICKS) >= 15


def test_each_gate_is_met_alone_before_it_is_combined_and_the_last_region_has_all_four():
    order = list(playthrough()[-1].explorer.visited)
    gated = sorted((link for link in LINKS if link.exit.gating), key=lambda k: order.index(k.room))
    taught = set()
    for link in gated:
        kinds = kinds_of(link.exit.gating)
        assert len(kinds) == 1 or kinds <= taught, link.key
        taught |= kinds
    last = [kinds_of(link.exit.gating) for link in gated if ROOMS[link.room].region == "roots"]
    assert len(frozenset().union(*last)) == 4


TRICKS = {
    "a stand-in on the scales": ({"treasure": "mailbag"}, (), "sorting_office", "booking_hall"),
    "the card goes the long way": (
        {},
        [("seven_fissures", "elephant_and_chasm")],
        "oubliette_circus",
        "notting_hole",
    ),
    "the ferry holds the sluice": ({}, [("towpath", "eyot")], "pudding_cellar", "top_lock"),
    "three weights take turns": ({"treasure": "roller"}, (), "the_top", None),
}


@pytest.mark.parametrize(("gone", "cut", "near", "far"), TRICKS.values(), ids=TRICKS)
@pytest.mark.full
def test_nothing_from_the_first_act_gets_round_a_gates_trick(gone, cut, near, far):
    player = play_through(without(*cut, **gone), after_the_tea())
    explorer = player.scene.explorer
    assert not player.gave_up
    assert near in explorer.visited
    assert far not in explorer.visited
    assert WORLD.sequel_key not in explorer.finished


def test_it_takes_nothing_from_the_first_act_and_only_three_slots():
    def empty_handed(data):
        for treasure in data["treasures"].values():
            treasure["adds_slots"] = 0
        for room in data["rooms"].values():
            for door in room["exits"]:
                door["max_load"] = 0 if door.get("max_load") in (1, 2) else door.get("max_load")

    assert WORLD.sequel_key in play_through(edited(WORLD, empty_handed)).scene.explorer.finished


def test_three_trades_have_a_second_solution_from_the_first_act():
    seconds = [(placed, want) for placed in TRADES for want in placed.puzzle.wants[1:]]
    assert len(seconds) >= 3
    for placed, want in seconds:
        assert WORLD.pieces[f"{want}#1"].room not in ROOMS
        assert WORLD.treasures[want].weight <= 1
        scene = Scene(WORLD, Explorer(visited={placed.room: 0}, moved={f"{want}#1": (None, 1)}))
        assert placed.puzzle.gives in solving.offer(scene, 1, 1).scene.carried


def evidence(room, name):
    return next(each.description for each in WORLD.rooms[room].scenery if name in each.name)


def answer_at(room, typed):
    return solving.answer(Scene(WORLD, Explorer(visited={room: 0})), 1, typed).scene.explorer.solved


def test_the_answers_follow_from_what_the_world_says():
    ring = ["seven_fissures", "cavern_garden", "oubliette_circus", "notting_hole"]
    assert answer_at(
        "notting_hole", "".join(ROOMS[r].name[0] for r in [*ring, "elephant_and_chasm"])
    )
    password = evidence("echo_tunnel", "notice").split()[3].rstrip(".")
    assert answer_at("echo_tunnel", password[-1] + password[:-1])
    keys = filter(str.isdigit, evidence("taproot", "music"))
    assert answer_at("taproot", "".join("CDEFGAB"[int(key) - 1] for key in keys))
    seen = "".join(filter(str.isdigit, WORLD.people["pipistrelle"].clues[0].text))
    assert answer_at("under_the_lawn", seen[::-1].translate(str.maketrans("69", "96")))
    assert "No. 3 of 4. DISREGARD PREVIOUS" in evidence("island", "bottle")


def test_no_likely_mistake_is_forgiven_into_the_answer():
    for placed in PUZZLES:
        for mistake, reply in (
            placed.puzzle.near.items() if isinstance(placed.puzzle, Riddle) else ()
        ):
            with pytest.raises(Refusal) as refused:
                answer_at(placed.room, mistake)
            assert str(refused.value).endswith(reply)


def test_it_waits_for_the_tea_and_is_open_to_a_save_that_has_had_it():
    def ways(explorer):
        return [way.link.exit.to for way in arrive(WORLD, explorer).ways]

    early = next(scene.explorer for scene in playthrough() if scene.room_id == "parlour")
    assert ways(early) == ["lair"]
    assert ways(replace(early, edition=0, finished=frozenset([WORLD.title]))) == [
        "lair",
        "left_luggage",
    ]


def test_its_walkthrough_follows_on_from_the_first_releases(grue):
    first, second = (FIXTURES / f"{n}-walkthrough.txt" for n in ("first", "second"))
    typed = first.read_text("utf-8").removesuffix("quit\n") + second.read_text("utf-8")
    played = grue("play", "--new", "--seed", 0, typed=typed).out
    assert played.index("declared a complete success") < played.index("Who's for breakfast?")
    assert 'There is no "' not in played
    assert "Sorry" not in played
    assert played.count("You have outwitted") == 4
    assert "The pan is held down by the ferry" in played
    assert "Soft, grey" not in played.partition("== Left luggage ==")[2]


def standing_in(room, *carried, **known):
    moved = {f"{name}#1": (None, slot) for slot, name in enumerate(carried, 1)}
    return Scene(
        WORLD, Explorer(visited={room: 1, **known.pop("visited", {})}, moved=moved, **known)
    )


def test_a_gate_names_only_what_has_been_found():
    assert standing_in("taproot").ways[0].detail == "blocked: worked from somewhere else"
    known = standing_in("taproot", visited={"landing": 0}, seen=frozenset(["sleeping_grue"]))
    assert known.ways[0].rules == (
        "not with Prudence, asleep; needs 25.0 lbs on the cradle in The landing"
    )
    with pytest.raises(Refusal, match=r"^You have not found what it takes\.$"):
        actions.go(standing_in("wharf"), 3)
    assert standing_in("wharf", seen=frozenset(["ferry"])).ways[2].rules == "only with the ferry"


def test_the_ending_counts_what_is_set_down_only_if_the_world_says_so():
    def ends(world):
        moved = {"sleeping_grue#1": ("the_top", 2), "travelling_harpsichord#1": (None, 1)}
        explorer = Explorer(
            visited={"the_top": 0},
            moved=moved,
            solved=("lullaby",),
            finished=frozenset([WORLD.title]),
        )
        return world.sequel_key in conclude(world, explorer).scene.explorer.finished

    assert ends(WORLD)
    assert not ends(edited(WORLD, lambda data: data["sequel"].pop("set_down")))


def test_a_stone_is_no_slip_for_a_scone():
    with pytest.raises(Refusal, match="begins with T"):
        answer_at("notting_hole", "stone")
