"""Notes in rooms."""

import pytest

from bot.store import servers
from bot.store.transaction import Quick, Transaction
from game import notes
from tests.support import news, reminders
from tests.support.notes import Elsewhere, beats_the_goose, has, is_pinned_for, reads, today
from tests.support.worlds import edited, fair

SPOILER = "The mat hides a penny."


def texts(table):
    return [text for (text,) in table.query("SELECT text FROM notes ORDER BY id")]


async def test_a_note_is_pinned_up_folded_read_and_thanked(table, alice, bob):
    left = await alice.types("note", text=SPOILER)
    assert left.private
    assert "for anybody in this server" in left.text
    assert await is_pinned_for(bob)
    room = await bob.types("look")
    assert "New note" in room.labels
    assert SPOILER not in room.text
    assert "From Alice" in (await bob.taps(room, "New note")).text
    assert SPOILER in room.text
    before = room.frozen()
    assert "Thanked" in (await bob.taps(room, "Thanks!")).labels
    assert "A note" in (await bob.types("look")).labels

    assert "1 thing waiting" in (await alice.types("look")).text
    home = await alice.types("today")
    assert "Thanks for your note, from Bob." in home.text
    assert "Thanks from Bob" in (await alice.taps(home, "Your notes")).text
    await bob.taps_outdated(room, before, "Thanks!")
    assert "Thanks" not in await today(alice)
    assert table.public_messages() == []


async def test_a_new_players_first_card_is_the_same_with_notes_as_without(alice, bob, carol):
    await alice.types("look")
    without = await bob.types("look")
    await alice.types("note", text=SPOILER)
    first = await carol.types("look")
    assert (first.labels, first.pictures) == (without.labels, without.pictures)
    assert "New note" in (await carol.types("look")).labels


async def test_without_text_or_from_more_there_is_a_form(table, alice, bob, carol):
    left = await alice.fills(await alice.types("note"), text="One.")
    assert left.private
    more = await alice.taps(left, "More")
    await alice.fills(await alice.taps(more, "Leave a note"), text="Two.", friend=[bob.actor])
    assert "only Bob will find it" in more.text
    assert table.query("SELECT text, friend_id FROM notes") == [("One.", 0), ("Two.", bob.id)]
    opened = await alice.types("note", friend=carol)
    assert str(carol.id) in str(opened.result.modal)


async def test_one_for_a_friend_is_theirs_alone_and_names_only_a_room_they_know(alice, bob, carol):
    await alice.types("go", exit="tunnel")
    left = await alice.types("note", text=SPOILER, friend=bob)
    assert "for a friend who has yet to play" in (await alice.taps(left, "A note")).text
    home = await bob.types("today")
    assert "1 waiting" in home.text
    assert "Alice has left you a note, somewhere that you have yet to find." in home.text
    assert "Tunnel" not in home.text
    assert "when you get there" in (await bob.taps(home, "Keep exploring")).text
    assert "waiting" not in await today(bob)

    await bob.types("go", exit="tunnel")
    await bob.types("go", exit="back")
    home = await bob.types("today")
    assert "Alice has left you a note in Tunnel." in home.text
    assert SPOILER not in home.text + (await bob.taps(home, "Find note")).text
    assert (await bob.scene()).room_id == "tunnel"
    assert "for you alone" in (await bob.taps(home, "New note")).text
    assert "left you a note" not in await today(bob)

    await carol.types("look")
    assert "note" not in str((await carol.types("go", exit="tunnel")).components)
    assert "note" not in await today(carol)


async def test_the_one_meant_for_the_reader_unfolds_first_and_the_others_in_turn(alice, bob):
    await alice.types("note", text="One.")
    await alice.types("note", text="Two.", friend=bob)
    await alice.types("note", text="Three.")
    card = await reads(bob)
    assert [word in card.text for word in ("One.", "Two.", "Three.")] == [False, True, False]
    assert "Three." in (await bob.taps(card, "Next")).text
    assert "New note" in (await bob.taps(card, "Back")).labels
    assert "One." in (await bob.taps(card, "New note")).text


async def test_a_note_stays_text(alice, bob):
    typed = "# @everyone <@1> [a](https://b.c) ||x|| `/look` \n-# **y**"
    await alice.types("note", text=typed)
    card = await reads(bob)
    assert " ".join(typed.split()) in card.text
    assert card.pinged == set()
    assert "\\<\\@1\\>" in card.markup
    assert "</look" not in card.markup


@pytest.mark.parametrize("typed", ["\u200b", " \u2800 "])
async def test_a_blank_one_is_refused(table, alice, typed):
    assert "That note was blank." in (await alice.types("note", text=typed)).text
    assert texts(table) == []


async def test_what_is_refused_is_given_back(table, alice):
    assert "for yourself" in (await alice.types("note", text="Me.", friend=alice)).text
    late = await alice.types("note")
    await alice.types("note", text="1")
    assert "there already" in (await alice.types("note", text="1")).text
    await alice.types("note", text="2")
    await alice.types("note", text="3")
    refused = await alice.fills(late, text=SPOILER)
    assert "You have 3 notes there already." in refused.text
    assert SPOILER in refused.text
    assert "You have 3 notes" in (await alice.types("note")).text
    assert texts(table) == ["1", "2", "3"]


async def test_a_room_and_an_author_each_have_a_limit(table, alice, bob, monkeypatch):
    monkeypatch.setattr(notes, "MOST_IN_A_PLACE", 2)
    monkeypatch.setattr(notes, "MOST_EACH", 2)
    await alice.types("note", text="1")
    await alice.types("note", text="2")
    assert "no pin for another" in (await bob.types("note", text="3")).text
    await alice.types("go", exit="tunnel")
    assert "2 notes in this server" in (await alice.types("note", text="4")).text


async def test_the_longest_notes_are_paged_and_can_be_removed_from_anywhere(table, alice, bob):
    await bob.types("look")
    for exit_ in ("tunnel", "back"):
        for number in range(3):
            await alice.types("note", text=f"{number}{exit_}".ljust(notes.LONGEST, "W"), friend=bob)
        await alice.types("go", exit=exit_)
    assert "And 5 more." in await today(bob)
    await reads(bob)
    card = await alice.picks(await alice.types("help"), "Notes")
    await alice.taps(card, "Your notes")
    assert "Next" in card.labels
    await alice.picks(card, "2back")
    assert "The note is removed." in (await alice.taps(card, "Remove it")).text
    assert len(texts(table)) == 5


async def test_only_the_author_or_an_admin_removes_one(table, alice, bob):
    await alice.types("note", text="One.")
    await alice.types("note", text="Two.")
    stale = await reads(bob)
    assert "Remove" not in stale.labels
    mine = await alice.taps(await reads(alice), "Remove")
    assert (
        "Only its author" in (await bob.presses(await reads(bob), mine.control("Remove it"))).text
    )
    await alice.taps(mine, "Remove it")
    assert "has been taken down" in (await bob.taps(stale, "Thanks!")).text
    assert "removed" not in await today(alice)

    manager = news.admin(table)
    await manager.taps(await manager.taps(await reads(manager), "Remove"), "Remove it")
    assert texts(table) == table.query("SELECT * FROM note_readers") == []
    start = table.bot.app.world.rooms[table.bot.app.world.start].name
    assert f"An admin has removed a note of yours.\n{start}" in await today(alice)


@pytest.mark.parametrize(("verdict", "left"), [("Remove it", []), ("Keep it", [SPOILER])])
async def test_a_report_reaches_the_admins_without_the_reporter_or_the_room(
    table, alice, bob, carol, verdict, left
):
    manager = news.admin(table)
    await manager.types("look")
    await alice.types("note", text=SPOILER, friend=bob)
    card = await bob.taps(await reads(bob), "Report")
    again = card.control("Report it")
    assert "with this server's admins" in (await bob.taps(card, "Report it")).text
    assert "reported" not in await today(carol)
    assert "1 thing waiting" in (await manager.types("look")).text
    assert "Reported notes: 1." in (await manager.types("settings")).text
    desk = await manager.taps(await manager.types("today"), "See reports")
    assert f"||{SPOILER}||" in desk.markup
    assert [word in desk.text for word in ("Alice", "Bob", "Green")] == [True, False, False]
    assert (
        "manage this server"
        in (await carol.presses(await carol.types("look"), desk.control(verdict))).text
    )
    assert "There are none." in (await manager.taps(desk, verdict)).text
    assert texts(table) == left
    await bob.presses(card, again)
    assert "reported" not in await today(manager)


async def test_barring_hides_their_notes_until_it_is_lifted(table, alice, bob):
    await alice.types("note", text=SPOILER, friend=bob)
    assert "1 thing waiting" in (await bob.types("look")).text
    manager = news.admin(table)
    page = await manager.picks(
        await manager.taps(await manager.types("settings"), "Players"), alice
    )
    await manager.taps(await manager.taps(page, "Bar from"), "Bar from")
    assert "waiting" not in (await bob.types("look")).text
    assert not await is_pinned_for(bob)
    assert "barred you" in (await alice.types("note", text="More.")).text
    await manager.taps(page, "Lift the bar")
    await manager.taps(await manager.taps(page, "Take off"), "Take off")
    assert "1 thing waiting" in (await bob.types("look")).text
    assert "From Alice" in (await reads(bob)).text


async def test_they_are_exported_and_deleted_with_either_party(table, alice, bob, carol):
    await alice.types("note", text=SPOILER)
    await bob.types("note", text="For Alice.", friend=alice)
    await bob.types("note", text="For all.")
    await carol.taps(await reads(carol), "Thanks!")
    copy = await alice.exports()
    assert [(each["place"], each["text"]) for each in copy["notes"]] == [("green", SPOILER)]
    assert len(copy["notes_received"]) == 1
    assert str(alice.id) not in str(await bob.exports())
    await alice.deletes()
    assert (texts(table), table.query("SELECT * FROM note_readers")) == (["For all."], [])
    assert SPOILER.encode() not in table.on_disk()


async def test_they_go_with_their_server(table, alice, bob):
    await alice.types("note", text=SPOILER, friend=bob)
    async with table.app.store.transaction() as transaction:
        await servers.forget(transaction, table.guild.id, [])
    assert texts(table) == table.query("SELECT * FROM note_readers") == []


async def test_none_crosses_to_another_server_or_a_dm(table, alice, bob):
    await alice.types("note", text=SPOILER, friend=bob)
    await bob.types("look")
    finding = (await bob.types("today")).control("Find note")
    away, at_home = Elsewhere(bob), reminders.InTheirDms(bob)
    for there in (away, at_home):
        assert not await is_pinned_for(there)
        assert "note" not in await today(there)
    assert SPOILER not in (await away.presses(await away.types("look"), finding)).text
    assert "Leave a note" not in (await at_home.taps(await at_home.types("look"), "More")).labels
    assert "Ask a friend" not in (await at_home.types("hint")).labels
    assert "a DM has none" in (await at_home.types("note")).text
    assert "Hello." in (await at_home.types("note", text="Hello.")).text
    assert texts(table) == [SPOILER]
    assert "left you a note" in await today(bob)


async def test_a_shared_room_shows_none(table, alice):
    more = await alice.taps(await alice.types("note", text=SPOILER), "More")
    shared = await alice.taps(more, "Share")
    assert not shared.private
    assert "pinned" not in str(shared.pictures)
    assert "note" not in str(shared.components).lower()


async def test_a_reminder_tells_of_one_without_its_words(table, alice, bob):
    await reminders.ask(bob)
    await alice.types("note", text=SPOILER, friend=bob)
    await table.wait(3 * news.DAY)
    (reminder,) = reminders.dms(bob)
    assert "Alice has left you a note" in reminder.text
    assert SPOILER not in reminder.text
    assert str(table.guild.id) in reminders.links(reminder)[0]


def without_the_shy(world):
    world["rooms"]["coconuts"] = world["rooms"].pop("shy")
    world["rooms"]["green"]["exits"][0]["to"] = "coconuts"
    del world["rooms"]["green"]["riddles"][0]["source"], world["questions"]["flap"]["after"]


def starting_elsewhere(world):
    world["start"] = "tunnel"


@pytest.mark.parametrize("edit", [without_the_shy, starting_elsewhere])
async def test_one_whose_room_leaves_the_world_waits_for_its_return(table, alice, bob, edit):
    await beats_the_goose(alice, bob)
    await alice.types("go", exit="shy")
    await alice.types("note", text=SPOILER, friend=bob)
    await table.restart(world=edited(fair(), edit))
    assert "note" not in await today(bob)
    await bob.types("go", exit="green")
    await bob.types("go", exit="shy")
    assert not await is_pinned_for(bob)
    page = await alice.picks(await alice.types("help"), "Notes")
    assert "No longer in this world" in (await alice.taps(page, "Your notes")).text
    await table.restart(world=fair())
    assert "left you a note" in await today(bob)


async def test_a_way_that_is_shut_is_told_and_the_note_stops_nagging(alice, bob):
    await beats_the_goose(alice)
    await alice.types("go", exit="shy")
    await alice.types("note", text=SPOILER, friend=bob)
    await has(bob, visited={"shy": 0, "green": 1}, turn=1)
    assert "✋" in (await bob.taps(await bob.types("today"), "Find note")).text
    assert (await bob.scene()).room_id == "green"
    assert "waiting" not in await today(bob)


async def test_a_move_costs_one_quick_read_and_no_statement_scans(table, alice, bob, monkeypatch):
    await alice.types("note", text=SPOILER, friend=bob)
    manager = news.admin(table)
    await bob.types("go", exit="tunnel")
    await bob.types("look")
    run, execute = [], Transaction._execute

    def noting(transaction, statement, values=()):
        if "note" in statement:
            run.append((statement, values))
        return execute(transaction, statement, values)

    monkeypatch.setattr(Transaction, "_execute", noting)
    await bob.types("go", exit="back")
    assert [type(statement) for statement, _ in run] == [Quick]
    await manager.types("today")
    plans = [table.query(f"EXPLAIN QUERY PLAN {statement}", *values) for statement, values in run]
    steps = [step for plan in plans for *_, step in plan]
    assert len(run) == 5
    # That index holds only the reports that wait.
    assert [step for step in steps if "SCAN" in step and "reported_notes" not in step] == []
    assert [step for step in steps if step.endswith("notes_by_place (guild_id=?)")] == []
