"""Hunts in DMs, and where the bot can neither post nor edit."""

from bot.features.hunts import controls
from bot.store import servers
from tests.support.hunting import DAY, HOUR, camp_from, fight, saved, set_out, until_day
from tests.support.places import forced_private, in_a_dm


async def test_sundays_newcomer_wins_alone_in_a_dm_with_borrowed_things(table, alice, bob):
    await until_day(table, 6)
    with in_a_dm():
        message = await alice.types("hunt")
        assert "somebody else's" in (await bob.taps(message, "Sortie")).text
        panel = await camp_from(alice, message)
        assert "7 sorties left" in panel.text
        for _ in range(7):
            await set_out(alice, panel)
            await fight(alice, panel)
            if "Go again" in panel.labels:
                await alice.taps(panel, "Go again")
        assert "made all of this week's sorties" in panel.text
        await table.wait(DAY)
        assert "Mr Pym is routed" in message.text
        assert "1 hunter cheers" in str(message.pictures)
    assert "Nobody has gone out yet" in (await alice.types("hunt")).text
    assert len((await alice.exports())["own_hunts"]) == 1
    await alice.deletes()
    assert table.query("SELECT guild_id FROM hunts") == [(table.guild.id,)]
    assert str(alice.id).encode() not in table.on_disk()


async def test_a_lone_hunter_uses_their_own_opening_the_next_day_and_thanks_nobody(table, alice):
    table.configure(pictures=False)
    await until_day(table, 5)
    with in_a_dm():
        panel = await camp_from(alice, await alice.types("hunt"))
        await set_out(alice, panel, "Tail")
        await fight(alice, panel)
        await table.wait(DAY)
        await set_out(alice, panel := await alice.types("hunt"))
        assert "You left it pinned, so you get a fourth turn" in panel.text
        while "Reckless" in panel.labels:
            await alice.taps(panel, "Reckless")
    assert panel.labels == ["One more blow"]
    assert "thanks to you" not in (await alice.types("today")).text
    assert table.query("SELECT * FROM titles") == []


async def test_a_message_out_of_reach_catches_up_at_any_press(table, alice, bob):
    table.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await until_day(table, 0)
    message = await alice.types("hunt")
    await table.wait(HOUR)
    panel = await alice.types("hunt")
    await set_out(alice, panel)
    assert "Alice" not in message.text
    await camp_from(bob, message)
    assert "Alice" in message.text
    await fight(alice, panel)
    await table.wait(7)  # An old message waits its turn.
    assert "Dazzled by Alice" in message.text
    await table.wait(7 * DAY)
    assert "Sortie" in message.labels
    await camp_from(bob, message)
    assert "Mr Pym got away" in message.text
    assert len(table.public_messages()) == 1


async def test_where_it_cannot_be_shown_it_is_played_in_private(table, alice):
    with forced_private():
        hidden = await alice.types("hunt")
    assert "only to you" in hidden.text
    arena = table.guild.create_text_channel("arena")
    async with table.app.store.transaction() as transaction:
        await servers.set_duel_channels(transaction, table.guild.id, [arena.id])
    panel = await alice.types("hunt")
    assert f"<#{arena.id}>" in panel.text
    await set_out(alice, panel)
    assert "Turn 1" in panel.text
    assert table.public_messages() == table.query("SELECT * FROM live_messages") == []


async def test_showing_everybody_says_where_it_is_allowed(table, alice):
    with forced_private():
        await alice.types("hunt")
    panel, arena = await alice.types("today"), table.guild.create_text_channel("arena")
    async with table.app.store.transaction() as transaction:
        await servers.set_duel_channels(transaction, table.guild.id, [arena.id])
    refusal = await alice.presses(panel, controls.post(saved(table)[0]).id)
    assert refusal.private
    assert f"<#{arena.id}>" in refusal.text
