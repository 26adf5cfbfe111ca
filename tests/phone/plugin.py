"""`pytest --heights` measures every card that the chosen tests send."""

import asyncio
import re
from pathlib import Path

import pytest

from tests.phone.gathering import Gathering, kinds


def pytest_addoption(parser):
    add = parser.getgroup("cards on a phone").addoption
    add("--heights", action="store_true", help="print the tallest card of each kind")
    add("--every-kind", action="store_true", help="also fail if a kind of card was never sent")
    add("--shots", type=Path, metavar="FOLDER", help="save the tallest card of each kind there")
    add("--kinds", default="", metavar="REGEX", help="measure only these kinds")


def pytest_configure(config):
    if config.option.heights or config.option.every_kind or config.option.shots:
        config.pluginmanager.register(Heights(config))


class Heights:
    def __init__(self, config):
        self.config, self.gathering, self.report = config, Gathering(), []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        if item.get_closest_marker("outsize"):
            return (yield)
        with self.gathering.during(item.name):
            return (yield)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        cards, pictures = node.workeroutput["gathered"]
        self.gathering.pictures |= pictures
        for card, (its_kinds, test) in cards.items():
            self.gathering.add(card, its_kinds, test)

    def pytest_sessionfinish(self, session):
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["gathered"] = (self.gathering.cards, self.gathering.pictures)
            return
        from bot.demo.browser import PHONE_HEIGHT

        measured = asyncio.run(self._measure())
        for kind, heights in sorted(measured.items(), key=lambda each: each[1][0][0]):
            height, _, test = heights[0]
            self.report.append(f"{height:5} px  {kind}  ({test})")
            over = {test: tall for tall, _, test in reversed(heights) if tall > PHONE_HEIGHT}
            self.report += [f"          TOO TALL: {tall} in {test}" for test, tall in over.items()]
            if over:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
        if self.config.option.every_kind:
            for kind in sorted(filter(self._is_chosen, set(kinds().values()) - set(measured))):
                self.report.append(f"NEVER SENT: {kind}")
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        terminalreporter.section("the tallest card of each kind")
        terminalreporter.line("\n".join(self.report))

    def _is_chosen(self, kind):
        return re.search(self.config.option.kinds, kind)

    async def _measure(self):
        """The height, JSON and test of each kind's cards, tallest first."""
        from tests.phone.measuring import open_ruler

        sent = self.gathering.cards
        chosen = [card for card in sent if any(map(self._is_chosen, sent[card][0]))]
        measured = {}
        async with open_ruler(self.gathering.pictures) as ruler:
            heights = await ruler.heights(chosen)
            for height, card in sorted(zip(heights, chosen, strict=True), reverse=True):
                its_kinds, test = sent[card]
                for kind in filter(self._is_chosen, its_kinds):
                    measured.setdefault(kind, []).append((height, card, test))
            if folder := self.config.option.shots:
                for kind, ((_, card, _), *_) in measured.items():
                    await ruler.photograph(card, folder / f"{kind}.png")
        return measured
