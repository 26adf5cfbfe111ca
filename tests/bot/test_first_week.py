"""A first week uses the words in the players' manual, and none of those that they replaced."""

import re

import pytest

from tests.support import ROOT, daily, duelling, hunting, news, tournaments
from tests.support.channels import watching

RETIRED = re.compile(
    r"\b(bouts?|pass(es)? \d|(\d|one|each|this) pass(es)?|exchanges?(?! a look| for)|stances?"
    r"|(first|this|that|your|later|other) run|(un)?ranked|unrated|void|ladder|riders?|the field"
    r"|the news|editions?|seats?|marks:|(first|second|third) mark|party|camp|in hand"
    r"|the match|you have the edge)\b",
    re.IGNORECASE,
)
SHOWN = {"content", "label", "placeholder", "description"}


def texts_in(payload):
    """Pictures' alt text is a `description`, as is that of an option or a command."""
    if isinstance(payload, dict):
        yield from (payload[key] for key in SHOWN if isinstance(payload.get(key), str))
        payload = list(payload.values())
    for each in payload if isinstance(payload, list) else ():
        yield from texts_in(each)


async def explore(table, alice):
    await alice.types("look")
    await alice.types("swap", drop="1", grab="1")
    for command in ("inventory", "map", "today", "help", "profile", "privacy"):
        await alice.types(command)


async def solve_the_puzzle(table, alice):
    await alice.taps(await alice.types("daily"), "Rules")
    panel = await daily.solve(alice, 8)
    await alice.taps(panel, "Share")
    await alice.taps(panel, "Board")
    await alice.types("daily", number=7)


async def hunt(table, alice):
    panel = await hunting.camp_from(alice, await alice.types("hunt"))
    await hunting.set_out(alice, panel)
    await hunting.fight(alice, panel)
    await alice.taps(panel, "Notes")


async def ride_in_a_league(table, alice):
    message = await tournaments.under_way(alice, table.bob)
    await alice.taps(await tournaments.seal(alice, "Gallop"), "Rules")
    await tournaments.next_round(table)
    await alice.taps(message, "Predict")
    await alice.taps(await alice.types("tournament"), "Study rival")


async def duel(table, alice):
    combat = await duelling.accepted(alice, table.bob)
    await table.wait(30)
    await alice.taps(combat, "Full log")
    tilt = await duelling.accepted(alice, table.bob, "tilt")
    await alice.taps(tilt, "Rules")
    await duelling.play_out(tilt, alice, table.bob)
    await alice.taps(tilt, "Analysis")
    for command in ("duels", "practice", "leaderboard"):
        await alice.types(command)


async def first_week(table):
    """All the text that is sent, and the commands' descriptions."""
    tree = table.bot.tree
    seen = list(texts_in([command.to_dict(tree) for command in tree.get_commands()]))
    with watching(lambda method, path, body, files: seen.extend(texts_in(body))):
        await daily.skip_to(table, 8)
        await news.invite(table)
        for step in (explore, solve_the_puzzle, hunt, ride_in_a_league, duel):
            await step(table, table.alice)
            await table.bob.types("today")
        assert await news.next_edition(table)
    return "\n".join(seen)


@pytest.mark.full
async def test_a_first_week_has_no_retired_word_and_every_word_of_the_manuals(table):
    text = await first_week(table)
    assert [line for line in text.splitlines() if RETIRED.search(line)] == []

    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    glossary = manual.partition("\n## Words\n")[2].partition("\n## ")[0]
    words = re.findall(r"^\| \*\*(\w+)\*\*", glossary, re.MULTILINE)
    assert 0 < len(words) <= 21
    assert [word for word in words if not re.search(rf"\b{word}", text, re.IGNORECASE)] == []
