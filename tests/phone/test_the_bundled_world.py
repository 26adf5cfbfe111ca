"""Sends the cards that show bundled text, with all of it, for `pytest --heights` to measure."""

from dataclasses import replace

import pytest

from bot.store import explorers
from game.daily.themes import theme_ids
from game.exploring.scene import Scene
from game.hunts import weeks
from game.hunts.stock import usual_beasts
from game.world.loading import load_world
from tests.support import hunting
from tests.support.charts import playthrough
from tests.support.daily import perfect_taps, skip_to, solve, tap_all

pytestmark = pytest.mark.full


@pytest.fixture
def world():
    return load_world()


async def put(player, scene):
    async with player.table.app.store.transaction() as transaction:
        await (await explorers.load(transaction, player.id)).write(scene, 0)


def fullest(scenes, size):
    return {scene.room_id: scene for scene in sorted(scenes, key=size)}


def clutter(scene):
    return len({*map(id, scene.ground)}) + len(scene.monsters) + len(scene.riddles), len(scene.ways)


def every_room(world):
    """At its fullest on the way to the ending, or else as it is found late in the game."""
    scenes = list(playthrough())
    last = scenes[-1].explorer
    late = {
        room: Scene(world, replace(last, visited={**last.visited, room: last.turn + 1}))
        for room in world.rooms
    }
    return (late | fullest(scenes, clutter)).values()


async def test_every_room_among_friends(table, world, alice, bob, carol):
    pictureless = []
    for scene in every_room(world):
        for player in (bob, carol, alice):
            await put(player, scene)
            panel = await player.types("look")
        assert scene.room.name in panel.text.partition("\n")[0]
        assert "Today" in panel.labels
        assert "Next" not in panel.labels, scene.room_id
        pictureless += [] if panel.pictures else [scene.room_id]
        if grabs := [label for label in panel.labels if label.startswith("Grab ")]:
            await alice.taps(panel, grabs[0])
    assert len(pictureless) < len(world.rooms) / 6, pictureless


async def test_a_crowded_room_keeps_its_picture_and_leaves_its_gates_to_the_map(world, alice):
    scene = next(scene for scene in every_room(world) if scene.room_id == "towpath")
    rules = [way.rules.lower() for way in scene.ways if way.gates]
    await put(alice, scene)
    panel = await alice.types("look")
    assert panel.pictures
    assert rules[0] not in panel.text.lower()
    await alice.taps(await alice.taps(panel, "Map"), "Gates")
    assert rules[0] in panel.text.lower()


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_region_and_the_backpack_give_way_only_to_a_picture(table, alice, pictures):
    await table.restart(pictures=pictures)
    await put(alice, next(scene for scene in playthrough() if scene.room_id == "base_camp"))
    panel, lines = await alice.types("look"), ("The Visitor Centre", "🎒")
    assert len(panel.pictures) == pictures
    assert [line in panel.text for line in lines] == [not pictures] * 2
    more = await alice.taps(panel, "More")
    assert all(line in more.text for line in lines)


async def test_everything_seen_up_close(world, alice):
    seen = set()
    for scene in every_room(world):
        await put(alice, scene)
        for number, thing in enumerate([*scene.things, *scene.scenery], 1):
            if (thing.name, thing.description) not in seen and not scene.lurker:
                seen.add((thing.name, thing.description))
                assert "✋" not in (await alice.types("examine", target=str(number))).text
        for number in range(1, len(scene.people) + 1):
            await alice.types("talk", target=str(number))
        for number in range(1, len(scene.monsters) + 1):
            await alice.taps(await alice.types("fight", target=str(number)), "Blow by blow")
    assert len(seen) > 2 * len(world.rooms)


async def test_every_monster_to_the_end_of_a_fight(world, alice):
    met = {name: scene for scene in [*every_room(world), *playthrough()] for name in scene.monsters}
    assert set(met) == set(world.monsters)
    for name, scene in met.items():
        number = str(list(scene.monsters).index(name) + 1)
        await put(alice, scene)
        panel = await alice.taps(await alice.types("fight", target=number), "Blow by blow")
        while "Reckless" in panel.labels:
            await alice.taps(panel, "Reckless")
        await put(alice, scene)
        panel = await alice.taps(await alice.types("fight", target=number), "Fight it out")
        await alice.taps(panel, "Show result")


async def test_sundays_puzzles_in_every_theme(table, alice):
    for number in range(14, 14 + 7 * len(theme_ids()), 7):
        await skip_to(table, number)
        assert "Share" in (await solve(alice, number, hints=1)).labels


async def test_a_sundays_puzzle_left_until_monday(table, alice):
    await skip_to(table, 14)
    await tap_all(alice, await alice.types("daily"), perfect_taps(14)[:4])
    await skip_to(table, 15, hour=1)
    assert "Today's puzzle" in (await alice.types("daily")).labels


@pytest.mark.parametrize("beast", usual_beasts())
async def test_every_beast(table, alice, monkeypatch, beast):
    monkeypatch.setattr(weeks, "next_beast", lambda *_: beast)
    panel = await hunting.camp_from(alice, await alice.types("hunt"))
    await hunting.set_out(alice, panel)
    await hunting.fight(alice, panel)
    assert hunting.hunt_at(table).beast == beast


async def test_an_explorers_own_pages_all_the_way_through(alice):
    for scene in [*playthrough()[::40], playthrough()[-1]]:
        await put(alice, scene)
        for command in ("inventory", "swap", "journal", "profile", "bestiary", "map"):
            panel = await alice.types(command)
            assert panel.labels
    for region in panel.menus[1]["options"]:
        await alice.picks(panel, region["label"], nth=1)
    await alice.taps(panel, "Overview")
    for monster in (await alice.types("bestiary")).options:
        await alice.picks(await alice.types("bestiary"), monster)
