"""The catalogues that are shipped. `make catalogues` mends a stale one."""

import re

import pytest

from bot.lab.catalogues import up_to_date
from game.language.catalogues import ENGLISH, LANGUAGES, shipped
from game.language.po_files import read_po_file
from game.language.templates import missing, wrong_places
from game.world.loading import BUNDLED_WORLD

OTHERS = sorted(set(shipped()) - {ENGLISH})
_FORM = re.compile(r"\{\w+(?:!c)?:([a-z_]{2,})\}")
_COMMAND = re.compile(r"`/([a-z]+)")


def files_of(code):
    return [*sorted((LANGUAGES / code).glob("*.po")), BUNDLED_WORLD / f"{code}.po"]


@pytest.fixture(scope="module", params=OTHERS)
def catalogues(request):
    return {file.name: read_po_file(file) for file in files_of(request.param)}


def test_german_and_portuguese_are_shipped():
    assert {"de", "pt-BR"} <= set(OTHERS)


def test_no_template_or_catalogue_is_stale(tmp_path):
    """By its texts, since an editor may lay a file out in its own way."""
    for path, content in up_to_date(OTHERS):
        (fresh := tmp_path / "fresh.po").write_text(content, "utf-8")
        assert set(read_po_file(path).texts) == set(read_po_file(fresh).texts), path


def test_nothing_is_missing(catalogues):
    assert len(catalogues) == 4
    assert [
        text for file in catalogues.values() for text in missing(file.texts, file.entries)
    ] == []


def test_each_translation_has_the_places_of_its_english(catalogues):
    assert [
        fault for file in catalogues.values() for fault in wrong_places(file.texts, file.entries)
    ] == []


def test_a_message_names_the_commands_that_its_english_does(catalogues):
    for (_, english), translations in catalogues["messages.po"].entries.items():
        for each in translations:
            assert set(_COMMAND.findall(each)) == set(_COMMAND.findall(english)), each


def test_every_form_that_is_asked_for_is_one_that_names_have(catalogues):
    texts = [t for file in catalogues.values() for each in file.entries.values() for t in each]
    given = {form for text in texts for form in getattr(text, "forms", ())}
    assert {form for text in texts for form in _FORM.findall(text)} - given == set()
