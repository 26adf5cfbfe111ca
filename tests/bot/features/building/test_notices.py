"""What keepers and authors hear from each other."""

from unittest import mock

from bot.features.building.jobs import SECONDS_BEFORE_ASKING_AGAIN
from tests.support.building import ROOM, WEAPON, publish, reviewing, submitted, withdraw


async def news(player):
    return [line for line in (await player.types("look")).text.splitlines() if "📬" in line]


async def test_a_keeper_hears_once_however_many_wait(alice, bob, keeper):
    await submitted(alice, "Room", ROOM)
    await submitted(bob, "Weapon", WEAPON)
    panel = await keeper.types("look")
    assert panel.text.count("📬") == panel.text.count("For a keeper: 2 submissions.") == 1
    assert await news(keeper) == await news(alice) == []
    await keeper.taps(panel, "Review")
    assert "Waiting: 2\n🚪 Broom cupboard by Alice\n⚔️ a wet haddock by Bob" in panel.text


async def test_a_keeper_hears_nothing_once_nothing_waits(alice, keeper):
    await publish(alice, keeper, "Room", ROOM)
    assert await news(keeper) == []


async def test_an_owner_is_told_once_discord_says_who_that_is(table, alice, bob, keeper):
    asking = mock.AsyncMock(side_effect=OSError("down"))
    with mock.patch.object(table.bot, "application_info", asking):
        assert "Waiting for a keeper" in (await submitted(alice, "Room", ROOM)).text
        assert (len(await news(keeper)), await news(bob)) == (1, [])
        asking.side_effect, asking.return_value = None, mock.Mock(team=None, owner=bob)
        await table.wait(SECONDS_BEFORE_ASKING_AGAIN + 1)
    assert await news(bob) == ["📬 For a keeper: 1 submission."]
    assert await news(keeper) == []


async def test_an_author_hears_each_verdict_with_a_button_to_the_thing(alice, keeper):
    await submitted(alice, "Room", ROOM | {"name": "{why} *hall*"})
    review = await reviewing(keeper, "hall")
    await keeper.fills(await keeper.taps(review, "Return"), reason="More jokes.")
    panel = await alice.types("look")
    assert "📬 A keeper returned {why} *hall*: “More jokes.”" in panel.text
    await alice.taps(panel, "Open {why}")
    await alice.taps(panel, "Submit")
    await keeper.taps(await reviewing(keeper, "hall"), "Approve")
    assert await news(alice) == ["📬 A keeper approved {why} *hall*!"]
    await withdraw(keeper, "hall")
    assert await news(alice) == ["📬 A keeper withdrew {why} *hall*: “Too many brooms.”"]


async def test_an_absent_author_hears_only_the_latest_verdict(alice, keeper):
    await submitted(alice, "Room", ROOM)
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    await withdraw(keeper, "Broom")
    assert await news(alice) == ["📬 A keeper withdrew Broom cupboard: “Too many brooms.”"]


async def test_a_keeper_is_not_told_of_her_own_verdict(keeper):
    await submitted(keeper, "Room", ROOM)
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    assert await news(keeper) == []
