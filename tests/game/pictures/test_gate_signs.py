import pytest
from msgspec.structs import replace

from game.exploring.views import room_view
from game.pictures.maps.atlas import Atlas
from game.pictures.maps.chart import chart, known_gates, loose_ends
from game.pictures.maps.draw import draw_map
from game.pictures.maps.views import overview_view, sheet_view
from game.pictures.rooms import draw_room
from tests.support.worlds import arrive, edited, ferry, take, walk

FERRY = ferry()
BANK = arrive(FERRY)
ISLAND = walk(take(BANK, "boat"), "lake")
YARD = walk(ISLAND, "goose")
UNLADEN = take(YARD, "lint", dropping="boat")
HELD = take(take(take(YARD, "anvil"), "1", dropping="anvil"), "lint", dropping="boat")


@pytest.mark.parametrize(
    ("shut", "opened", "rule"),
    [
        (BANK, take(BANK, "boat"), "only with the boat"),
        (walk(take(take(BANK, "boat"), "loaf"), "lake"), ISLAND, "not with a loaf"),
        (YARD, UNLADEN, "at most 2.0 lbs"),
        (walk(UNLADEN, "bridge"), walk(HELD, "bridge"), "needs 5.0 lbs on the plate in Yard"),
    ],
)
def test_a_doorway_shows_its_gate_and_whether_it_is_open(shut, opened, rule):
    view = room_view(shut)
    before = draw_room(view)
    after = draw_room(replace(view, doors=room_view(opened).doors))
    assert before.png != after.png
    assert f"(blocked: {rule})" in before.alt
    assert f"(open: {rule})" in after.alt


def test_a_live_plate_is_told_as_up_or_held_down():
    assert "The plate under place 1 is up." in draw_room(room_view(YARD)).alt
    assert "The plate under place 1 is held down." in draw_room(room_view(HELD)).alt


def test_maps_mark_the_gates_that_have_been_walked():
    assert chart(YARD).gates == (((1, 2), "open_gate"), ((2, 3), "open_gate"))
    assert chart(UNLADEN).gates == (((1, 2), "blocked"), ((2, 3), "open_gate"))
    plan = sheet_view(Atlas(UNLADEN), 0)
    assert (
        "Gates: shut between [1] Bank and [2] Island; open between [2] Island and [3] Yard."
        in draw_map(plan).alt
    )
    all_open = replace(plan, gates=sheet_view(Atlas(YARD), 0).gates)
    assert draw_map(plan).png != draw_map(all_open).png


def test_a_maps_key_changes_with_a_gate_that_is_far_away():
    ashore = take(UNLADEN, "anvil")
    assert Atlas(ashore).key != Atlas(take(ashore, "boat")).key


def test_a_gate_between_regions_is_on_the_overview_and_by_the_signpost():
    def in_regions(data):
        data["regions"] = {"shore": {"name": "Shore"}}
        data["rooms"]["bank"]["region"] = "shore"

    atlas = Atlas(arrive(edited(FERRY, in_regions), UNLADEN.explorer))
    assert "shut between Shore and Elsewhere" in draw_map(overview_view(atlas, 0)).alt
    assert "shut between [1] Bank and Elsewhere" in draw_map(sheet_view(atlas, 0)).alt


def test_loose_ends_and_known_gates_go_no_further_than_has_been_seen():
    assert loose_ends(YARD)["yard"] == {"blocked": 1, "plate": 1}
    assert loose_ends(HELD)["yard"] == {"untried": 1}
    assert [way.link.exit.to for way in known_gates(YARD)] == ["island", "yard", "tower"]
