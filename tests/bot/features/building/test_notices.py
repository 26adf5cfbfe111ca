"""What keepers and authors hear from each other."""

from unittest import mock

from tests.support.building import ROOM, WEAPON, publish, reviewing, submitted, withdraw


async def news(player):
    return [line for line in (await player.types("today")).text.splitlines() if "keeper" in line]


async def test_a_keeper_has_one_line_for_as_long_as_any_wait(alice, bob, keeper):
    assert "📬" not in (await keeper.types("look")).text
    await submitted(alice, "Room", ROOM)
    await submitted(bob, "Weapon", WEAPON)
    assert "📬 1 thing" in (await keeper.types("look")).text
    assert (await news(keeper), await news(alice)) == (["🗝️ For a keeper: 2 submissions."], [])
    await keeper.taps(panel := await keeper.types("today"), "Review")
    assert "Waiting: 2\n🚪 Broom cupboard by Alice\n⚔️ a wet haddock by Bob" in panel.text
    assert len(await news(keeper)) == 1


async def test_a_keeper_hears_nothing_once_nothing_waits(alice, keeper):
    await publish(alice, keeper, "Room", ROOM)
    assert await news(keeper) == []


async def test_the_owner_of_the_application_is_told_too(table, alice, bob):
    await submitted(alice, "Room", ROOM)
    with mock.patch.object(table.bot, "_application", mock.Mock(team=None, owner=bob)):
        assert await news(bob) == ["🗝️ For a keeper: 1 submission."]


async def test_an_author_hears_each_verdict_with_a_button_to_the_thing(alice, keeper):
    await submitted(alice, "Room", ROOM | {"name": "{why} *hall*"})
    review = await reviewing(keeper, "hall")
    await keeper.fills(await keeper.taps(review, "Return"), reason="More jokes.")
    panel = await alice.types("today")
    assert "🔨 A keeper returned {why} *hall*: “More jokes.”" in panel.text
    await alice.taps(panel, "Open {why}")
    await alice.taps(panel, "Submit")
    await keeper.taps(await reviewing(keeper, "hall"), "Approve")
    assert await news(alice) == ["🔨 A keeper approved {why} *hall*!"]
    await withdraw(keeper, "hall")
    assert await news(alice) == ["🔨 A keeper withdrew {why} *hall*: “Too many brooms.”"]


async def test_an_absent_author_hears_only_the_latest_verdict(alice, keeper):
    await submitted(alice, "Room", ROOM)
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    await withdraw(keeper, "Broom")
    assert await news(alice) == ["🔨 A keeper withdrew Broom cupboard: “Too many brooms.”"]


async def test_a_keeper_is_not_told_of_her_own_verdict(keeper):
    await submitted(keeper, "Room", ROOM)
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    assert await news(keeper) == []
