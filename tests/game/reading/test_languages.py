"""The reader understands whatever language is spoken, from that language's files alone."""

from contextlib import contextmanager

import pytest

from game import vocabulary
from game.errors import Refusal
from game.exploring import solving
from game.language.catalogues import shipped
from game.language.nouns import Noun
from game.language.speech import speaking
from game.reading.lines import first_action
from game.reading.naming import Memory, Names
from game.reading.orders import order_for, orders
from game.reading.phrasing import name_of, understand
from game.spelling import entries, phrases
from game.words import short_names, without_article
from game.world.answers import closest
from game.world.loading import load_world
from game.world.translating import in_language
from tests.support.languages import only_languages
from tests.support.vocabularies import LANGUAGES, translated_fair
from tests.support.worlds import arrive, edited, fair, yard


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fair")
    return folder, load_world(translated_fair(folder))


@pytest.fixture
def reading(files):
    folder, world = files

    @contextmanager
    def reading(code, world=world):
        with speaking(code):
            yield Names(arrive(in_language(world)), Memory())

    with only_languages(folder / "languages", LANGUAGES):
        yield reading


def meant(names, line):
    """Each order of the first action, with ids for its names."""
    scene, found = names.scene, []
    for action, *typed in orders(names, first_action(names, line)[0]):
        menu = {"go": scene.exit_menu, "travel": scene.travel_menu}.get(action, scene.examine_menu)
        ids = (menu.options[names.choose(menu, name) - 1].identity for name in typed if name)
        found.append(" ".join([action, *ids]))
    return ", ".join(found)


@pytest.mark.parametrize(
    ("code", "lines", "order"),
    [
        ("de", "heb den süßen Weck auf|nimm den Weck mit|Weck nehmen|nimm mal Weck", "grab bun"),
        ("de", "nimm suessen weck|NIMM SUSSER|nimm die Semmel|nimm Broetchen", "grab bun"),
        ("de", "take the bun|nimm bun|pick Weck up|nimm einen süßen", "grab bun"),
        ("de", "nimm Glöckchen|nimm gloeckchen|nimm glockchen|nimm Messing", "grab bell"),
        ("de", "nimm Ticket|take toffee", "grab toffee"),
        ("de", "heb den Weck und das Glöckchen auf", "grab bun, grab bell"),
        ("de", "Weck und Glöckchen nehmen|Weck, Glöckchen nehmen, dann geh", "grab bun, grab bell"),
        ("de", "sieh dir den Ausrufer an|Ausrufer", "examine person barker"),
        ("de", "rede mit dem Ausrufer|mit Ausrufer reden", "talk person barker"),
        (
            "de",
            "gib dem Ausrufer den Fussel|gib den Fussel dem Ausrufer",
            "offer lint person barker",
        ),
        ("de", "tausche meinen Fussel gegen den Weck", "swap lint bun"),
        ("pt-BR", "pegue o pão doce|pegue pao|pegue o pão, por favor|take a bun", "grab bun"),
        ("pt-BR", "pegue o pão e a sineta", "grab bun, grab bell"),
        ("pt-BR", "dê o lint ao pregoeiro", "offer lint person barker"),
    ],
)
def test_phrasings_and_forms(reading, code, lines, order):
    with reading(code) as names:
        assert {line: meant(names, line) for line in lines.split("|")} == dict.fromkeys(
            lines.split("|"), order
        )


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("de", "geh zum Stollen|geh in den Großen Stollen|geh grossen|go to the tunnel"),
        ("pt-BR", "vá para a galeria|va à galeria|vá na galeria|go tunnel"),
    ],
)
def test_prepositions_and_their_contractions(reading, code, lines):
    with reading(code) as names:
        for line in lines.split("|"):
            (order,) = orders(names, line)
            assert (order.action, names.choose(names.scene.exit_menu, order.thing)) == ("go", 3)


@pytest.mark.parametrize("typed", ["los", "bolalos", "n", "in", "gender"])
def test_neither_the_inside_of_a_compound_nor_grammar_names_anything(reading, typed):
    with reading("de") as names:
        assert names.scene.ground_menu.called(typed) == []
        assert names.scene.travel_menu.called(typed) == []


def test_refusals_are_whole_messages(reading):
    with reading("de") as names:
        for menu, typed, refusal in (
            ("ground", "den Hut", '"Hut" liegt nicht am Boden. Wähle .* oder '),
            ("ground", "9", "Nummer 9 liegt nicht am Boden."),
            ("backpack", "Weck", "Du trägst einen süßen Weck nicht."),
        ):
            with pytest.raises(Refusal, match=refusal):
                names.choose(getattr(names.scene, f"{menu}_menu"), typed)


@pytest.mark.parametrize(("code", "line"), [("de", "untersuche ihn"), ("pt-BR", "pegue-o")])
def test_a_pronoun_with_a_gender_means_the_last_thing_named(reading, code, line):
    with reading(code) as names:
        names = Names(names.scene, memory := Memory())
        for name in "barker", "bun":
            names.choose(names.scene.examine_menu, name)
            memory.next_action()
        assert meant(names, line).endswith(" bun")


def test_keywords_are_the_languages_own_or_english(reading):
    with reading("de") as names:
        rooms = names.scene.travel_menu
        assert {rooms.choose(typed) for typed in ("Anfang", "zum Anfang", "start")} == {1}
        assert rooms.suggest("anf") == [1]
        assert orders(names, "geh zurueck") == orders(names, "go back")
        with pytest.raises(Refusal, match="nowhere to go back"):
            names.choose(names.scene.exit_menu, "zurück")


def test_english_is_suggested_only_when_nothing_else_is(reading):
    with reading("de") as names:
        assert [names.scene.ground_menu.suggest(typed) for typed in ("t", "tof")] == [[3, 4], [3]]
        assert names.scene.ground_menu.suggest("b") == [1]


def test_where_words_collide_the_readers_language_wins_and_nobody_elses_changes(reading):
    for _ in range(2):
        with reading("pt-BR"):
            assert (understand("l"), understand("e").action) == (("go", "leste"), "")
            assert entries(vocabulary.NO) == ("n",)
        with reading("de"):
            assert (understand("l").action, name_of("grab")) == ("look", "nimm")
            assert "an" not in entries(vocabulary.ARTICLES)
        with reading("en"):
            assert (understand("nimm 1").action, understand("e")) == ("", ("go", "east"))


def test_a_direction_finds_an_exit_that_is_not_translated(reading):
    def point_north(data):
        data["rooms"]["green"]["exits"][2]["description"] = "a path north"

    with reading("de", edited(fair(), point_north)) as names:
        assert {orders(names, line)[0] for line in ("n", "geh nach Norden", "north")} == {
            ("go", "north", "")
        }


def test_the_plate_goes_by_the_languages_word(reading):
    with reading("de", yard()) as names:
        assert orders(names, "leg den Fussel auf die Platte") == [("plate", "den Fussel", "")]


@pytest.mark.parametrize(
    ("code", "answer", "right", "wrong"),
    [
        ("de", "ein Hut", "Hut|der Hut|Hüte|Huete|ich glaube, es ist ein Hut", "kein Hut|Hund"),
        ("de", "Größe", "groesse|GRÖSSE|grosse", "klein"),
        ("de", "311", "dreihundertelf|drei hundert und elf|three hundred and eleven", "drei|elf"),
        ("de", "1921", "neunzehnhunderteinundzwanzig|gib 1921 ein", "neunzehnhundertzwanzig"),
        ("de", "eins", "1|one", "ein Hut|elf"),
        ("pt-BR", "21", "vinte e um|é vinte e uma", "vinte|um"),
        ("pt-BR", "1311", "mil trezentos e onze|um mil e trezentos e onze", "mil cento e onze"),
        ("pt-BR", "um", "1|é um", "dois|um pão"),
        ("pt-BR", "um botão", "botao|os botões|é o botão", "botas"),
    ],
)
def test_answers(reading, code, answer, right, wrong):
    with reading(code):
        assert [typed for typed in right.split("|") if not closest(typed, [answer])] == []
        assert [typed for typed in wrong.split("|") if closest(typed, [answer])] == []


def test_a_word_that_the_world_uses_is_no_slip_whatever_its_accents(reading):
    with reading("de"):
        assert closest("Küch", ["Küchl"]) == "Küchl"
        assert closest("Kuech", ["Küchl"], prose=lambda: "In der Küch.") is None


@pytest.mark.parametrize("line", ["sag Dickhaeuter", "gib Dickhäuter ein", "sag it's an elephant"])
def test_a_riddle_takes_either_language(reading, line):
    with reading("de") as names:
        (order,) = orders(names, line)
        scene = names.scene
        assert order.action == "answer"
        assert solving.answer(scene, 1, order.thing).scene.explorer.solved == ("password",)


def test_english_grammar_is_not_guessed_for_another_language():
    key, wall = Noun("a chave do porão"), Noun("an der Wand", {"short": "Wand"})
    assert [without_article(key), without_article(wall)] == [key, wall]
    assert short_names([key, wall]) == [key, "Wand"]


@pytest.mark.parametrize("typed", ["1", "[3] Tunnel", "Tunnel"])
def test_a_plain_way_out_is_read_without_listing_anything_else(typed):
    names = Names(scene := arrive(fair()))
    names.choose(scene.exit_menu, order_for(names, "go", typed).thing)
    assert [name for name in vars(scene) if name.endswith("_menu")] == ["exit_menu"]


@pytest.mark.parametrize("code", shipped())
def test_a_shipped_languages_lists_agree(code):
    with speaking(code):
        verbs = vocabulary.VERBS | vocabulary.DAILY_VERBS
        listed = [p for each in verbs.values() for p in set(phrases(each))]
        assert sorted({p for p in listed if listed.count(p) > 1}) == []
        assert [a for a in verbs if understand(name_of(a, verbs), verbs).action != a] == []
        for listing in vocabulary.TOWARDS, vocabulary.WITH, vocabulary.IN_EXCHANGE:
            single = {phrase for phrase in phrases(listing) if len(phrase) == 1}
            assert single <= set(phrases(vocabulary.PREPOSITIONS))
