"""How tall the cards are in Chromium. Playwright is imported late, as `make test` lacks it."""

import pytest

from bot.demo.simulation import FIRST_PUZZLE, start_simulation
from tests.support.daily import DAY, perfect_taps

pytestmark = pytest.mark.full

HEIGHT_ONCE_DRAWN = """async card => {
    await Promise.all([...card.querySelectorAll("img")].map(image => image.decode()));
    return card.offsetHeight;
}"""
TAPS = (
    *("Gift shop", "Grab snow globe", "Ticket hall", "Grab colander"),
    *("Lost property", "Grab umbrella", "Map", "Back", "More"),
)


async def test_usual_rooms_the_map_and_the_front_page_of_help_fit_a_phone():
    from bot.demo.browser import PHONE_HEIGHT, visit

    heights = {}
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:
        await visitor.types("look")
        for label in TAPS:
            await visitor.taps(label)
            card = visitor.card.locator("[class*=container]").first
            heights[label] = await card.evaluate(HEIGHT_ONCE_DRAWN)
    assert min(heights.values()) > 200, heights
    assert max(heights.values()) <= PHONE_HEIGHT, heights


async def test_a_sundays_puzzle_fits_a_phone():
    from bot.demo.browser import PHONE_HEIGHT, visit

    heights = []
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:
        await simulation.live.pass_time(6 * DAY)
        await visitor.types("daily")
        for label in perfect_taps(FIRST_PUZZLE + 6)[:8]:
            await visitor.taps(label)
            card = visitor.card.locator("[class*=container]").first
            heights.append(await card.evaluate(HEIGHT_ONCE_DRAWN))
    assert 500 < min(heights) <= max(heights) <= PHONE_HEIGHT, heights


async def test_the_knights_and_the_cards_that_ask_for_a_pick_fit_a_phone():
    from bot.demo.browser import PHONE_HEIGHT, visit

    heights = {}
    async with start_simulation(1) as simulation, visit(simulation.live.url) as visitor:

        async def measure(name):
            card = visitor.card.locator("[class*=container]").first
            heights[name] = await card.evaluate(HEIGHT_ONCE_DRAWN)

        await visitor.types("practice", mode="tilt")
        await measure("knights")
        for mode, pick in (("grand-joust", None), ("tilt", "Walk")):
            await visitor.types("practice", knight="Ulrich", mode=mode)
            await measure(mode)
            if pick:
                await visitor.taps(pick)
                await simulation.live.pass_time(6)
                await visitor.refreshes()
                await measure(f"{mode}, second pick")
    assert min(heights.values()) > 200, heights
    assert max(heights.values()) <= PHONE_HEIGHT, heights
