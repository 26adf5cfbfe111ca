"""Scenery, riddles, trades, hints and the second ending, by tapping."""

from dataclasses import replace

import pytest

from game.building.packs import pack_of
from tests.support.worlds import fair


@pytest.fixture
def world():
    return fair()


async def test_both_endings_are_reached_by_looking_trading_and_answering(table, alice):
    await alice.types("look")
    assert (
        "It says WELCOME.\n✨ It has a lump."
        in (await alice.types("examine", target="doormat")).text
    )
    panel = await alice.types("look")
    for label in ("Grab penny", "Grab bun", "Talk to"):
        if "Continue" in panel.labels:
            await alice.taps(panel, "Continue")
        await alice.taps(panel, label)
    await alice.picks(panel, "bun")
    assert "Round, yes." in panel.text
    await alice.picks(panel, "penny")
    assert "You get a coconut" in panel.text

    await alice.taps(panel, "a flap")
    await alice.fills(await alice.taps(panel, "Answer"), answer="*horse* @everyone")
    assert '"*horse* @everyone" is not it. The booth yawns.' in panel.text
    first, second = await alice.taps(panel, "Answer"), await alice.taps(panel, "Answer")
    await table.restart()
    await alice.fills(first, answer="The Elephent!")
    assert "The flap lifts." in panel.text
    await alice.fills(second, answer="elephant")
    assert "answered already" in panel.text

    await alice.taps(panel, "a flap")
    assert "You win a goldfish." in panel.text
    assert "And yet there is more: Closing Time." in panel.text
    assert "Take the lantern home." in (await alice.types("journal")).text
    for label in ("Keep exploring", "a back way", "Grab lantern", "Tent", "Green"):
        await alice.taps(panel, label)
    assert "The lights go out." in panel.text
    assert table.query("SELECT title FROM titles ORDER BY 1") == [(100,), (101,)]
    assert "reached both endings" in (await alice.types("profile")).text


async def test_hints_come_one_a_tap_and_grab_offers_first_what_is_spent(table, alice):
    panel = await alice.types("hint")
    assert "hungry" not in panel.text
    await table.at_once(alice.taps(panel, "a nudge"), alice.taps(panel, "a nudge"))
    assert ("hungry" in panel.text, "baked" in panel.text) == (True, False)
    for label in ("a stronger hint", "the answer", "Journal"):
        await alice.taps(panel, label)
    assert "past the goose? · 3 hints taken" in panel.text
    for label in ("Back", "Grab bell", "Grab ticket", "Grab bun", "Outwit Gus"):
        await alice.taps(panel, label)
    await alice.picks(panel, "bun")
    await alice.taps(panel, "Grab feather")
    assert [option[:3] for option in panel.options] == ["[3]", "[1]", "[2]"]
    assert "has done its job" in panel.text
    assert "Nothing is puzzling you" in (await alice.types("hint")).text


async def test_a_created_room_can_ask_a_riddle(table, alice, bob):
    table.app.settings = replace(table.app.settings, keeper_ids=frozenset({alice.id}))
    panel = await alice.types("create")
    await alice.fills(await alice.taps(panel, "Room"), name="Cupboard", description="Brooms.")
    riddle = {"entrance.question": "What has a neck and no head?"}
    await alice.fills(await alice.taps(panel, "Riddle"), riddle)
    assert "a riddle needs an answer" in panel.text
    await alice.fills(
        await alice.taps(panel, "Riddle"), riddle | {"entrance.answers": "jug, shirt"}
    )
    assert "give each its own line" in panel.text
    await alice.fills(
        await alice.taps(panel, "Riddle"), riddle | {"entrance.answers": "a bottle\nshirt"}
    )
    await alice.taps(panel, "Submit")
    review = await alice.types("review")
    await alice.picks(review, "Cupboard")
    assert "Answer: a bottle or shirt" in review.text
    assert "its own line" not in review.text
    await alice.taps(review, "Approve")
    assert "no head?" in pack_of(table.app.assembly)

    asked = await bob.types("go", exit="cupboard")
    assert "Report" in asked.labels
    await bob.fills(await bob.taps(asked, "Answer"), answer="Bottles")
    await bob.taps(asked, "Cupboard")
    assert "Brooms." in asked.text
    assert "Report" in (await bob.taps(asked, "More")).labels
