"""Each ending leads on, at the time and afterwards."""

from dataclasses import replace

import pytest

from bot.store import explorers
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.world.loading import load_world
from tests.support.charts import playthrough
from tests.support.worlds import crypt, edited


@pytest.fixture
def world():
    return edited(crypt(), lambda data: data["goal"].update(room="nave", needs=[]))


async def put(player, scene):
    async with player.table.app.store.transaction() as transaction:
        await (await explorers.load(transaction, player.id)).write(scene, 0)


async def test_what_next_is_offered_from_the_ending_on_and_not_before(table, alice, bob):
    pages = ("journal", "profile", "today")
    await alice.types("look")
    assert not [page for page in pages if "What next?" in (await alice.types(page)).labels]
    ending = await alice.types("go", exit="nave")
    assert "There is more to find in The Crypt." in ending.text
    for panel in (ending, *[await alice.types(page) for page in pages]):
        assert "The Crypt: 2 rooms" in (await alice.taps(panel, "What next?")).text
        assert "🔨" in panel.text
    assert "You have missed 1 secret, and nobody is saying where." in panel.text
    assert "What next?" not in (await bob.types("profile", player=alice.actor)).labels


async def test_the_journal_drops_a_finished_goal_until_a_restart(world, alice):
    await alice.types("go", exit="nave")
    journal = await alice.types("journal")
    assert world.goal.description not in journal.text
    assert "You have reached the ending." in journal.text
    await alice.taps(await alice.types("restart"), "Start again")
    assert world.goal.description in (await alice.taps(journal, "What next?")).text


@pytest.mark.parametrize("world", [load_world()], ids=["bundled"])
@pytest.mark.parametrize("second", [False, True])
async def test_each_region_that_holds_something_is_named_and_leads_to_its_map(alice, second):
    scene = next(
        s for s in playthrough() if (progress(s).is_over if second else progress(s).finished)
    )
    world, explorer = scene.world, scene.explorer
    finished = frozenset([world.title] * second)
    opened = explorer.opened - (set() if second else {world.sequel_key})
    forgetful = replace(explorer, finished=finished, opened=opened, seen=frozenset(), edition=0)
    await put(alice, Scene(world, forgetful))
    panel = await alice.types("look")
    assert "regions that you know." in panel.text
    await alice.taps(panel, "What next?")
    assert ("Departures" in panel.text) == second
    assert "Your map: The Damp" in (await alice.picks(panel, "The Damp")).text
