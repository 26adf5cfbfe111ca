"""A keeper's decisions, while authors and other keepers carry on."""

import pytest

from tests.support.building import (
    KEY,
    ROOM,
    WEAPON,
    prefilled,
    publish,
    reviewing,
    rewrite,
    submitted,
    withdraw,
)


async def test_withdrawing_keeps_an_edit_private_and_the_approved_words_too(table, alice, keeper):
    panel = await publish(alice, keeper, "Weapon", WEAPON)
    await rewrite(alice, panel, WEAPON, name="a secret sole")
    review = await withdraw(keeper, "wet haddock")
    assert ("a wet haddock is withdrawn" in review.text, "sole" in review.text) == (True, False)

    await table.restart()
    panel = await alice.types("create")
    await alice.picks(panel, "secret sole")
    await alice.taps(panel, "Undo my edit")
    await alice.taps(panel, "Throw away")
    assert "a wet haddock\n🚫 Withdrawn by a keeper\n“Too many brooms.”" in panel.text
    await alice.picks(panel, "haddock")
    assert "Delete" in panel.labels


async def test_a_pack_refusal_keeps_an_edit_private(table, alice, keeper):
    panel = await publish(alice, keeper, "Weapon", WEAPON)
    await rewrite(alice, panel, WEAPON, name="a secret sole")
    await table.restart(world=table.app.world)
    review = await withdraw(keeper, "wet haddock")
    assert ("haddock now comes from a pack" in review.text, "sole" in review.text) == (True, False)


async def test_withdrawing_leaves_a_submitted_replacement_waiting(alice, bob, keeper):
    panel = await publish(alice, keeper, "Weapon", WEAPON)
    await rewrite(alice, panel, WEAPON, name="a dry haddock")
    await alice.taps(panel, "Submit")
    assert "new version is still waiting" in (await withdraw(keeper, "wet haddock")).text
    assert "haddock" not in (await bob.types("look")).text
    assert "the approved version was withdrawn" in (await alice.types("create")).text
    review = await reviewing(keeper, "dry haddock")
    assert "An earlier version was withdrawn" in review.text
    await keeper.taps(review, "Approve")
    assert "a dry haddock" in (await bob.types("look")).text


async def test_a_room_that_returns_does_not_pull_its_old_visitors_back(alice, bob, keeper):
    panel = await publish(alice, keeper, "Room", ROOM)
    await bob.types("go", exit="tiny")
    await withdraw(keeper, "Broom")
    assert "## Yard" in (await bob.types("look")).text
    await alice.presses(panel, panel.control("Submit"))
    await keeper.taps(await reviewing(keeper, "Broom"), "Approve")
    look = await bob.types("look")
    assert ("## Yard" in look.text, "Broom cupboard" in str(look.labels)) == (True, True)


async def test_an_approval_says_what_it_leaves_out(alice, keeper):
    key = await publish(alice, keeper, "Treasure", KEY)
    await alice.types("look")
    for letter in "BCDEFG":
        vault = {"name": f"Vault {letter}", "description": "Shut."}
        await publish(alice, keeper, "Room", vault, Lock="glass key")
    await withdraw(keeper, "glass key")
    await rewrite(alice, key, KEY, weight="50")
    await alice.taps(key, "Submit")
    review = await reviewing(keeper, "glass key")
    await keeper.taps(review, "Approve")
    assert "leaves out 6 things, until they fit again:\nVault B: Nobody could unlock" in review.text
    assert review.text.count("too heavy to lift") == 5
    assert "and 1 more" in review.text


async def test_barring_asks_first(table, alice, keeper):
    await submitted(alice, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    assert f"Made by Alice <@{alice.id}>" in review.text
    await keeper.taps(review, "Bar the author")
    assert f"Bar Alice from building?\nWhatever Alice <@{alice.id}> has" in review.text
    await keeper.taps(review, "Cancel")
    assert "Approve" in review.labels
    assert table.query("SELECT * FROM barred_authors") == []


async def test_a_keeper_cannot_bar_herself(table, keeper):
    await submitted(keeper, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    assert review.labels == ["Approve", "Return", "Back"]
    ((own,),) = table.query("SELECT id FROM contributions")
    assert "cannot bar yourself" in (await keeper.presses(review, f"grue:bar:{own}")).text
    assert table.query("SELECT * FROM barred_authors") == []


@pytest.mark.parametrize("blank", [" \n ", "\u3164\u200b"])
async def test_a_blank_reason_decides_nothing(table, alice, keeper, blank):
    await publish(alice, keeper, "Weapon", WEAPON)
    await submitted(alice, "Room", ROOM)
    for name, shelf, verdict in (("haddock", "In the world", "Withdraw"), ("Broom", "", "Return")):
        review = await reviewing(keeper, name, shelf)
        await keeper.fills(await keeper.taps(review, verdict), reason=blank)
        assert ("reason was blank" in review.text, verdict in review.labels) == (True, True)
    assert table.query("SELECT status FROM contributions") == [("approved",), ("pending",)]


async def test_a_reason_reaches_an_author_who_took_it_back_meanwhile(alice, keeper):
    panel = await submitted(alice, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    opened = await keeper.taps(review, "Return")
    await rewrite(alice, panel, ROOM, name="Secret pantry")
    await keeper.fills(opened, reason="More jokes.")
    assert ("will see your reason" in review.text, "pantry" in review.text) == (True, False)
    assert "earlier version of Secret pantry: “More jokes.”" in (await alice.types("today")).text
    assert "only you can see\n“More jokes.”" in (await alice.types("create")).text


async def test_a_reason_is_kept_for_a_version_that_was_submitted_meanwhile(table, alice, keeper):
    panel = await submitted(alice, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    opened = await keeper.taps(review, "Return")
    await rewrite(alice, panel, ROOM, description="Funnier.")
    await alice.taps(panel, "Submit")
    await keeper.fills(opened, reason="More jokes.")
    assert ("Funnier." in review.text, "still waiting" in review.text) == (True, True)
    assert table.query("SELECT status FROM contributions") == [("pending",)]
    assert prefilled(await keeper.taps(review, "Return")) == {"reason": "More jokes."}


async def test_a_reason_that_another_keeper_overtook_is_given_back(table, alice, bob, carol):
    await table.restart(keeper_ids=frozenset({bob.id, carol.id}))
    await submitted(alice, "Room", ROOM)
    slow, stale = await reviewing(bob, "Broom"), await reviewing(bob, "Broom")
    opened = await bob.taps(slow, "Return")
    await carol.taps(await reviewing(carol, "Broom"), "Approve")
    await bob.fills(opened, reason="More jokes.")
    assert "got there first.\nYou typed:\nMore jokes." in slow.text
    assert (await bob.taps(stale, "Return")).result.modal is None
    assert table.query("SELECT status FROM contributions") == [("approved",)]
