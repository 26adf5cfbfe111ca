"""The shape in which whatever happens to an explorer is told."""

from typing import NamedTuple


class Remark(NamedTuple):
    icon: str
    headline: str
    detail: str = ""
