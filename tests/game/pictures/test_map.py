import io
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from game.pictures.art.lettering import spelt, text_width, wrapped, write
from game.pictures.maps.atlas import Atlas
from game.pictures.maps.chart import LOOSE_ENDS
from game.pictures.maps.draw import draw_map
from game.pictures.maps.views import overview_view, sheet_view
from tests.support.charts import SHAPES, explored, first_act, plans, playthrough, sprawl


def assert_fits_a_phone(picture, tallest=1200):
    width, height = Image.open(io.BytesIO(picture.png)).size
    assert width == 720
    assert height <= tallest
    assert len(picture.png) <= 20 * 1024
    assert len(picture.alt) <= 1000


def first_at(room):
    return next(scene for scene in playthrough() if scene.room_id == room)


def test_different_sheets_give_different_pictures():
    different = {plan for scene in playthrough()[::25] for plan in plans(scene)[1:]}
    different.add(plans(first_act()[-1])[0])
    pictures = [draw_map(plan) for plan in different]
    assert len({picture.png for picture in pictures}) == len(different)
    for picture in pictures:
        assert_fits_a_phone(picture, tallest=740)


def test_a_world_of_one_room():
    picture = draw_map(plans(explored(1, []))[1])
    assert_fits_a_phone(picture)
    assert picture.alt == "A map: Wing. You are in [1] Cell. Shown: [1] Cell."


@pytest.mark.parametrize("kind", [overview_view, sheet_view])
def test_the_most_crowded_map_is_still_small(kind):
    view = kind(Atlas(sprawl("random", 99, 9 if kind is overview_view else 15)), 0)
    marks = tuple((end, 2) for end in LOOSE_ENDS[:5])
    places = tuple(place and replace(place, marks=marks) for place in view.places)
    assert_fits_a_phone(draw_map(replace(view, places=places)))


def test_drawing_leaves_the_shared_parchment_unmarked():
    first, *others = plans(playthrough()[80])
    before = draw_map(first)
    assert before not in list(map(draw_map, others))
    assert draw_map(first) == before


def test_every_bundled_region_is_on_one_overview():
    end = playthrough()[-1]
    overview = plans(end)[0]
    assert {place.name for place in overview.places} == {r.name for r in end.world.regions.values()}
    assert_fits_a_phone(draw_map(overview))


def test_alt_text_gives_the_place_the_loose_ends_and_the_ways_on():
    scene = first_at("pump_room")
    assert draw_map(sheet_view(Atlas(scene), 2)).alt == (
        "A map: The Damp. You are in [11] Pump room. Loose ends: [11] Pump room: 1 waiting plate. "
        "Ways lead to The Visitor Centre. Shown: [9] Bottom of the well; [11] Pump room."
    )
    assert "Boiler room: 1 unlit room" in draw_map(plans(first_at("boiler_room"))[1]).alt


@pytest.mark.parametrize("kind", [overview_view, sheet_view])
def test_every_mark_shows(kind):
    plan = kind(Atlas(explored(1, [])), 0)
    busiest = tuple((end, 100) for end in LOOSE_ENDS[:4])
    choices = [(), (("untried", 1),), (("untried", 2),), busiest, busiest[1:]]
    if kind is sheet_view:
        choices += [((end, 1),) for end in LOOSE_ENDS[1:]]
    places = [replace(plan.places[0], number=1000, marks=marks) for marks in choices]
    assert len({draw_map(replace(plan, places=(p,))).png for p in places}) == len(choices)


@pytest.mark.full
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("region_size", [0, 9])
def test_a_thousand_rooms_give_pictures_of_the_usual_size(shape, region_size):
    atlas = Atlas(sprawl(shape, 1000, region_size))
    for kind in (overview_view, sheet_view):
        picture = draw_map(kind(atlas, atlas.here))
        assert_fits_a_phone(picture)
        assert "You are in" in picture.alt


def test_a_name_that_the_font_lacks_gives_way_to_the_number():
    def named(name):
        return draw_map(plans(explored(1, [], extras={0: {"name": name}}))[1])

    assert named("図書館").png == named("Room 1").png != named("Library").png
    assert "図書館" in named("図書館").alt


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Café ‘Ærø’", "Café 'Ærø'"),
        ("Cafe\u0301 q\u0301", "Café q"),
        ("🦆 Duck🦆pond", "Duck pond"),
        ("Wait…", "Wait..."),
        ("Лёд 2", "Лёд 2"),
        ("Αίθουσα 2", ""),
        ("🦆!", ""),
    ],
)
def test_spelling(name, letters):
    assert spelt(name) == letters


@pytest.mark.parametrize(
    "alphabet",
    [
        "aáàâãäåąæcçčćeéèêëęěiíîïlłnñńoóôõöőøœsšśßuúüůűzžźż",
        "абвгґдђеёєжзиіїйјклљмнњопрстћуўфхцчџшщъыьэюя",
    ],
)
def test_every_letter_of_an_alphabet_is_drawn_differently(alphabet):
    def drawn(letter):
        image = Image.new("RGB", (12, 13))
        write(image, 1, 3, spelt(letter), (255, 255, 255))
        return image.tobytes()

    letters = {*alphabet, *alphabet.upper()}
    assert len(set(map(drawn, letters))) == len(letters)


def test_wrapping_keeps_to_its_box_and_keeps_the_ending():
    assert wrapped("Shore of Lake Inferior", 61, 2) == ["Shore of Lake", "Inferior"]
    assert wrapped("W" * 80, 31, 2, " (2)") == ["WWWW-", "WW… (2)"]
    assert wrapped("The second-best bed", 61, 2) == ["The second-", "best bed"]
    dice = Random(3)
    for _ in range(300):
        text = spelt("a" + "".join(dice.choices("Wil-a  ", k=dice.randrange(80))))
        lines = wrapped(text, 61, 2, ending := dice.choice(["", " (67)"]))
        assert len(lines) <= 2
        assert all(0 < text_width(line) <= 61 for line in lines)
        assert lines[-1].endswith(ending.strip())


def test_every_bundled_name_is_written_in_full():
    world = playthrough()[0].world
    for place in (*world.rooms.values(), *world.regions.values()):
        assert " ".join(wrapped(spelt(place.name), 67, 2)) == place.name
