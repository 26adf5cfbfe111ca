"""The words on sprites, in every language."""

import re

import pytest
from msgspec.structs import replace

from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.exploring.views import room_view
from game.language.catalogues import ENGLISH, shipped
from game.language.speech import say_as, speaking
from game.pictures.art.signs import _fits, signed, words_on
from game.pictures.art.sprites import sprite_glow, sprite_image
from game.pictures.rooms import draw_room
from game.world.catalogue import sprites
from game.world.loading import load_world
from game.world.translating import in_language
from tests.support.languages import only_languages

LANGUAGES = sorted({ENGLISH, *shipped()})
SIGNS = [(name, sign) for name, sprite in sprites().items() for sign in sprite.signs]


@pytest.fixture(scope="module")
def world():
    return load_world()


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_shipped_sign_fits(code):
    with speaking(code):
        said = [(sign, say_as(f"sign: {name}", sign.words)) for name, sign in SIGNS]
    assert said
    assert [words for sign, words in said if not _fits(sign, words)] == []


def test_every_sign_has_blank_paper_and_a_row_above_for_accents():
    for name, sign in SIGNS:
        height = 7 * len(sign.words.splitlines()) - 2
        rows = sprites()[name].rows[sign.top : sign.top + height]
        paper = "".join(row[sign.left : sign.left + sign.width] for row in rows)
        assert sign.top > 0, name
        assert paper == paper[0] * sign.width * height, name


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_riddles_sign_shows_the_password_on_its_notice(world, code):
    with speaking(code):
        room = in_language(world).rooms["echo_tunnel"]
        (word,) = words_on("props.password_sign")
    assert any(word in re.findall(r"\w+", each.description) for each in room.scenery)
    assert word.lower() in map(str.lower, room.riddles[0].near)


def test_languages_that_take_turns_each_see_their_own_signs(world):
    view = room_view(Scene(world, Explorer(visited={"lounge": 0})))

    def drawn(code):
        with speaking(code):
            board, stamp = sprite_glow("props.departure_board"), sprite_image("date_stamp")
            return draw_room(view).png, board.tobytes(), stamp.tobytes()

    english, german = drawn(ENGLISH), drawn("de")
    assert all(one != other for one, other in zip(english, german, strict=True))
    assert drawn(ENGLISH) == english


@pytest.mark.parametrize(
    ("translation", "looks_like"),
    [("súpa", "SUPA"), ("KJÖTSÚPA", "SOUP"), ("СУП", "SOUP"), ("SU\nPA", "SOUP")],
)
def test_an_unknown_accent_is_left_off_and_what_cannot_be_lettered_stays_english(
    tmp_path, translation, looks_like
):
    menu, entries = sprites()["props.menu"], {("sign: props.menu", "SOUP"): translation}
    with only_languages(tmp_path, {"is": entries}), speaking("is"):
        assert signed(menu, words_on(menu.name)) == signed(menu, (looks_like,))


def test_a_flipped_sprite_takes_its_sign_along_and_reads_forwards():
    hut = sprites()["props.booth"]
    hut = replace(hut, signs=(replace(hut.signs[0], left=4, width=3),))
    assert signed(replace(hut, is_flipped=True), ("L",))[27][21:24] == "eTT"
