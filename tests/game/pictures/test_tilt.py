import io
from itertools import product

from PIL import Image

from game.fights.tilt.views import analysis_view, tilt_view
from game.pictures.fights.tilt import draw_tilt
from game.pictures.fights.tilt_board import draw_board
from game.pictures.fights.tilt_chart import draw_analysis
from tests.support.tilts import random_tilts, ridden

ENDINGS = ["tw tw tw", "wt wt wt", "tw" + " ww" * 6, "tw wc" + " ww" * 5, "ww " * 7]


def yard(view):
    """Without the scoreboard, which would tell any two apart."""
    return Image.open(io.BytesIO(draw_tilt(view).png)).convert("RGB").crop((0, 0, 640, 280))


def test_the_yard_alone_tells_the_paces_the_coin_and_the_ending():
    tilts = [ridden(a + b, 0) for a, b in product("wtcg", repeat=2)] + [ridden("gg", 1), ridden("")]
    views = [*map(tilt_view, tilts), *(tilt_view(ridden(each), aftermath=True) for each in ENDINGS)]
    assert len({yard(view).tobytes() for view in views}) == len(views)
    assert len({draw_tilt(view).alt for view in views}) == len(views)


def test_the_same_blow_finds_a_knight_further_off_as_the_lead_grows():
    views = [tilt_view(ridden(f"{before} tw")) for before in ("wt ww", "ww ww", "tw ww", "tw tw")]
    assert len({yard(view).tobytes() for view in views}) == 4
    assert draw_tilt(views[2]).alt == (
        "Turn 3 of 7: the blue knight rides at a trot, and the red at a walk. "
        "Blue lands the blow. Red is barely hanging on. "
        "Blows: blue 2, red 0. Stamina: blue 10, red 12."
    )


def test_the_scoreboard_tells_who_took_each_pass_by_shape_alone():
    def outline(passes):
        marks = draw_board(tilt_view(ridden(passes))).crop((54, 12, 106, 20))
        return marks.convert("L").point(lambda level: 255 * (level > 30)).tobytes()

    assert len({outline(each) for each in ("", "tw", "wt", "ww")}) == 4


def test_a_replay_gives_nothing_away_early():
    whole = ridden("tw tw tw")
    assert tilt_view(whole, 2, aftermath=True) == tilt_view(ridden("tw tw"), aftermath=True)
    assert not tilt_view(whole, 2, aftermath=True).aftermath
    assert tilt_view(whole, 3, aftermath=True).aftermath


def test_any_tilt_can_be_drawn_and_cached():
    for tilt in [ridden(""), *map(ridden, ENDINGS), *random_tilts(10)]:
        views = {tilt_view(tilt, shown, aftermath=shown > 7) for shown in range(9)}
        pictures = [*map(draw_tilt, views), *map(draw_analysis, {analysis_view(tilt)})]
        assert all(len(each.png) < 20 * 1024 and 0 < len(each.alt) < 1024 for each in pictures)


def test_the_chart_marks_the_costliest_pick():
    view = analysis_view(ridden("gw ct gg", 0))
    picture = draw_analysis(view)
    assert view.mistakes == {(2, 0)}
    assert picture.alt == (
        "A chart of the blue knight's chances, turn by turn: 50%, 40%, 62%, 100%. "
        "Blue's canter in turn 2 cost 4 points. Better was to gallop or walk."
    )
    image = Image.open(io.BytesIO(picture.png)).convert("RGB")
    headings = [image.getpixel((3 * (20 + 33 * at), 3 * 4)) for at in range(7)]
    assert [colour != headings[0] for colour in headings] == [at == 1 for at in range(7)]
