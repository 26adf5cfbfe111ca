"""`grue health`, and the waits that keep Docker from restarting the bot in a loop."""

import asyncio
import os
import sys
import time
from types import SimpleNamespace
from unittest import mock

import pytest

from bot.client import Grue
from bot.errors import Failure
from bot.hosting import serving, stopping
from bot.hosting.health import Pulse, State
from bot.store.locks import as_only_bot
from tests.support.loopback import TOKEN, bot_process, ready_bot, serve_loopback, until
from tests.support.loopback.gateway import Gateway

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def age(file, seconds):
    os.utime(file, (time.time() - seconds,) * 2)


@pytest.mark.full
@needs_signals
async def test_health_follows_the_real_bot_through_a_dead_gateway_and_a_stop(grue, tmp_path):
    pulse, mended, resume = tmp_path / "grue.db-pulse", asyncio.Event(), Gateway._resume

    async def resume_when_mended(*arguments):
        await mended.wait()
        await resume(*arguments)

    async def health_once(state):
        await until(lambda: pulse.read_text() == state)
        run = grue("health")
        return run.status, run.out + run.err

    async with (
        serve_loopback() as loopback,
        ready_bot(loopback, tmp_path, "run", "--supervised") as bot,
    ):
        assert await health_once("connected") == (0, "The bot is connected to Discord.\n")
        with mock.patch.object(Gateway, "_resume", resume_when_mended):
            loopback.gateway.drop()
            status, said = await health_once("cut off")
            assert (status, "lost its connection" in said) == (1, True)
            mended.set()
            assert (await health_once("connected"))[0] == 0
        bot.process.terminate()
        assert await bot.exit_status() == 0
    assert not pulse.exists()
    assert grue("health").err.startswith("No bot is running")


@pytest.mark.full
@needs_signals
async def test_a_supervised_bot_with_a_bad_token_waits_unhealthy_until_stopped(grue, tmp_path):
    async with (
        serve_loopback() as loopback,
        bot_process(loopback, tmp_path, "run", "--supervised", DISCORD_TOKEN="wrong") as bot,
    ):
        await until(lambda: "waiting to be stopped" in bot.output)
        assert (grue("health").status, bot.process.returncode) == (1, None)
        bot.process.terminate()
        assert await bot.exit_status() == 78
    assert "Discord rejected DISCORD_TOKEN" in bot.output


def test_a_bot_that_is_starting_stuck_mute_or_killed_is_unhealthy(grue, tmp_path):
    database, file = tmp_path / "grue.db", tmp_path / "grue.db-pulse"
    with as_only_bot(database):
        assert "has not said how it is" in grue("health").err
        with Pulse(database) as pulse:
            assert "not connected to Discord yet" in grue("health").err
            pulse.beat(State.CONNECTED)
            assert grue("health").status == 0
            for seconds in (100, -100):
                age(file, seconds)
                assert "no sign of life" in grue("health").err
    pulse.beat(State.CONNECTED)
    assert grue("health").status == 1


def test_a_pulse_that_cannot_be_written_is_warned_of_once(tmp_path, caplog):
    with Pulse(tmp_path / "gone" / "grue.db") as pulse:
        pulse.beat(State.CONNECTED)
    assert len(caplog.records) == 1


async def test_every_shard_must_be_connected_and_the_pulse_beats_unprompted(table, monkeypatch):
    monkeypatch.setattr(serving, "SECONDS_BETWEEN_BEATS", 0.001)
    client, beats = Grue(table.app, table.features, shard_count=2), []
    watching = asyncio.create_task(
        serving.watch_gateway(client, SimpleNamespace(beat=beats.append))
    )
    await until(lambda: beats)
    for event, shard, state in (
        ("connect", 0, State.STARTING),
        ("connect", 1, State.CONNECTED),
        ("disconnect", 0, State.CUT_OFF),
        ("resumed", 1, State.CUT_OFF),
        ("connect", 0, State.CONNECTED),
    ):
        await getattr(client, f"on_shard_{event}")(shard)
        beats.clear()
        await until(lambda: len(beats) > 2)
        assert set(beats) == {state}
    watching.cancel()


@pytest.fixture
def waits(monkeypatch):
    """The tenth is interrupted, as by docker compose stop."""
    waits = []

    def sleep(seconds):
        waits.append(seconds)
        if len(waits) == 10:
            raise KeyboardInterrupt

    monkeypatch.setattr(stopping, "time", SimpleNamespace(sleep=sleep))
    return waits


@pytest.mark.parametrize(
    "settings",
    [{}, {"DISCORD_TOKEN": "a b"}, {"DISCORD_TOKEN": TOKEN, "WORLD_PATH": "none.toml"}],
    ids=["no token", "a bad value", "a bad world"],
)
def test_bad_settings_wait_for_good_only_when_supervised(grue, waits, settings):
    assert (grue("run", **settings).status, waits) == (78, [])
    assert (grue("run", "--supervised", **settings).status, len(waits)) == (78, 10)


@pytest.mark.parametrize("error", [Failure("No network."), ValueError("a bug")])
def test_other_failures_cannot_use_up_a_days_logins(grue, waits, error, error_log):
    with mock.patch("bot.hosting.serving.serve", side_effect=error):
        assert grue("run", "--supervised", DISCORD_TOKEN=TOKEN).status == 1
    error_log.take()
    assert 24 * 3600 / sum(waits) < 1000


def test_a_start_after_a_kill_waits_out_the_rest_of_the_pause(grue, waits, tmp_path):
    Pulse(tmp_path / "grue.db").beat(State.CONNECTED)
    with mock.patch("bot.hosting.serving.serve") as serve:
        for seconds in (20, 200):
            age(tmp_path / "grue.db-pulse", seconds)
            grue("run", "--supervised", DISCORD_TOKEN=TOKEN)
    assert (waits, serve.call_count) == ([pytest.approx(100, abs=15)], 2)
