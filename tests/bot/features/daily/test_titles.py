"""Titles for a first run at par."""

import pytest

from tests.support.daily import skip_to, solve


def held(table):
    return [number for (number,) in table.query("SELECT title FROM titles ORDER BY title")]


async def test_par_earns_a_title_once_and_a_sunday_another(table, alice):
    panel = await alice.taps(await solve(alice, 8), "Today")
    assert "a title: Meant to Do That" in panel.text
    await alice.taps(panel, "Dismiss")
    assert held(table) == [500]
    await skip_to(table, 14)
    panel = await alice.taps(await solve(alice, 14), "Today")
    assert ("Sunday Best" in panel.text, "Meant to" in panel.text) == (True, False)
    assert held(table) == [500, 501]


@pytest.mark.parametrize("number", [7, 8])
async def test_neither_a_hint_nor_a_later_run_earns_one(table, alice, number):
    panel = await solve(alice, number, hints=1, panel=await alice.types("daily", number=number))
    await alice.taps(panel, "Play again")
    assert "Perfect!" in (await solve(alice, number, panel=panel)).text
    assert held(table) == []
