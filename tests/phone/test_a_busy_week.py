"""Ten friends, some with long names, for `pytest --heights` to measure their cards."""

import pytest

from game.hunts.stock import usual_beasts
from game.world.loading import load_world
from tests.phone.test_the_bundled_world import every_room, put
from tests.support import daily, hunting, news, tournaments

pytestmark = pytest.mark.full

NAMES = (
    *("Bartholomew Featherstonehaugh II", "Wilhelmina Montgomery-Warrington", "Dame Doris"),
    *("Christopher the Unready", "Sir Nigel", "Anastasia Romanova", "Squire Pip"),
    *("xX_DragonSlayer_1987_Xx", "Zoë Ångström", "Sam"),
)


@pytest.fixture
def world():
    return load_world()


@pytest.fixture
def friends(table):
    return [table.seat(name) for name in NAMES]


@pytest.mark.parametrize("has_paper", [True, False])
async def test_a_league_from_first_to_last(table, friends, has_paper):
    await daily.skip_to(table, 8)
    if has_paper:
        await news.invite(table)
        await daily.solve(friends[0], 8)
        await friends[0].types("hunt")
    await tournaments.under_way(*friends)
    await friends[0].taps(await tournaments.seal(friends[0]), "Rules")
    while not tournaments.saved(table).is_over:
        await tournaments.next_round(table)
        card = await friends[0].types("tournament")
        if "Study rival" in card.labels:
            await friends[0].taps(card, "Study rival")
    await friends[0].taps(card, "Replays")
    await friends[0].picks(card, " v ")
    await table.wait(30)
    assert "Full log" in card.labels


@pytest.mark.parametrize("beast", usual_beasts().values(), ids=usual_beasts())
async def test_a_hunt_with_every_opening_left(table, friends, beast):
    await hunting.until_day(table, 5)
    message = await friends[0].types("hunt")
    beast_id = next(key for key, each in usual_beasts().items() if each == beast)
    await hunting.rewrite(table, beast=beast_id, trick=beast.trick)
    panels = [await hunting.camp_from(friend, message) for friend in friends[:4]]
    for part, (friend, panel) in enumerate(zip(friends[:3], panels, strict=False)):
        await hunting.set_out(friend, panel, panel.labels[part])
    for friend, panel in zip(friends[:3], panels, strict=False):
        await hunting.fight(friend, panel)
    await friends[0].taps(panels[0], "Notes")
    await hunting.set_out(friends[3], last := await friends[3].types("hunt"))
    await hunting.wound(table, hunting.hunt_at(table).marks[-1] - 1)
    await hunting.fight(friends[3], last)
    assert "For everybody who went out" in message.text
    tale = await friends[1].taps(message, "Who did what")
    assert f"{NAMES[1]} went out" in tale.text
    await friends[1].taps(tale, "Next")
    assert " went out " in tale.text


async def test_a_sundays_puzzle(table, alice):
    await daily.skip_to(table, 14)
    await alice.taps(rules := await alice.types("daily"), "Rules")
    assert "Thin ice" in (await alice.taps(rules, "Next")).text
    panel = await daily.solve(alice, 14, hints=3)
    assert "Solved!" in panel.text
    await alice.taps(panel, "Solution")
    assert "31 · " in (await alice.taps(panel, "Next")).text


async def test_every_monster_fought_out(table, alice):
    for scene in every_room(table.world):
        for number in range(1, len(scene.monsters) + 1):
            await alice.types("look")
            await put(alice, scene)
            panel = await alice.types("fight", target=str(number))
            await alice.taps(panel, "Fight it out")
            await table.wait(1.5)
            await table.wait(30)
            assert "Full log" in panel.labels
