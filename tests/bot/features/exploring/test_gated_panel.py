import pytest

from tests.support.worlds import ferry


@pytest.fixture
def world():
    return ferry()


async def test_the_panel_shows_gates_and_live_plates(table, alice):
    panel = await alice.types("look")
    assert "🚧 [1] Only with the boat" in panel.text
    await alice.taps(panel, "the lake")
    assert "It is deep. You need to be carrying the boat, every time." in panel.text
    await alice.taps(panel, "Grab boat")
    assert "✅ [1] Only with the boat" in panel.text
    for label in ("the lake", "goose", "Grab anvil", "Put something on the plate"):
        await alice.taps(panel, label)
    assert "it takes 5.0 lbs to hold it down" in panel.text
    await alice.picks(panel, "anvil")
    assert "[1] the anvil (5.0 lbs) · holding the plate down" in panel.text
    await table.restart()
    await alice.taps(panel, "Grab anvil")
    assert "The plate rises" in panel.text
    assert "The plate is up" in panel.text


async def test_the_map_lists_gates_and_travel_respects_them(alice):
    panel = await alice.types("look")
    for label in ("Grab boat", "the lake", "goose"):
        await alice.taps(panel, label)
    panel = await alice.types("swap", drop="boat", grab="1")
    await alice.taps(panel, "Map")
    await alice.taps(panel, "Gates")
    assert "🚧 Bank to Island: only with the boat" in panel.text
    assert "✅ Yard, a rope bridge: at most 2.0 lbs" in panel.text
    await alice.taps(panel, "Back")
    await alice.picks(panel, "Bank")
    assert "The direct way to Bank is blocked in Island." in panel.text
    assert (await alice.scene()).room_id == "yard"
