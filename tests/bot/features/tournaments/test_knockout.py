from unittest import mock

import pytest

from bot.core import live
from bot.core.editing import Edit
from game.duels.model import Mode
from game.tournaments.running import SECONDS_BEFORE_A_ROUND, SECONDS_TO_JOIN, SECONDS_TO_PICK
from tests.support.tournaments import DAY, HOUR, saved


async def test_a_knockout_is_seeded_ridden_live_and_won(table, alice, bob, carol):
    async with table.app.store.transaction() as saves:
        statement = "INSERT INTO ratings (guild_id, user_id, rating, wins, losses, draws) VALUES"
        await saves.write(f"{statement} (?, ?, 1100, 1, 0, 0)", table.guild.id, carol.id)
    began = table.now()
    message = await alice.types("tournament", format="knockout")
    bobs, carols = await bob.taps(message, "Join"), await carol.taps(message, "Join")
    assert bobs.private
    assert "3 riders" in message.text
    assert "organiser or an admin" in (await bob.taps(message, "Start")).text
    await table.wait(SECONDS_TO_JOIN + 3)
    assert "You have a bye" in carols.text
    assert "You meet Alice" in bobs.text
    call = table.message(table.public_messages()[-1].id)
    assert call.pinged == {alice.id}

    (guesses,) = (await carol.taps(carols, "Predict")).followups
    await carol.picks(guesses, "Bob")
    alices = await alice.taps(call, "My bout")
    await table.wait(SECONDS_BEFORE_A_ROUND)
    assert "backing Bob" in guesses.text
    first_pass = bobs.frozen()
    await bob.taps(bobs, "Gallop")
    assert "You will gallop" in bobs.text
    assert "You will" not in alices.text
    assert "gallop" not in message.text + str(await alice.exports())
    await table.restart()
    await alice.taps(alices, "Walk")
    assert "too late" in (await bob.taps_outdated(bobs, first_pass, "Trot")).followups[0].text
    for _ in range(2):
        await table.at_once(bob.taps(bobs, "Gallop"), alice.taps(alices, "Walk"))
    assert "Bob beats Alice" in message.text
    assert "Foreseen by Carol" in message.text
    await table.wait(11)
    assert "You are out" in alices.text
    assert "You meet Carol" in bobs.text

    while not saved(table).is_over:
        await table.wait(SECONDS_TO_PICK)
    await table.wait(11)
    assert "is champion" in message.text
    assert "is champion" in carols.text
    assert len(message.pictures) == 2
    assert table.now() - began < 15 * 60
    assert len(table.public_messages()) == 2
    assert table.query("SELECT title FROM titles") == [(602,)]
    assert table.query("SELECT user_id, rating FROM ratings") == [(carol.id, 1100)]
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode is not Mode.TILT])
async def test_the_other_modes_are_picked_live(table, alice, bob, mode):
    table.configure(pictures=False)
    message = await alice.types("tournament", format="knockout", mode=mode.value)
    seats = {bob: await bob.taps(message, "Join"), alice: await alice.taps(message, "Start")}
    await table.wait(SECONDS_BEFORE_A_ROUND)
    while not saved(table).is_over:
        for player, seat in seats.items():
            if "Reckless" in seat.labels:
                await player.taps(seat, "Reckless")
            while seat.menus:
                await player.picks(seat, "")
    assert "is champion" in message.text
    duel = saved(table).bouts[0].duel
    assert len({mode.rules.shown(duel.fight, side) for side in (0, 1)}) == 1
    assert len(table.public_messages()) == 1


async def test_one_that_nobody_joins_lapses(table, alice):
    message = await alice.types("tournament", format="knockout")
    await table.wait(SECONDS_TO_JOIN)
    assert "has lapsed" in message.text
    assert message.labels == []


async def test_neither_a_late_card_nor_a_restart_costs_a_pick(table, alice, bob):
    table.configure(pictures=False)
    message = await alice.types("tournament", format="knockout")
    (alices,) = message.followups
    await alice.taps(alices, "Open my card")
    bobs = await bob.taps(message, "Join")
    await table.wait(SECONDS_TO_JOIN + SECONDS_BEFORE_A_ROUND + 1)
    await bob.taps(bobs, "Gallop")

    def passes():
        return saved(table).bouts[0].duel.exchanges

    with mock.patch.object(live, "edit_message", return_value=Edit.FAILED):
        await alice.taps(alices, "Walk")
        await alice.taps(alices, "Walk")
        await table.wait(SECONDS_TO_PICK + 5)
    assert "You will gallop" in bobs.text
    await table.wait(SECONDS_TO_PICK)
    assert ("Gallop" in bobs.labels, passes()) == (True, 1)

    await table.restart(down_for=4 * 60)
    await table.wait(SECONDS_TO_PICK - 1)
    assert passes() == 1
    await table.wait(2)
    assert passes() == 2
    assert len(table.public_messages()) == 1


@pytest.mark.parametrize("down_for", [HOUR, 7 * DAY])
async def test_after_long_downtime_riders_are_called_and_any_press_redraws_it(
    table, alice, bob, carol, down_for
):
    table.configure(pictures=False)
    table.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    message = await alice.types("tournament", format="knockout")
    for player in (alice, bob, carol):
        await player.taps(message, "Join")
    await table.restart(down_for=down_for)
    await table.wait(60)
    assert table.message(table.public_messages()[-1].id).pinged
    assert "3 riders" in message.text
    (bobs,) = (await bob.taps(message, "Join")).followups
    assert "The semi-finals: starting" in message.text
    await bob.taps(bobs, "Open my card")
    assert "You are seed" in bobs.text
    assert "You are seed" in (await carol.taps(message, "My bout")).text

    await table.wait(SECONDS_TO_JOIN - 50)
    assert "under way" in message.text
    await table.restart(down_for=down_for)
    await table.wait(60)
    assert (saved(table).closed, saved(table).is_under_way) == (1, False)
    await table.wait(HOUR)
    assert "is champion" not in message.text
    await carol.taps(message, "My bout")
    assert "is champion" in message.text
