"""Plays the demo in headless Chromium, for the screenshots and the tests."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Locator, Page, async_playwright
from playwright.async_api import TimeoutError as PageTimeout

from bot.errors import BadSetup

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_CHROMIUM = "Chromium was not found: put it on PATH, or set CHROMIUM_PATH to it."
PATIENCE_SECONDS = 20
MOST_TRIES = 5
SEND = re.compile("^(Send|Run)")


class Visitor:
    """Does only what a person at the page could."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def messages(self) -> Locator:
        return self.page.locator(".channel-message")

    @property
    def card(self) -> Locator:
        return self.messages.last

    def button(self, label: str) -> Locator:
        return self.card.get_by_role("button", name=label).first

    async def types(self, command: str) -> None:
        before = await self.messages.count()
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.get_by_role("option", name=f"/{command}").first.click()
        await self.page.locator("#channel-composer").get_by_role("button", name=SEND).click()
        await self.messages.nth(before).wait_for()
        await self.settles()

    async def taps(self, label: str) -> None:
        await self.button(label).click()
        await self.settles()

    async def picks(self, choice: str) -> None:
        menu = self.messages.get_by_role("combobox").last
        wanted = self.page.get_by_role("listbox").get_by_role("option", name=choice).first
        # A scroll that the page has yet to notice shuts the menu again.
        for tries_left in reversed(range(MOST_TRIES)):
            try:
                if await menu.get_attribute("aria-expanded") != "true":
                    await menu.click()
                await wanted.click(timeout=1000 * PATIENCE_SECONDS / MOST_TRIES)
                break
            except PageTimeout:
                if not tries_left:
                    raise
        await self.settles()

    async def refreshes(self) -> None:
        await self.page.get_by_role("button", name="Refresh preview").click()
        await self.settles()

    async def becomes(self, player: str) -> None:
        await self.page.get_by_label("Viewing as").select_option(label=player)
        await self.settles()

    async def settles(self) -> None:
        await self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )


@asynccontextmanager
async def visit(url: str, *, width: int, height: int, scale: float = 1) -> AsyncIterator[Visitor]:
    chromium = _find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-background-networking"]
        )
        try:
            page = await browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            page.set_default_timeout(PATIENCE_SECONDS * 1000)
            await page.goto(url)
            visitor = Visitor(page)
            await visitor.settles()
            yield visitor
        finally:
            await browser.close()


def _find_chromium() -> str:
    chosen = os.environ.get("CHROMIUM_PATH")
    for name in [chosen] if chosen else BROWSERS:
        if found := shutil.which(name):
            return found
    raise BadSetup(NO_CHROMIUM)
