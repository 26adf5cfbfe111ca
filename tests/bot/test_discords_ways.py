"""The real process, where Discord is harsher than a simulator."""

import asyncio
import sqlite3
import time
from contextlib import closing
from unittest import mock

import pytest

from tests.support.loopback import ready_bot, serve_loopback, until
from tests.support.loopback.clock import Clock
from tests.support.loopback.messages import SEND, THINK
from tests.support.loopback.payloads import controls, media_in, text_of
from tests.support.saves import query

pytestmark = pytest.mark.full


@pytest.fixture
async def loopback():
    async with serve_loopback() as server:
        yield server


@pytest.fixture
async def bot(loopback, tmp_path):
    async with ready_bot(loopback, tmp_path, "run", ROUND_SECONDS="0.1") as bot:
        yield bot
        assert "Traceback" not in bot.output


async def test_a_form_opened_again_shows_the_latest_text(loopback, bot):
    panel = await loopback.command(1, "character")
    await loopback.submit(
        1, panel, await loopback.open_form(1, panel, "character-form"), name="Maud"
    )
    again = await loopback.open_form(1, panel, "character-form")
    await loopback.submit(1, panel, again, type="wizard")
    assert "Maud the wizard" in text_of(panel)
    await loopback.submit(1, panel, again | {"custom_id": "grue:become"}, name="Old")
    assert "You are now Old" in text_of(panel), "A form from the first release still works."


async def test_the_settings_menu_may_be_emptied(loopback, bot):
    with mock.patch("tests.support.loopback.payloads.PERMISSIONS", "32"):
        assert controls(await loopback.command(1, "settings"), "duel-channels")


async def watch_a_duel(loopback):
    """Returns whether each card of it that Discord took had a picture."""
    shown = []
    loopback.messages.on_shown = lambda message: shown.extend(
        [any("attachment_id" in media for media in media_in(message))]
        * ("combat" in text_of(message))
    )
    duel = await loopback.command(1, "duel", opponent=2)
    await loopback.tap(2, duel, "accept")
    await until(lambda: controls(duel, "rematch"))
    assert len(shown) > 4
    return shown


async def test_a_picture_is_kept_through_edits_though_attachments_is_empty(loopback, bot):
    assert all(await watch_a_duel(loopback))
    assert (loopback.messages.pictures.uploads, loopback.rejections) == (2, {})


async def test_three_refusals_in_a_row_to_keep_one_are_the_last(loopback, bot):
    loopback.messages.pictures.keeping = "is refused"
    assert all(await watch_a_duel(loopback) + await watch_a_duel(loopback))
    assert loopback.rejections.total() == 3


async def test_one_that_is_silently_dropped_is_put_back_and_then_always_uploaded(loopback, bot):
    loopback.messages.pictures.keeping = "drops the picture"
    shown = await watch_a_duel(loopback) + await watch_a_duel(loopback)
    assert shown.count(False) == 3


async def test_a_refused_upload_is_not_tried_again_each_round(loopback, bot):
    loopback.messages.pictures.refuses_uploads = True
    assert not any(await watch_a_duel(loopback))
    assert loopback.rejections.total() == 1


@pytest.mark.parametrize("refusal", [(400, 50083), (403, 160005)], ids=["archived", "locked"])
async def test_a_closed_thread_is_left_alone_after_one_refusal(loopback, bot, tmp_path, refusal):
    duel = await loopback.command(1, "duel", opponent=2)
    await loopback.tap(2, duel, "accept")
    loopback.messages.closed_thread = refusal
    put_off = "SELECT 1 FROM jobs WHERE kind = 'live-message' AND due > scheduled + 600"
    await until(lambda: loopback.rejections and query(tmp_path / "grue.db", put_off))
    assert loopback.rejections.total() == 1


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_challenge_pings_once_even_if_it_was_deferred(loopback, bot, tmp_path, deferred):
    with closing(sqlite3.connect(tmp_path / "grue.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        exchange = await loopback.send_command(1, "duel", opponent=2)
        await until(lambda: exchange.deferred or not deferred)
    await until(lambda: "Welcome" in str(loopback.messages.by_id))
    assert loopback.messages.pings == [2]


async def test_time_spent_on_the_way_counts_towards_the_deferral(loopback, bot, tmp_path):
    dispatch = loopback.gateway.dispatch

    async def dispatch_late(*event):
        await asyncio.sleep(1.5)
        await dispatch(*event)

    with (
        closing(sqlite3.connect(tmp_path / "grue.db")) as other,
        mock.patch.object(loopback.gateway, "dispatch", dispatch_late),
    ):
        other.execute("BEGIN IMMEDIATE")
        exchange = await loopback.send_command(1, "look")
        await until(lambda: exchange.response_seconds)
    assert exchange.deferred
    assert "## Yard" in text_of(await exchange.answer())


async def test_a_slow_upload_does_not_hold_up_the_deferral(loopback, bot):
    async def take_uploads_slowly(request, handler):
        if request.content_type != "application/json":
            await request.post()
            await asyncio.sleep(3.2)
        return await handler(request)

    loopback.interfere = take_uploads_slowly
    assert any(media_in(await loopback.command(1, "look")))
    assert loopback.callback_types == [THINK]


async def test_the_commands_are_sent_until_discord_takes_them(loopback, tmp_path):
    loopback.registrations_to_refuse = 3
    hurried = {"LOOPBACK_CLOCK": str(Clock().later(0, speed=50))}
    async with ready_bot(loopback, tmp_path, "run", **hurried) as bot:
        await until(lambda: "The commands are registered" in bot.output)
    assert loopback.registrations == 1


@pytest.mark.parametrize(("wrong_by", "said"), [(-120, "behind"), (120, "ahead of"), (0, None)])
async def test_a_wrong_clock_earns_one_warning_and_hurries_nothing(
    loopback, tmp_path, wrong_by, said
):
    loopback.messages.clock = Clock(time.time(), time.time() - wrong_by)
    async with ready_bot(loopback, tmp_path, "run", PICTURES="off") as bot:
        for _ in range(5):
            await loopback.command(1, "look")
    assert loopback.callback_types == [SEND] * 5
    assert bot.output.count("This computer's clock") == bool(said)
    assert not said or f"about 120 seconds {said} Discord's" in bot.output


async def test_the_same_knight_can_be_chosen_and_fought_twice(loopback, bot):
    lobby = await loopback.command(1, "practice")
    for _ in range(2):
        knights = next(each for each in controls(lobby, "knights") if "options" in each)
        assert await loopback.choose(1, lobby, knights["custom_id"], 1) is lobby
        assert "practice" in text_of(await loopback.tap(1, lobby, "practise"))
