"""The real process, on a network that repeats and drops things."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.loopback import ready_bot, serve_loopback, until
from tests.support.loopback.payloads import EPHEMERAL, controls, reply, text_of


@pytest.fixture
async def loopback(tmp_path):
    async with serve_loopback() as server, ready_bot(server, tmp_path, "run") as bot:
        yield server
        assert "Traceback" not in bot.output


async def test_a_resumed_session_applies_what_was_missed_and_nothing_twice(loopback):
    await loopback.command(1, "swap", drop=1, grab=1)
    loopback.gateway.drop(overlap=1)
    await loopback.command(2, "go", exit="shed")
    await until(lambda: loopback.gateway.repeated == loopback.gateway.missed == 1)
    assert "[1] a broom" in str(await loopback.command(1, "inventory"))


def reset_the_next_request(loopback, *, after_acting):
    async def reset(request, handler):
        loopback.interfere = None
        response = await handler(request) if after_acting else reply({})
        request.transport.abort()
        return response

    loopback.interfere = reset


@pytest.mark.full
@pytest.mark.parametrize("after_acting", [False, True])
async def test_a_reset_first_response_still_gives_one_public_duel(loopback, after_acting):
    reset_the_next_request(loopback, after_acting=after_acting)
    duel = await loopback.command(1, "duel", opponent=2, mode="joust")
    assert not duel["flags"] & EPHEMERAL
    await until(lambda: len(loopback.messages.by_id) == 2)
    assert "saved" not in str(loopback.messages.by_id), "The other message is the welcome."
    reset_the_next_request(loopback, after_acting=after_acting)
    (accept,) = controls(duel, "accept")
    assert await loopback.press(2, duel, accept["custom_id"]) is duel
    assert controls(duel, "pick")


@pytest.mark.full
async def test_a_deferral_that_arrived_despite_a_reset_is_answered(loopback, tmp_path):
    reset_the_next_request(loopback, after_acting=True)
    with closing(sqlite3.connect(tmp_path / "grue.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        exchange = await loopback.send_command(1, "go", exit="shed")
        await until(lambda: exchange.deferred)
    assert "## Shed" in text_of(await exchange.answer(5))


@pytest.mark.full
@pytest.mark.parametrize("again", ["after a 500", "with news that the party's message is gone"])
async def test_a_card_that_is_sent_again_does_not_undo_a_press_on_it(loopback, again):
    party = await loopback.command(1, "hunt")
    camp = await loopback.tap(1, await loopback.command(1, "hunt"), "hunt-kit")
    await loopback.tap(1, camp, "hunt-set-out")
    await until(lambda: loopback.messages.edits)  # Or that edit would be the one to find it gone.
    is_held = asyncio.Event()

    async def hold_up_the_second_card(request, handler):
        if not (hunt and hunt.token in request.path):
            return await handler(request)
        if hunt.cards:
            is_held.set()
            await asyncio.sleep(0.5)
        response = await handler(request)
        return reply({}, 500) if again == "after a 500" and len(hunt.cards) == 1 else response

    if again != "after a 500":
        loopback.messages.delete(party)
    hunt, loopback.interfere = None, hold_up_the_second_card
    hunt = await loopback.send_command(1, "hunt")
    await until(is_held.is_set)
    await loopback.tap(1, hunt.message, "hunt-stance")
    await until(lambda: len(hunt.cards) == 2)
    assert "Turn 2" in text_of(hunt.message)
