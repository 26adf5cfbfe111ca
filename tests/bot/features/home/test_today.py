import shutil

from tests.support import FIXTURES
from tests.support.daily import skip_to, solve
from tests.support.table import open_table
from tests.support.worlds import crowded


async def test_one_card_says_what_is_waiting_and_each_button_leads_there(table, alice, bob):
    table.configure(pictures=False)
    await skip_to(table, 8)
    await bob.types("duel", opponent=alice)
    assert "waiting for others in 1 duel" in (await bob.types("today")).text
    panel = await alice.types("today")
    for said in ("You are in Yard", "Today's puzzle is ", "It is your move against Bob"):
        assert said in panel.text
    assert "challenges you" not in panel.text
    assert table.query("SELECT * FROM daily_runs") == []
    await alice.taps(panel, "Puzzle")
    await solve(alice, 8, panel=panel)
    panel = await alice.types("today")
    assert "Today's puzzle is solved" in panel.text
    await alice.taps(panel, "Duels")
    assert "Your duels" in panel.text


async def test_it_is_offered_once_after_the_first_few_rooms(table, alice):
    await table.restart(world=crowded(exits=5), pictures=False)
    cards = [(await alice.types("look")).text]
    cards += [(await alice.types("go", exit=way)).text for way in "112131314"]
    assert [n for n, text in enumerate(cards) if "/today" in text] == [5]


async def test_players_from_before_an_upgrade_are_told_of_it(tmp_path):
    shutil.copy(FIXTURES / "format-1.db", tmp_path / "grue.db")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        told = "SELECT user_id FROM notices WHERE notice = 'today-offered' ORDER BY 1"
        assert table.query(told) == table.query("SELECT user_id FROM members ORDER BY 1") != []
