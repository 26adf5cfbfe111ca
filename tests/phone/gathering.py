"""Keeps every card that the bot sends, with the names of the functions that built it."""

import ast
import json
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from unittest import mock

from bot.core import inbox
from bot.ui import cards
from bot.ui.rendering import render
from game.language.catalogues import ENGLISH
from game.language.speech import speaking
from tests.support import ROOT

MAKERS = {"card", "note"}
SCROLL_WITHOUT_A_PICTURE = {"daily.cards.run.run_card", "daily.actions.open_today"}
"""A puzzle in words cannot be planned a page at a time, so it is shown whole."""
PLACEHOLDER = "note('…')"
"""It is deleted as soon as it is sent."""


@cache
def kinds():
    """Each function that calls `card` or `note`, or is named as a card, by its file and name."""
    found = {}
    for path in (ROOT / "bot").rglob("*.py"):
        if path == Path(cards.__file__):
            continue
        module = ".".join(path.relative_to(ROOT / "bot").with_suffix("").parts)
        for top in ast.parse(path.read_text("utf-8")).body:
            is_class = isinstance(top, ast.ClassDef)
            for function in filter(_builds_a_card, top.body if is_class else [top]):
                name = f"{top.name}.{function.name}" if is_class else function.name
                found[str(path), name] = f"{module.removeprefix('features.')}.{name}"
    return found


def _builds_a_card(function):
    if not isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
        return False
    calls = (
        node.func
        for node in ast.walk(function)
        if isinstance(node, ast.Call) and ast.unparse(node) != PLACEHOLDER
    )
    returns_one = function.returns and ast.unparse(function.returns) == "Card"
    return (returns_one and function.name.endswith("_card")) or any(
        isinstance(called, ast.Name) and called.id in MAKERS for called in calls
    )


class Gathering:
    def __init__(self):
        self.cards = {}
        """By language and JSON: each card's kinds, and the first test that sent it."""
        self.pictures = {}
        self._diversion = None

    @contextmanager
    def diverted(self, into):
        self._diversion = into
        try:
            yield
        finally:
            self._diversion = None

    @contextmanager
    def during(self, test, *, is_measured=True):
        self._test, self.is_measured = test, is_measured
        make, with_footer = cards.Card.__init__, inbox.with_footer

        def signed(card, *fields, **named):
            make(card, *fields, **named)
            vars(card)["kinds"] = _kinds_at_work(sys._getframe(1))

        async def noted(panel, card):
            shown = await with_footer(panel, card)
            vars(card)["lacks_footer"] = panel.has_footer and shown is card
            return shown

        def kept(card, pictures, *more):
            if self._diversion is None:
                self.keep(ENGLISH, card, pictures, *more)
            else:
                self._diversion.append((card, pictures, *more))
            return render(card, pictures, *more)

        with ExitStack() as patches:
            patches.enter_context(mock.patch.object(cards.Card, "__init__", signed))
            patches.enter_context(mock.patch.object(inbox, "with_footer", noted))
            for name, module in list(sys.modules.items()):
                if name.startswith("bot.") and vars(module).get("render") is render:
                    patches.enter_context(mock.patch.object(module, "render", kept))
            yield

    def keep(self, language, card, pictures, *more):
        """As it would be with things waiting."""
        its_kinds = vars(card).get("kinds", set())
        if self.is_measured and (pictures or not SCROLL_WITHOUT_A_PICTURE & its_kinds):
            with speaking(card.language):
                foot = inbox.footer(12) if vars(card).get("lacks_footer") else None
            view = render(cards.Card(card.colour, (*card.parts, foot)), pictures, *more)
            self.add((language, json.dumps(view.to_components()[0])), its_kinds, self._test)
            self.pictures |= {each.filename: each.png for each in (pictures or {}).values()}

    def add(self, card, kinds, test):
        self.cards.setdefault(card, (set(), test))[0].update(kinds)


def _kinds_at_work(frame):
    """A card that is made from another, as by adding a footer, is of the same kinds."""
    older = (value for value in frame.f_locals.values() if isinstance(value, cards.Card))
    found = {kind for card in older for kind in getattr(card, "kinds", ())}
    while frame:
        name = frame.f_code.co_qualname.partition(".<locals>")[0]
        kind = kinds().get((frame.f_code.co_filename, name))
        if kind and (not found or kind.endswith("_card")):
            found.add(kind)
        frame = frame.f_back
    return found
