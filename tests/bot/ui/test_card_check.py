"""The check that every card in the tests goes through."""

import pytest

from bot.ui.cards import Colour, card, note, row
from bot.ui.controls import Press, button
from bot.ui.markup import mention
from bot.ui.rendering import render
from tests.support.cards import nameless_mentions, refusals


def with_emoji(text):
    return note("Well?", row(button("Go", Press("look", ()), emoji=text)))


@pytest.mark.parametrize(
    ("shown", "fault"),
    [
        (card(Colour.QUIET, None), "an empty container"),
        (card(Colour.QUIET, " "), "an empty text"),
        *((with_emoji(text), "no real emoji") for text in ("✓", "★", "⚔️⚔️", "🏻")),
        (card(Colour.QUIET, "Bar <@1>?"), "a mention with no name"),
        (card(Colour.QUIET, f"Bar {mention(1, 'Sam')}?"), None),
        (with_emoji("⚔️"), None),
    ],
)
def test_what_simcord_lets_through_is_caught(shown, fault):
    payload = {"components": render(shown, None).to_components()}
    found = [*refusals(payload), *nameless_mentions(payload)]
    assert [each.partition(":")[0] for each in found] == [fault] * bool(fault)
