"""Turns good input into bad, by the same steps for the same seed."""

import codecs

AWKWARD = (
    *" \t\n\r\0\x1a\x1b\x7f\x85\xa0\"'`\\/,;|:=#%$~.-+_()[]{}<>@*?!019eEa",
    *("\r\n", '""', "\x1b[31m", "${HOME}", "1e99", "1.000", "9" * 20, "-0", "nan", "inf", "```"),
    *(
        " for ",
        " with ",
        " to ",
        " on ",
        " the ",
        " of ",
        ", ",
        "[1] ",
        "hundred ",
        "it is ",
        "my ",
    ),
    # Marks that draw nothing, digits that int() may refuse, and letters that grow when folded.
    *"\ufeff\u200b\u200d\u202e\u2028\u0301\ufe0f\u3164\ud800\U0010ffff",
    *"²½①٣\uff11−’“”ßİ\ufb01\ufdfa槍🐉",
)
_RUNS = (*" \r\n\t\"',;(\\#=0a", "a\n", "a ", '"\n', "a='\n")
_ENCODINGS = ("utf-8",) * 8 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def mangled(random, samples, longest):
    text = random.choice(samples)
    for _ in range(random.choice((0, 1, 1, 1, 2, 2, 3, 5, 12))):
        start = random.randint(0, len(text))
        end = start + random.choice((0, 0, 1, 1, 2, 8, 60))
        text = text[:start] + _piece(random, samples, text[start:end]) + text[end:]
    if random.random() < 0.08:
        # A long run of one thing is what shows a reader to be quadratic, or worse.
        at = random.randint(0, len(text))
        piece = random.choice((_piece(random, samples, "") or " ", random.choice(_RUNS)))
        room = random.choice((longest // 50, longest - len(text) - 8, longest - len(text) - 8))
        text = text[:at] + piece * (room // len(piece)) + text[at:]
    return text[:longest]


def saved(random, text):
    """As bytes in some encoding, now and then with a few of them spoilt."""
    data = bytearray(text.encode(random.choice(_ENCODINGS), "replace"))
    if data and random.random() < 0.1:
        at = random.randrange(len(data))
        data[at : at + 1] = random.choice((b"", random.randbytes(3), codecs.BOM_UTF16_LE))
    return bytes(data)


def _piece(random, samples, replaced):
    other = random.choice(samples)
    at = random.randint(0, len(other))
    return random.choice(
        (
            *random.choices(AWKWARD, k=3),
            "".join(random.choices(AWKWARD, k=2)),
            chr(random.randrange(0x3000)),
            other[at : at + random.randint(1, 40)],
            replaced.swapcase(),
            "",
        )
    )
