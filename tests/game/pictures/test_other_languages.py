"""Every kind of picture, in made-up languages that have none of English's vowels."""

import re
from contextlib import contextmanager
from datetime import date, timedelta
from unittest import mock

import pytest
from msgspec.structs import replace
from PIL import Image

from game.daily.calendar import puzzle_numbered
from game.daily.translating import in_language
from game.daily.views import dungeon_view
from game.duels.modes import Mode
from game.exploring.scene import Scene
from game.exploring.views import portrait_view, room_view
from game.fights.tilt.views import analysis_view, tilt_view
from game.fights.views import DuelView, Side
from game.hunts.model import NEEDS, Ending, Opening
from game.hunts.views import party_view
from game.language.retelling import retelling
from game.language.speech import language, say, speaking
from game.news import FrontPageView
from game.pictures.art import lettering
from game.pictures.dungeons.draw import draw_dungeon
from game.pictures.fights.duels import draw_duel
from game.pictures.fights.tilt import draw_tilt
from game.pictures.fights.tilt_chart import draw_analysis
from game.pictures.front_page import draw_front_page
from game.pictures.hunts import draw_hunt
from game.pictures.maps.chart import chart
from game.pictures.maps.draw import draw_map
from game.pictures.maps.text import WIDEST, text_map
from game.pictures.portraits import draw_portrait
from game.pictures.rooms import draw_room
from game.pictures.tournaments import draw_tournament
from game.tournaments.views import champion_view, standings_view
from game.world import translating
from tests.support.charts import plans, playthrough, sprawl
from tests.support.hunting import called_up
from tests.support.languages import only_languages
from tests.support.tilts import ridden
from tests.support.tournaments import awkward, played, started
from tests.support.worlds import yard

ACCENTS = str.maketrans("aeiouAEIOUc", "ãéíöüÄÊÍÕÜç")
GEORGIAN = {ord(letter): "ბ" for letter in "aeiouAEIOU"}
CODES = {"long": "is", "unspellable": "ka"}
"""No language of Discord's, so that nothing cached here is taken for a shipped one's."""


def long(words):
    """By 40%."""
    return re.sub(r"[A-Za-z]+", lambda w: w[0] + w[0][: round(0.4 * len(w[0]))].lower(), words)


@contextmanager
def made_up(kind, folder):
    def told(text):
        parts = re.split(r"(\{.*?\})", text)
        parts[::2] = (
            long(words).translate(ACCENTS) if kind == "long" else words.translate(GEORGIAN)
            for words in parts[::2]
        )
        return "".join(parts)

    def retold(_, wording):
        return retelling(wording.source, told(wording.source))

    with only_languages(folder, {CODES[kind]: {}}), speaking(CODES[kind]):
        tongue = language(CODES[kind])
        show = tongue.show
        tongue.look_up = lambda _, text: told(text)
        tongue.look_up_count = lambda _, many, __: told(many)
        tongue.show = lambda value, spec: (
            "Mï. 31. März" if type(value) is date else show(value, spec)
        )
        tongue.join = lambda items, _: " & ".join(items)
        with mock.patch.object(translating._Reader, "__call__", retold):
            yield CODES[kind]


@pytest.fixture
def written(monkeypatch):
    """All the lettering. Any that leaves its picture fails the test."""
    texts, stencils, stencil, paste = [], [], lettering._stencil, Image.Image.paste

    def noting(text):
        texts.append(text)
        stencils.append(stencil(text))
        return stencils[-1]

    def checking(image, ink, box=None, mask=None):
        if stencils and mask is stencils[-1]:
            assert 0 <= box[0] <= image.width - mask.width + 1, texts[-1]
        paste(image, ink, box, mask)

    monkeypatch.setattr(lettering, "_stencil", noting)
    monkeypatch.setattr(Image.Image, "paste", checking)
    return texts


def scenes(step):
    world = translating.in_language(playthrough()[0].world)
    return [Scene(world, scene.explorer) for scene in playthrough()[::-step]]


def rooms():
    return [draw_room(room_view(scene, at % 3)) for at, scene in enumerate(scenes(25))]


def portraits():
    monsters = scenes(1000)[0].world.monsters
    return [draw_portrait(portrait_view(*next(iter(monsters.items()))))]


def maps():
    return [draw_map(plan) for scene in scenes(200) for plan in plans(scene)[:3]]


def duels():
    pairs = {
        "combat": (Side("leek"), Side(None, ("grue", None))),
        "joust": (Side("barge pole"), Side(None)),
    }
    return [draw_duel(DuelView(*pair, end)) for pair in pairs.items() for end in (None, 1, "draw")]


def tilts():
    endings = ["tw tw tw", "tw" + " ww" * 6, "tw wc" + " ww" * 5, "ww " * 7]
    views = [tilt_view(ridden(each, 0)) for each in ("", "gg", "ww", "tw tw")]
    views += [tilt_view(ridden(each), aftermath=True) for each in endings]
    return list(map(draw_tilt, views))


def charts():
    views = analysis_view(ridden("gw ct gg", 0)), analysis_view(ridden("gw ct"), conceded_by=1)
    return list(map(draw_analysis, [*views, replace(views[0], costliest=None)]))


def dungeons():
    puzzles = (in_language(puzzle_numbered(number)) for number in (1, 7, 14))
    return [draw_dungeon(dungeon_view(each, each.dungeon.start)) for each in puzzles]


def hunts():
    changes = [{"ending": ending} for ending in (None, Ending.ESCAPED, Ending.FLATTENED)]
    changes.append({"scars": 1, "openings": tuple(Opening(need, 0, 6) for need in NEEDS)})
    world = translating.in_language(yard())
    return [draw_hunt(party_view(world, replace(called_up(), **each))) for each in changes]


def papers():
    days = (date(2027, 3, 1) + timedelta(at) for at in range(7))
    banner = say("Puzzle meets its match")
    return [draw_front_page(FrontPageView(day, banner, "crown")) for day in days]


def tournaments():
    sizes = ("league", 5), ("knockout", 5), ("knockout", 17)
    begun = [started(kind, awkward(size), Mode.JOUST) for kind, size in sizes]
    views = [*map(standings_view, begun), champion_view(played(begun[1]))]
    renamed = (
        tuple(replace(each, name=f"Wŵ {each.seat} " * 9, username="") for each in view.field)
        for view in views
    )
    return [draw_tournament(replace(v, field=f)) for v, f in zip(views, renamed, strict=True)]


KINDS = [rooms, portraits, maps, duels, tilts, charts, dungeons, hunts, papers, tournaments]


def in_english(texts):
    """A plate's letter is no word."""
    return re.findall(r"\w*[aeiouAEIOU]\w+|\w+[aeiouAEIOU]", " ".join(texts))


@pytest.mark.parametrize("kind", KINDS)
def test_a_long_language_fits_and_leaves_no_english(kind, tmp_path, written):
    english = kind()
    written.clear()
    with made_up("long", tmp_path):
        pictures = kind()
    assert not in_english([*written, *(picture.alt for picture in pictures)])
    if written:
        assert not {each.png for each in pictures} & {each.png for each in english}
    assert kind() == english


@pytest.mark.parametrize("kind", KINDS)
def test_a_script_that_the_font_lacks_is_lettered_in_english(kind, tmp_path):
    with made_up("unspellable", tmp_path):
        pictures = kind()
    assert not in_english(picture.alt for picture in pictures)
    # The rest show a decimal mark, or words that their views were given.
    if kind not in (rooms, papers, tournaments):
        assert [each.png for each in pictures] == [each.png for each in kind()]


def test_a_label_is_cut_to_its_room_and_keeps_its_ending(tmp_path):
    with made_up("long", tmp_path):
        assert lettering.lettered(lambda: say("gallop"), 32, "?") == "gãllö…?"


def test_the_terminals_map_keeps_to_its_width(tmp_path):
    with made_up("long", tmp_path):
        lines = text_map(chart(sprawl("random", 300)))
    assert max(map(len, lines)) <= WIDEST
    assert not in_english(lines)
