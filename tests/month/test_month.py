import ast
import sys
from pathlib import Path

import pytest

from tests.month.faults import FAULTS
from tests.month.friends import ABSENTEES
from tests.month.model.checks import Disagreement
from tests.month.model.titles import OUT_OF_REACH, TITLES
from tests.month.report import report
from tests.month.run import play_a_month

MUST_HAPPEN = {
    "beasts beaten",
    "beasts that escaped",
    "boards shared",
    "challenges lapsed",
    "days too quiet for news",
    "duels that waited out the downtime",
    "endings",
    "endings shared",
    "knock-outs won",
    "league bouts watched early",
    "leagues won",
    "live duels",
    "puzzles finished after their day",
    "rooms shared",
    "rounds with a post of their own",
    "silences",
    "slow duels",
    "titles worn to a duel",
    "unrated duels",
}


@pytest.mark.full
async def test_ten_friends_play_a_month_and_the_bot_agrees_with_their_books(tmp_path):
    month = await play_a_month(tmp_path, seed=1)
    print(report(month))
    assert MUST_HAPPEN - set(+month.tally) == set()
    assert len(month.books.ladder.past_seasons) == 1
    assert month.tally["returns after a week away"] >= ABSENTEES
    assert TITLES.difference(*month.books.titles.values()) == OUT_OF_REACH


@pytest.mark.full
@pytest.mark.parametrize(
    ("fault", "complaint"),
    [("fourth-duel-rated", "The ratings after"), ("news-told-again", "The model has no")],
)
async def test_the_books_notice_a_broken_bot(tmp_path, fault, complaint):
    """These two show in the first days. `python -m tests.month --fault` runs the others."""
    with FAULTS[fault], pytest.raises(Disagreement, match=complaint):
        await play_a_month(tmp_path, seed=1)


def test_the_model_borrows_nothing_from_the_code_that_it_checks():
    imported = {
        getattr(node, "module", None) or alias.name
        for path in (Path(__file__).parent / "model").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    own = {name for name in imported if name.startswith("tests.month.model.")}
    assert own
    assert imported - own <= sys.stdlib_module_names
