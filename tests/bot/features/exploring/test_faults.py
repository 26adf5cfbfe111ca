import re
from unittest import mock

import pytest
from simcord.http import router

from game.exploring.scene import Scene
from tests.support.worlds import arrive, census, edited, names, yard


async def test_pressing_one_control_twice_swaps_once(table, alice):
    panel = await alice.types("swap", drop="1")
    await table.at_once(alice.picks(panel, "broom"), alice.picks(panel, "broom"))
    assert "Things have moved on" in panel.text
    assert names((await alice.scene()).backpack) == ["a broom", "lint", "lint"]


async def test_pressing_again_after_a_lost_reply_swaps_once(table, alice):
    panel = await alice.types("look")
    table.env.inject_error("POST", "/interactions/*/callback")
    failed = await alice.taps(panel, "Grab broom")
    assert "whatever you did is saved" in failed.text
    await alice.taps(panel, "Grab broom")
    assert "Things have moved on" in panel.text
    assert names((await alice.scene()).backpack) == ["a broom", "lint", "lint"]


async def test_twenty_commands_at_once_are_each_applied_once(table, alice):
    await table.at_once(*(alice.types("swap", drop="1", grab="1") for _ in range(20)))
    scene = await alice.scene()
    assert scene.explorer.turn == 20
    assert census(scene) == census(arrive(yard()))


@pytest.mark.parametrize("label", ["Grab broom", "Shed", "Swap", "Share"])
async def test_an_old_control_for_a_room_since_left_changes_nothing(table, alice, label):
    old = await alice.types("look")
    if label in ("Swap", "Share"):
        await alice.taps(old, "More")
    await alice.types("go", exit="shed")
    await table.restart()
    answer = await alice.taps(old, label)
    assert answer.private
    assert "Things have moved on" in answer.text
    assert (await alice.scene()).explorer.turn == 1


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Grab broom", "You grab a broom"),
        ("Shed", "## Shed"),
        ("Swap", "What will you grab?"),
        ("Backpack", "Your backpack"),
        ("Examine", "What will you examine?"),
        ("Map", "Your map"),
        ("Share", "is exploring"),
        ("More", "Find every room"),
    ],
)
async def test_every_button_works_after_a_restart(table, alice, label, shown):
    await alice.types("go", exit="shed")
    panel = await alice.types("go", exit="yard")
    if label in ("Swap", "Backpack", "Share"):
        await alice.taps(panel, "More")
    await table.restart(down_for=86_400)
    assert shown in (await alice.taps(panel, label)).text


async def test_a_control_does_not_act_on_a_world_that_the_player_did_not_see(table, alice):
    panel = await alice.types("look")
    await table.restart(
        world=edited(yard(), lambda data: data["rooms"]["yard"]["treasures"].reverse())
    )
    await alice.taps(panel, "Grab broom")
    assert "Things have moved on" in panel.text


async def test_a_control_from_a_later_version_is_answered(alice):
    panel = await alice.types("help")
    assert "another version" in (await alice.presses(panel, "grue:fly:1")).text


@pytest.mark.parametrize("by_tapping", [False, True])
async def test_a_bug_gives_a_private_apology_and_changes_nothing(alice, error_log, by_tapping):
    panel = await alice.types("look")
    with mock.patch("bot.features.exploring.cards.room.heading", side_effect=ZeroDivisionError):
        answer = await (alice.taps(panel, "Shed") if by_tapping else alice.types("go", exit="1"))
    assert answer.private
    reference = re.fullmatch(r"Sorry.*nothing has changed. Reference: (\w{8})", answer.text)[1]
    (logged,) = error_log.take()
    assert reference in logged
    assert "ZeroDivisionError" in logged
    assert (await alice.scene()).room_id == "yard"


async def test_the_reply_follows_the_commit(table, alice):
    await alice.types("look")
    on_disk = []
    dispatch = router.dispatch

    def look_at_the_disk_first(*arguments, **keywords):
        on_disk.extend(table.query("SELECT json_extract(state, '$.turn') FROM explorers"))
        return dispatch(*arguments, **keywords)

    with mock.patch.object(router, "dispatch", look_at_the_disk_first):
        await alice.types("go", exit="shed")
    assert on_disk == [(1,)]


async def test_a_bug_in_suggestions_offers_none(alice, error_log):
    with mock.patch.object(Scene, "exit_menu", None):
        assert await alice.suggestions("go", "exit") == []
    assert len(error_log.take()) == 1
