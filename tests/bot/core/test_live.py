from unittest import mock

import pytest

from tests.support.channels import slow_edits, watching
from tests.support.databases import sql
from tests.support.duelling import HOUR, accepted, accepted_late, stages
from tests.support.tournaments import opened
from tests.support.worlds import crypt


async def facing_a_rat(player):
    panel = await player.types("look")
    for label in ("Grab candle", "Grab cudgel", "dark steps", "crack", "Fight Nib"):
        await player.taps(panel, label)
    return panel


@pytest.mark.parametrize("world", [crypt()])
async def test_a_second_tap_revives_a_playback_whose_first_reply_was_lost(table, alice):
    panel = await facing_a_rat(alice)
    table.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=2)
    lost = (await alice.taps(panel, "Fight it out")).result._interaction
    table.env.inject_error("PATCH", f"*/{lost.token}/*", status=404, code=10015, times=None)
    await table.wait(1)
    await alice.taps(panel, "Fight it out")
    assert "Show result" in panel.labels
    await table.wait(30)
    assert "is victorious!" in panel.text
    del table.env.backend.interactions[lost.id], table.env.backend.interaction_tokens[lost.token]


async def test_a_message_of_no_known_kind_is_dropped_with_its_token(table, alice, bob):
    await alice.types("duel", opponent=bob)
    sql(table.settings.database_path, "UPDATE live_messages SET kind = 'duem'")
    await table.wait(1000)
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize("age", [0, 2 * HOUR])
async def test_a_press_overtakes_a_slow_edit_which_does_not_have_the_last_word(
    table, alice, bob, age
):
    message = await alice.types("duel", opponent=bob)
    await table.wait(age)
    await bob.taps(message, "Accept")
    with slow_edits(table, 60):
        await table.wait(30)
        await alice.taps(message, "Show result")
        assert "is victorious!" in message.text
    result = message.text
    await table.wait(60)
    assert message.text == result
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize("world", [crypt()])
async def test_a_slow_edit_does_not_drag_a_panel_back_into_a_fight(table, alice):
    panel = await facing_a_rat(alice)
    await alice.taps(panel, "Fight it out")
    with slow_edits(table, 60):
        await table.wait(2)
        await alice.taps(panel, "Show result")
        assert "is victorious!" in panel.text
        await alice.taps(panel, panel.labels[0])
        latest = panel.text, panel.labels, panel.pictures
    await table.wait(70)
    assert (panel.text, panel.labels, panel.pictures) == latest


async def test_a_deferred_press_on_an_old_message_holds_up_no_other(table, alice, bob, carol):
    message = await opened(alice)
    await table.wait(2 * HOUR)
    with slow_edits(table, 60):
        with mock.patch.object(table.app.turns, "take", lambda _, acknowledge: acknowledge()):
            await bob.taps(message, "Join")
        await carol.taps(message, "Join")
        assert "Carol" in message.text
    await table.wait(70)
    assert "Bob" in message.text
    assert "Carol" in message.text


@pytest.mark.parametrize("duels", [1, 4])
async def test_old_messages_skip_frames_to_stay_within_their_channels_limit(table, alice, duels):
    table.configure(pictures=False)
    rivals = [table.seat(f"Rival {number}") for number in range(duels)]
    messages = [await rival.types("duel", opponent=alice) for rival in rivals]
    await table.wait(2 * HOUR)
    edits = []
    with watching(lambda method, *_: edits.extend([table.now()] * (method == "PATCH"))):
        for message in messages:
            await alice.taps(message, "Accept")
        await table.wait(40)
    assert all("is victorious!" in message.text for message in messages)
    assert len(edits) > 3
    assert all(fourth - first > 6 for first, fourth in zip(edits, edits[3:], strict=False))


async def test_old_messages_hold_up_no_new_one(table, alice, bob, carol):
    await accepted_late(alice, bob, "combat")
    fresh, seen = await accepted(alice, carol), set()
    for _ in range(4):
        await table.wait(table.settings.round_seconds)
        seen.add(fresh.text)
    assert len(seen) == 4


@pytest.mark.parametrize("command", ["duel", "hunt", "tournament"])
async def test_no_edit_is_spent_to_learn_that_a_message_is_there(table, alice, bob, command):
    options = {"opponent": bob} if command == "duel" else {}
    await (opened(alice) if command == "tournament" else alice.types(command, **options))
    await table.wait(2 * HOUR)
    before = len(table.edits())
    assert (await alice.types(command, **options)).private
    assert (len(table.edits()), len(table.public_messages())) == (before, 1)


@pytest.mark.parametrize("age", [0, HOUR])
async def test_a_message_that_may_not_be_read_is_sought_by_token_or_taken_to_be_there(
    table, alice, bob, age
):
    table.env.inject_error("GET", "/channels/*", status=403, code=50001, times=None)
    table.delete(await alice.types("duel", opponent=bob))
    await table.wait(age)
    await alice.types("duel", opponent=bob)
    assert stages(table) == (["challenged"] if age else ["withdrawn", "challenged"])


async def test_a_deletion_that_an_edit_has_found_is_remembered(table, alice, bob):
    table.env.inject_error("GET", "/channels/*", status=403, code=50001, times=None)
    table.delete(await opened(alice))
    await table.wait(HOUR)
    await bob.taps(await bob.types("tournament"), "Join")
    await table.restart()
    answer = await alice.types("tournament")
    assert any("Post it here" in each.labels for each in (answer, *answer.followups))
