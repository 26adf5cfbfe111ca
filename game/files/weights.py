"""A weight, as people type one."""

import re
import unicodedata

from game.words import one_line, quoted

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
_MAYBE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_pounds(typed: str) -> float:
    """Reads "2 LBS", "2,5", "1½ pounds" or "8 oz". Raises ValueError with the cause."""
    # Without the space, 1½ would unfold as 11/2.
    spaced = re.sub("[¼-¾⅐-⅞]", r" \g<0>", typed)
    text = one_line(unicodedata.normalize("NFKC", spaced)).casefold().replace("\u2044", "/")
    if found := _WEIGHT.fullmatch(text):
        if _MAYBE_THOUSANDS.fullmatch(found["decimal"] or ""):
            raise ValueError(
                f"{quoted(typed)} could hold decimals or thousands; write it as 2.5 or as 2500"
            )
        for unit, pounds in _POUNDS_IN.items():
            if re.fullmatch(unit, found["unit"]):
                return round(_amount(found) * pounds, 3)
    raise ValueError(f"{quoted(typed)} is not a number of pounds, such as 2.5")


def _amount(found: re.Match[str]) -> float:
    if found["decimal"]:
        return float(found["decimal"].replace(",", "."))
    return int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
