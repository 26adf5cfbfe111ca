"""Building for friends, in the bundled world."""

from dataclasses import replace

import pytest

from bot.store import contributions, explorers
from game.building.blueprints import Kind
from game.exploring.scene import Scene
from tests.support.building import ROOM, WEAPON, draft, publish, reviewing, submitted, withdraw
from tests.support.charts import first_act, playthrough
from tests.support.contributions import BUNDLED, approved
from tests.support.news import editions, invite, next_edition
from tests.support.worlds import walk


@pytest.fixture
def world():
    return BUNDLED


async def already_built(table, *things):
    async def add():
        async with table.app.store.transaction() as transaction:
            for each in things:
                await contributions.add(transaction, each)

    await table.as_the_bot(add())
    await table.restart()


async def put(player, scene):
    async with player.table.app.store.transaction() as transaction:
        await (await explorers.load(transaction, player.id)).write(scene, 0)


async def test_a_room_joins_the_lane_and_a_newcomer_visits_it(table, alice, bob, keeper):
    await invite(table)
    first_card = (await keeper.types("look")).labels
    await alice.types("go", exit="gift")
    own = await publish(alice, keeper, "Room", ROOM)
    assert "From Lean-to Lane, by a tiny door" in own.text
    assert "Visit" not in (await alice.types("today")).labels
    assert (await table.seat("Dan").types("look")).labels == first_card
    assert len(first_card) == 9

    today = await bob.types("today")
    assert "🚪 Alice has built Broom cupboard." in today.text
    await bob.taps(today, "Visit")
    assert "## Broom cupboard" in today.text
    assert "Visit" not in (await bob.types("today")).labels

    paper = await next_edition(table)
    assert "Alice has dug a new room by the entrance" in paper.text
    inside = await keeper.taps(paper, "Visit")
    assert inside.private
    assert "## Broom cupboard" in inside.text
    await withdraw(keeper, "Broom")
    assert "taken out of the world" in (await bob.taps(editions(table)[-1], "Visit")).text


async def test_a_room_out_of_reach_says_why_and_gives_nothing_away(table, bob):
    await already_built(table, approved(Kind.ROOM, "The lookout", "eyot"))
    today = await bob.types("today")
    assert "Wren has built a room that you have not seen." in today.text
    await bob.taps(today, "Visit")
    assert "further on than you have been" in today.text
    assert list((await bob.scene()).explorer.visited) == ["ticket_hall"]


async def test_a_visit_leads_to_a_riddle_and_then_through_its_door(table, bob):
    door = {"entrance.description": "a dog flap", "entrance.question": "What has a neck?"}
    room = approved(Kind.ROOM, "The bottle", "lane", **door, **{"entrance.answers": "bottle"})
    await already_built(table, room)
    panel = await bob.types("today")
    assert "bottle" not in panel.text
    await bob.taps(panel, "Visit")
    assert "A dog flap\nYou get as far as exit [2] of Lean-to Lane." in panel.text
    assert "Answer a dog flap" not in (await bob.types("look")).labels
    await bob.taps(panel, "Hear the riddle")
    await bob.fills(await bob.taps(panel, "Answer"), answer="a bottle")
    await bob.taps(panel := await bob.types("today"), "Visit")
    assert "## The bottle" in panel.text


async def test_a_door_far_down_the_lane_gets_a_button_once_its_riddle_is_answered(table, bob):
    riddle = {"entrance.question": "What has a neck?", "entrance.answers": "bottle"}
    sheds = (approved(Kind.ROOM, f"Shed {n}", "lane", number=n) for n in range(2, 8))
    await already_built(table, approved(Kind.ROOM, "Kennel", "lane", number=1, **riddle), *sheds)
    panel = await bob.types("go", exit="lane")
    assert "[8] Kennel" not in panel.labels
    await bob.taps(panel, "Answer the riddle")
    await bob.fills(await bob.taps(panel, "Answer"), answer="bottle")
    assert "[8] Kennel" in panel.labels


async def test_a_visit_to_a_locked_room_gives_its_hint(table, bob):
    hint = {"entrance.locked": "It wants something full of holes."}
    await already_built(table, approved(Kind.ROOM, "The safe", "lane", "colander", **hint))
    await bob.taps(panel := await bob.types("today"), "Visit")
    assert "🔒 It wants something full of holes." in panel.text
    await bob.taps(panel, "Look around")
    assert "## Lean-to Lane" in panel.text


async def test_somebody_beyond_a_gate_may_look_and_nothing_moves(table, bob):
    wordy = {"description": "Wide words, much window. " * 16}
    rooms = (approved(Kind.ROOM, f"Shed {n}", "lane", number=n, **wordy) for n in (1, 2))
    await already_built(table, *rooms)
    await put(bob, next(scene for scene in playthrough() if scene.room_id == "the_top"))
    await bob.types("look")
    before = (await bob.scene()).explorer
    await bob.taps(panel := await bob.types("today"), "Visit")
    assert "you can only look.\nThe direct way to Lean-to Lane is blocked" in panel.text
    assert "Report" in panel.labels
    for name in ("Shed 2", "Shed 1", "Shed 2"):
        assert f"## {name}" in panel.text
        await bob.taps(panel, "Another")
    assert (await bob.scene()).explorer == before


@pytest.mark.full
async def test_a_lane_of_a_hundred_rooms(table, bob):
    sheds = (approved(Kind.ROOM, f"Shed {n}", "lane", number=n + 1) for n in range(100))
    await already_built(table, *sheds)
    assert "99 other rooms" in (await bob.types("today")).text
    lane = await bob.types("go", exit="lane")
    assert lane.pictures
    assert {"[1] Ticket hall", "[2] Shed 99", "All 101 exits"} <= set(lane.labels)
    await bob.taps(lane, "All 101 exits")
    assert "[2] Shed 99 · by Wren" in lane.text
    await bob.types("go", exit="Shed 7")
    assert "Shed 7" in str((await bob.types("map")).options)

    scene = walk(await bob.scene(), "1")
    for number in range(2, 102):
        scene = walk(scene, str(number), "1")
    await put(bob, scene)
    chart = await bob.types("map")
    assert "The Extension (1)" in chart.text
    await bob.picks(chart, "The Extension (7)", 1)
    await bob.picks(chart, "Shed 0")
    assert "## Shed 0" in chart.text


async def test_the_lane_and_an_ending_lead_to_building(alice):
    lane = await alice.types("go", exit="lane")
    await alice.taps(lane, "More")
    await alice.fills(await alice.taps(lane, "Build here"), ROOM)
    assert "From Lean-to Lane" in lane.text

    last = first_act()[-1]
    last = Scene(BUNDLED, replace(last.explorer, visited={"parlour": 0, **last.explorer.visited}))
    await put(alice, last)
    ending = await alice.types("travel", room=BUNDLED.rooms["parlour"].name)
    assert "The end!" in ending.text
    await alice.taps(ending, "What next?")
    await alice.fills(await alice.taps(ending, "Build a room"), ROOM, name="The annexe")
    assert "From Lean-to Lane" in ending.text


async def test_a_builder_may_choose_any_room_that_they_know(alice):
    await alice.types("go", exit="gift")
    panel = await draft(alice, "Room", ROOM)
    await alice.taps(panel, "Place")
    assert panel.options == ["Lean-to Lane", "Ticket hall", "Gift shop"]
    assert "Everybody can reach Lean-to Lane at once." in panel.text
    assert "In Gift shop" in (await draft(alice, "Weapon", WEAPON)).text


async def test_a_keeper_is_warned_of_strong_gear_beside_the_start(alice, keeper):
    await submitted(alice, "Weapon", WEAPON | {"weapon.damage_modifier": "10"})
    assert "A newcomer can walk straight to it" in (await reviewing(keeper, "haddock")).text
