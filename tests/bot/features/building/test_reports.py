"""From a Report button to a keeper."""

import json

import pytest

from bot.core.posting import SECONDS_COUNTED
from bot.features.building import store
from bot.features.building.actions import reporting
from tests.support.building import ROOM, WEAPON, prefilled, publish, reviewing, withdraw


@pytest.fixture
async def haddock(alice, keeper):
    await publish(alice, keeper, "Weapon", WEAPON)


async def report(player, reason, name="haddock"):
    card = await player.types("examine", target=name)
    return await player.fills(await player.taps(card, "Report"), reason=reason)


async def test_only_what_players_made_has_the_button(alice, bob, keeper, haddock):
    words = {"description": "Tall."}
    await publish(alice, keeper, "Person", words | {"name": "Jo", "phrases": "Hello."})
    await publish(alice, keeper, "Monster", words | {"name": "Derek", "type": "wardrobe"})
    await publish(alice, keeper, "Room", ROOM)
    cards = [
        await bob.types("look"),
        await bob.types("examine", target="bucket"),
        await bob.types("examine", target="haddock"),
        await bob.types("talk"),
        await bob.types("fight"),
        await bob.taps(await bob.types("go", exit="tiny"), "More"),
    ]
    assert ["Report" in card.labels for card in cards] == [False] * 2 + [True] * 4


async def test_a_report_reaches_a_keeper_and_names_nobody(table, alice, bob, keeper, haddock):
    thanks = await report(bob, "It *smells*, @everyone.")
    assert (thanks.private, "is with the keepers" in thanks.text) == (True, True)
    await table.restart()
    assert "For a keeper: 1 reported creation." in (await keeper.types("today")).text
    review = await keeper.types("review")
    assert "Reported: 1" in review.text
    await keeper.picks(review, "haddock")
    assert "“It *smells*, @everyone.”" in review.text
    seen = str(review.components)
    await keeper.fills(await keeper.taps(review, "Withdraw"), reason="Off.")
    assert "Reported: 0" in review.text
    assert table.query("SELECT * FROM reports") == []
    told = (await alice.types("create")).markup
    assert "smells" not in told
    assert not any(trace in seen + told for trace in ("Bob", str(bob.id)))


async def test_a_keeper_dismisses_only_what_they_have_read(
    table, bob, keeper, haddock, monkeypatch
):
    monkeypatch.setattr(store, "MOST_READ_AT_ONCE", 2)
    await report(bob, "First.")
    review = await reviewing(keeper, "haddock")
    for name, reason in (("Dan", "Second."), ("Eve", "Third.")):
        await table.wait(1)
        await report(table.seat(name), reason)
    await keeper.taps(review, "Dismiss 1 report")
    assert "“First.”\n📣 “Second.”\nand 1 more after these" in review.text
    assert "✋ Its reports have" in review.text
    await keeper.taps(review, "Dismiss 2 reports")
    assert table.query("SELECT reason FROM reports") == [("Third.",)]
    await keeper.taps(review, "Dismiss 1 report")
    assert "Reported: 0" in review.text
    assert "haddock" in (await bob.types("look")).text


async def test_only_a_keeper_dismisses(table, alice, bob, keeper, haddock):
    await report(bob, "Smells.")
    dismissing = (await reviewing(keeper, "haddock")).control("Dismiss")
    answer = await alice.presses(await alice.types("look"), dismissing)
    assert "for the world's keepers" in answer.text
    assert table.query("SELECT reason FROM reports") == [("Smells.",)]


async def test_reporting_again_replaces_the_reason_but_not_without_end(table, bob, haddock):
    for number in range(5):
        await report(bob, f"Reason {number}.")
    refusal = await report(bob, "One more.")
    assert "5 reports. Give it 5 minutes.\nYou typed:\nOne more." in refusal.text
    await table.wait(SECONDS_COUNTED)
    opened = await bob.taps(await bob.types("examine", target="haddock"), "Report")
    assert prefilled(opened) == {"reason": "Reason 4."}
    await bob.fills(opened, reason="Last.")
    assert table.query("SELECT reason FROM reports") == [("Last.",)]


async def test_unread_reports_are_limited(alice, bob, keeper, haddock, monkeypatch):
    monkeypatch.setattr(reporting, "MOST_OPEN", 1)
    await publish(alice, keeper, "Room", ROOM)
    await report(bob, "Smells.")
    more = await bob.taps(await bob.types("go", exit="tiny"), "More")
    assert "yet to read" in (await bob.taps(more, "Report")).text


async def test_what_is_blank_late_or_ones_own_is_not_reported(table, alice, bob, keeper, haddock):
    assert "reason was blank" in (await report(bob, "\u2800")).text
    own = await alice.taps(await alice.types("examine", target="haddock"), "Report")
    assert "You made that" in own.text
    opened = await bob.taps(await bob.types("examine", target="haddock"), "Report")
    await withdraw(keeper, "haddock")
    assert "out of the world already" in (await bob.fills(opened, reason="Smells.")).text
    assert table.query("SELECT * FROM reports") == []


async def test_a_report_is_its_senders_data_and_not_the_authors(table, alice, bob, haddock):
    async def copy_then_delete(player):
        privacy = await player.types("privacy")
        file = (await player.taps(privacy, "Send me a copy")).sent.attachments[0]
        await player.taps(privacy, "Delete it")
        await player.taps(privacy, "Delete everything")
        return table.env.backend.cdn.get(file.url).decode()

    await report(bob, "Smells.")
    assert "Smells." not in await copy_then_delete(alice)
    assert json.loads(await copy_then_delete(bob))["reports_sent"][0]["reason"] == "Smells."
    assert table.query("SELECT * FROM reports") == []
