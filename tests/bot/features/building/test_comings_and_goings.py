"""Nothing leaves the world, returns to it or is missing from a menu without a word."""

from tests.support.building import (
    KEY,
    ROOM,
    WEAPON,
    choose,
    draft,
    publish,
    reviewing,
    rewrite,
    submitted,
    withdraw,
)
from tests.support.worlds import edited, yard


async def approve_again(author, keeper, name):
    workshop = await author.types("create")
    await author.picks(workshop, name)
    await author.taps(workshop, "Submit")
    await keeper.taps(await reviewing(keeper, name), "Approve")


async def test_an_explorer_is_told_what_returns_with_a_room(alice, bob, keeper):
    await publish(alice, keeper, "Room", ROOM)
    await publish(alice, keeper, "Weapon", WEAPON, Place="Broom cupboard")
    await bob.types("swap", drop="1", grab="bucket")
    await bob.types("go", exit="tiny")
    await bob.types("swap", drop="bucket", grab="haddock")
    await withdraw(keeper, "Broom cupboard")
    assert "The world has changed" in (await bob.types("look")).text
    await approve_again(alice, keeper, "Broom cupboard")
    told = (await bob.types("look")).text
    assert "A wet haddock is in the world again, and in your backpack." in told
    assert "A bucket is back where you left it, in Broom cupboard." in told
    assert "🌀" not in (await bob.types("look")).text


async def test_what_was_fetched_meanwhile_stays_where_it_is(alice, bob, keeper):
    await publish(alice, keeper, "Room", ROOM)
    await bob.types("swap", drop="1", grab="bucket")
    await bob.types("go", exit="tiny")
    await bob.types("swap", drop="bucket", grab="lint")
    await bob.types("go", exit="back")
    await withdraw(keeper, "Broom cupboard")
    assert "back where it started" in (await bob.types("look")).text
    await bob.types("swap", drop="1", grab="bucket")
    await approve_again(alice, keeper, "Broom cupboard")
    look = await bob.types("look")
    assert "🌀" not in look.text
    assert "🎒 bucket" in look.text


async def test_an_author_hears_when_their_thing_goes_and_comes_with_anothers(
    table, alice, bob, keeper
):
    await publish(alice, keeper, "Room", ROOM)
    await bob.types("go", exit="tiny")
    panel = await publish(bob, keeper, "Weapon", WEAPON)
    await withdraw(keeper, "Broom cupboard")
    today = await bob.types("today")
    assert "💤 A wet haddock is out of the world" in today.text
    assert "approved" not in today.text
    await bob.taps(today, "Open wet haddock")
    await table.restart()
    assert "haddock" not in (await bob.types("today")).text

    await rewrite(bob, panel, WEAPON, description="Dry.")
    assert "the approved version no longer fits the world" in panel.text
    assert "stays in" not in (await bob.types("create")).text
    await keeper.taps(shelf := await keeper.types("review"), "In the world")
    assert "a wet haddock by Bob · 💤 left out" in shelf.text

    await approve_again(alice, keeper, "Broom cupboard")
    assert "A wet haddock is back in the world." in (await bob.types("today")).text


async def test_an_author_hears_when_an_edit_to_the_files_leaves_their_room_out(
    table, alice, keeper
):
    await publish(alice, keeper, "Room", ROOM, Lock="broom")
    await table.restart(
        world=edited(yard(), lambda data: data["treasures"]["broom"].update(weight=99))
    )
    assert "Broom cupboard is out of the world" in (await alice.types("today")).text


async def test_a_keeper_sees_why_a_resubmission_was_returned(alice, keeper):
    panel = await submitted(alice, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    await keeper.fills(await keeper.taps(review, "Return"), reason="More jokes.")
    for words in ("Ha.", "Ha ha."):
        await rewrite(alice, panel, ROOM, description=words)
        await alice.taps(panel, "Submit")
        review = await reviewing(keeper, "Broom")
        assert "Its author was told: “More jokes.”" in review.text
    await keeper.taps(review, "Approve")
    await rewrite(alice, panel, ROOM, description="Ho.")
    await alice.taps(panel, "Submit")
    assert "More jokes" not in (await reviewing(keeper, "Broom")).text


async def test_a_builder_is_told_why_their_key_is_not_offered_until_it_is(alice, keeper):
    await alice.types("go", exit="shed")
    key, room = await draft(alice, "Treasure", KEY), await draft(alice, "Room", ROOM)
    await alice.types("go", exit="back")

    async def lock_menu():
        await alice.taps(room, "Lock")
        shown = room.text, "a glass key" in room.options
        await alice.taps(room, "Done")
        return shown

    text, is_offered = await lock_menu()
    assert ("A glass key is still a draft" in text, is_offered) == (True, False)
    await alice.taps(key, "Submit")
    text, is_offered = await lock_menu()
    assert ("A glass key is waiting for a keeper" in text, is_offered) == (True, False)
    await keeper.taps(await reviewing(keeper, "glass key"), "Approve")
    await choose(alice, room, "Lock", "glass key")
    assert "🔒 Needs a glass key" in room.text
