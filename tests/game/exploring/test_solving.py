"""Scenery, riddles, trades, the journal and the second ending."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.checking.par import fewest_moves
from game.checking.proof import prove
from game.checking.solver import play_through
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions, arrival, describing, events, fighting, journal, solving
from game.exploring.gear import spent_first, spent_slots
from game.exploring.progress import progress
from game.exploring.solving import LONGEST_ANSWER
from game.world.answers import closest, gist
from game.world.tables import Mistakes
from game.world.validation import content_of, key_path, validate_world
from tests.support.mangling import mangled
from tests.support.worlds import arrive, census, crypt, edited, fair, names, replay, take, walk

FAIR = fair()


def examine(scene, name):
    return solving.search(
        scene, scene.scenery[scene.examine_menu.choose(name) - len(scene.things) - 1]
    )


def give(scene, name):
    return solving.offer(scene, 1, scene.backpack_menu.choose(name)).scene


def with_penny(world=FAIR):
    return take(examine(arrive(world), "doormat").scene, "penny")


def trade_of(data):
    return data["people"]["barker"]["trades"][0]


def riddle_of(data):
    return data["rooms"]["green"]["riddles"][0]


def add_gates(data):
    rooms = data["rooms"]
    for near, far, gate in (
        ("green", "tunnel", {"max_load": 3}),
        ("green", "shy", {"forbids": "coconut"}),
    ):
        for here, there in ((near, far), (far, near)):
            next(door for door in rooms[here]["exits"] if door["to"] == there).update(gate)


def need_the_penny(data):
    data["sequel"]["needs"] = ["lantern", "penny"]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (
            "a blue elephant",
            "BLUE ELEPHANT!|the blue elephants|blu elephnat",
            "elephant|red elephant",
        ),
        ("an egg", "Egg|eggs|it's an egg|The answer is egg", "leg|eg|egg or chicken|the|"),
        ("311", "three hundred and eleven|311.", "312|3111|31"),
        ("9901", "nine thousand nine hundred and one|nine nine zero one|9,901", "9910|901"),
        ("twenty-one", "21|Twenty one", "twenty|201|twenty two"),
        ("café crème", "cafe creme|cafecreme|cafe cerme", "cafe|creme|cafe cream"),
        ("platform 9901", "Platfrom 9901", "platform 9902|platform 990"),
    ],
)
def test_an_answer_is_forgiven_its_spelling_and_nothing_else(answer, right, wrong):
    assert [typed for typed in right.split("|") if not closest(typed, [answer])] == []
    assert [typed for typed in wrong.split("|") if closest(typed, [answer])] == []


def test_an_exact_wrong_answer_outranks_a_forgiven_right_one():
    assert closest("trial", ["trail", "trial"]) == "trial"
    assert closest("tral", ["trail", "trial"]) == "trail"


def test_a_riddle_opens_its_door_for_good_and_a_wrong_answer_is_answered():
    scene = arrive(FAIR)
    assert (scene.ways[1].obstacle, scene.riddle_behind(scene.ways[1])) == ("locked", 1)
    for typed, reply in (
        ("horse", "yawns"),
        ("Pink elephants", "less toffee"),
        ("\u200b", "blank"),
    ):
        with pytest.raises(Refusal, match=reply):
            solving.answer(scene, 1, typed)
    with pytest.raises(Refusal, match="shut"):
        walk(scene, "flap")
    solved = solving.answer(scene, 1, "an elephent")
    assert [type(event) for event in solved.events] == [events.Solved, events.Opened]
    assert (solved.scene.riddles, walk(solved.scene, "flap").room_id) == ([], "tent")


def test_scenery_comes_after_everything_else_gives_way_and_gives_once():
    scene = arrive(FAIR)
    assert scene.examine_menu.options[: len(scene.things)] == scene.thing_menu.options
    assert scene.things[scene.examine_menu.choose("bell") - 1].name == "a bell"
    assert examine(scene, "tower").scene is scene
    found = examine(scene, "mat").scene
    assert names(examine(found, "mat").scene.ground).count("a penny") == 1
    dark = walk(scene, "tunnel")
    lit = arrive(FAIR, replace(dark.explorer, rooms_lit=frozenset({"tunnel"})))
    assert (dark.scenery, examine(lit, "string").events) == ([], ())


def test_a_trader_keeps_only_what_nothing_else_could_need():
    for offered, reply in (("bun", "Round, yes"), ("lint", "No good to me")):
        with pytest.raises(Refusal, match=reply):
            give(take(arrive(FAIR), "bun"), offered)
    paid, rung = give(with_penny(), "penny"), give(take(arrive(FAIR), "bell"), "bell")
    assert names(paid.backpack) == names(rung.backpack) == ["a coconut", "lint", "lint"]
    assert (census(paid)["penny"], names(rung.ground)[-1]) == (0, "a bell")
    with pytest.raises(Refusal, match="nothing to trade"):
        give(paid, "coconut")
    returned = take(arrive(edited(FAIR, need_the_penny), paid.explorer), "penny")
    assert "a penny" in names(arrive(FAIR, returned.explorer).backpack)


def test_a_trade_can_be_for_lint_or_too_heavy_but_not_in_the_dark():
    free = edited(FAIR, lambda data: trade_of(data).update(wants=["lint"]))
    assert (names(give(arrive(free), "1").backpack)[0], prove(free).problems) == ("a coconut", [])
    heavy = give(with_penny(edited(FAIR, lambda data: data.update(weight_limit=4))), "penny")
    assert (heavy.carried, names(heavy.ground)[-1]) == ({"lint"}, "a coconut")
    dark = edited(free, lambda data: data["rooms"]["green"].update(dark="Black."))
    with pytest.raises(Refusal, match="too dark to trade"):
        give(arrive(dark), "1")


def test_the_journal_its_hints_and_a_clue_wait_until_the_problem_is_met():
    scene, barker = arrive(FAIR), FAIR.people["barker"]
    assert ([n.id for n in journal.notes(scene)], actions.clue_from(barker, scene)) == (
        ["goose"],
        None,
    )
    with pytest.raises(Refusal, match="no longer open"):
        journal.take_hint(scene, "flap")
    steps = []
    for _ in range(4):
        steps.append(journal.note_on(scene, "goose").next_step)
        scene = journal.take_hint(scene, "goose").scene
    assert steps == ["a nudge", "a stronger hint", "the answer", None]
    met = walk(scene, "tunnel", "green")
    assert [note.id for note in journal.notes(met)] == ["flap", "goose"]
    assert actions.clue_from(barker, met) == "Mind the elephant."
    assert actions.clue_from(barker, solving.answer(met, 1, "elephant").scene) is None


def test_what_has_done_its_job_is_offered_first_and_nothing_that_is_still_needed():
    scene = take(take(take(arrive(FAIR), "bell"), "ticket"), "bun")
    assert spent_slots(scene) == []
    assert spent_first(fighting.try_on(scene, "goose", 3).scene) == [3, 1, 2]
    end = prove(crypt()).end
    assert {end.backpack[slot - 1].name for slot in spent_slots(end)} <= {
        "a bell",
        "a rope",
        "a pouch",
    }
    assert "a bell" in [end.backpack[slot - 1].name for slot in spent_slots(end)]


def test_the_proof_reaches_both_endings_and_every_point():
    proof = prove(FAIR)
    made = progress(proof.end)
    assert (proof.problems, made.is_over, made.score) == ([], True, made.best_score)
    assert list(replay(FAIR, proof.moves))[-1].explorer == proof.end.explorer
    assert describing.description(proof.end) == "Litter."
    with pytest.raises(Refusal, match="counts only goes and swaps"):
        fewest_moves(
            edited(
                FAIR, lambda data: [r.update(monsters=[], exits=[]) for r in data["rooms"].values()]
            )
        )


def test_a_save_that_had_finished_finds_the_sequel_waiting_and_is_told_once():
    def before_the_sequel(data):
        del data["sequel"], data["rooms"]["yard"]
        data["rooms"]["tent"]["exits"].pop()

    old = prove(edited(FAIR, before_the_sequel)).end
    now = arrival.arrive(FAIR, old.explorer)
    assert [type(event) for event in now.events] == [events.Continued, events.Opened]
    assert describing.aim(now.scene) == "Take the lantern home."
    assert arrival.arrive(edited(FAIR, need_the_penny), now.scene.explorer).events == ()


def test_a_door_that_an_edit_shuts_on_both_sides_lets_out_whoever_had_passed_it():
    inside = walk(arrive(FAIR), "tunnel")

    def shut(data):
        data["rooms"]["green"]["exits"][2]["awaits"] = {"solved": "mat"}
        data["rooms"]["tunnel"]["exits"][0]["awaits"] = {"solved": "mat"}

    assert prove(edited(FAIR, shut)).problems == []
    assert walk(arrive(edited(FAIR, shut), inside.explorer), "green").room_id == "green"


@pytest.mark.parametrize(
    ("edit", "where", "said"),
    [
        (
            lambda d: riddle_of(d).update(source={"visited": "tent"}),
            "rooms.green.riddles[1]",
            "its answer cannot be found first",
        ),
        (
            lambda d: trade_of(d).update(wants="lantern"),
            "people.barker.trades[1]",
            "it needs lantern",
        ),
        (lambda d: d["sequel"].update(after={"sequel": True}), "sequel.after", "never comes"),
        (lambda d: d["treasures"]["lantern"].update(weight=21), "sequel.needs", "too heavy"),
        (
            lambda d: d["rooms"]["yard"]["exits"][0].update(awaits={"sequel": True}),
            "rooms.tent.exits[2]",
            "no way back",
        ),
    ],
)
def test_the_checker_names_what_cannot_be_done(edit, where, said):
    problems = {key_path(at): problem for at, problem in prove(edited(FAIR, edit)).problems}
    assert said in problems[where]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda d: riddle_of(d).update(answers=["the"]), "no word that a player could type"),
        (lambda d: d["questions"]["flap"].update(until={"solved": "pasword"}), 'mean "password"'),
        (lambda d: d["questions"]["flap"].update(until=[{"visted": "shy"}]), 'mean "visited"'),
        (lambda d: d["rooms"]["shy"].update(riddles=[riddle_of(d)]), "already a puzzle in green"),
        (lambda d: d["rooms"]["shy"].update(people=["barker"]), "a trader stands in one room"),
        (lambda d: d["people"]["barker"].update(until={"finished": True}), "a trader must stay"),
        (lambda d: d["rooms"]["green"]["scenery"][1].update(gives="bun"), "needs an id"),
        (lambda d: d["rooms"]["shy"]["exits"][0].update(hidden="awaited"), "awaits nothing"),
        (lambda d: d["treasures"]["bun"].update(knack={"text": "Hm."}), "does nothing"),
        (lambda d: d["monsters"]["goose"].update(habit={"order": ["sulk"]}), 'not "sulk"'),
        (lambda d: d["monsters"]["goose"]["weakness"].update(to=[]), "must not be empty"),
        (lambda d: d.pop("goal"), "nothing to follow"),
    ],
)
def test_the_validator_names_each_mistake(edit, said):
    edit(content := content_of(FAIR))
    with pytest.raises(Mistakes, match=said):
        validate_world(content)


WORLDS = [FAIR, edited(FAIR, need_the_penny), edited(FAIR, add_gates)]
WORLDS.append(edited(WORLDS[2], need_the_penny))
DEEDS = [
    lambda scene, n: actions.go(scene, n % 3 + 1),
    lambda scene, n: actions.swap(scene, n % 3 + 1, n // 3 + 1),
    lambda scene, n: actions.swap(scene, n % 3 + 1, len(scene.ground)),
    lambda scene, n: solving.offer(scene, 1, n % 3 + 1),
    lambda scene, n: solving.answer(scene, 1, "elephant"),
    lambda scene, n: solving.search(scene, (scene.scenery or FAIR.rooms["green"].scenery[1:])[0]),
    lambda scene, n: fighting.try_on(scene, "goose", n % 3 + 1),
    lambda scene, n: actions.fight(scene, 1, "Ada", SeededDice(n)),
    lambda scene, n: actions.linger(scene),
]


@settings(max_examples=40)
@given(
    st.sampled_from(WORLDS),
    st.sampled_from(WORLDS),
    st.lists(st.tuples(st.sampled_from(DEEDS), st.integers(0, 17)), min_size=40, max_size=90),
)
def test_whatever_is_done_and_edited_both_endings_can_still_be_reached(world, changed, deeds):
    scene = arrive(world)
    for deed, number in deeds:
        with suppress(Refusal):
            scene = deed(scene, number).scene
    end = play_through(changed, scene.explorer).scene
    assert progress(end).is_over
    lost = changed.treasures.keys() - census(end).keys()
    assert lost <= changed.expendable
    assert all(count == 1 for name, count in census(end).items() if name != "lint")


SOME_ANSWERS = ("a bottle", "three hundred and eleven", "footsteps in the snow", "42", "écho")


@given(mangled(*SOME_ANSWERS, "I think it is a botle!", "forty-two", longest=3 * LONGEST_ANSWER))
def test_a_mangled_answer_matches_itself_and_at_most_one_that_is_listed(typed):
    assert closest(typed, SOME_ANSWERS) in (None, *SOME_ANSWERS)
    if gist(typed):
        assert closest(typed, [typed]) == typed
