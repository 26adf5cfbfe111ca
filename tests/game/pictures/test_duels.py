import io

import pytest
from PIL import Image

from game.fights.armoury import load_armoury
from game.fights.views import DuelView, Side
from game.pictures.fights.duels import draw_duel

OUTCOMES = (None, 0, 1, "draw")
PAIRS = [
    ("combat", (Side("leek"), Side(None))),
    ("combat", (Side("leek"), Side(None, ("grue", None)))),
    ("combat", (Side(None, ("tiger", "green")), Side("mallet", weapon_colour="red"))),
    ("joust", (Side("entire pine tree"), Side(None))),
]


def joust(left, right="barge pole"):
    return draw_duel(DuelView("joust", (Side(left), Side(right))))


@pytest.mark.parametrize(("kind", "sides"), PAIRS)
def test_each_outcome_has_its_own_small_picture(kind, sides):
    pictures = [draw_duel(DuelView(kind, sides, outcome)) for outcome in OUTCOMES]
    assert len({p.png for p in pictures}) == len({p.alt for p in pictures}) == len(OUTCOMES)
    for picture in pictures:
        assert Image.open(io.BytesIO(picture.png)).size == (640, 280)
        assert len(picture.png) <= 20 * 1024


def test_the_picture_shows_who_has_which_weapon():
    sides = [Side(None), Side("leek"), Side("mallet"), Side(None, ("grue", None))]
    pictures = {draw_duel(DuelView("combat", (a, b))).png for a in sides for b in sides}
    assert len(pictures) == len(sides) ** 2


def test_every_bundled_lance_has_its_own_shape():
    names = [lance.name for lance in load_armoury()] + ["wet noodle", None]
    assert len({joust(name).png for name in names}) == len(names)


def test_other_lances_are_plain_and_case_does_not_matter():
    assert joust("wet noodle").png == joust("fan").png
    assert joust("Fishing Rod").png == joust("fishing rod").png


def test_alt_text():
    assert joust(None, None).alt == (
        "The blue knight (lance under wraps) "
        "and the red knight (lance under wraps) charge each other at the tilt."
    )
    assert draw_duel(DuelView(*PAIRS[0], 1)).alt == (
        "The red explorer celebrates in a torchlit arena, and the blue explorer is on the ground."
    )


def test_drawing_leaves_the_shared_grounds_unmarked():
    for kind, sides in PAIRS:
        first = draw_duel(DuelView(kind, sides))
        draw_duel(DuelView(kind, sides[::-1], "draw"))
        assert draw_duel(DuelView(kind, sides)) == first
