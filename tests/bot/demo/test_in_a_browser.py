"""The demo in Chromium. Playwright is imported late, so that `make test` does without it."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.demo.head_start import give_a_head_start
from bot.demo.simulation import CHANNELS, PLAYERS, start_simulation
from bot.errors import Failure
from tests.support import ROOT

pytestmark = pytest.mark.full

DORIS, NIGEL, PIP = PLAYERS
TAVERN, TILTYARD = CHANNELS


@pytest.fixture
def visit():
    from bot.demo.browser import visit

    return visit


@pytest.fixture
async def simulation():
    async with start_simulation(1) as simulation:
        yield simulation


@pytest.fixture
async def visitor(simulation, visit):
    """On a phone, with a clock that moves only when told to."""
    async with visit(simulation.live.url) as visitor:
        errors = []
        visitor.page.on("pageerror", lambda error: errors.append(error))
        yield visitor
        assert errors == []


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
    async with visit(demo.url, width=1100, height=900) as visitor:
        await visitor.types("look")
        assert await picture_width(visitor) > 300
        await visitor.taps("Grab baguette")
        assert "You grab" in await visitor.card.inner_text()

        await visitor.types("duel")
        await visitor.becomes(NIGEL)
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


async def test_countdowns_and_deadlines_follow_the_clock(simulation, visitor):
    async def clock():
        return " ".join((await visitor.page.locator(".demo-clock-face").inner_text()).split())

    assert await clock() == "Mon 9:00 AM"
    await visitor.types("duel")
    await visitor.message("in 2 days").wait_for()
    await visitor.skips("hour")
    await visitor.skips("day")
    assert await clock() == "Tue 10:00 AM"
    assert await visitor.message("in 23 hours").count() == 1
    await simulation.live.pass_time(23 * 3600 - 30)
    await visitor.message("in 30 seconds").wait_for()
    await simulation.live.pass_time(0.9)  # Too little for simcord to draw the page again.
    await visitor.message("in 29 seconds").wait_for()
    await simulation.live.pass_time(30)
    await visitor.message("has lapsed").wait_for()


@pytest.mark.parametrize(("seconds_behind", "counts"), [(2, True), (60, False)])
async def test_a_late_tap_counts_only_if_its_button_is_still_there(
    simulation, visitor, seconds_behind, counts
):
    await visitor.types("duel")
    await visitor.becomes(NIGEL)
    await visitor.taps("Accept")

    async def delay(route):
        await simulation.live.pass_time(seconds_behind)
        await route.continue_()

    await visitor.page.route("**/api/action", delay, times=1)
    async with visitor.page.expect_response("**/api/action") as answer:
        await visitor.button("Show result").click()
    assert (await (await answer.value).json())["rejected"] is not counts


async def test_a_menu_forgets_its_choice_when_its_message_is_edited(visitor):
    await visitor.types("swap", grab="colander")
    await visitor.types("swap")
    await visitor.picks("[1]")
    await visitor.picks("[1]")
    assert "You grab" in await visitor.card.inner_text()

    await visitor.types("help")
    await visitor.taps("Duel")
    await visitor.picks("The tilt")
    with pytest.raises(Failure, match="already holds The tilt"):
        await visitor.picks("The tilt")
    await visitor.picks(PIP)
    await visitor.taps("Challenge")
    assert f"@{PIP}" in await visitor.message("Decline").inner_text()


async def test_each_channel_has_its_own_messages_and_the_owner_rules_them(visitor):
    await visitor.types("settings")
    await visitor.picks(TILTYARD)
    await visitor.types("duel")
    assert f"#{TILTYARD}" in await visitor.card.inner_text()

    await visitor.enters(TILTYARD)
    assert await visitor.messages.count() == 0
    await visitor.types("duel", opponent=PIP, mode="tilt", even=True)
    challenge = await visitor.message("Decline").inner_text()
    assert all(part in challenge for part in (f"@{PIP}", "The tilt", "Spend your stamina"))
    await visitor.becomes(PIP)
    await visitor.taps("Accept")
    await visitor.button("Gallop").wait_for()

    await visitor.enters(TAVERN)
    assert await visitor.page.locator("#channel-name").inner_text() == TAVERN
    assert await visitor.messages.count() == 0


async def test_the_keeper_alone_approves_what_a_player_has_made(visitor):
    await visitor.becomes(PIP)
    await visitor.types("create")
    await visitor.taps("Treasure")
    await visitor.submits({"Name": "a jar of wasps", "Description": "Do not open."})
    await visitor.taps("Submit")
    await visitor.types("review")
    assert "for the world's keepers" in await visitor.card.inner_text()

    await visitor.becomes(DORIS)
    await visitor.types("review")
    await visitor.picks("jar of wasps")
    await visitor.taps("Approve")
    await visitor.becomes(PIP)
    await visitor.types("create")
    assert "In the world" in await visitor.card.inner_text()


async def test_a_phone_has_room_for_typed_options_and_forms(visitor, tmp_path):
    await visitor.types("look")
    await visitor.page.locator("#channel-timeline").evaluate("it => it.scrollTop = 0")
    await visitor.types("swap", drop="1", grab="baguette")
    assert "You grab" in await visitor.card.inner_text()
    shown = await visitor.page.evaluate("simcordPreview.visibleMessageIds")
    assert await visitor.card.get_attribute("data-message-id") in shown

    await visitor.types("character")
    await visitor.taps("Change")
    await visitor.cancels()
    await visitor.taps("Change")
    await visitor.submits({"Name": "Maud", "Pronoun": "her"})
    await visitor.taps("Change")
    assert await visitor.form.get_by_role("textbox").first.input_value() == "Maud"
    assert await visitor.form.get_by_role("combobox").inner_text() == "her"

    await visitor.screenshot(tmp_path / "phone.png")
    with Image.open(tmp_path / "phone.png") as shot:
        assert shot.size == (390, 720)


async def test_a_reminder_is_read_in_the_dms_and_leads_back_to_the_server(visitor):
    await visitor.types("today")
    await visitor.taps("Remind me")
    await visitor.taps("Say where")
    await visitor.submits({"city": "London"})
    await visitor.picks("10:00")
    await visitor.becomes(NIGEL)
    await visitor.types("duel", opponent=DORIS)
    await visitor.skips("hour")
    await visitor.enters("DMs")
    assert await visitor.messages.count() == 0
    await visitor.becomes(DORIS)
    assert NIGEL in await visitor.card.inner_text()
    await visitor.page.get_by_role("link", name="Play in The Round Table").click()
    await visitor.message("gauntlet").wait_for()
    await visitor.enters("DMs")
    await visitor.taps("Stop reminders")
    assert "Reminders are off" in await visitor.card.inner_text()


async def test_a_visitor_finds_a_friends_note_leaves_one_and_is_helped(simulation, visitor):
    await give_a_head_start(simulation)
    await visitor.types("look")
    for label in ("Gift shop", "New note"):
        await visitor.taps(label)
    assert "We are even." in await visitor.card.inner_text()
    await visitor.taps("Leave a note")
    await visitor.submits({"Your note": "Quack.", "For one friend": PIP})
    assert f"only {PIP} will find it" in await visitor.card.inner_text()

    await visitor.types("hint", question="turnstile")
    await visitor.taps("Ask a friend")
    await visitor.becomes(PIP)
    await visitor.types("today")
    for label in ("Questions", "Answer"):
        await visitor.taps(label)
    await visitor.submits({"Your answer": "Ask the pigeon."})
    await visitor.becomes(DORIS)
    await visitor.types("today")
    await visitor.taps("Read answer")
    assert "Ask the pigeon." in await visitor.card.inner_text()
