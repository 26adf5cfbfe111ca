"""simcord has no user installs, so these imitate one: no channel access, and altered payloads."""

from contextlib import nullcontext
from unittest import mock

import pytest
import simcord.interactions

from tests.support.duelling import DAY, HOUR, pick_once, stages
from tests.support.places import forced_private, in_a_dm
from tests.support.table import Message


@pytest.fixture(
    autouse=True, params=[nullcontext, in_a_dm], ids=["in a server", "in a DM between people"]
)
def user_install(request, table):
    base_payload = simcord.interactions.base_payload

    def as_user_install(*arguments, **keywords):
        record, payload = base_payload(*arguments, **keywords)
        payload["authorizing_integration_owners"] = {"1": str(record.user_id)}
        return record, payload

    table.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    with mock.patch.object(simcord.interactions, "base_payload", as_user_install), request.param():
        yield
    assert all(len(record.followup_ids) <= 5 for record in table.env.backend.interactions.values())


async def test_a_joust_plays_to_its_end_across_a_restart(table, alice, bob):
    message = await alice.types("joust", opponent=bob)
    await table.wait(290)
    await bob.taps(message, "Accept")
    for player in (bob, alice):
        await player.picks(message, "")
    await table.restart(down_for=60)
    await table.wait(30)
    assert message.labels == ["Rematch", "Full log"]


@pytest.mark.parametrize(("command", "button"), [("duel", "Show result"), ("joust", "Refresh")])
async def test_a_message_out_of_reach_shows_the_result_at_a_press(
    table, alice, bob, command, button
):
    message = await alice.types(command, opponent=bob)
    await bob.taps(message, "Accept")
    await table.restart(down_for=3600)
    assert "Rematch" not in message.labels
    assert table.query("SELECT * FROM live_messages WHERE token NOT NULL") == []
    await table.wait(DAY + 1)
    assert table.query("SELECT * FROM live_messages") == []
    await alice.taps(message, button)
    assert "Rematch" in message.labels


async def test_a_duel_is_played_in_private_and_its_message_catches_up(table, alice, bob):
    message = await alice.types("joust", opponent=bob)
    await table.wait(2 * HOUR)
    pointer = await bob.types("joust", opponent=alice)
    await bob.taps(pointer, "Open it here")
    await bob.taps(pointer, "Accept")
    await pick_once(bob, pointer)
    await table.wait(2 * HOUR)
    await alice.taps(panel := await alice.types("today"), "Answer Bob")
    await pick_once(alice, panel)
    await table.wait(30)
    assert (stages(table), "Accept" in message.labels) == (["fought"], True)
    await alice.taps(message, "Seal your pick")
    assert message.labels == ["Rematch", "Full log"]


async def test_a_ping_needs_no_channel_and_goes_when_it_is_pressed(table, alice, bob):
    message = await alice.types("joust", opponent=bob)
    await table.wait(2 * HOUR)
    accepting = await bob.taps(message, "Accept")
    await bob.picks(message, "")
    await table.wait(HOUR)
    ping = Message(accepting.result.followups[-1])
    assert ping.pinged == {alice.id}
    (seat,) = (await alice.taps(ping, "Make your move")).followups
    assert (seat.private, len(seat.menus), len(table.public_messages())) == (True, 1, 1)


async def test_a_challenge_forced_private_tells_the_challenger_why(table, alice, bob):
    with forced_private():
        answer = await alice.types("duel", opponent=bob)
    assert "Nobody else could see your challenge" in answer.text
    assert "Use External Apps" in answer.text
    assert answer.labels == []
    assert table.query("SELECT stage FROM duels") == [("withdrawn",)]
    assert table.query("SELECT * FROM live_messages") == []


async def test_a_share_forced_private_says_so(alice):
    with forced_private():
        answer = await alice.taps(await alice.taps(await alice.types("look"), "More"), "Share")
    assert "That was not shared" in answer.text
