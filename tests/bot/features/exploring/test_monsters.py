"""Fights taken blow by blow, and the dark, by tapping."""

import re

import pytest

from bot.store.explorers import EXPLORERS
from tests.support.worlds import edited, fair


@pytest.fixture
def world():
    return fair()


def saved(table):
    (row,) = table.query("SELECT user_id, CAST(state AS BLOB), checksum FROM explorers")
    return EXPLORERS.decode(*row)


async def test_a_fight_is_saved_at_each_exchange_whatever_happens_to_it(table, alice):
    panel = await alice.types("look")
    for label in ("Grab bell", "Fight Gus"):
        await alice.taps(panel, label)
    assert "It hates noise." in panel.text
    await alice.taps(panel, "Blow by blow")
    assert "Gus charges." in panel.text
    await table.at_once(alice.taps(panel, "Guarded"), alice.taps(panel, "Guarded"))
    second = panel.text
    assert "You win the turn!" in second
    assert "Turn 2" in second

    await table.restart()
    await alice.taps(panel, "Run")
    assert "wounds and all" in panel.text
    for label in ("Fight Gus", "Carry on"):
        await alice.taps(panel, label)
    assert panel.text == second
    assert "goose" in str(await alice.exports())

    await table.restart(world=edited(fair(), lambda d: d["monsters"]["goose"].update(hit_points=2)))
    await alice.picks(panel, "bell")
    assert "Gus is deafened." in panel.text
    assert "You beat Gus!\nAt the first try" in panel.text
    await alice.taps(panel, "Continue")
    assert "a feather" in panel.text
    await alice.deletes()
    assert b"goose" not in table.on_disk()


async def test_what_is_said_of_the_chance_comes_straight_after_it(alice):
    text = (await alice.types("fight")).text
    assert re.search(r"⚔️ You: bare hands.*\n### Your chance of winning: .*\nThat is if", text)


async def test_a_monster_is_outwitted_written_up_and_practised_on(alice):
    panel = await alice.types("look")
    for label in ("Grab bun", "Grab ticket", "Fight Gus", "Outwit"):
        await alice.taps(panel, label)
    await alice.picks(panel, "ticket")
    assert "Gus takes no interest in a ticket." in panel.text
    await alice.picks(panel, "bun")
    assert "You have outwitted Gus" in panel.text
    await alice.taps(panel, "Shy")

    book = await alice.types("bestiary")
    assert "🧠 Gus the goose\n1 still to meet" in book.text
    await alice.picks(book, "Gus")
    await alice.taps(book, "Practise")
    while "Again" not in book.labels:
        await alice.taps(book, "Precise")
    assert "It was only practice." in book.text
    assert "Charge, hide, aim." in book.text
    await alice.taps(book, "Again")
    assert "Last time, that meant reckless. Guarded beats it." in book.text
    await alice.taps(book, "Stop")
    assert "## Shy" in book.text


async def test_the_dark_warns_twice_and_a_double_tap_lingers_once(table, alice):
    panel = await alice.types("go", exit="tunnel")
    assert "A rustle." in panel.text
    await table.at_once(*(alice.taps(panel, "Keep very still") for _ in range(2)))
    assert "A breath." in panel.text
    assert "It has you.\n🩹 You come round in Green." in (await alice.types("look")).text


async def test_fumbling_in_the_dark_brings_it_nearer_too(alice):
    await alice.types("go", exit="tunnel")
    assert "A breath." in (await alice.types("examine", target="ghost")).text
    assert "It has you." in (await alice.types("examine", target="ghost")).text


async def test_the_rest_of_a_fight_is_fought_out_at_the_odds_shown_and_only_once(table, alice):
    await alice.types("go", exit="tunnel")
    panel = await alice.taps(await alice.types("fight"), "Blow by blow")
    older = await alice.taps(await alice.types("fight"), "Carry on")
    await alice.taps(panel, "Guarded")
    assert "🟦 🛡️\n🔴 " in panel.text
    await alice.taps(older, "Fight it out")
    assert "The fight has moved on" in older.text

    stronger = edited(fair(), lambda data: data["monsters"]["ghost"].update(strength=90))
    await table.restart(world=stronger)
    offered = panel.labels
    await alice.taps(panel, "Fight it out")
    assert ("The fight has moved on" in panel.text, panel.labels != offered) == (True, True)
    await alice.taps(panel, "Fight it out")
    assert "Fighting Sheet" in panel.text
    fought = table.query("SELECT state FROM bouts")
    await alice.taps(older, "Fight it out")
    assert ("✋" in older.text, table.query("SELECT state FROM bouts")) == (True, fought)


async def test_a_blank_tell_is_explained_and_a_loss_costs_the_first_try(alice):
    panel = await alice.types("fight")
    assert "and the 🥇 for a first try" in panel.text
    await alice.taps(panel, "Blow by blow")
    explained = set()
    while "Continue" not in panel.labels:
        explained.add(("Gus stares." in panel.text, "keeps to its habit" in panel.text))
        await alice.taps(panel, "Guarded")
    assert explained == {(True, True), (False, False)}
    assert "Gus beats you." in panel.text
    assert "Losing costs you only a walk." in (await alice.types("fight")).text


async def test_a_created_monster_has_tells_and_its_author_can_change_them(alice):
    panel = await alice.types("create")
    words = {"name": "Derek", "type": "wardrobe", "description": "Cross.", "pronoun": ["his"]}
    await alice.fills(await alice.taps(panel, "Monster"), words)
    assert "Derek flies into a temper" in (await alice.taps(panel, "Next")).text
    await alice.fills(await alice.taps(panel, "Tells"), {"tells.reckless": "*Doors* {fly} open."})
    await alice.taps(panel, "Next")
    assert "🔥 *Doors* {fly} open.\n🛡️ Derek backs into a corner" in panel.text


async def test_a_player_who_has_chosen_no_name_fights_and_practises_under_their_own(table, alice):
    await alice.types("go", exit="tunnel")
    fought = await alice.taps(await alice.types("fight"), "Blow by blow")
    told = []
    while "Continue" not in fought.labels:
        coming = saved(table).frays["ghost"].intent.stance
        told.append((await alice.taps(fought, coming.loses_to.capitalize())).text)
    book = await alice.picks(await alice.types("bestiary"), "Sheet")
    await alice.taps(book, "Practise")
    coming = saved(table).frays["ghost"].intent.stance
    told.append((await alice.taps(book, coming.loses_to.capitalize())).text)
    assert all("Alice strikes Sheet" in text for text in told)


async def test_a_wrong_thing_is_free_after_running_away(table, alice):
    panel = await alice.types("look")
    for label in ("Grab ticket", "Fight Gus", "Blow by blow", "Precise", "Run"):
        await alice.taps(panel, label)
    before = saved(table)
    await alice.picks(await alice.taps(panel, "Outwit Gus"), "ticket")
    assert "Gus takes no interest in a ticket." in panel.text
    assert saved(table) == before


async def test_a_bluff_is_hinted_at_told_and_written_up(table, alice):
    trick = {"kind": "bluffs", "hint": "A *liar*.", "signs": ["He *winks*."]}
    goose = {"trick": trick, "strength": 0, "hit_points": 500}
    await table.restart(world=edited(fair(), lambda data: data["monsters"]["goose"].update(goose)))
    panel = await alice.types("fight")
    assert "A *liar*." in panel.text
    await alice.taps(panel, "Blow by blow")
    while "He *winks*." not in panel.text:
        await alice.taps(panel, "Guarded")
    coming = saved(table).frays["goose"].intent.stance
    await alice.taps(panel, coming.beats.capitalize())
    assert "🎭 A bluff!" in panel.text
    assert "Trick: Some signs mean that the tell is a bluff" in panel.text
    assert "🎭 He *winks*." in (await alice.picks(await alice.types("bestiary"), "Gus")).text
