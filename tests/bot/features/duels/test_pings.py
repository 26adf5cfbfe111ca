"""Calling a player to a duel: once, when their move has waited ten minutes, and tidily."""

import pytest

from tests.support.duelling import DAY, HOUR, accepted, accepted_late, pick_once, stages

TEN_MINUTES = 600


def pings(table):
    """Every one that was ever sent, other than by a challenge itself."""
    return [
        (request.path.split("/")[1], *map(int, users))
        for request in table.env.http_requests
        if request.method == "POST"
        and (users := (request.json or {}).get("allowed_mentions", {}).get("users"))
    ]


async def test_each_pick_has_one_ping_which_goes_once_it_is_answered(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    await pick_once(bob, message)
    await table.wait(TEN_MINUTES - 1)
    assert pings(table) == []
    await table.wait(2)
    assert pings(table) == [("webhooks", alice.id)]
    await bob.taps(message, "Refresh")
    await table.restart(down_for=10)
    await table.wait(2 * HOUR)
    assert (len(pings(table)), len(table.public_messages())) == (1, 2)
    assert table.query("SELECT * FROM duel_pings WHERE token NOT NULL") == []
    await pick_once(alice, message)
    assert len(table.public_messages()) == 1
    await table.wait(30)
    await pick_once(alice, message)
    await table.wait(2 * HOUR)
    assert pings(table) == [("webhooks", alice.id), ("webhooks", bob.id)]


async def test_a_quick_exchange_has_none(table, alice, bob):
    message = await accepted_late(alice, bob, "tilt")
    while stages(table) == ["picking"]:
        for player in (bob, alice):
            await table.wait(4 * 60)
            await pick_once(player, message)
    await table.wait(HOUR)
    assert pings(table) == []


async def test_two_who_are_both_awaited_share_one_line(table, alice, bob):
    message = await accepted(alice, bob, "joust")
    await table.wait(HOUR)
    ping = table.message(table.public_messages()[-1].id)
    await alice.taps(ping, "Make your move")
    await pick_once(alice, message)
    await table.wait(HOUR)
    assert pings(table) == [("webhooks", alice.id, bob.id)]
    assert len(table.public_messages()) == 2
    await pick_once(bob, message)
    assert len(table.public_messages()) == 1


async def test_each_move_against_a_sealed_plan_has_its_ping(table, alice, bob):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    (sheet,) = (await alice.taps(message, "Plan")).followups
    for label in ("Gallop", "Gallop", "Gallop", "Seal"):
        await alice.taps(sheet, label)
    await bob.taps(message, "Accept")
    await table.wait(HOUR)
    await pick_once(bob, message)
    await table.wait(TEN_MINUTES + 1)
    assert pings(table) == [("webhooks", bob.id)] * 2


@pytest.mark.parametrize(("down_for", "left"), [(2 * TEN_MINUTES, 0), (3 * DAY, TEN_MINUTES)])
async def test_a_ping_outlasts_an_outage(table, alice, bob, down_for, left):
    await pick_once(bob, await accepted(alice, bob, "joust"))
    await table.restart(down_for=down_for)
    assert table.query("SELECT * FROM duel_pings WHERE token NOT NULL") == []
    if left:
        await table.wait(left - 1)
        assert pings(table) == []
        await table.wait(2)
    assert pings(table) == [("channels", alice.id)]
    await table.restart()
    await table.wait(HOUR)
    assert len(pings(table)) == 1


async def test_a_ping_that_may_have_arrived_is_not_sent_again(table, alice, bob):
    await pick_once(bob, await accepted_late(alice, bob))
    table.env.inject_error("POST", "/webhooks/*", status=503)
    await table.wait(TEN_MINUTES + 1)
    await table.restart()
    await table.wait(HOUR)
    assert len(pings(table)) == 1


async def test_a_move_made_elsewhere_pings_in_the_duels_own_channel(table, alice, bob):
    await alice.types("joust", opponent=bob)
    await table.wait(2 * HOUR)
    tavern, table.channel = table.channel, table.guild.create_text_channel("lists")
    await bob.taps(panel := await bob.types("duels"), "Answer Alice")
    await bob.taps(panel, "Accept")
    await table.wait(HOUR)
    assert table.public_messages() == []
    table.channel = tavern
    assert (pings(table), len(table.public_messages())) == ([("channels", alice.id, bob.id)], 2)


async def test_only_the_player_who_was_called_can_take_a_ping_away(table, alice, bob, carol):
    await bob.picks(await accepted_late(alice, bob), "")
    await table.wait(TEN_MINUTES + 1)
    ping = table.message(table.public_messages()[-1].id)
    assert "between Alice and Bob" in (await carol.taps(ping, "Make your move")).text
    assert "Waiting for Alice" in (await bob.taps(ping, "Make your move")).text
    assert len(table.public_messages()) == 2
    (seat,) = (await alice.taps(ping, "Make your move")).followups
    await pick_once(alice, seat)
    assert (stages(table), len(table.public_messages())) == (["fought"], 1)


async def test_the_switch_covers_challenges_too(table, alice, bob):
    await alice.taps(panel := await alice.types("duels"), "Turn pings off")
    await pick_once(bob, await accepted_late(alice, bob))
    await table.wait(HOUR)
    assert pings(table) == []
    assert (await bob.types("duel", opponent=alice)).pinged == set()
    assert "Bob challenges you" in (await alice.types("today")).text
    await alice.taps(panel, "Turn pings on")
    assert (await table.carol.types("duel", opponent=alice)).pinged == {alice.id}


async def test_edits_of_a_challenge_keep_the_rivals_highlight(table, alice, bob):
    """Discord works mentions out anew at each edit, though simcord does not."""
    message = await alice.types("joust", opponent=bob)
    before = len(table.env.http_requests)
    (sealing,) = (await alice.taps(message, "Seal your pick")).followups
    await alice.picks(sealing, "")
    bodies = [
        each.json.get("data", each.json) for each in table.env.http_requests[before:] if each.json
    ]
    edits = [body for body in bodies if f"<@{bob.id}>" in str(body.get("components"))]
    assert "Alice has already picked" in message.text
    assert [list(map(int, each["allowed_mentions"]["users"])) for each in edits] == [[bob.id]] * 2
