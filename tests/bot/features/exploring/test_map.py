from collections import Counter
from unittest import mock

import pytest

from bot.store import explorers
from game.pictures.maps import atlas
from tests.support.charts import explored, first_act, sprawl
from tests.support.worlds import crypt


async def map_of(table, player, scene, **settings):
    await table.restart(world=scene.world, **settings)
    async with table.app.store.transaction() as transaction:
        await (await explorers.load(transaction, player.id)).write(scene, 0)
    return await player.types("map")


def shown(panel):
    """Beside a picture, only the first menu lists what is on it."""
    listed = [option["label"] for menu in panel.menus[:1] for option in menu["options"]]
    return "\n".join(listed) if panel.pictures else panel.text


def values(menu):
    return [int(option["value"]) for option in menu["options"]]


@pytest.mark.parametrize("pictures", [True, False])
async def test_it_opens_on_the_players_region_and_leads_to_the_others(table, alice, pictures):
    scene = first_act()[-1]
    panel = await map_of(table, alice, scene, pictures=pictures)
    here = f"{scene.room.name} 📍"
    assert here in shown(panel)
    assert "Ticket hall" not in shown(panel)
    await alice.taps(panel, "Overview")
    found = {scene.world.rooms[room].region for room in scene.explorer.visited}
    assert all(scene.world.regions[region].name in shown(panel) for region in found)
    assert len(panel.pictures) == pictures
    await alice.picks(panel, "The Visitor Centre")
    assert "📍" not in shown(panel)
    assert here in shown(await alice.presses(panel, "grue:map:0"))
    await alice.picks(panel, "The Visitor Centre", nth=1)
    assert len(panel.pictures) == pictures
    assert "## Gift shop" in (await alice.picks(panel, "Gift shop")).text


@pytest.mark.parametrize("world", [crypt()])
async def test_it_marks_a_waiting_plate_and_an_unlit_room(table, alice):
    await table.restart(pictures=False)
    for way in ("steps", "porch", "nave"):
        await alice.types("go", exit=way)
    panel = await alice.types("map")
    assert "[2] Cellar 🔦\n[3] Nave 📍⚙️" in panel.text
    assert panel.text.replace("\N{NO-BREAK SPACE}", " ").endswith("📍 you · ⚙️ plate · 🔦 unlit")
    assert panel.labels == ["Back"]


async def test_a_loose_end_of_an_unknown_kind_has_a_mark(table, alice):
    await table.restart(pictures=False)
    with (
        mock.patch.object(atlas, "LOOSE_ENDS", ("flooded",)),
        mock.patch.object(atlas, "loose_ends", return_value={"yard": Counter(flooded=1)}),
    ):
        assert "[1] Yard 📍🚧" in (await alice.types("map")).text


async def test_a_page_that_is_gone_opens_where_the_player_is(table, alice):
    await table.restart(pictures=False)
    panel = await alice.types("look")
    assert "[1] Yard 📍" in (await alice.presses(panel, "grue:map:99:7")).text
    assert "The Yard 📍" in (await alice.presses(panel, "grue:overview:99:7")).text


async def test_a_thousand_rooms_can_all_be_reached(table, alice):
    panel = await map_of(table, alice, sprawl("chain"))
    assert "[501] Cell 📍" in shown(panel)
    assert len(panel.pictures) == 1
    assert 496 in values(panel.menus[1])
    pages = []
    for _ in range(5):
        pages += values(panel.menus[1])
        await alice.taps(panel, "Next")
    assert sorted(pages) == list(range(1, 1001, 9))
    await alice.taps(panel, "Previous")
    await alice.picks(panel, "Wing", nth=1)
    await alice.picks(panel, "[230]")
    assert (await alice.scene()).room_id == "r229"


@pytest.mark.parametrize(("region_size", "turns"), [(0, 3), (9, 5), (390, 2)])
async def test_the_overview_turns_through_every_region(table, alice, region_size, turns):
    scene = explored(400, [(n - 1, n) for n in range(1, 400)], 399, region_size)
    panel = await map_of(table, alice, scene, pictures=False)
    await alice.taps(panel, "Overview")
    assert "📍" in panel.text
    pages = []
    for _ in range(turns):
        await alice.taps(panel, "Next")
        pages += values(panel.menus[0])
    assert sorted(pages) == [sheet.rooms[0].number for sheet in atlas.Atlas(scene).sheets]
