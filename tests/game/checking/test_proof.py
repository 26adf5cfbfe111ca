import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.checking.proof import check_world, prove
from game.checking.solver import play_through
from game.errors import BadFile
from game.world.loading import load_world
from game.world.validation import key_path
from tests.support import FIXTURES
from tests.support.wandering import MOVES, wander
from tests.support.worlds import arrive, crypt, edited, replay, sprawling, yard

CRYPT = (FIXTURES / "crypt.toml").read_text("utf-8")
TINY = (FIXTURES / "tiny.toml").read_text("utf-8")


@pytest.fixture
def check(tmp_path):
    def check(text, *replacements):
        for old, new in replacements:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "w.toml").write_text(text, "utf-8")
        try:
            return check_world(tmp_path / "w.toml")
        except BadFile as error:
            return [problem.split("w.toml: ", 1)[1] for problem in error.problems]

    return check


@pytest.mark.parametrize("slots", [1, 3, 173])
def test_a_world_with_no_goal_is_finished_by_visiting_every_room(check, slots):
    proof = check(TINY, ("backpack_slots = 3", f"backpack_slots = {slots}"))
    assert proof.end.explorer.finished == {"The Lighthouse"}


NO_KEY = ('["key", "anchor"]', '["anchor"]')
BROKEN = {
    "key behind its own door": (
        TINY,
        [NO_KEY, ('name = "Lamp room"', 'name = "Lamp room"\ntreasures = ["key"]')],
        "rooms.porch.exits[2]: lamp_room cannot be reached: it needs key, which is in lamp_room, "
        "behind its own door.",
    ),
    "key nowhere": (TINY, [NO_KEY], "it needs key, which lies in no room"),
    "key too heavy": (
        TINY,
        [('needs = "key"', 'needs = "anchor"')],
        "it needs anchor, too heavy to lift at 90.0 lbs when the limit is 40.0 lbs.",
    ),
    "two keys too heavy together": (
        CRYPT,
        [('["rope", "candle"]', '["slab", "bell"]')],
        "it needs slab and bell, too heavy to lift at 31.0 lbs",
    ),
    "too few slots": (
        TINY,
        [('needs = "key"', 'needs = ["key", "spoon"]'), ("slots = 3", "slots = 1")],
        "it needs key and spoon at once, and the backpack has 1 slot.",
    ),
    "no way back": (
        TINY,
        [('direction."\nexits = [{ to = "porch" }]', 'direction."')],
        "rooms.porch.exits[2]: there is no way back from lamp_room.",
    ),
    "a way back that needs what could be left behind": (
        TINY,
        [
            (
                '"spoon"]\nexits = [{ to = "porch" }]',
                '"spoon"]\nexits = [{ to = "porch", needs = "key" }]',
            )
        ],
        "rooms.porch.exits[1]: there is no way back from kitchen.",
    ),
    "no exit leads there": (
        TINY,
        [('{ to = "kitchen" },', "")],
        "rooms.kitchen: cannot be reached: no exits lead to it from porch.",
    ),
    "no light": (
        CRYPT,
        [("light = true", "")],
        "den cannot be reached: the room is dark, and no light",
    ),
    "key in the dark": (
        CRYPT,
        [("light = true", "")],
        "it needs rope, which is in cellar, where it is dark",
    ),
    "nothing heavy enough": (
        CRYPT,
        [("weight = 25", "weight = 31")],
        "stair and belfry cannot be reached: the plate needs 20.0 lbs, and nothing that heavy",
    ),
    "guard too strong": (
        CRYPT,
        [("hit_points = 5\nstrength = 1\n", "hit_points = 90\nstrength = 16\n")],
        "of the time, and 35% is the least that is fair.",
    ),
    "goal is the loot of an unbeatable monster": (
        CRYPT,
        [("hit_points = 8\nstrength = 2", "hit_points = 400\nstrength = 30")],
        "goal.needs: the goal cannot be met: it needs bell, which is loot, but the best gear",
    ),
    "plate with no ground place": (
        CRYPT,
        [('treasures = ["lint"]', "")],
        "rooms.nave.plate: is under ground place 1, which this room lacks.",
    ),
    "guard in another room": (
        CRYPT,
        [('guard = "bat"', 'guard = "rat"')],
        'rooms.stair.exits[2].guard: "rat" is not among this room\'s monsters.',
    ),
    "hidden with no plate": (CRYPT, [("plate = { weight = 20 }", "")], "this room has no plate"),
    "hidden in a lit room": (CRYPT, [('dark = "You see nothing."', "")], "this room is not dark"),
    "one monster in two rooms": (
        CRYPT,
        [('monsters = ["bat"]', 'monsters = ["bat", "rat"]')],
        'rooms.stair.monsters[2]: "rat" is already in den',
    ),
    "misspelt milestone": (CRYPT, [('visited = "den"', 'visited = "dem"')], 'Did you mean "den"?'),
    "empty milestone": (CRYPT, [('{ visited = "den" }', "{}")], "needs one of visited"),
    "silent person": (
        CRYPT,
        [('["Mind the step.", "Wipe your feet."]', "[]")],
        "must not be empty",
    ),
    "unknown pronoun": (CRYPT, [('"his"', '"him"')], "must be 'his', 'her', 'their' or 'its'"),
}


@pytest.mark.parametrize(("text", "replacements", "problem"), BROKEN.values(), ids=BROKEN)
def test_each_kind_of_broken_world_is_explained(check, text, replacements, problem):
    assert problem in "\n".join(check(text, *replacements))


def test_a_door_locked_alike_from_both_sides_is_a_way_back(check):
    both_sides = (
        'direction."\nexits = [{ to = "porch" }]',
        'direction."\nexits = [{ to = "porch", needs = "key" }]',
    )
    assert check(TINY, both_sides).problems == []


@pytest.mark.parametrize(("hit_points", "fair"), [(54, True), (57, False)])
def test_a_monster_counts_as_beatable_from_35_percent(hit_points, fair):
    def guarded(data):
        data["treasures"] = {}
        data["monsters"] = {"m": {"name": "M", "description": ".", "hit_points": hit_points}}
        room = {"name": "R", "description": "."}
        data["rooms"] = {
            "yard": {**room, "monsters": ["m"], "exits": [{"to": "shed", "guard": "m"}]},
            "shed": {**room, "exits": [{"to": "yard"}]},
        }

    problems = prove(edited(yard(), guarded)).problems
    assert [key_path(location) for location, _ in problems] == (
        [] if fair else ["rooms.yard.exits[1]"]
    )


@pytest.mark.parametrize(("size", "seed"), [(300, 0), *((40, seed) for seed in range(1, 9))])
def test_a_generated_worlds_walkthrough_really_finishes_it(size, seed):
    world = sprawling(size, seed)
    proof = prove(world)
    assert proof.problems == []
    *_, end = replay(world, proof.moves)
    assert end.explorer.finished


@pytest.mark.full
@given(st.sampled_from([crypt(), yard(), sprawling(15), load_world()]), MOVES)
def test_no_way_of_playing_makes_a_checked_world_unwinnable(world, moves):
    lost = wander(arrive(world), moves)
    assert play_through(world, lost.explorer).scene.explorer.finished


def test_the_check_command(grue):
    run = grue("check", FIXTURES / "crypt.toml")
    assert (run.status, run.out.splitlines()[0]) == (
        0,
        "The Crypt: 6 rooms, 6 treasures, 1 person and 3 monsters.",
    )


def test_the_bot_refuses_a_broken_world_with_the_checkers_words(grue, tmp_path):
    (tmp_path / "w.toml").write_text(TINY.replace(*NO_KEY), "utf-8")
    checked = grue("check", "w.toml")
    started = grue("run", WORLD_PATH="w.toml", DISCORD_TOKEN="not.real")
    assert (checked.status, started.status) == (1, 78)
    assert checked.err.startswith("w.toml: rooms.porch.exits[2]")
    assert checked.err in started.err


@pytest.mark.full
def test_the_walkthrough_finishes_the_terminal_game_with_nothing_refused(grue):
    played = grue("play", "--new", "--seed", 0, typed=grue("check", "--walkthrough").out).out
    assert "The end!" in played
    assert not [
        word
        for word in ("There is no ", "Sorry", "Cancelled")
        if word in played.replace("There is no room to", "")
    ]
