"""Plays the demo in headless Chromium, for the screenshots and the tests."""

import os
import re
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, Response, async_playwright
from playwright.async_api import TimeoutError as PageTimeout

from bot.errors import BadSetup, Failure

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_CHROMIUM = "Chromium was not found: put it on PATH, or set CHROMIUM_PATH to it."
PATIENCE_SECONDS = 20
MOST_TRIES = 5
PHONE_WIDTH, PHONE_HEIGHT = 390, 720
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

    @property
    def form(self) -> Locator:
        return self.page.locator(".modal-dialog")

    def message(self, having: str) -> Locator:
        """The latest with this text, for when a greeting or a private answer has come after it."""
        return self.messages.filter(has_text=having).last

    def button(self, label: str) -> Locator:
        """On the latest message that has such a button. Whole words of its label will do."""
        buttons = self.page.locator(".component-button", has_text=_words(label))
        return self.messages.filter(has=buttons).last.locator(buttons).first

    async def types(self, command: str, **options: str | bool) -> None:
        """As in `types("duel", opponent="Sir Nigel", mode="tilt", even=True)`."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.get_by_role("option").filter(has=self._exactly(f"/{command}")).click()
        for name, value in options.items():
            await self._gives_option(name, str(value))
        async with self._sending("run_command"):
            await self.page.locator("#channel-composer").get_by_role("button", name=SEND).click()

    async def taps(self, label: str) -> None:
        async with self._sending("click"):
            await self.button(label).click()

    async def picks(self, *choices: str, prompt: str = "") -> None:
        """Picks options, players or channels from the latest menu that offers the first of them.

        As on Discord, a menu keeps its choice until its message is edited.
        """
        menus = self.messages.locator(".preview-select").filter(has=self._option(choices[0]))
        menu = menus.filter(has=self.page.get_by_role("combobox", name=prompt or None)).last
        single = await menu.get_attribute("data-maximum") == "1"
        if single and await self._holds(menu, choices[0]):
            raise Failure(f"The menu already holds {choices[0]}, so picking it would send nothing.")
        async with self._sending("select"):
            await self._chooses(menu, *choices)

    async def fills(self, answers: Mapping[str, str]) -> None:
        """Answers the open form's fields, each named by some words of its label."""
        for label, answer in answers.items():
            named = self.page.locator(".control-label", has_text=_words(label))
            field = self.form.locator(".modal-field").filter(has=named).first
            await field.wait_for()
            menu = field.locator(".preview-select")
            if await menu.count():
                await self._chooses(menu, answer)
            else:
                await field.get_by_role("textbox").fill(answer)

    async def submits(self, answers: Mapping[str, str] | None = None) -> None:
        await self.fills(answers or {})
        async with self._sending("modal_submit"):
            await self.form.get_by_role("button", name="Submit").click()

    async def cancels(self) -> None:
        await self.form.get_by_role("button", name="Cancel").click()
        await self.form.wait_for(state="hidden")

    async def becomes(self, player: str) -> None:
        async with self._sending("viewer"):
            await self.page.get_by_label("Viewing as").select_option(label=player)

    async def enters(self, channel: str) -> None:
        async with self._sending("viewer"):
            await self.page.get_by_label("Channel", exact=True).select_option(channel)

    async def skips(self, span: str) -> None:
        """`span` is "hour" or "day"."""
        async with self._sending("refresh"):
            await self.page.get_by_role("button", name=f"Skip 1 {span}").click()

    async def refreshes(self) -> None:
        async with self._sending("refresh"):
            await self.page.locator("#refresh").click()

    async def screenshot(self, path: Path | str) -> None:
        """What the screen holds, without the demo's toolbar."""
        await self.page.mouse.move(0, 0)  # Takes the highlight off the message.
        await self.settles()
        await self.page.locator("#preview-app").screenshot(path=path, animations="disabled")

    async def settles(self) -> None:
        await self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    @asynccontextmanager
    async def _sending(self, kind: str) -> AsyncIterator[None]:
        """Waits until the page has sent such an action, and has drawn the answer."""

        def answers_it(response: Response) -> bool:
            action = response.url.endswith("/api/action") and response.request.post_data_json
            return bool(action and action["kind"] == kind)

        await self.settles()
        async with self.page.expect_response(answers_it) as answer:
            yield
        receipt = await (await answer.value).json()
        if receipt["rejected"]:
            reasons = ", ".join(each["code"] for each in receipt["diagnostics"])
            raise Failure(f"simcord refused the {kind} action: {reasons}.")
        await self.settles()

    async def _gives_option(self, name: str, value: str) -> None:
        field = self.page.locator(f".command-option-input[data-option='{name}']")
        suggestions = self.page.locator(".command-suggestion")
        if not await field.count():
            await self.page.locator(".command-ghost").click()
            await suggestions.filter(has=self._exactly(name)).click()
        await field.click()
        heading = "".join(await self.page.locator(".command-popup-heading").all_text_contents())
        if not heading:
            await field.fill(value)
        elif heading.startswith("OPTIONS MATCHING"):
            # These only suggest, so the text stays as it was typed.
            async with self._sending("autocomplete_command"):
                await field.fill(value)
        else:
            await suggestions.filter(has=self._exactly(value)).click()

    async def _chooses(self, menu: Locator, *choices: str) -> None:
        for choice in choices:
            # A scroll that the page has yet to notice shuts the menu again.
            for tries_left in reversed(range(MOST_TRIES)):
                try:
                    await self._opens(menu)
                    wanted = menu.locator(self._option(choice)).first
                    await wanted.click(timeout=1000 * PATIENCE_SECONDS / MOST_TRIES)
                    break
                except PageTimeout:
                    if not tries_left:
                        raise
        if await menu.locator(".select-apply").count():
            await menu.locator(".select-apply").click()

    async def _opens(self, menu: Locator) -> None:
        trigger = menu.locator(".select-trigger")
        if await trigger.get_attribute("aria-expanded") == "true":
            return
        if await menu.locator(".select-candidate-search").count():
            # A menu of players or channels ignores a choice while it is fetching them.
            async with self._sending("browse_candidates"):
                await trigger.click()
        else:
            await trigger.click()

    async def _holds(self, menu: Locator, choice: str) -> bool:
        option = menu.locator(self._option(choice)).first
        return await option.get_attribute("aria-selected") == "true"

    def _option(self, choice: str) -> Locator:
        label = self.page.locator(".option-label, .entity-name", has_text=_words(choice))
        return self.page.locator(".select-option").filter(has=label)

    def _exactly(self, text: str) -> Locator:
        return self.page.get_by_text(text, exact=True)


def _words(text: str) -> re.Pattern[str]:
    """So that "Back" does not find "Backpack"."""
    return re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)


@asynccontextmanager
async def visit(
    url: str, *, width: int = PHONE_WIDTH, height: int = PHONE_HEIGHT, scale: float = 1
) -> AsyncIterator[Visitor]:
    """The demo's toolbar comes on top of `height`."""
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
            toolbar = await page.locator("#toolbar").evaluate("bar => bar.offsetHeight")
            await page.set_viewport_size({"width": width, "height": height + toolbar})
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
