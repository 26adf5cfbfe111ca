"""A mention that pings nobody shows a name only to those whose app already knows it."""

from tests.support.news import admin


async def test_an_admin_sees_whom_they_bar_though_that_member_has_never_played(table):
    manager, stranger = admin(table), table.seat("**Sam**")
    named = f"**Sam** <@{stranger.id}>"
    panel = await manager.taps(await manager.types("settings"), "Players")
    await manager.picks(panel, stranger)
    assert f"{named} is not restricted" in panel.text
    await manager.taps(panel, "Bar from public play")
    assert f"Bar from public play?\n{named}" in panel.text
    await manager.taps(panel, "Bar from public play")
    await manager.taps(panel, "Back")
    assert f"{named} is barred" in panel.text
    assert panel.options == ["**Sam**"]


async def test_a_player_is_still_named_after_a_restart(table, bob):
    manager = admin(table)
    await bob.types("look")
    panel = await manager.taps(await manager.types("settings"), "Players")
    await manager.picks(panel, bob)
    await table.restart()
    await manager.taps(panel, "Take off the boards")
    assert f"Bob <@{bob.id}>" in panel.text
