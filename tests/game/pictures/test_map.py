import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from game.mapping.chart import chart
from game.pictures.map import draw_map
from tests.support.charts import SHAPES, explored, playthrough, shaped


def assert_usable(picture):
    width, height = Image.open(io.BytesIO(picture.png)).size
    assert width == 648
    assert height <= 680
    assert len(picture.png) <= 20 * 1024


def test_different_charts_give_different_pictures():
    charts = {chart(scene) for scene in playthrough()[::6]}
    pictures = [draw_map(known) for known in charts]
    assert len({picture.png for picture in pictures}) == len(charts)
    for picture in pictures:
        assert_usable(picture)


@pytest.mark.parametrize("change", ["untried", "locked", "guarded", "region"])
@pytest.mark.parametrize("shape", ["chain", "hub"])
def test_a_room_shows_its_exits_and_region_however_crowded(shape, change):
    known = shaped(shape, 30)
    first = replace(known.rooms[0], **{change: 1})
    assert draw_map(replace(known, rooms=(first, *known.rooms[1:]))).png != draw_map(known).png


def test_the_whole_bundled_world_is_in_one_picture():
    end = playthrough()[-1]
    picture = draw_map(chart(end))
    assert_usable(picture)
    assert picture.alt.startswith(f"A map of the {len(end.world.rooms)} rooms found so far.")
    assert end.room.name in picture.alt


def test_a_world_of_one_room():
    picture = draw_map(chart(explored(1, [])))
    assert_usable(picture)
    assert picture.alt == "A map of the one room found so far. You are in room 1, Cell."


@pytest.mark.parametrize("shape", SHAPES)
def test_a_thousand_rooms_give_a_window_on_the_explorer(shape):
    picture = draw_map(shaped(shape))
    assert_usable(picture)
    assert int(re.search(r"(\d+) of the 1,000 rooms", picture.alt)[1]) >= 20


@pytest.mark.parametrize("size", [99, 400])
def test_the_most_crowded_map_is_still_small(size):
    known = shaped("random", size)
    rooms = tuple(replace(r, untried=2, locked=1, guarded=1, region=r.number) for r in known.rooms)
    assert_usable(draw_map(replace(known, rooms=rooms)))


def test_drawing_is_repeatable():
    known = chart(playthrough()[80])
    assert draw_map(known) == draw_map(known)
