"""How a fight's cards are laid out in Chromium, which `make test` lacks."""

import pytest

from bot.demo.simulation import start_simulation
from tests.bot.demo.test_fitting_a_phone import HEIGHT_ONCE_DRAWN

pytestmark = pytest.mark.full


async def test_a_fight_and_the_page_that_explains_it_fit_a_phone_with_no_button_left_over():
    from bot.demo.browser import PHONE_HEIGHT, visit

    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:

        async def fits(*rows):
            card = visitor.card.locator("[class*=container]").first
            assert 200 < await card.evaluate(HEIGHT_ONCE_DRAWN) <= PHONE_HEIGHT
            for labels in rows:
                tops = [(await visitor.button(label).bounding_box())["y"] for label in labels]
                assert len(set(tops)) == 1, labels

        await visitor.types("look")
        await visitor.taps("Grab baguette")
        await fits(("Map", "Hints", "Share", "More"))
        for label in ("Fight Kevin", "Blow by blow", "Precise"):
            await visitor.taps(label)
        await fits(("Reckless", "Guarded", "Precise"), ("Run", "Fight it out"))
        await visitor.types("help")
        await visitor.picks("🧭 Exploring")
        await fits()
