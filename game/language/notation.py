"""Weights and quotations, as the reader's language writes them."""

import re
from functools import lru_cache

from game.language.grammar import Language
from game.language.speech import language, say, say_as, shown, spoken
from game.words import quoted


def pounds(weight: float) -> str:
    return _pounds(weight, language(spoken()))


@lru_cache(maxsize=256)
def _pounds(weight: float, _: Language) -> str:
    """Every room's card has several."""
    # Translators: a weight in pounds. The number always has decimals, as in 1.0.
    return say("{weight} lbs", weight=_figure(weight))


def pounds_out_of(weight: float, limit: float) -> str:
    # Translators: what a backpack weighs, and the most that it can, in pounds.
    return say("{weight} of {limit} lbs", weight=_figure(weight), limit=_figure(limit))


def _figure(weight: float) -> str:
    """At least one decimal, and more only when they matter: 0.0, 0.25."""
    decimals = len(f"{weight:.3f}".rstrip("0").partition(".")[2])
    return shown(weight, f".{decimals or 1}f")


def echoed(typed: str) -> str:
    """What a player typed, safe and short enough to repeat back to them."""
    # Translators: your language's quotation marks, round what the player has typed.
    return say_as("typed words", '"{words}"', words=quoted(typed)[1:-1])


def in_quotes(phrase: str) -> str:
    """With one pair of quotation marks, whether or not it came with its own."""
    if already := re.fullmatch(r"[\"“„«]([^\"“”„«»]+)[\"”“»]", phrase):
        phrase = already[1]
    elif re.search(r"^[\"“„]|[\"”]$", phrase):
        phrase = re.sub(r"[\"“”„]", "'", phrase)
    # Translators: your language's quotation marks, round what somebody says.
    return say_as("quotation", "“{words}”", words=phrase)
