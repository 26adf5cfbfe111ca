import pytest

from bot.features.exploring.news import FINISHER
from bot.features.home.controls import wear_title
from tests.support.worlds import edited, yard


@pytest.fixture
def world():
    goal = {"description": "Find the shed.", "room": "shed", "ending": "Found."}
    return edited(yard(), lambda data: data.update(goal=goal))


async def test_the_ending_earns_a_title_once_which_can_be_worn_and_taken_off(table, alice, bob):
    panel = await alice.types("go", exit="shed")
    assert "📬 1 thing" in panel.text
    panel = await alice.types("today")
    assert f"You have earned a title: {FINISHER.name}." in panel.text
    assert "You are wearing it" in (await alice.taps(panel, "Wear the title")).text
    panel = await alice.taps(await alice.types("profile"), "Titles")
    await table.restart()
    assert f"{FINISHER.name} · 1 title" in (await bob.types("profile", player=alice)).text
    await alice.picks(panel, "No title")
    assert "🎖️ 1 title" in (await alice.types("profile")).text
    await alice.taps(await alice.types("restart"), "Start again")
    assert "📬" not in (await alice.types("go", exit="shed")).text


async def test_one_that_is_not_earned_is_listed_but_cannot_be_worn(alice):
    panel = await alice.taps(await alice.types("profile"), "Titles")
    assert (f"{FINISHER.name}: {FINISHER.deed}" in panel.text, panel.menus) == (True, [])
    assert "not earned" in (await alice.presses(panel, wear_title(FINISHER.number).id)).text


async def test_titles_are_exported_and_erased(table, alice):
    await alice.types("go", exit="shed")
    assert [each["title"] for each in (await alice.exports())["titles"]] == [FINISHER.number]
    await alice.deletes()
    assert table.query("SELECT * FROM titles") == []
