import io

import pytest
from PIL import Image

from game.duels.modes import Mode
from game.pictures.art.heraldry import _arms, labels
from game.pictures.art.lettering import text_width
from game.pictures.tournaments import draw_tournament
from game.tournaments.views import Bearer, champion_view, standings_view
from tests.support.tournaments import awkward, played, started

WIDTH_ON_A_PHONE = 264
"""In the demo, on a screen of 390."""
CAPITALS = 7 * 4


@pytest.mark.parametrize("size", [2, 5, 16, 17, 32])
@pytest.mark.parametrize("kind", ["league", "knockout"])
def test_it_fills_in_and_can_be_read_on_a_phone(kind, size):
    begun = started(kind, awkward(size), Mode.JOUST)
    ended = played(halfway := played(begun, 1))
    views = {*map(standings_view, (begun, halfway, ended)), champion_view(ended)}
    pictures = list(map(draw_tournament, views))
    assert len({each.png for each in pictures}) == len(views) >= 3
    for picture in pictures:
        width, height = Image.open(io.BytesIO(picture.png)).size
        assert CAPITALS * WIDTH_ON_A_PHONE / width >= 7.5
        assert height <= 1.1 * width
        assert 0 < len(picture.alt) <= 1024


@pytest.mark.parametrize("width", [80, 83, 120])
def test_every_label_fits_and_is_nobody_elses(width):
    field = standings_view(started("knockout", awkward(28))).field
    twins = [Bearer(28 + at, name, "", False) for at, name in enumerate(["山", "川", *["Al"] * 2])]
    shown = labels([*field, *twins], width)
    assert len(set(shown.values())) == 32
    assert all(0 < text_width(label) <= width for label in shown.values())
    expected = {"Анастасия", "@sam_the_first", "Zoë Ångström", "Rider 2", "Al 1"}
    assert expected <= set(shown.values())


def test_each_of_32_seats_has_arms_of_its_own():
    assert len({_arms(seat).tobytes() for seat in (*range(32), None)}) == 33
