"""The real process, on a network that repeats and drops things."""

import pytest

from tests.support.loopback import ready_bot, serve_loopback, until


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
