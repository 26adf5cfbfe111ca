"""A room's buttons: for a heap of treasure, for a riddle, and for a way past a monster."""

import pytest

from game.world.loading import load_world
from tests.support.worlds import crowded, crypt, edited, fair, names


@pytest.fixture
def world():
    return fair()


def grabs(panel):
    return [label for label in panel.labels if label.startswith("Grab")]


@pytest.mark.parametrize("world", [crowded(treasures=6)])
async def test_a_sixth_treasure_leaves_the_first_few_buttons_and_one_for_the_rest(alice):
    panel = await alice.types("look")
    assert grabs(panel) == [*(f"Grab thing {n}" for n in range(1, 5)), "Grab…"]
    await alice.picks(await alice.taps(panel, "Grab…"), "thing 6")
    assert names((await alice.scene()).backpack) == ["thing 6", "lint", "lint"]
    assert grabs(panel) == [f"Grab thing {n}" for n in range(1, 6)]


@pytest.mark.parametrize(
    "world", [crowded(treasures=40, exits=5, name="a most remarkably long-winded thingamajig")]
)
async def test_the_most_crowded_room_can_be_grabbed_from(alice):
    panel = await alice.taps(await alice.types("look"), "Grab…")
    await alice.picks(await alice.taps(panel, "Previous"), "[40]")
    assert (await alice.scene()).carried == {"t40", "lint"}


async def test_lint_is_listed_once_and_nobody_is_asked_which_to_drop(alice):
    assert sum("lint" in option for option in (await alice.types("examine")).options) == 1
    assert "You grab a bun" in (await alice.types("swap", grab="bun")).text
    await alice.types("swap", drop="lint", grab="bell")
    assert sum("lint" in option for option in (await alice.types("swap", drop="bun")).options) == 1


@pytest.mark.parametrize(
    "world",
    [
        edited(
            crypt(),
            lambda data: data["rooms"]["nave"].update(
                treasures=["lint"] * 3, plate={"weight": 5, "place": 2}
            ),
        )
    ],
)
async def test_lint_on_a_plate_is_told_from_other_lint(alice):
    panel = await alice.taps(await alice.types("go", exit="nave"), "Put something")
    assert "You have only lint, which is too light for the plate." in panel.text
    panel = await alice.types("swap")
    assert "[1] lint (0.0 lbs)\n[2] lint (0.0 lbs) · on the plate" in panel.text
    assert len(panel.options) == 2


async def test_a_riddles_button_does_not_depend_on_its_name(alice):
    assert "Answer the riddle" in (await alice.types("look")).labels


async def test_a_monster_is_outwitted_from_the_room_without_a_word_of_fighting_it(alice):
    panel = await alice.types("look")
    assert "Outwit Gus" not in panel.labels
    for label in ("Grab ticket", "Grab bun", "Outwit Gus"):
        await alice.taps(panel, label)
    assert "It is hungry." in panel.text
    await alice.picks(panel, "ticket")
    assert "Gus takes no interest in a ticket." in panel.text
    assert "chance of winning" not in panel.text
    await alice.picks(panel, "bun")
    assert "You have outwitted Gus" in panel.text


@pytest.mark.parametrize(
    ("command", "option"), [("examine", {"target": "Gus"}), ("go", {"exit": "shy"})]
)
async def test_a_close_look_or_the_guarded_exit_offers_both_ways(alice, command, option):
    panel = await alice.types(command, **option)
    assert panel.menus == []
    assert "chance of winning" in (await alice.taps(panel, "Fight")).text
    await alice.types("swap", grab="bun")
    assert (
        "You have outwitted Gus"
        in (await alice.picks(await alice.types(command, **option), "bun")).text
    )


@pytest.mark.parametrize("world", [load_world()], ids=["bundled"])
@pytest.mark.parametrize("grab", ["Grab baguette", "Grab colander"])
async def test_the_first_card_has_nine_buttons_and_keeps_its_picture_after_a_grab(alice, grab):
    panel = await alice.types("look")
    assert len(panel.labels) == 9
    assert (await alice.taps(panel, grab)).pictures


async def test_it_is_whatever_was_last_picked_with_a_control(alice):
    await alice.picks(await alice.types("examine"), "toffee")
    await alice.types("swap", grab="it")
    assert "toffee" in (await alice.scene()).carried
