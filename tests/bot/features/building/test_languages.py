"""Builders, keepers and visitors who read different languages."""

from threading import get_ident

import pytest

from game.building import art
from game.building.assembly import assemble, check_name
from game.building.blueprints import BLUEPRINTS, Kind
from game.choosing import Candidate, Menu
from game.errors import BadFile, Refusal
from game.language.catalogues import shipped
from game.language.speech import say_as, speaking
from game.world import translating
from game.world.loading import load_world
from game.world.objections import Objection
from tests.support.building import (
    ROOM,
    WEAPON,
    choose,
    draft,
    prefilled,
    publish,
    reviewing,
    submitted,
)
from tests.support.contributions import approved
from tests.support.in_german import table_in_german, world_at_path  # noqa: F401
from tests.support.languages import only_languages
from tests.support.translations import copied, translate
from tests.support.worlds import YARD_PATH

LISTS = {text.source.split(", ")[0]: text for text in art.texts()}
TOO_HEAVY = (
    "Nobody could unlock {room}: {key} is too heavy to lift, at {weight} when the limit is {limit}."
)
GERMAN = {
    ("form title", "Your monster"): "Dein Monster",
    ("draft button", "Figures"): "Werte",
    ("form label", "Weight in lbs"): "Gewicht in Pfund",
    ("form label", "Hit points ({low} to {high})"): "Lebenspunkte ({low} bis {high})",
    ("form example", "angry wardrobe"): "wütender Schrank",
    ("objection", "must not be empty."): "Das darf nicht leer sein.",
    ("objection", "{typed} is not a number of pounds, such as 2.5."): "{typed} ist kein Gewicht.",
    ("objection", "a riddle needs an answer."): "Die Antwort fehlt.",
    ("objection", "that is too like {name}, another room. Choose another."): "{name} gibt es.",
    ("pronoun", "her"): "sie",
    ("typed unit", "pound, pounds"): "Pfund, Pfd",
    ("typed unit", "gram, grams"): "Gramm",
    ("typed: articles", "a, an, the, some"): "der, die, das, ein, eine",
    ("typed: back", "back"): "zurück, retour",
    ("typed: start", "start"): "Anfang",
    ("art: colours", LISTS["red"].source): LISTS["red"].source.replace("red", "rot"),
    ("art: backdrops", LISTS["dungeon"].source): "Verlies, Ziegel",
    ("art: sprites", LISTS["yellow line"].source): "Abstandslinie, Yeti",
    TOO_HEAVY: "{room} bleibt zu: {key} wiegt {weight}, und erlaubt sind {limit}.",
    "{weight} lbs": "{weight} Pfund",
    "In {room}": "{room!c:in}",
    "You are barred from building.": "Du darfst nicht mehr bauen.",
    "a former explorer": "jemandem von früher",
}
NAMES = {
    "rooms.yard.name": "Hof | gender=m | in=im Hof",
    "rooms.shed.name": "Schuppen | gender=m",
    "treasures.broom.name": "ein Besen | gender=m | short=Besen",
}


@pytest.fixture
def path(tmp_path):
    path = copied(YARD_PATH, tmp_path)
    translate(path, "de", NAMES)
    with only_languages(tmp_path / "languages", {"de": GERMAN}):
        yield path


def stored(table):
    return str(table.query("SELECT state FROM contributions"))


async def test_a_form_is_in_the_builders_language_and_stores_a_pronouns_id(table, alice):
    panel = await alice.types("create")
    opened = await alice.taps(panel, "Monster")
    assert opened.result.modal["title"] == "Dein Monster"
    assert "wütender Schrank" in str(opened.result.modal)
    pronouns = opened.result.modal["components"][-1]["component"]["options"]
    assert {each["value"]: each["label"] for each in pronouns}["her"] == "sie"
    await alice.fills(opened, name="Ute", type="Truhe", description="Zu.", pronoun=["her"])
    assert '"pronoun":"her"' in stored(table)
    assert "📍 Im Hof" in (await alice.taps(panel, "Next")).text
    figures = (await alice.taps(panel, "Werte")).result.modal
    assert figures["title"] == "Dein Monster · Werte"
    assert figures["components"][0]["label"] == "Lebenspunkte (1 bis 500)"


@pytest.mark.parametrize(
    ("typed", "kept", "pounds"),
    [("0,5", "0,5", "0.5"), ("2,5 Pfund", "2,5 lb", "2.5"), ("500gramm", "500g", "1.102")],
)
async def test_a_weight_typed_in_german_is_read_by_an_english_keeper(
    alice, keeper, typed, kept, pounds
):
    panel = await submitted(alice, "Weapon", WEAPON)
    await alice.fills(await alice.taps(panel, "Details"), weight=typed)
    assert prefilled(await alice.taps(panel, "Details"))["weight"] == kept
    await alice.taps(panel, "Submit")
    assert f"{pounds} lbs" in (await reviewing(keeper, "haddock")).text


async def test_the_validator_objects_in_the_builders_language(alice):
    panel = await draft(alice, "Treasure", {"name": "Ei", "description": "Rund.", "weight": "viel"})
    assert 'Gewicht in Pfund: "viel" ist kein Gewicht.' in panel.text
    panel = await draft(alice, "Room", ROOM | {"name": "\u202e"})
    await alice.fills(await alice.taps(panel, "Riddle"), {"entrance.question": "Wer?"})
    assert "Name: Das darf nicht leer sein." in panel.text
    assert "Die Antwort fehlt." in panel.text


def test_and_to_a_host_in_english_whatever_is_spoken(path):
    path.write_text(path.read_text("utf-8").replace('name = "Shed"', 'name = " "'), "utf-8")
    with speaking("de"), pytest.raises(BadFile, match=r"rooms\.shed\.name.* must not be empty\."):
        load_world(path)


async def test_one_reason_for_being_left_out_is_read_in_each_language(table, path, alice, keeper):
    await publish(alice, keeper, "Room", ROOM, Lock="Besen")
    text = path.read_text("utf-8")
    broom = text.index("weight", text.index("a broom"))
    path.write_text(text[:broom] + "weight = 99.5" + text[text.index("\n", broom) :], "utf-8")
    await table.restart(world=load_world(path))
    german = "Broom cupboard bleibt zu: ein Besen wiegt 99,5 Pfund"
    assert german in (await alice.types("today")).text
    await alice.picks(panel := await alice.types("create"), "Broom")
    assert german in panel.text
    review = await reviewing(keeper, "Broom", "In the world")
    assert "a broom is too heavy to lift, at 99.5 lbs" in review.text


async def test_art_is_picked_by_its_label_and_stored_by_its_id(table, alice):
    panel = await draft(alice, "Weapon", WEAPON, Colour="rot")
    await alice.taps(panel, "Sprite")
    assert panel.options[1:3] == ["Abstandslinie", "anchor"]
    await alice.picks(panel, "Abstandslinie")
    assert '"colour":"red","sprite":"yellow_line"' in stored(table)


async def test_a_list_of_art_that_has_lost_count_stays_english(table, alice):
    await choose(alice, await draft(alice, "Room", ROOM), "Backdrop", "brick")
    assert '"backdrop":"brick"' in stored(table)


@pytest.mark.parametrize(
    ("thing", "said"),
    [
        (approved(Kind.ROOM, "Der Schuppen", "loft"), '"Schuppen" gibt es'),
        (approved(Kind.ROOM, "Retour", "yard"), '"retour", the word that leads back'),
        (approved(Kind.ROOM, "Anfang", "yard"), "leads to the start"),
        (approved(Kind.ROOM, "R", "yard", **{"entrance.description": "Schuppen"}), "out of Hof"),
        (approved(Kind.WEAPON, "Besen", "yard"), '"ein Besen", which is taken'),
        (approved(Kind.ROOM, "R", "yard", **{"entrance.answers": "die"}), "^Its answers.*no word"),
    ],
)
def test_a_name_must_stand_out_in_its_builders_language(world, thing, said):
    assert check_name(assemble(world, []), thing, thing.live) is None
    with speaking("de"), pytest.raises(Refusal, match=said):
        check_name(assemble(world, []), thing, thing.live)


def test_a_name_that_is_an_article_in_another_language_can_be_typed_there(world):
    die = approved(Kind.TREASURE, "a die", "yard")
    check_name(assemble(world, []), die, die.live)
    with speaking("de"):
        assert Menu((Candidate("lint", "1"), Candidate("a die", "2")), "", "").choose("die") == 2


async def test_a_clash_in_english_is_told_in_german(alice):
    panel = await draft(alice, "Room", ROOM | {"name": "The shed"})
    assert 'Name: "Shed" gibt es.' in panel.text


def test_an_english_builder_has_no_other_language_read(world, tmp_path):
    (tmp_path / "languages/de/messages.po").write_text("nonsense", "utf-8")
    room = approved(Kind.ROOM, "Retour", "yard")
    assert check_name(assemble(world, []), room, room.live) is None


def test_the_world_is_the_same_whoever_has_it_assembled(world):
    riddle = {"entrance.question": "What is cast?", "entrance.answers": "a die"}
    room = approved(Kind.ROOM, "Casino", "yard", **riddle)
    with speaking("de"):
        assert list(assemble(world, [room]).included) == [room.thing_id]


def test_an_answer_that_no_form_could_give_gets_a_plain_objection(world):
    dud = approved(Kind.TREASURE, "a dud", "yard", sprite="gone")
    why = assemble(world, [dud]).dormant[dud.thing_id]
    assert isinstance(why, Objection)
    assert why.startswith('Sprite: there is no sprite named "gone".')
    assert why.said() == "Sprite: that cannot be used. Change it."


async def test_a_bar_is_stored_in_english_and_read_in_german(table, alice, keeper):
    keeper.sets_discord_to("de")
    await submitted(alice, "Room", ROOM)
    review = await reviewing(keeper, "Broom")
    await keeper.taps(review, "Bar the author")
    await keeper.taps(review, "Bar them")
    assert "You are barred from building." in stored(table)
    for command in "today", "create":
        assert "Du darfst nicht mehr bauen." in (await alice.types(command)).text


async def test_a_forgotten_author_is_credited_in_the_readers_language(table, alice, bob, keeper):
    await publish(bob, keeper, "Weapon", WEAPON)
    await bob.deletes()
    await table.wait(60)
    assert "jemandem von früher" in (await alice.types("examine", target="haddock")).text
    assert "a former explorer" in (await keeper.types("examine", target="haddock")).text


@pytest.mark.parametrize("code", shipped())
def test_each_shipped_language_fits_the_forms_and_names_all_the_art(code):
    prompts = [q for each in BLUEPRINTS.values() for form in each.forms.values() for q in form]
    with speaking(code):
        assert [q.label for q in prompts if len(q.label) > 45] == []
        examples = [(say_as(*q.example), min(q.longest, 100)) for q in prompts if q.example]
        assert [example for example, most in examples if len(example) > most] == []
        lists = [(say_as(text.context, text.source), text.source) for text in art.texts()]
        assert [said for said, source in lists if said.count(",") != source.count(",")] == []


async def test_a_new_world_is_translated_off_the_event_loop(monkeypatch, alice, bob, keeper):
    await alice.types("look")
    threads, translated = [], translating.translated
    monkeypatch.setattr(
        translating, "translated", lambda *args: threads.append(get_ident()) or translated(*args)
    )
    await publish(bob, keeper, "Weapon", WEAPON)
    assert "Hof" in (await alice.types("look")).text
    assert threads
    assert get_ident() not in threads
