"""One hunt, which each hunter reads in their own language."""

import re

import pytest

from game.exploring.explorer import Explorer
from game.hunts import stock, telling
from game.hunts.model import NEEDS, Kit, Need
from game.language.speech import speaking
from game.world.loading import BUNDLED_WORLD, load_world
from game.world.translating import in_language
from tests.support import news
from tests.support.hunting import camp_from, fight, hunt_at, rewrite, set_out, until_day
from tests.support.languages import only_languages
from tests.support.places import in_a_dm
from tests.support.translations import copied, scrambled, translate
from tests.support.worlds import edited, yard

GERMAN = {
    **{(t.context, t.source): f"ß{scrambled(t.source)}" for t in stock.texts()},
    ("beasts.auditor.name", "Mr Pym"): "Herr Krauße | gender=m | acc=Herrn Krauße",
    ("beasts.auditor.parts.heavy.name", "tail"): "Steiß | gender=m | the_acc=den Steiß",
    ("beasts.auditor.trophy", "Mr Pym's red pencil"): "ein Reißnagel | acc=einen Reißnagel",
    ("loan", "somebody's suitcase"): "ein großer Koffer | dat=einem großen Koffer",
    "You go for {part:the} with {thing}.": "Du gehst mit {thing:dat} auf {part:the_acc} los.",
    "You leave {beast} **pinned**.": "Du hast {beast:acc} **festgenagelt**.",
    "You have won {trophy}.": "Du gewinnst {trophy:acc}.",
}


@pytest.fixture(autouse=True)
def german(tmp_path):
    with only_languages(tmp_path / "languages", {"de": GERMAN}):
        yield


def tells_in(notes):
    return re.findall("• (.*)", notes.text)


async def test_hunters_of_two_languages_share_a_beast_its_notes_and_its_trophy(table, alice, bob):
    await until_day(table, 2)
    await news.admin(table).types("settings", language="en")
    alice.sets_discord_to("de")
    message = await alice.types("hunt")
    hers = await camp_from(alice, message)
    await set_out(alice, hers, "Steiß")
    assert "Du gehst mit einem großen Koffer auf den Steiß los." in hers.text
    await fight(alice, hers)
    assert "Du hast Herrn Krauße festgenagelt." in hers.text
    assert "Mr Pym the auditing dragon" in message.text
    assert "ß" not in message.text

    english = tells_in(await bob.taps(message, "Notes"))
    assert len(english) == len(hunt_at(table).notes) > 0
    assert tells_in(await alice.taps(message, "Notes")) == [f"ß{scrambled(t)}" for t in english]

    his = await bob.types("hunt")
    await set_out(bob, his, "Furnace")
    assert "Alice left it pinned" in his.text
    bob.sets_discord_to("de")
    await table.restart()
    await rewrite(table, health=(3, 0, 0))
    his = await bob.types("hunt")
    await fight(bob, his)
    assert "Herr Krauße is flattened" in his.text
    assert "Du gewinnst einen Reißnagel ★★★." in (await alice.types("today")).text
    bob.sets_discord_to("en-GB")
    assert "Mr Pym's red pencil ★★★" in (await bob.types("hunt", show="trophies")).text
    tables = table.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    stored = str([table.query(f"SELECT * FROM {name}") for (name,) in tables])
    assert not re.search(r"ß|\\u00df|\\xc3\\x9f", stored)


async def test_a_hunter_in_dms_is_never_a_third_person(table, alice):
    await until_day(table, 0)
    with in_a_dm():
        panel = await camp_from(alice, await alice.types("hunt"))
        await set_out(alice, panel, "Tail")
        await fight(alice, panel)
        await until_day(table, 1)
        panel = await alice.types("hunt")
        assert "📌 Pinned\n" in panel.text
        await set_out(alice, panel)
    assert "You left it pinned, so you get a fourth turn." in panel.text


def test_a_beast_has_its_title_whole():
    with speaking("de"):
        worm = stock.usual_beasts()["worm"]
        assert telling.title(worm) == f"ß{scrambled('The 8.15 the tunnel worm')}"
    assert telling.title(stock.usual_beasts()["worm"]) == "The 8.15 (tunnel worm)"


def test_the_same_things_can_be_brought_in_every_language(tmp_path):
    path = copied(BUNDLED_WORLD, tmp_path)
    translate(path, "de", otherwise=scrambled)
    world = load_world(path)
    everything = Explorer(seen=frozenset(world.treasures))

    def kits():
        told, beasts = in_language(world), stock.usual_beasts().values()
        return [stock.kits(told, everything, beast, need) for beast in beasts for need in NEEDS]

    english = kits()
    assert Kit(Need.FOOD, "rock_cake", is_soft_spot=True) in english[Need.FOOD]
    with speaking("de"):
        assert in_language(world).treasures["rock_cake"].name == scrambled("a rock cake")
        assert kits() == english


def test_food_that_is_not_named_in_english_goes_by_its_sprite():
    def treasure(name, sprite):
        return {"name": name, "description": "Von gestern.", "weight": 1.0, "sprite": sprite}

    added = {"ei": treasure("ein Osterei", "scotch_egg"), "hut": treasure("ein Hut", "bowler")}

    def stocked(content):
        content["treasures"].update(added)
        content["rooms"]["loft"].setdefault("treasures", []).extend(added)

    explorer, beast = Explorer(seen=frozenset(added)), stock.usual_beasts()["goose"]
    kits = stock.kits(edited(yard(), stocked), explorer, beast, Need.FOOD)
    assert [kit.treasure for kit in kits] == ["ei", None]
