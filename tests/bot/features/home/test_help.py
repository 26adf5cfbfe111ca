import re
from unittest import mock

import pytest

from bot.ui.cards import Colour, card
from bot.ui.markup import bold, escape, escape_passage
from bot.ui.rendering import render

FIVE = ["Explore", "Puzzle", "Duel", "League", "Hunt"]


async def test_it_opens_on_five_things_and_starts_no_adventure(table, alice):
    panel = await alice.types("help")
    assert panel.labels == [*FIVE, "Today"]
    assert re.findall(r"`/(\w+)`", panel.text) == [
        "look",
        "daily",
        "duel",
        "tournament",
        "hunt",
        "today",
    ]
    assert table.query("SELECT * FROM explorers") == []


@pytest.mark.parametrize(
    ("label", "shown"),
    [*zip(FIVE, ["## Yard", "Daily #", "challenge", "None has been", "sortie"], strict=True)],
)
async def test_each_of_them_is_a_tap_away(alice, label, shown):
    assert shown in (await alice.taps(await alice.types("help"), label)).text


async def test_its_pages_name_every_command_and_no_button_that_they_lack(table, alice):
    panel = await alice.types("help")
    text = panel.text + "".join([(await alice.picks(panel, topic)).text for topic in panel.options])
    unnamed = [
        each.name for each in table.bot.tree.walk_commands() if f"`/{each.name}`" not in text
    ]
    assert unnamed == ["help"]
    assert "`/review` is only for keepers" in text
    assert "`/settings` is only for members who can manage" in text
    assert "tap Hints" not in text
    assert "/travel rope" not in text


async def test_a_command_is_plain_until_discord_has_given_its_id(table, alice):
    assert f"</look:{table.app.command_ids['look']}>" in (await alice.types("help")).markup
    with mock.patch("bot.client._Tree.sync", side_effect=OSError("down")):
        await table.restart()
        assert "`/look`" in (await alice.types("help")).markup
    await table.wait(600)
    assert "</look:" in (await alice.types("help")).markup


@pytest.mark.parametrize("typed", ["`/look`", "\\`/look`", "`/look\\`", "</look:1>"])
@pytest.mark.parametrize("quoted", [escape, escape_passage, bold])
def test_a_players_text_never_becomes_a_command(typed, quoted):
    shown = render(card(Colour.LAMP, f"{quoted(typed)} `/look` `/gone`"), None, {"look": 7})
    assert shown.to_components()[0]["components"][0]["content"] == (
        f"{quoted(typed)} </look:7> `/gone`"
    )
