"""grue translate, and what grue check says of the files that translators send back."""

import re

import pytest

from game.language.po_files import read_po_file
from game.world.briefing import NOTES
from game.world.loading import BUNDLED_WORLD, load_world
from game.world.wordings import default_wordings, wordings
from tests.support import FIXTURES
from tests.support.translations import copied, scrambled, translate

BUN = 'msgctxt "treasures.bun.name"\nmsgid "a bun"\n'
POEDIT = """\
# Übersetzt von Jördis.
msgid ""
msgstr ""
"Project-Id-Version: \\n"
"POT-Creation-Date: \\n"
"PO-Revision-Date: \\n"
"Last-Translator: Jördis <j@example.org>\\n"
"Language: de_DE\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"X-Generator: Poedit 3.4.2\\n"

# Nicht „Semmel“.
#. A treasure.
msgctxt "treasures.bun.name"
msgid "a bun"
msgstr ""
"ein süßes Brötchen | gender=n | "
"short=Brötchen"

#, fuzzy
#| msgid "a big bell"
msgctxt "treasures.bell.name"
msgid "a bell"
msgstr "eine große Glocke"

#, fuzzy
#~| msgid "a hat"
#~ msgctxt "treasures.hat.name"
#~ msgid "a top hat"
#~ msgstr "ein Hütchen"
"""
WEBLATE = POEDIT.replace("Poedit 3.4.2", "Weblate 5.4").replace(
    "PO-Revision-Date: ", "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE"
)


@pytest.fixture
def fair(tmp_path):
    return copied(FIXTURES / "fair.toml", tmp_path)


def entries(file):
    return {(m.context, m.id): m for m in read_po_file(file).messages}


def rewrite(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_a_template_is_in_reading_order_with_a_note_on_each_text(grue, fair):
    run = grue("translate", fair, "pt_br")
    found = entries(fair.with_name("fair.pt-BR.po"))
    assert f"pt-BR: 0 of {len(found)} texts are translated." in run.out
    places = list(dict.fromkeys(".".join(context.split(".")[:2]) for context, _ in found))
    at = places.index("rooms.green")
    assert places[at : at + 4] == [
        "rooms.green",
        "people.barker",
        "monsters.goose",
        "treasures.bun",
    ]
    assert places[-1] == "questions.flap"
    assert {key: " ".join(found[key].auto_comments) for key in NOTED} == NOTED
    assert not any("strikes" in source for _, source in found)


NOTED = {
    ("rooms.green.exits.opened", "The flap lifts."): "Said when the exit opens. Max 400.",
    ("monsters.goose.title", "Gus the goose"): (
        "Its name and kind together. Sentences bend it. Max 80."
    ),
    ("rooms.green.riddles.answers", "a blue elephant, elephant"): (
        "Its right answers, as many as you need, with commas. Max 80 each."
    ),
}


def test_every_kind_of_text_has_a_note():
    fields = {each.field for each in (*wordings(load_world()), *default_wordings())}
    assert fields <= NOTES.keys()


def test_updating_keeps_every_translation_whatever_became_of_its_text(grue, fair):
    file = translate(fair, "de", otherwise=scrambled)
    whole, original = file.read_text("utf-8"), fair.read_text("utf-8")
    assert "Missing" not in grue("translate", fair, "de").out
    assert file.read_text("utf-8") == whole

    rewrite(fair, "Sticky.", "Very sticky.")
    rewrite(fair, "feather", "plume")
    rewrite(fair, 'wrong = "The booth yawns."', "")
    rewrite(fair, 'name = "Shy"', 'name = "Shy"\ndark = "Dim."')
    report = grue("translate", fair, "de").out
    assert "Missing (2): treasures.plume.name, rooms.shy.dark." in report
    assert "Stale (2): treasures.bun.description, treasures.plume.description." in report
    changed = entries(file)["treasures.bun.description", "Very sticky."]
    assert (changed.string, changed.fuzzy) == (scrambled("Sticky."), True)
    assert changed.user_comments == ["Translated from: Sticky."]
    assert f'#~ msgstr "{scrambled("The booth yawns.")}"' in file.read_text("utf-8")

    fair.write_text(original, "utf-8")
    grue("translate", fair, "de")
    assert all(message.string == scrambled(message.id) for message in entries(file).values())


def test_check_tells_of_edits_since_the_translation(grue, fair):
    translate(fair, "de", otherwise=scrambled)
    rewrite(fair, "Sticky.", "Very sticky.")
    rewrite(fair, 'wrong = "The booth yawns."', "")
    fair.with_name("fair.german.po").touch()
    run = grue("check", fair)
    assert run.status == 0
    assert "Stale (1): treasures.bun.description.\n  Unused (1)" in run.out
    assert "fair.german.po is ignored" in run.out


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("fair.de_DE.po", POEDIT.replace("\n", "\r\n").encode()),
        ("fair.de.po", WEBLATE.encode()),
        ("fair.de.po", POEDIT.encode("utf-8-sig")),
        ("fair.de.po", POEDIT.replace("\n", "\r\n").encode("utf-16")),
        ("fair.DE.PO", POEDIT.replace("UTF-8", "ISO-8859-1").encode("cp1252")),
    ],
    ids=["Poedit", "Weblate", "Notepad", "Notepad's Unicode", "Notepad's ANSI"],
)
def test_a_file_is_read_and_updated_as_its_editor_saved_it(grue, fair, name, saved):
    (file := fair.with_name(name)).write_bytes(saved)
    code = "de-DE" if "_" in name else "de"
    assert re.search(rf"{code}: 1 of \d+ .*Stale \(1\)", grue("check", fair).out, re.DOTALL)
    assert grue("translate", fair, code).status == 0
    text = file.read_text("utf-8")
    for kept in ("# Übersetzt von", "# Nicht „Semmel“.", "Jördis <", "X-Generator", "ein Hütchen"):
        assert kept in text
    assert f'{BUN}msgstr "ein süßes Brötchen | gender=n | short=Brötchen"' in text
    assert re.findall("charset=.*", text) == ['charset=UTF-8\\n"']


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f'{BUN}msgstr "ein Brötchen', 'line 3: the text must start and end with "'),
        (f'{BUN}msgstr "ein "Brötchen""', 'and have \\" for any inside it'),
        (f"{BUN}msgstr „ein Brötchen“", "line 3: curly quotes"),
        (f'{BUN}msgstr ""\nein Brötchen', 'line 4: "ein Brötchen" must start with'),
        (f'{BUN}msgstr "a"\nmsgstr "b"', "line 4: this msgstr follows no msgid"),
        (f'{BUN}msgstr "a"\n\n{BUN}msgstr "b"', 'line 6: "a bun" is already on line 2'),
        (BUN, "line 2: missing msgstr"),
        (f'{BUN}msgstr "{"x" * 81}"', "line 2: treasures.bun.name: has 81 characters, and the"),
        (f'{BUN}msgstr "x | acc={"x" * 81}"', 'its "acc" has 81 characters'),
        (f'{BUN}msgstr "Brot|short=B"', 'a form is written like " | short=Hut"'),
        (f'{BUN}msgstr " "', "must not be empty"),
    ],
)
def test_a_broken_file_is_refused_with_its_line_and_loses_nothing(grue, fair, text, said):
    (file := fair.with_name("fair.de.po")).write_text(text, "utf-8")
    for run in grue("check", fair), grue("play", "--new", WORLD_PATH=fair):
        assert run.status != 0
        assert f"{file}: " in run.err
        assert said in run.err
    assert said.partition(": ")[2] in grue("translate", fair, "de").err
    assert text.partition("msgstr")[2].partition("\n")[0] in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("translations", "said"),
    [
        (
            {"treasures.bun.name": "Glocke", "treasures.bell.name": "glocke!"},
            'treasures.bell.name: whoever types "glocke!" could mean "Glocke" (treasures.bun.name)',
        ),
        ({"rooms.shy.name": "Tent"}, 'whoever types "Tent" could mean "Tent" (rooms.shy.name)'),
        ({"rooms.green.exits.description": "Tunnel"}, "(rooms.green.exits.description)"),
        ({"rooms.green.scenery.name": "a penny"}, "(treasures.penny.name)"),
        ({"monsters.goose.title": "barker"}, "(people.barker.name)"),
        ({"treasures.bun.name": "7"}, '"7" needs a word that a player could type'),
        ({"rooms.green.riddles.question": "Was?"}, "is translated, so its answers must be too"),
        ({"rooms.green.riddles.answers": "Elefant, ?"}, '"?" has no word'),
        (
            {"rooms.green.riddles.answers": "Elefant", "rooms.green.riddles.near": "elefant!"},
            '"elefant!" would be taken for a right answer',
        ),
    ],
)
def test_check_refuses_a_language_that_could_not_be_played(grue, fair, translations, said):
    translate(fair, "de", translations)
    run = grue("check", fair)
    assert run.status == 1
    assert said in run.err


@pytest.mark.parametrize(("code", "said"), [("German", 'such as "de"'), ("xx", "No language has")])
def test_a_language_is_named_by_its_code(grue, fair, code, said):
    assert said in grue("translate", fair, code).err
    assert list(fair.parent.glob("*.po")) == []


def test_a_pack_brings_its_own_translations_to_a_folder(grue, fair):
    (folder := fair.parent / "fair").mkdir()
    fair.rename(folder / "world.toml")
    (folder / "buns.de.po").write_text(f'{BUN}msgstr "ein Brötchen"', "utf-8")
    assert "de: 1 of" in grue("translate", "de", WORLD_PATH=folder).out
    assert BUN not in (folder / "de.po").read_text("utf-8")


def test_a_copy_of_the_bundled_world_has_its_translations(grue, tmp_path):
    grue("copy-world", "mine")
    assert {file.name for file in (tmp_path / "mine").iterdir()} == {
        file.name for file in BUNDLED_WORLD.iterdir()
    }
