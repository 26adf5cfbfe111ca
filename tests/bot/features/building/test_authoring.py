"""What an author is told, and what is kept for them."""

import re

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


async def test_an_author_learns_who_will_see_it_before_submitting(alice):
    assert "every server on this bot will see it" in (await draft(alice, "Room", ROOM)).text


async def test_an_edit_says_that_it_takes_a_submission_out_of_the_queue(table, alice):
    panel = await submitted(alice, "Room", ROOM)
    assert "Editing takes it out of the queue" in panel.text
    await rewrite(alice, panel, ROOM)
    assert "Waiting for a keeper" in panel.text
    await rewrite(alice, panel, ROOM, description="Roomy.")
    assert "took it out of the keepers' queue" in panel.text

    await alice.taps(panel, "Submit")
    await alice.taps(panel, "Backdrop")
    await alice.picks(panel, "ice")
    assert "took it out of the keepers' queue" in panel.text
    assert table.query("SELECT status FROM contributions") == [("draft",)]


async def test_a_hint_without_a_lock_is_warned_of(alice):
    panel = await draft(alice, "Room", ROOM | {"entrance.locked": "What sweeps?"})
    assert "Nobody will see the hint" in panel.text
    await choose(alice, panel, "Lock", "broom")
    assert ("What sweeps?" in panel.text, "Nobody will see" in panel.text) == (True, False)


async def test_a_name_that_is_taken_is_refused_at_once_and_again_on_approval(alice, bob, keeper):
    panel = await draft(alice, "Room", ROOM | {"name": "the shed."})
    assert 'too like "Shed", another room' in panel.text
    assert next(b for b in panel.buttons if b["label"] == "Submit")["disabled"]

    for author in (alice, bob):
        await submitted(author, "Weapon", WEAPON)
    await keeper.taps(await reviewing(keeper, "haddock"), "Approve")
    second = await reviewing(keeper, "haddock")
    await keeper.taps(second, "Approve")
    assert 'too like "a wet haddock"' in second.text
    assert len((await bob.scene()).ground) == 4


async def test_forms_opened_in_advance_do_not_pass_the_limit_on_drafts(table, alice):
    panel = await alice.types("create")
    forms = [await alice.taps(panel, "Room") for _ in range(11)]
    for number, opened in enumerate(forms):
        await alice.fills(opened, ROOM, description=f"Number {number}.")
    assert table.query("SELECT count(*) FROM contributions") == [(10,)]
    assert "10 unfinished drafts" in panel.text
    assert "You typed:\nBroom cupboard\nNumber 10." in panel.text


async def test_a_form_opened_before_a_bar_stores_nothing(table, alice, keeper):
    await submitted(alice, "Room", ROOM)
    opened = await alice.taps(await alice.types("create"), "Weapon")
    review = await reviewing(keeper, "Broom")
    await keeper.taps(review, "Bar the author")
    await keeper.taps(review, "Bar them")
    assert "barred you" in (await alice.fills(opened, WEAPON)).text
    assert table.query("SELECT count(*) FROM contributions") == [(1,)]


async def test_a_form_for_a_deleted_draft_gives_back_what_was_typed(alice):
    panel = await draft(alice, "Room", ROOM)
    opened = await alice.taps(panel, "Words")
    await alice.taps(panel, "Delete")
    await alice.taps(panel, "Throw away")
    await alice.fills(opened, ROOM, description="My best work.")
    assert ("That draft is gone" in panel.text, "My best work." in panel.text) == (True, True)


async def test_what_has_lost_its_room_or_key_can_be_read_and_shows_no_id(alice, keeper):
    await publish(alice, keeper, "Treasure", KEY)
    await alice.types("look")
    room = await publish(alice, keeper, "Room", ROOM, Lock="glass key")
    await alice.types("swap", drop="1", grab="glass")
    await alice.types("go", exit="tiny")
    weapon = await submitted(alice, "Weapon", WEAPON)
    seen = [(await withdraw(keeper, "glass key")).text]

    asleep = await reviewing(keeper, "Broom", "In the world")
    assert all(words in asleep.text for words in (*ROOM.values(), "Its key is no longer"))
    waiting = await reviewing(keeper, "haddock")
    assert all(words in waiting.text for words in (*WEAPON.values(), "Its place is no longer"))
    await keeper.taps(waiting, "Approve")
    assert "Its room or its key is gone" in waiting.text

    for panel, answers in ((room, ROOM), (weapon, WEAPON)):
        await rewrite(alice, panel, answers, description="New.")
        await alice.presses(panel, panel.control("Submit"))
        assert "Its room or its key is gone" in panel.text
    seen += [each.text for each in (asleep, waiting, room, weapon)]
    assert re.findall(r"\w+-[0-9a-f]{10}", "\n".join(seen)) == []


async def test_a_finder_who_deletes_their_data_is_counted_once(alice, bob, keeper):
    async def finders():
        return re.findall(r"found by (\d)", (await alice.types("profile")).text)

    await publish(alice, keeper, "Weapon", WEAPON)
    await bob.types("look")
    assert await finders() == ["1"]
    privacy = await bob.types("privacy")
    await bob.taps(privacy, "Delete it")
    await bob.taps(privacy, "Delete everything")
    assert await finders() == ["0"]
    await bob.types("look")
    assert await finders() == ["1"]
