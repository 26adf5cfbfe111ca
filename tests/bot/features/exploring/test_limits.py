"""simcord refuses a card that is past Discord's limits, so being shown is half of each test."""

import re

import pytest

from tests.support.worlds import crowded, crypt, edited, names


async def pages(player, panel, read):
    """What `read` finds on each page in turn, until Next comes back to the first."""
    found = []
    while True:
        found += read(panel)
        if "Next" not in panel.labels:
            return found
        await player.taps(panel, "Next")
        if any(label.startswith("1 of ") for label in panel.labels):
            return found


def numbers(panel):
    return [int(number) for number in re.findall(r"(?m)^\[(\d+)\]", panel.text)]


@pytest.mark.parametrize("world", [crowded()])
async def test_an_empty_room_with_no_exits(alice):
    assert "The ground is bare." in (await alice.types("look")).text
    assert "nothing on the ground to swap with" in (await alice.types("swap")).text
    assert "no way out" in (await alice.types("go")).text
    assert await alice.suggestions("swap", "grab") == []


@pytest.mark.parametrize("world", [crowded(treasures=26, slots=173)])
async def test_26_treasures_and_173_slots_can_all_be_read_and_chosen(alice):
    assert await pages(alice, await alice.types("look"), numbers) == list(range(1, 27))
    assert await pages(alice, await alice.types("inventory"), numbers) == list(range(1, 174))
    panel = await alice.types("swap", drop="173")
    assert len(set(await pages(alice, panel, lambda page: page.options))) == 26
    await alice.taps(panel, "Previous")
    await alice.picks(panel, "[26]")
    assert names((await alice.scene()).backpack)[172] == "thing 26"
    assert (await alice.types("swap")).options == ["[1] lint (0.0 lbs)", "[173] thing 26 (1.0 lbs)"]
    assert len(await alice.suggestions("swap", "drop")) == 2
    assert len(await alice.suggestions("swap", "drop", "1")) == 25


@pytest.mark.parametrize("world", [crowded(exits=60)])
async def test_60_exits_can_all_be_chosen(alice):
    panel = await alice.types("look")
    await alice.taps(panel, "All 60 exits")
    assert await pages(alice, panel, numbers) == list(range(1, 61))
    await alice.taps(panel, "Previous")
    await alice.picks(panel, "[60]")
    assert (await alice.scene()).room_id == "r60"


@pytest.mark.parametrize(
    "world",
    [crowded(treasures=30, exits=30, name=c * 77, description=c * 1000) for c in "w*🦉"],
    ids=["letters", "punctuation", "emoji"],
)
@pytest.mark.outsize
async def test_the_longest_names_and_descriptions_can_be_read_and_chosen(alice, world):
    await alice.types("swap", drop="1", grab="1")
    assert await pages(alice, await alice.types("look"), numbers) == list(range(1, 31))
    assert await pages(alice, await alice.types("go"), numbers) == list(range(1, 31))
    assert await pages(alice, await alice.types("swap", drop="1"), numbers) == list(range(1, 31))
    choice = (await alice.suggestions("swap", "grab", "30"))[0]
    await alice.types("swap", drop="1", grab=choice["value"])
    examined = await alice.types("examine", target="31")
    assert world.treasures["t30"].description in examined.text.casefold()


def busiest(data):
    data["rooms"]["porch"].update(
        treasures=["candle", "cudgel", "pouch", "slab", "rope"],
        people=["verger", "sexton"],
        monsters=["rat", "ogre"],
        plate={"weight": 90},
        exits=[{"to": room} for room in ("cellar", "nave", "den", "stair", "belfry")],
    )
    data["rooms"]["porch"]["description"] = "It is standing room only, and somebody is in it. " * 3
    data["people"]["sexton"] = data["people"]["verger"] | {"name": "the sexton"}
    data["rooms"]["den"]["monsters"] = data["rooms"]["cellar"]["treasures"] = []


@pytest.mark.parametrize("world", [edited(crypt(), busiest)])
async def test_the_busiest_room_has_one_button_for_its_grabs_and_one_for_its_exits(alice):
    await alice.types("look")
    panel = await alice.types("look")
    assert panel.labels[-5:] == ["Swap", "Examine", "Exits", "More", "Today"]
    assert len((await alice.taps(panel, "Exits")).options) == 5
