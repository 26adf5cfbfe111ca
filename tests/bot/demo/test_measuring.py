"""The measuring of cards itself. Playwright is imported late, as `make test` lacks it."""

import subprocess
import sys

import pytest

from bot.demo.simulation import start_simulation
from bot.ui.heights import FOOTER
from tests.phone.gathering import Gathering
from tests.support import ROOT

pytestmark = pytest.mark.full

HEIGHT_ONCE_DRAWN = """async card => {
    await Promise.all([...card.querySelectorAll("img")].map(image => image.decode()));
    return card.offsetHeight;
}"""


async def test_a_card_measures_what_it_does_in_the_demo_with_a_footer_added():
    from bot.demo.browser import visit
    from tests.phone.measuring import open_ruler

    gathering = Gathering()
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:
        await visitor.becomes("Sir Nigel")
        with gathering.during("the first look"):
            await visitor.types("look")
        seen = await visitor.card.locator(".component-container").evaluate(HEIGHT_ONCE_DRAWN)
        tops = [(await visitor.button(label).bounding_box())["y"] for label in ("More", "Today")]
    async with open_ruler(gathering.pictures) as ruler:
        assert await ruler.heights([card for _, card in gathering.cards]) == [seen + FOOTER]
    assert tops[0] == tops[1]


def test_a_kind_that_was_never_sent_fails_the_run():
    one = "tests/bot/features/exploring/test_panel.py", "-k", "first_visit"
    command = [sys.executable, "-m", "pytest", "--every-kind", *one]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert "px  exploring.cards.room.room_card" in run.stdout
    assert "NEVER SENT: exploring.cards.maps.map_card" in run.stdout
