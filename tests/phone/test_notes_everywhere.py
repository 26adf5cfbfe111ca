"""Notes at their most crowded, for `pytest --heights` to measure."""

import pytest

from game.world.loading import load_world
from tests.phone.test_the_bundled_world import every_room, put
from tests.support import news
from tests.support.notes import has

pytestmark = pytest.mark.full


@pytest.fixture
def world():
    return load_world()


async def test_every_room_with_a_note(world, alice, bob):
    pictureless = []
    for scene in every_room(world):
        for player in (bob, alice):
            await put(player, scene)
        await bob.types("note", text="Mind how you go.")
        panel = await alice.types("look")
        assert "Next" not in panel.labels, scene.room_id
        assert "New note" in panel.labels or scene.lurker, scene.room_id
        pictureless += [] if panel.pictures else [scene.room_id]
    assert len(pictureless) < len(world.rooms) / 6, pictureless


async def test_today_with_everything_from_friends_with_the_longest_names(table):
    reader = news.admin(table)
    ahead, *behind = (table.seat(f"{number}".ljust(32, "W")) for number in range(5))
    await has(reader, visited={"ticket_hall": 1, "long_stair": 0, "gift_shop": 0})
    await has(ahead, visited={"ticket_hall": 1, "staff_room": 0})
    await reader.types("note", text="W" * 140)
    await reader.taps(await reader.types("hint", question="staff"), "Ask a friend")
    asked = await ahead.taps(await ahead.types("today"), "Questions")
    await ahead.fills(await ahead.taps(asked, "Answer"), text="W" * 140)
    for friend in behind:
        await friend.taps(await friend.types("hint"), "Ask a friend")
        card = await friend.taps(await friend.types("look"), "note")
        for label in ("Thanks!", "Report", "Report it"):
            await friend.taps(card, label)
        await friend.types("note", text="W" * 140, friend=reader)
    assert "5 waiting" in (await reader.types("today")).text
    for label in ("Read answer", "Find note", "Questions", "Your notes", "See reports"):
        home = await reader.types("today")
        while label not in home.labels:
            await reader.taps(home, "more")
        assert "✋" not in (await reader.taps(home, label)).text
