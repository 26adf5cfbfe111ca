from bot.features.exploring.cards.listings import ground_lines
from tests.support.worlds import arrive, crowded, edited


def test_runs_of_lint_share_a_line_but_the_plate_keeps_its_own():
    def strewn(data):
        ground = ["lint"] * 4 + ["t1", "lint", "lint"]
        data["rooms"]["hall"] |= {"treasures": ground, "plate": {"weight": 5, "name": "the pan"}}

    assert ground_lines(arrive(edited(crowded(treasures=1), strewn))) == [
        "[1] lint (0.0 lbs) · on the pan",
        "[2] to [4] lint (0.0 lbs)",
        "[5] thing 1 (1.0 lbs)",
        "[6] and [7] lint (0.0 lbs)",
    ]
