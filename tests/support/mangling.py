"""Hypothesis strategies that turn good input into bad, and what any refusal must be like."""

import codecs
import time
from contextlib import contextmanager

from hypothesis import strategies as st

from game.errors import MOST_PROBLEMS_SHOWN
from game.words import without_controls

LONGEST_OPTION, LONGEST_FORM_ANSWER, LONGEST_MESSAGE = 6000, 4000, 2000
MOST_CPU_SECONDS = 2
AWKWARD = (
    *" \t\n\r\0\x1a\x1b\x7f\x85\xa0\"'`\\/,;|:=#%$~.-+_()[]{}<>@*?!019eEa",
    *("\r\n", '""', "\x1b[31m", "${HOME}", "1e99", "1.000", "9" * 20, "-0", "nan", "inf", "```"),
    *(" for ", " with ", " to ", " on ", " the ", " of ", ", ", "[1] ", "hundred ", "it is "),
    *("my ", "a\n", "a ", '"\n', "a='\n"),
    # Marks that draw nothing, digits that int() may refuse, and letters that grow when folded.
    *"\ufeff\u200b\u200d\u202e\u2028\u0301\ufe0f\u3164\ud800\U0010ffff",
    *"²½①٣\uff11−’“”ßİ\ufb01\ufdfa槍🐉",
)
_PIECES = st.sampled_from(("", *AWKWARD)) | st.text(max_size=2)
_ENCODINGS = ("utf-8",) * 8 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1251")


@st.composite
def mangled(draw, *samples, longest=LONGEST_OPTION):
    """A sample with a few pieces replaced, and now and then a long run of one piece."""
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from((0, 1, 2, 8, 60)))
        piece = draw(_PIECES | st.sampled_from((text[start:end].swapcase(), text[end:][:40])))
        times = draw(st.sampled_from((1,) * 20 + ((longest - len(text)) // (len(piece) or 1),)))
        text = text[:start] + piece * times + text[end:]
    return text[:longest]


@st.composite
def mangled_files(draw, *samples):
    """As bytes in some encoding, now and then with one of them spoilt."""
    data = draw(mangled(*samples)).encode(draw(st.sampled_from(_ENCODINGS)), "replace")
    at = draw(st.integers(0, len(data)))
    spoilt = (b"", b"\x81\xff", codecs.BOM_UTF16_LE)
    return data[:at] + draw(st.sampled_from((data[at : at + 1],) * 20 + spoilt)) + data[at + 1 :]


def check_message(message):
    text = str(message)
    assert text.strip()
    assert text == without_controls(text)
    assert max(map(len, text.splitlines())) <= LONGEST_MESSAGE
    assert text.count("\n") <= MOST_PROBLEMS_SHOWN


@contextmanager
def in_linear_time():
    """For input so long that a quadratic reader needs many times the limit, on any machine."""
    began = time.thread_time()
    yield
    assert time.thread_time() - began < MOST_CPU_SECONDS
