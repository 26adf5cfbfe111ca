"""A weight, as a builder types it."""

import re
import unicodedata

from game.files.columns import MAYBE_THOUSANDS
from game.language.notation import echoed
from game.language.speech import say_as, to_say_as
from game.spelling import is_one_of
from game.words import one_line
from game.world.objections import objecting

_POUNDS_IN = {
    "lbs?|pounds?|": 1,
    "ozs?|ounces?": 1 / 16,
    "kgs?|kilos?|kilograms?": 2.20462,
    "g|grams?": 0.00220462,
}
_WEIGHT = re.compile(
    r"\+?(?:(?P<decimal>[0-9]{1,7}(?:[.,][0-9]{0,6})?|[.,][0-9]{1,6})"
    r"|(?:(?P<whole>[0-9]{1,7}) )?(?P<over>[0-9]{1,2})/(?P<under>[1-9][0-9]?))"
    r" ?(?P<unit>[a-z]*)\.?"
)
_UNITS = {
    # Translators: each "typed unit" lists what a builder may write after a weight, with commas
    # between, as in "Pfund, Pfd". The English words and lb, oz, kg and g always work.
    "lb": to_say_as("typed unit", "pound, pounds"),
    "oz": to_say_as("typed unit", "ounce, ounces"),
    "kg": to_say_as("typed unit", "kilo, kilos, kilogram, kilograms"),
    "g": to_say_as("typed unit", "gram, grams"),
}
_LAST_WORD = re.compile(r"[^\W\d¼-¾⅐-⅞]{2,}(?=\.?\s*$)")


def in_any_language(typed: str) -> str:
    """With its unit's symbol for the reader's own word, so that it is read alike ever after."""

    def symbol(word: re.Match[str]) -> str:
        if any(re.fullmatch(unit, word[0].casefold()) for unit in _POUNDS_IN):
            return word[0]
        return next((unit for unit, words in _UNITS.items() if is_one_of(word[0], words)), word[0])

    return _LAST_WORD.sub(symbol, typed)


def read_pounds(typed: str) -> float:
    """Reads "2 LBS", "2,5", "1½ pounds" or "8 oz". Raises ValueError with the cause."""
    # Without the space, 1½ would unfold as 11/2.
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", typed)
    text = one_line(unicodedata.normalize("NFKC", spaced)).casefold().replace("\u2044", "/")
    if found := _WEIGHT.fullmatch(text):
        if MAYBE_THOUSANDS.fullmatch(found["decimal"] or ""):
            raise objecting(
                lambda: say_as(
                    "objection",
                    "{typed} could hold decimals or thousands; write it as 2.5 or as 2500.",
                    typed=echoed(typed),
                )
            )
        for unit, pounds in _POUNDS_IN.items():
            if re.fullmatch(unit, found["unit"]):
                return round(_amount(found) * pounds, 3)
    # Translators: a decimal comma is understood too, so write the example with your own mark.
    raise objecting(
        lambda: say_as(
            "objection", "{typed} is not a number of pounds, such as 2.5.", typed=echoed(typed)
        )
    )


def _amount(found: re.Match[str]) -> float:
    if found["decimal"]:
        return float(found["decimal"].replace(",", "."))
    return int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
