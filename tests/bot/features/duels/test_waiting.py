"""Duels between players who take turns hours apart."""

from unittest import mock

from bot.store import servers
from tests.support.duelling import DAY, HOUR, accepted, accepted_late, pick_once, stages
from tests.support.table import Answer

LEFTOVERS = ("duel_pings", "live_messages")


async def from_the_inbox(player, rival):
    panel = await player.types("today")
    await player.taps(panel, f"Answer {rival}")
    return panel


async def test_a_joust_needs_one_visit_from_each(table, alice, bob):
    message = await alice.types("joust", opponent=bob)
    (sealing,) = (await alice.taps(message, "Seal your pick")).followups
    weapon = sealing.options[0]
    await alice.picks(sealing, weapon)
    assert sealing.private
    assert f"You take the {weapon}." in sealing.text
    assert "Alice has already picked" in message.text
    await table.restart(down_for=HOUR)
    await table.wait(DAY)

    panel = await bob.types("today")
    assert "Alice challenges you to a joust." in panel.text
    await bob.taps(panel, "Answer Alice")
    assert weapon not in panel.text + message.text + str(message.pictures)
    await bob.taps(panel, "Accept")
    assert "Alice is ready" in message.text
    await bob.picks(panel, "")
    told = await alice.types("today")
    assert "It is playing now." in told.text
    await table.wait(30)
    assert "Full log" in panel.labels
    assert message.labels == ["Rematch", "Full log"]
    await alice.taps(told, "Replay with Bob")
    await table.wait(HOUR)
    assert weapon in told.text
    assert "📬" not in (await bob.types("look")).text
    assert len(table.public_messages()) == 1
    assert [name for name in LEFTOVERS if table.query(f"SELECT * FROM {name}")] == []


async def test_only_the_challenger_can_seal_a_first_pass(table, alice, bob, carol):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    assert "Only Alice can seal" in (await bob.taps(message, "Seal your pick")).text
    assert "between Alice and Bob" in (await carol.taps(message, "Seal your pick")).text
    (sealing,) = (await alice.taps(message, "Seal your pick")).followups
    await alice.taps(sealing, "Trot")
    assert "Trot" not in sealing.labels
    await bob.taps(message, "Accept")
    assert "Alice is ready" in message.text


async def test_combat_accepted_late_is_fought_at_once_and_the_result_is_sent(table, alice, bob):
    await accepted_late(alice, bob, "combat")
    await table.wait(30)
    assert " beats " in (await alice.types("today")).text
    assert "is settled" not in (await bob.types("today")).text


async def test_players_who_both_watched_are_told_nothing(table, alice, bob):
    await accepted(alice, bob)
    for player in (alice, bob):
        assert "Your duel" not in (await player.types("today")).text


async def test_whoever_has_not_moved_in_the_last_minute_is_told_the_result(table, alice, bob):
    message = await accepted(alice, bob, "joust")
    await pick_once(alice, message)
    await table.wait(61)
    await pick_once(bob, message)
    assert "is settled" in (await alice.types("today")).text


async def test_a_notice_goes_stale_and_a_refusal_is_told(table, alice, bob, carol):
    await alice.taps(await alice.types("duel", opponent=bob), "Withdraw")
    message = await alice.types("duel", opponent=carol)
    await table.wait(HOUR)
    await carol.taps(message, "Decline")
    assert "📬" not in (await bob.types("look")).text
    assert "Carol declined your challenge to combat." in (await alice.types("today")).text


async def test_the_daily_puzzle_leads_to_what_waits(table, alice, bob):
    await accepted_late(alice, bob, "tilt")
    await alice.taps(panel := await alice.types("daily"), "Today")
    await alice.taps(panel, "Answer Bob")
    await alice.taps(panel, "Trot")
    assert "Waiting for Bob" in panel.text


async def test_rivals_with_one_name_can_be_told_apart(table, alice):
    for username in ("sam_k", "samuel"):
        await table.seat(username, global_name="Sam").types("duel", opponent=alice)
    for command in ("today", "duels"):
        shown = await alice.types(command)
        assert all(f"Sam (@{name})" in shown.text for name in ("sam_k", "samuel"))
        assert len(set(shown.labels + shown.options)) == len(shown.labels + shown.options)


async def test_two_private_cards_move_as_fast_as_their_players(table, alice, bob):
    await table.restart(round_seconds=0)
    message = await accepted_late(alice, bob, "tilt")
    table.delete(message)
    cards = {alice: await from_the_inbox(alice, "Bob"), bob: await from_the_inbox(bob, "Alice")}
    while stages(table) == ["picking"]:
        await pick_once(alice, cards[alice])
        assert "Waiting for Bob" in cards[alice].text
        await table.wait(50)
        await pick_once(bob, cards[bob])
    assert all("Full log" in each.labels for each in cards.values())
    await table.wait(HOUR)
    assert table.public_messages() == []


async def test_a_duel_can_be_played_from_private_cards_alone(table, alice, bob):
    table.delete(await alice.types("joust", opponent=bob))
    panel = await from_the_inbox(bob, "Alice")
    await bob.taps(panel, "Accept")
    await bob.picks(panel, "")
    await alice.picks(await from_the_inbox(alice, "Bob"), "")
    assert stages(table) == ["fought"]


async def test_a_private_card_keeps_its_token_only_while_it_works(table, alice, bob):
    await accepted_late(alice, bob)
    panel = await from_the_inbox(alice, "Bob")
    await table.wait(15 * 60 + 1)
    assert table.query("SELECT kind, token FROM live_messages") == [("duel", None)]
    await alice.picks(panel, "")
    assert "Waiting for Bob" in panel.text


async def test_a_challenge_is_answered_from_a_dm_but_not_into_a_barred_channel(table, alice, bob):
    message = await alice.types("duel", opponent=bob)
    user = bob.actor.user
    panel = Answer(await user.slash("duels"))

    async def taps(label):
        return Answer(await user.click(panel.sent, custom_id=panel.control(label)))

    async def allow(channel):
        async with table.app.store.transaction() as transaction:
            await servers.set_duel_channels(transaction, table.guild.id, [channel.id])

    await taps("Answer Alice")
    await allow(lists := table.guild.create_text_channel("lists"))
    assert f"duels are held in <#{lists.id}>" in (await taps("Accept")).text
    await allow(table.channel)
    await taps("Accept")
    await table.wait(30)
    assert "Rematch" in message.labels
    assert "Rematch" not in panel.labels
    assert table.query("SELECT DISTINCT guild_id FROM ratings") == [(table.guild.id,)]


async def test_a_duel_in_a_thread_follows_its_channel_wherever_it_is_answered(table, alice, bob):
    forum = table.guild.create_text_channel("forum")
    async with table.app.store.transaction() as transaction:
        await servers.set_duel_channels(transaction, table.guild.id, [forum.id])
    with mock.patch("discord.TextChannel.parent_id", forum.id, create=True):
        await alice.types("duel", opponent=bob)
    table.channel = table.guild.create_text_channel("lists")
    await bob.taps(await from_the_inbox(bob, "Alice"), "Accept")
    assert stages(table) == ["fought"]


async def test_gear_found_since_the_challenge_can_be_brought(table, alice, bob):
    panel = await bob.types("look")
    message = await alice.types("duel", opponent=bob)
    await bob.taps(panel, "Grab broom")
    await bob.taps(panel := await bob.types("duels"), "Answer Alice")
    assert "Alice 50% · Bob 50%" in panel.text
    await bob.taps(panel, "Bring what I carry now")
    assert "Bob 50%" not in panel.text + message.text
    assert "Bring what I carry now" not in panel.labels


async def test_a_day_of_silence_concedes_and_both_are_told(table, alice, bob):
    message = await accepted_late(alice, bob)
    await pick_once(bob, message)
    await table.wait(DAY + 1)
    for shown in (message, await alice.types("today"), await bob.types("today")):
        assert "Alice concedes by silence. Bob wins!" in shown.text
    assert "Bob 1016" in message.text
    assert len(table.public_messages()) == 1


async def test_nobody_waits_for_a_player_who_has_deleted_their_data(table, alice, bob):
    await accepted_late(alice, bob)
    await table.wait(HOUR)
    await bob.taps(await bob.types("duels"), "Turn pings off")
    assert (await bob.exports())["pings_turned_off"]
    await bob.deletes()
    await table.wait(HOUR)
    assert "Somebody concedes. Alice wins!" in (await alice.types("today")).text
    assert str(bob.id).encode() not in table.on_disk()


async def test_the_list_puts_your_moves_first_and_has_pages(table, alice, bob, carol):
    assert "None is open" in (await alice.types("duels")).text
    await alice.types("joust")
    await pick_once(alice, await accepted_late(alice, carol))
    for number in range(5):
        await table.seat(f"P{number}").types("duel", opponent=alice)
    panel = await alice.presses(await alice.types("look"), "grue:rivals")
    await alice.taps(panel, "Your duels")
    assert [label[-2:] for label in panel.options] == ["P0", "P1", "P2", "P3", "P4", "ol"]
    assert "Carol · Their move" in panel.text
    await alice.taps(panel, "Next")
    await alice.picks(panel, "Anybody")
    await alice.taps(panel, "Withdraw")
    assert stages(table)[0] == "withdrawn"


async def test_ten_duels_of_your_own_choosing_are_the_most(table, alice, bob, carol):
    theirs = await bob.types("joust", opponent=alice)
    for number in range(10):
        await table.wait(300)
        last = await alice.types("duel", opponent=table.seat(f"P{number}"))
    for refused in (await alice.types("duel", opponent=carol), await alice.taps(theirs, "Accept")):
        assert "You have 10 duels open" in refused.text
    assert not (await carol.types("duel", opponent=alice)).private
    await alice.taps(last, "Withdraw")
    await alice.taps(theirs, "Accept")
    assert stages(table)[0] == "picking"
