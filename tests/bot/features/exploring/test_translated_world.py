"""Players of two languages in one translated world."""

import pytest

from game.language.speech import speaking
from tests.support import FIXTURES
from tests.support.in_german import table_in_german, world_at_path  # noqa: F401
from tests.support.languages import only_languages
from tests.support.translations import copied, scrambled, translate

WEAK_GHOST = 'hit_points = 1\nstrength = 0\ndefeat = "It folds."\nloot = ["feather"]'


@pytest.fixture
def path(tmp_path):
    """With a ghost on the green that anybody can beat, and that opens the flap."""
    path = copied(FIXTURES / "fair.toml", tmp_path)
    text = path.read_text("utf-8")
    for old, new in {
        "hit_points = 20\nstrength = 3": WEAK_GHOST,
        'monsters = ["ghost"]': "",
        'monsters = ["goose"]': 'monsters = ["goose", "ghost"]',
        'awaits = { solved = "password" }': 'awaits = { beaten = "ghost" }',
    }.items():
        text = text.replace(old, new)
    path.write_text(text, "utf-8")
    translate(path, "de", otherwise=scrambled)
    with only_languages(tmp_path / "languages", {"de": {}}):
        yield path


async def test_each_reads_their_own_and_both_make_the_same_save(table, alice, bob):
    for player, words in (alice, scrambled), (bob, str):
        assert words("A mat lies before a booth.") in (await player.types("look")).text
        await player.types("swap", grab=words("bun"))
        assert words("It has a lump.") in (await player.types("examine", target=words("mat"))).text
    assert len(table.query("SELECT DISTINCT state FROM explorers")) == 1


async def test_a_riddle_opened_in_one_language_is_answered_in_another(alice):
    await alice.taps(panel := await alice.types("look"), "Answer")
    opened = await alice.taps(panel, "Answer")
    alice.sets_discord_to("en-GB")
    assert "The booth applauds." in (await alice.fills(opened, answer="elephant")).text


async def test_a_fight_goes_on_in_another_language(alice):
    panel = await alice.types("fight", target=scrambled("Gus"))
    await alice.taps(panel, "Blow by blow")
    assert scrambled("Gus charges.") in panel.text
    alice.sets_discord_to("en-GB")
    await alice.taps(panel, "Guarded")
    assert "Gus hides." in panel.text


async def test_a_fight_that_was_fought_out_is_stored_in_no_language(table, alice):
    panel = await alice.types("fight", target=scrambled("Sheet"))
    await alice.taps(panel, "Fight it out")
    skip = panel.control("Show result")
    await table.wait(60)
    told = ["Sheet", "It folds.", "a feather", "The flap lifts."]
    assert [words for words in told if scrambled(words) not in panel.text] == []
    ((stored,),) = table.query("SELECT state FROM bouts")
    assert [words for words in told if scrambled(words) in stored] == []
    alice.sets_discord_to("en-GB")
    await alice.presses(panel, skip)
    assert [words for words in told if words not in panel.text] == []


def test_the_terminal_plays_it_too(grue, path):
    with speaking("de"):
        run = grue("play", "--new", typed=f"x {scrambled('bun')}\n", WORLD_PATH=path, LANG="de_DE")
    assert scrambled("Sticky.") in run.out
