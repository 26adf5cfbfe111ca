"""Monsters that bluff, lag, vote and flip, and what a first try at each is worth."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.explorers import EXPLORERS
from game.dice import SeededDice
from game.exploring import bestiary, describing, exchanges, fighting, telling
from game.exploring.exchanges import Edge
from game.exploring.gear import armed
from game.exploring.reading import reading
from game.fights.tactics import STANCES
from game.fights.tricks import RULES, stance_taken
from game.lab.reading import first_tries, win_rates
from game.world.loading import load_world
from game.world.tables import Mistakes
from tests.support import FIXTURES
from tests.support.worlds import arrive, edited, fair, take

BUNDLED = load_world()
RECKLESS, GUARDED, PRECISE = STANCES
MEANINGS = {"Gus charges.": RECKLESS, "Gus hides.": GUARDED, "Gus aims.": PRECISE}
# The best gear by then, and the knack for its trick.
KITS = {
    "troll": ("poker", "stove_door", "seashell"),
    "yeti": ("icicle", "duvet", "spectacles"),
    "grue": ("icicle", "duvet", "spoon"),
    "samson": ("chocolate", "neck_pillow", "seashell"),
    "inspector": ("chocolate", "yellow_line", "lanyard"),
    "gap": ("chocolate", "yellow_line", "hanky"),
    "swan": ("boathook", "yellow_line", "sick_bag"),
    "cold_feet": ("quill", "yellow_line", "lanyard"),
}


def tricky(kind, **knack):
    def edit(data):
        trick = {"kind": kind, "hint": "Shifty.", "signs": ["He winks."], "decoys": ["He sniffs."]}
        data["monsters"]["goose"].update(trick=trick, strength=0, hit_points=500)
        data["treasures"]["ticket"]["knack"] = knack or {"foils": kind}

    return edited(fair(), edit)


def face(scene, seed=0):
    return fighting.face(scene, "goose", SeededDice(seed)).scene


def read(scene):
    return reading(scene, fighting.facing(scene, "goose", ""))


def strike(scene, stance):
    return fighting.strike(scene, "goose", stance, "Ada", SeededDice(scene.explorer.turn))


def meaning(line):
    return next((stance for tell, stance in MEANINGS.items() if tell in line), None)


def by_the_rules(kind, card, count):
    """The pick of somebody who has only the words on the card, and the bestiary's rule."""
    shown = [meaning(line) for line in (card.background[-1:] if kind == "lags" else card.tells)]
    if shown == [None]:
        assert "keeps to its habit" in card.notes[0]
        return STANCES[count % 3].loses_to
    stance = max(shown, key=shown.count)
    if "winks" in card.tells[0]:
        return stance if kind == "bluffs" else stance.beats
    return stance.loses_to


@pytest.mark.parametrize("kind", RULES)
def test_whoever_knows_the_trick_wins_every_turn_from_the_words_alone(kind):
    scene, twists = face(arrive(tricky(kind))), 0
    for count in range(30):
        outcome = strike(scene, by_the_rules(kind, read(scene), count))
        beat = outcome.events[0].beat
        assert beat.edge is Edge.YOURS
        twists += bool(beat.twist)
        state, checksum = EXPLORERS.encode(outcome.scene.explorer)
        scene = arrive(scene.world, EXPLORERS.decode(1, state.encode(), checksum))
        assert read(scene) == read(outcome.scene)
    assert twists >= 3


@pytest.mark.parametrize("kind", RULES)
def test_a_trick_is_hinted_at_until_it_catches_you_out_and_is_then_spelt_out(kind):
    scene = face(arrive(tricky(kind)))
    assert "Shifty." in describing.hints_at(scene.monsters["goose"])
    for _ in range(30):
        assert ("Shifty." in read(scene).background, bestiary.entry(scene, "goose").trick) == (
            True,
            None,
        )
        outcome = strike(scene, (meaning(read(scene).tells[0]) or RECKLESS).loses_to)
        scene, beat = outcome.scene, outcome.events[0].beat
        if beat.twist and beat.edge is not Edge.YOURS:
            break
    assert telling.tell(scene, outcome.events[0])[0].headline == beat.twist != ""
    assert f"Trick: {RULES[kind]}" in read(scene).background
    assert bestiary.entry(scene, "goose").bluffs == (("He winks.",) if kind == "bluffs" else ())


def test_the_card_never_recommends_the_pick_that_a_bluff_is_aimed_at():
    scene, notes = face(arrive(tricky("bluffs"))), set()
    for count in range(40):
        notes.update((note, "winks" in read(scene).tells[0]) for note in read(scene).notes)
        scene = strike(scene, by_the_rules("bluffs", read(scene), count)).scene
    assert notes == {
        ("Last time, that sign meant a bluff.", True),
        ("No tell, so it keeps to its habit.", False),
    }


@pytest.mark.parametrize("kind", RULES)
@pytest.mark.parametrize("how", ["foiled", "provoked"])
def test_a_knack_fetched_in_mid_fight_makes_the_tells_true(kind, how):
    world = tricky(kind) if how == "foiled" else tricky(kind, provokes="precise")
    scene = take(face(arrive(world)), "ticket")
    if how == "provoked":
        scene = fighting.use(scene, "goose", 1, "Ada", SeededDice(0)).scene
    for _ in range(12 if how == "foiled" else exchanges.PROVOKED_FOR):
        (tell,), notes = read(scene)[1:]
        assert "the tell is true" in notes[0]
        outcome = strike(scene, MEANINGS[tell].loses_to)
        scene = outcome.scene
        assert outcome.events[0].beat.edge is Edge.YOURS
    intent = fighting.facing(scene, "goose", "").intent
    assert stance_taken(intent.trick, intent.cue) is intent.stance


def test_the_wrong_knack_foils_nothing_and_one_that_reveals_leaves_the_trick():
    for knack in {"foils": "votes"}, {"reveals": True}:
        scene, seen = face(take(arrive(tricky("lags", **knack)), "ticket")), set()
        for count in range(12):
            seen.add(meaning(read(scene).tells[0]))
            outcome = strike(scene, by_the_rules("lags", read(scene), count))
            scene = outcome.scene
            assert outcome.events[0].beat.edge is Edge.YOURS
        assert (None in seen) == ("foils" in knack)


@pytest.mark.parametrize("before", [None, *RULES])
@pytest.mark.parametrize("after", [None, *RULES])
def test_a_turn_is_played_as_it_was_shown_though_an_edit_changes_the_trick(before, after):
    def world(kind):
        return tricky(kind, heals=1) if kind else fair()

    scene = face(arrive(world(before)), seed=3)
    pick = by_the_rules(before, read(scene), 0)
    scene = arrive(world(after), scene.explorer)
    assert all(map(meaning, read(scene).tells))
    outcome = strike(scene, pick)
    assert outcome.events[0].beat.edge is Edge.YOURS
    assert fighting.facing(outcome.scene, "goose", "").intent.trick == after


@pytest.mark.parametrize("kind", RULES)
def test_a_fight_saved_before_there_were_tricks_carries_on_into_one(kind):
    with closing(sqlite3.connect(f"file:{FIXTURES}/format-2.db?immutable=1", uri=True)) as old:
        rows = old.execute("SELECT state, checksum FROM explorers").fetchall()
    saves = [EXPLORERS.decode(1, str(state).encode(), checksum) for state, checksum in rows]
    (fray,) = (fray for save in saves for fray in save.frays.values())
    scene = arrive(tricky(kind))
    scene = arrive(scene.world, replace(scene.explorer, frays={"goose": fray}))
    assert read(scene).notes == ["No trick this turn, so the tell is true."]
    after = strike(scene, meaning(read(scene).tells[0]).loses_to).scene.explorer.frays["goose"]
    assert (after.count, after.beats[-1].edge) == (fray.count + 1, Edge.YOURS)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"trick": {"kind": "bluffs"}}, "a monster that bluffs must show it"),
        ({"trick": {"kind": "votes", "heads": ["Me"]}}, "must have three names, not 1"),
        ({"trick": {"kind": "dances"}}, "bluffs"),
        ({"trick": {"kind": "lags"}, "tells": {"blank": ["x" * 81]}}, "at most 80 characters"),
    ],
)
def test_a_trick_that_could_not_be_read_is_refused(keys, message):
    with pytest.raises(Mistakes, match=message):
        edited(fair(), lambda data: data["monsters"]["goose"].update(keys))


def test_no_two_bundled_monsters_share_a_habit_wherever_it_begins():
    orders = [monster.habit.order for monster in BUNDLED.monsters.values()]
    rounds = [min(order[at:] + order[:at] for at in range(len(order))) for order in orders]
    assert [each for each in rounds if rounds.count(each) > 1] == []


def test_every_trick_is_hinted_at_and_played_by_a_bundled_monster():
    played = {name: m.trick for name, m in BUNDLED.monsters.items() if m.trick and m.trick.hint}
    assert played.keys() == KITS.keys()
    assert {trick.kind for trick in played.values()} == RULES.keys()


@pytest.mark.parametrize("name", KITS)
def test_a_careful_first_try_wins_about_three_picks_in_four_and_the_right_knack_decides(name):
    *gear, knack = (BUNDLED.treasures[each] for each in KITS[name])
    monster, you = BUNDLED.monsters[name], armed("", gear)
    cold, helped = (
        first_tries(bestiary.matchup(name, monster, you, kit), monster, fights, SeededDice(0))
        for kit, fights in (([], 100), ([knack], 30))
    )
    assert 0.68 <= cold.picks_won <= 0.83
    assert 0.5 <= cold.won <= helped.won - 0.05


@pytest.mark.full
def test_those_kits_are_what_a_playthrough_has_found_by_then():
    found = {row.monster: (*row.gear, row.knack) for row in win_rates(BUNDLED, 1) if row.knack}
    assert found == KITS
