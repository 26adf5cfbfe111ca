"""`pytest --heights` measures every card that the chosen tests send, in any `--language`."""

import asyncio
import re
from contextlib import nullcontext
from pathlib import Path

import pytest

from game.language.catalogues import ENGLISH, shipped
from tests.phone.gathering import Gathering, kinds
from tests.phone.proofreading import Proofreader
from tests.phone.pseudo import PSEUDO, name_of


def pytest_addoption(parser):
    add = parser.getgroup("cards on a phone").addoption
    add("--heights", action="store_true", help="print the tallest card of each kind")
    add("--every-kind", action="store_true", help="also fail if a kind of card was never sent")
    add("--shots", type=Path, metavar="FOLDER", help="save the tallest card of each kind there")
    add("--kinds", default="", metavar="REGEX", help="measure only these kinds")
    add("--language", choices=[*shipped(), "pseudo", "all"], help="draw the cards in this one")


def pytest_configure(config):
    option = config.option
    if option.heights or option.every_kind or option.shots or option.language:
        config.pluginmanager.register(Heights(config))


class Heights:
    def __init__(self, config):
        self.config, self.gathering = config, Gathering()
        self.report, self.failures = [], []
        chosen = config.option.language or ENGLISH
        self.languages = {"all": [*shipped(), PSEUDO], "pseudo": [PSEUDO]}.get(chosen, [chosen])
        self.others = [code for code in self.languages if code != ENGLISH]
        self.proofreader = Proofreader(self.others, self.gathering)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        with (
            self.gathering.during(item.name, is_measured=not item.get_closest_marker("outsize")),
            self.proofreader.during(item) if self.others else nullcontext(),
        ):
            return (yield)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node):
        cards, pictures, faults = node.workeroutput["gathered"]
        self.gathering.pictures |= pictures
        self.proofreader.faults |= faults
        for card, (its_kinds, test) in cards.items():
            self.gathering.add(card, its_kinds, test)

    def pytest_sessionfinish(self, session):
        sent, faults = self.gathering.cards, self.proofreader.faults
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput["gathered"] = (sent, self.gathering.pictures, faults)
            return
        if codes := [code for code in self.languages if code != PSEUDO]:
            asyncio.run(self._measure(codes))
        for code in self.languages if self.config.option.every_kind else ():
            seen = (kind for (its, _), (found, _) in sent.items() if its == code for kind in found)
            unseen = filter(self._is_chosen, set(kinds().values()).difference(seen))
            self.failures += [f"{name_of(code)}: NEVER SENT: {kind}" for kind in sorted(unseen)]
        for fault, (test, text) in sorted(faults.items()):
            self.failures.append(f"{fault}  ({test})\n      {text}")
        if self.failures:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        for title, lines in ("the tallest cards", self.report), ("faults in cards", self.failures):
            if lines:
                terminalreporter.section(title)
                terminalreporter.line("\n".join(lines))

    def _is_chosen(self, kind):
        return re.search(self.config.option.kinds, kind)

    async def _measure(self, codes):
        from bot.demo.browser import PHONE_HEIGHT
        from tests.phone.measuring import open_ruler

        async with open_ruler(self.gathering.pictures) as ruler:
            for code in codes:
                ruler.language = code
                for kind, heights in (await self._by_kind(ruler, code)).items():
                    height, card, test = heights[0]
                    self.report.append(f"{code}: {height:5} px  {kind}  ({test})")
                    over = {test: px for px, _, test in reversed(heights) if px > PHONE_HEIGHT}
                    for test, px in over.items():
                        self.failures.append(f"{code}: TOO TALL: {px} px  {kind}  ({test})")
                    if folder := self.config.option.shots:
                        name = f"{code}.{kind}.png".removeprefix(f"{ENGLISH}.")
                        await ruler.photograph(card, folder / name)

    async def _by_kind(self, ruler, code):
        """The height, JSON and test of each kind's cards, tallest first."""
        sent = {card: found for (its, card), found in self.gathering.cards.items() if its == code}
        chosen = [card for card in sent if any(map(self._is_chosen, sent[card][0]))]
        heights, measured = await ruler.heights(chosen), {}
        for height, card in sorted(zip(heights, chosen, strict=True), reverse=True):
            its_kinds, test = sent[card]
            for kind in filter(self._is_chosen, its_kinds):
                measured.setdefault(kind, []).append((height, card, test))
        return measured
