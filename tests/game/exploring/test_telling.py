"""What is said of a way that is only partly open, and of what is left after an ending."""

import pytest

from game.exploring import describing, solving, telling
from game.exploring.progress import progress, remainder
from tests.support.charts import playthrough
from tests.support.worlds import arrive, edited, fair, take


def with_the_flap(**conditions):
    def edit(data):
        green, tent = data["rooms"]["green"], data["rooms"]["tent"]
        green["exits"][1] |= {"opened": None, **conditions}
        green["dark"] = "Dusk." if "hidden" in conditions else None
        tent["exits"][0] |= conditions if "forbids" in conditions else {}

    return arrive(edited(fair(), edit))


def after_the_riddle(scene):
    outcome = solving.answer(scene, 1, "elephant")
    told = (remark for event in outcome.events[1:] for remark in telling.tell(outcome.scene, event))
    return " ".join(f"{remark.headline} {remark.detail}" for remark in told).strip()


@pytest.mark.parametrize(
    ("conditions", "told"),
    [
        ({}, "A way has opened here."),
        ({"needs": ["bell"]}, "Something gives here. The way is still locked."),
        (
            {"needs": ["bun"]},
            "Something gives here. The way is still locked, but you have what opens it.",
        ),
        ({"guard": "goose"}, "Something gives here. The way is still guarded."),
        (
            {"guard": "goose", "opened": "Click."},
            "Click. Something gives here. The way is still guarded.",
        ),
        (
            {"forbids": ["bun"]},
            "Something gives here. The way still has a gate. You cannot take a bun that way.",
        ),
        ({"forbids": ["bell"]}, "A way has opened here."),
        ({"awaits": {"solved": ["password", "mat"]}}, ""),
    ],
)
def test_a_way_is_called_open_only_if_it_is(conditions, told):
    assert after_the_riddle(take(with_the_flap(**conditions), "bun")) == told


def test_a_way_that_is_still_hidden_is_not_given_away():
    assert after_the_riddle(with_the_flap(hidden="light")) == ""


def test_what_is_left_is_told_only_after_an_ending_and_names_no_new_region():
    scenes = playthrough()
    first = next(scene for scene in scenes if progress(scene).finished)
    assert describing.what_is_left(scenes[scenes.index(first) - 1]) == []
    assert "You have yet to set foot in 4 regions." in describing.what_is_left(first)
    assert "Departures" not in " ".join(describing.what_is_left(first))
    assert describing.aim(first) == first.world.sequel.description
    assert describing.aim(scenes[-1]) == "You have reached both endings."


def test_nothing_in_or_on_the_door_of_a_secret_is_given_a_region():
    def hide_the_tunnel(data):
        data["rooms"]["tunnel"] |= {"secret": True, "region": None, "treasures": ["candle"]}
        data["rooms"]["green"]["exits"][2]["needs"] = ["bell"]

    (plain,) = (each for each in remainder(arrive(fair())).regions if each.region is None)
    left = remainder(arrive(edited(fair(), hide_the_tunnel)))
    assert left == ([plain], 0, 1)
    assert describing.holding(plain) == "3 rooms, 5 treasures, 1 monster, 3 puzzles"
