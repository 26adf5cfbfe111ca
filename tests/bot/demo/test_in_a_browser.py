"""The demo in Chromium. Playwright is imported late, so that `make test` does without it."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bot.demo.simulation import PLAYERS, start_simulation
from game.duels.model import SECONDS_TO_ANSWER
from tests.support import ROOT

pytestmark = pytest.mark.full


@pytest.fixture
def visit():
    from bot.demo.browser import visit

    return lambda url: visit(url, width=1100, height=900)


@pytest.fixture
def demo(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser", "--seed", "1"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            url = next((line.strip() for line in process.stdout if "http://" in line), None)
            assert url, process.stderr.read()
            yield SimpleNamespace(process=process, url=url)
        finally:
            process.kill()


def ending(demo):
    _, errors = demo.process.communicate(timeout=15)
    return demo.process.returncode, errors


async def picture_width(visitor):
    await visitor.settles()
    picture = visitor.card.locator("img.gallery-image")
    return await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")


async def test_a_visitor_explores_and_watches_a_duel_to_its_end(demo, visit, tmp_path):
    assert demo.url.startswith("http://127.0.0.1:")
    async with visit(demo.url) as visitor:
        await visitor.types("look")
        assert await picture_width(visitor) > 300
        await visitor.taps("Grab baguette")
        assert "You grab" in await visitor.card.inner_text()

        await visitor.types("duel")
        await visitor.becomes(PLAYERS[1])
        assert await visitor.messages.count() == 1, "the other player's room is private"
        await visitor.taps("Accept")
        rounds_seen = set()
        async with asyncio.timeout(40):
            while "Rematch" not in (text := await visitor.card.inner_text()):
                rounds_seen.update(re.findall(r"Round (\d+)", text)[-1:])
                await asyncio.sleep(0.2)
        assert len(rounds_seen) >= 3
        assert "🏆" in text
        assert await picture_width(visitor) > 300

        os.killpg(demo.process.pid, signal.SIGINT)  # Ctrl-C reaches the whole group.
        assert ending(demo) == (0, "")
    assert list(tmp_path.iterdir()) == []


def test_sigterm_ends_the_demo_and_throws_its_database_away(demo, tmp_path):
    assert list(tmp_path.glob("*/grue.db"))
    demo.process.terminate()
    assert ending(demo) == (0, "")
    assert list(tmp_path.iterdir()) == []


async def test_a_deadline_passes_without_a_refresh(visit):
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:
        await visitor.types("duel")
        await simulation.live.pass_time(SECONDS_TO_ANSWER + 1)
        await visitor.page.get_by_role("button", name="Challenge again").wait_for()
        assert "has lapsed" in await visitor.messages.first.inner_text()


@pytest.mark.parametrize(("seconds_behind", "counts"), [(2, True), (60, False)])
async def test_a_late_tap_counts_only_if_its_button_is_still_there(visit, seconds_behind, counts):
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:
        await visitor.types("duel")
        await visitor.becomes(PLAYERS[1])
        await visitor.taps("Accept")

        async def delay(route):
            await simulation.live.pass_time(seconds_behind)
            await route.continue_()

        await visitor.page.route("**/api/action", delay, times=1)
        async with visitor.page.expect_response("**/api/action") as answer:
            await visitor.button("Show result").click()
        assert (await (await answer.value).json())["rejected"] is not counts
