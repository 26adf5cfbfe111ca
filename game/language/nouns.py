"""Names that carry their own grammar, so that a sentence can bend them without guessing."""

import re
import sys
from collections.abc import Callable, Mapping

_FORM = re.compile(r" \| (\w+)=")
_NO_FORMS: Mapping[str, str] = {}


class Noun(str):
    """A name in a language whose grammar is data. It reads as its plain form."""

    __slots__ = ("forms",)  # A language has thousands.

    forms: Mapping[str, str]
    """Such as its gender, or itself in another case. Each language chooses which it needs."""

    def __new__(cls, plain: str, forms: Mapping[str, str] | None = None) -> "Noun":
        noun = super().__new__(cls, plain)
        noun.forms = forms or _NO_FORMS
        return noun


def with_forms(written: str) -> str:
    """Reads `ein Hut | gender=m | acc=einen Hut`. Text without forms stays as it is."""
    plain, *rest = _FORM.split(written)
    forms = dict(zip(map(sys.intern, rest[::2]), rest[1::2], strict=True))
    return Noun(plain, forms) if forms else plain


def in_every_form(change: Callable[..., str], *names: str) -> str:
    """What `change` makes of the names, which can still be bent as the names could."""
    if not any(isinstance(name, Noun) for name in names):
        return change(*names)
    known = [getattr(name, "forms", {}) for name in names]
    forms = {
        form: change(*(own.get(form, name) for own, name in zip(known, names, strict=True)))
        for form in set[str]().union(*known) - {"gender"}
    }
    if len(names) == 1 and "gender" in known[0]:
        forms["gender"] = known[0]["gender"]
    return Noun(change(*names), forms)
