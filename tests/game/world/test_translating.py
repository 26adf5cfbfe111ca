"""A world in the reader's language shows other words, and plays the same game."""

import gc
import weakref

import pytest

from bot.store.explorers import EXPLORERS
from game.building.assembly import assemble, preview
from game.building.blueprints import Kind
from game.checking.languages import check_languages
from game.checking.player import WALKTHROUGH_SEED
from game.checking.proof import prove
from game.dice import seed_stream
from game.errors import Refusal
from game.exploring import solving
from game.fights.naming import fights_with
from game.hunts import stock
from game.hunts.model import Need
from game.language.catalogues import shipped
from game.language.grammar import CITED
from game.language.speech import say, speaking
from game.reading.naming import Memory, Names
from game.world.casting import look_for, sprite_for
from game.world.loading import BUNDLED_WORLD, load_world
from game.world.things import LINT
from game.world.translating import as_written, in_language, source_of, translations_of
from tests.support import FIXTURES
from tests.support.contributions import approved
from tests.support.languages import only_languages
from tests.support.translations import copied, scrambled, translate
from tests.support.worlds import arrive, played, replay

GRAB = "You grab {thing}."
GERMAN = {
    GRAB: "Du nimmst {thing:acc}.",
    CITED: "„{name}“",
    ("lint", "lint"): "ein Fussel | acc=einen Fussel | short=Fussel",
    ("WeaponFigures.hit_verb", "strikes"): "trifft",
}
FAIR = {
    "title": "Der Jahrmarkt",
    "rooms.green.name": "Anger",
    "treasures.bun.name": "ein süßer Weck | gender=m | acc=einen süßen Weck | also=Semmel",
    "treasures.bell.name": "eine bunte Glocke | short=Glocke",
    "treasures.toffee.name": "ein klebriges Ticket",
    "treasures.ticket.name": "ein Los",
    "monsters.goose.name": "Gustav",
    "monsters.goose.title": "Gustav der Ganter | acc=Gustav den Ganter",
    ("rooms.green.scenery.name", "the bell tower"): "der Kirchturm",
    "rooms.green.scenery.also": "Abtreter, Vorleger",
    "rooms.green.riddles.name": "die Bude",
    "rooms.green.riddles.question": "Was ist aufgemalt?",
    "rooms.green.riddles.answers": "Dickhäuter, Jumbo, Rüsseltier",
    "rooms.green.riddles.near": "Maus, Ratte",
    "rooms.green.riddles.near.reply": "Größer.",
}
KELLER = """
title = "Der Keller"
language = "de"
start = "flur"
[rooms.flur]
name = "Flur"
description = "Kalt."
treasures = ["pfanne", "schluessel", "brot"]
monsters = ["krause"]
[treasures]
pfanne = { name = "eine gusseiserne Pfanne", description = "Schwer.", weight = 1 }
schluessel = { name = "der Schlüssel zum Keller", description = "Rostig.", weight = 1 }
brot = { name = "ein Brot", description = "Hart.", weight = 1, sprite = "baguette" }
[monsters.krause]
name = "Herr Krause"
type = "Hausmeister"
description = "Streng."
weapon = { name = "ein Besen" }
"""


@pytest.fixture
def german(tmp_path):
    languages = {"de": GERMAN, "pt-BR": {CITED: "“{name}”"}}
    with only_languages(tmp_path / "languages", languages), speaking("de"):
        yield


@pytest.fixture
def fair(tmp_path, german):
    translate(path := copied(FIXTURES / "fair.toml", tmp_path), "de", FAIR)
    return load_world(path)


@pytest.fixture
def keller(tmp_path, german):
    (path := tmp_path / "keller.toml").write_text(KELLER, "utf-8")
    return path


def test_what_is_translated_bends_and_the_rest_stays_as_written(fair):
    world = in_language(fair)
    bun = world.treasures["bun"]
    assert say(GRAB, thing=bun.name) == "Du nimmst einen süßen Weck."
    assert say(GRAB, thing=world.monsters["goose"].title) == "Du nimmst Gustav den Ganter."
    assert say(GRAB, thing=world.treasures["penny"].name) == "Du nimmst „a penny“."
    assert (source_of(bun.name), source_of("mine"), bun.description) == ("a bun", "mine", "Sticky.")
    assert [t.short_name for t in arrive(world).ground[:2]] == ["ein süßer Weck", "Glocke"]
    assert world.id_of(bun) == "bun"
    assert world.rooms["tent"] is fair.rooms["tent"]


def test_defaults_and_lint_come_from_the_games_catalogues(fair):
    world = in_language(fair)
    assert world.monsters["ghost"].weapon.hit_verb == "trifft"
    assert world.treasure("lint") is LINT
    assert (say(GRAB, thing=LINT.name), LINT.short_name) == ("Du nimmst einen Fussel.", "Fussel")
    with speaking("en"):
        assert LINT.name == "lint"


def test_a_language_is_read_when_first_used_and_goes_with_its_world(fair):
    world = load_world(path := translations_of(fair).files["de"][0].with_name("fair.toml"))
    with speaking("en"):
        assert in_language(world) is world
    translate(path, "de", {"title": "Die Kirmes"})
    told = in_language(world)
    assert told.title == "Die Kirmes"
    assert (in_language(world), in_language(told), as_written(told)) == (told, told, world)
    assert in_language(world) is told
    gone = weakref.ref(told)
    del world, told
    gc.collect()
    assert gone() is None


def test_a_file_that_is_spoilt_while_the_game_runs_leaves_the_world_as_written(fair):
    translations_of(fair).files["de"][0].write_text("msgid")
    assert in_language(fair).title == "The Fair"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "bun") for typed in ("Weck", "einen süßen weck", "semmel", "a bun", "bun")),
        ("bunte", "bell"),
        ("a bell", "bell"),
        ("door", "scenery the mat"),
        ("ticket", "toffee"),
        ("lint", "lint"),
        ("gus the goose", "monster goose"),
        ("Gustav den Ganter", "monster goose"),
        *((typed, "scenery the mat") for typed in ("vorleger", "doormat")),
    ],
)
def test_a_thing_is_typed_by_any_form_and_failing_that_in_english(fair, typed, meant):
    menu = arrive(in_language(fair)).examine_menu
    assert menu.options[menu.choose(typed) - 1].identity == meant


def test_it_still_means_the_same_thing_in_another_language(fair):
    memory, scene = Memory(), arrive(in_language(fair))
    Names(scene, memory).choose(scene.ground_menu, "Glocke")
    memory.next_action()
    with speaking("en"):
        scene = arrive(fair)
        assert Names(scene, memory).choose(scene.ground_menu, "it") == 2


def test_a_riddle_takes_its_translated_answers_and_its_english_ones(fair):
    scene = arrive(in_language(fair))
    for typed in "russeltier", "Jumbo", "a blue elephant", "tell the booth elephant":
        assert solving.answer(scene, 1, typed).scene.explorer.solved == ("password",)
    for typed in "Ratte", "pink elephant":
        with pytest.raises(Refusal, match="Größer"):
            solving.answer(scene, 1, typed)


def test_what_players_build_stays_as_written_in_a_world_that_is_still_translated(fair):
    built = approved(Kind.TREASURE, "a bun", "green", weight="1")
    world = in_language(assemble(fair, [built]).world)
    assert world.treasures["bun"].name == "ein süßer Weck"
    assert world.treasures[built.thing_id].name == "a bun"
    assert preview(as_written(world), built, built.answers).room.name == "Anger"


def test_a_german_world_is_given_no_english_grammar(keller):
    source = load_world(keller)
    assert say(GRAB, thing=arrive(in_language(source)).ground[0].name) == (
        "Du nimmst „eine gusseiserne Pfanne“."
    )
    for language in "de", "en", "pt-BR":
        with speaking(language):
            scene = arrive(in_language(source))
            assert scene.monsters["krause"].title == "Herr Krause (Hausmeister)"
            assert scene.ground[1].short_name == "der Schlüssel zum Keller"
    with speaking("en"):
        assert fights_with(in_language(source).monsters["krause"].creature).endswith(
            "with ein Besen"
        )


def test_its_author_gives_its_names_their_forms_and_may_translate_it_into_english(keller):
    key = "treasures.schluessel.name"
    own = translate(keller, "de", {key: "der Schlüssel zum Keller | acc=ihn | short=Bart"})
    assert "Rostig" not in own.read_text("utf-8")
    translate(keller, "en", {key: "a cellar key", "treasures.schluessel.description": "Rusty."})
    world = load_world(keller)
    assert [each.done for each in check_languages(world)] == [1, 2]
    key = in_language(world).treasures["schluessel"]
    assert (say(GRAB, thing=key.name), key.short_name) == ("Du nimmst ihn.", "Bart")
    assert key.description == "Rostig."
    with speaking("en"):
        key = in_language(world).treasures["schluessel"]
        assert (say("{key:the}", key=key.name), key.short_name) == ("the cellar key", "key")
    with speaking("pt-BR"):
        key = in_language(world).treasures["schluessel"]
        assert (say("{key:the}", key=key.name), key.description) == ("“a cellar key”", "Rusty.")


@pytest.fixture(params=["generated", *translations_of(load_world()).files])
def bundled(request, tmp_path):
    """In each language that it has."""
    if request.param != "generated":
        assert request.param in shipped()
        with speaking(request.param):
            yield load_world()
        return
    translate(path := copied(BUNDLED_WORLD, tmp_path), "de", otherwise=scrambled)
    with only_languages(tmp_path / "languages", {"de": {}}), speaking("de"):
        yield load_world(path)


@pytest.fixture(scope="module")
def walkthrough():
    with speaking("en"):
        proof = prove(load_world())
        *_, end = replay(proof.world, proof.moves)
    return proof.moves, end


@pytest.mark.full
def test_the_bundled_world_is_played_to_both_endings_by_its_translated_names(bundled, walkthrough):
    assert [(each.missing, each.stale, each.unused) for each in check_languages(bundled)] == [
        ([], [], 0)
    ] * len(translations_of(bundled).files)
    world, (moves, in_english) = in_language(bundled), walkthrough
    scene, seeds = arrive(world), seed_stream(WALKTHROUGH_SEED)
    for move in moves:
        for menu, number in zip(MENUS[move.action], move.numbers, strict=True):
            listed = getattr(scene, f"{menu}_menu")
            meant = listed.options[number - 1]
            chosen = listed.options[Names(scene).choose(listed, meant.name) - 1]
            assert chosen.identity == meant.identity, meant.name
        scene = played(scene, move, seeds).scene
    assert scene.explorer.finished == {bundled.ending_key, bundled.sequel_key}
    assert EXPLORERS.encode(scene.explorer) == EXPLORERS.encode(in_english.explorer)
    assert scene.stamp == in_english.stamp

    def casting(world):
        things = {**world.treasures, **world.people, **world.monsters}
        doors = (door for room in world.rooms.values() for door in room.exits)
        food = stock.kits(world, scene.explorer, stock.usual_beasts()["auditor"], Need.FOOD)
        return [*map(sprite_for, things, things.values())], [look_for(d, "") for d in doors], food

    assert casting(world) == casting(bundled)


MENUS = {
    "go": ["exit"],
    "travel": ["travel"],
    "swap": ["backpack", "ground"],
    "fight": ["monster"],
    "try_on": ["monster", "backpack"],
    "search": ["examine"],
    "answer": ["riddle"],
    "offer": ["people", "backpack"],
}
