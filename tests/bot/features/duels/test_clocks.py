"""Players who are silent or giving up, a bot that is out of reach, and a clock that is wrong."""

import re

import pytest
from discord.utils import utcnow

from tests.support import FIXTURES
from tests.support.duelling import DAY, HOUR, accepted, pick_once, stages

PICKED_MODES = ["joust", "grand-joust", "tilt"]


def counted_duels(table):
    return table.query("SELECT count(*) FROM ratings UNION ALL SELECT count(*) FROM pairs")


def seconds_shown(table, message):
    return pytest.approx(int(re.search(r"<t:(\d+):R>", message.text)[1]) - table.now(), abs=1)


async def ends_after(table, left, stage="fought"):
    before = stages(table)
    await table.wait(left - 1)
    assert stages(table) == before != [stage]
    await table.wait(2)
    assert stages(table) == [stage]


@pytest.mark.parametrize("minutes", [2, 20])
async def test_a_short_outage_rides_nobodys_tilt_for_them(table, alice, bob, minutes):
    message = await accepted(alice, bob, "tilt")
    await alice.taps(message, "Gallop")
    await table.restart(down_for=60 * minutes)
    await table.wait(HOUR)
    assert (stages(table), counted_duels(table)) == (["picking"], [(0,), (0,)])
    assert seconds_shown(table, message) == DAY - HOUR - 60 * minutes
    await bob.taps(message, "Trot")
    await table.wait(2)
    assert "Turn 1 · Gallop meets trot." in message.text


async def test_what_fell_due_in_a_short_outage_is_done_at_once(table, alice, bob):
    await pick_once(bob, await accepted(alice, bob, "joust"))
    await table.wait(DAY - 60)
    await table.restart(down_for=20 * 60)
    assert stages(table) == ["fought"]


@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
@pytest.mark.parametrize(("wait", "ending"), [(2 * DAY, "lapsed"), (DAY, "fought")])
async def test_a_long_outage_is_given_back(table, alice, bob, outage, wait, ending):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    if ending == "fought":
        await bob.taps(message, "Accept")
        await pick_once(alice, message)
    await table.wait(20 * HOUR)
    async with getattr(table, outage)():
        await table.wait(3 * DAY)
    for shown in (message, await bob.types("today"), await bob.types("duels")):
        assert seconds_shown(table, shown) == wait - 20 * HOUR
    await table.restart()
    await ends_after(table, wait - 20 * HOUR, ending)


async def test_so_is_the_sleep_of_a_host_whom_a_press_wakes(table, alice, bob):
    message = await accepted(alice, bob, "joust")
    await pick_once(bob, message)
    table.app.outages.seconds_between_beats = 120
    table.app.now = table.app.outages._now = lambda: utcnow().timestamp() + 3 * DAY
    await alice.taps(message, "Refresh")
    await table.as_the_bot(table.app.outages.beat())
    table.app.outages.seconds_between_beats = table.seconds_between_beats
    await ends_after(table, DAY)


@pytest.mark.parametrize("mode", PICKED_MODES)
async def test_a_prompt_that_discord_refused_arrives_later(table, alice, bob, mode):
    message = await alice.types("duel", opponent=bob, mode=mode)
    for method in ("POST", "PATCH"):
        table.env.inject_error(method, "*", status=503, times=None)
    lost = await bob.taps(message, "Accept")
    del table.env.backend.interactions[lost.result._interaction.id]
    await table.wait(125)
    table.env.backend.faults.clear()
    await table.wait(400)
    await pick_once(alice, message)
    assert "Alice is ready ✅\n🔴 Bob is choosing…" in message.text


@pytest.mark.parametrize("mode", PICKED_MODES)
async def test_a_duel_in_which_nobody_picks_is_void(table, alice, bob, mode):
    message = await accepted(alice, bob, mode)
    await ends_after(table, DAY, "void")
    assert "is called off: nobody picked for a whole day." in message.text
    assert counted_duels(table) == [(0,), (0,)]
    assert table.query("SELECT * FROM live_messages") == []
    assert (await alice.types("replay")).options == []
    assert "Accept" in (await bob.taps(message, "Rematch")).labels


async def test_a_pick_after_the_end_is_told_that_it_was_late(table, alice, bob, carol):
    message = await accepted(alice, bob, "joust")
    control = message.menus[0]["custom_id"] + ":1"
    await pick_once(alice, message)
    await table.wait(DAY + 1)
    assert "came too late" in (await bob.presses(message, control)).followups[0].text
    assert "between Alice and Bob" in (await carol.presses(message, control)).followups[0].text


@pytest.mark.parametrize(("mode", "exchanges"), [("joust", 0), ("tilt", 0), ("tilt", 1)])
async def test_conceding_is_a_loss_once_confirmed(table, alice, bob, carol, mode, exchanges):
    message = await accepted(alice, bob, mode)
    for player in (alice, bob) * exchanges:
        await pick_once(player, message)
    await table.wait(5)
    assert "between Alice and Bob" in (await carol.taps(message, "Concede")).text
    asking, rivals = await alice.taps(message, "Concede"), await bob.taps(message, "Concede")
    assert (asking.private, stages(table)) == (True, ["picking"])
    await alice.taps(asking, "Concede")
    await bob.taps(rivals, "Concede")
    assert "You have conceded" in asking.text
    assert "already settled" in rivals.text
    for shown in (message, await bob.picks(await bob.types("replay"), "Alice v Bob")):
        await table.wait(5)
        assert "Alice concedes. Bob wins!" in shown.text
        assert "Alice 984 (-16) · Bob 1016 (+16)" in shown.text
    assert table.query("SELECT winner_id FROM duels") == [(bob.id,)]


@pytest.fixture(params=["while running", "across a restart"])
def step_back(request, table, monkeypatch):
    """Sets the host's clock back an hour. Timers run on as they were."""
    new_bot = table._new_bot

    def set_back(bot):
        bot.app.now = lambda: utcnow().timestamp() - 3600
        return bot

    async def step():
        monkeypatch.setattr(table, "_new_bot", lambda: set_back(new_bot()))
        if request.param == "across a restart":
            await table.restart()
        else:
            set_back(table.bot)

    return step


async def test_a_clock_that_steps_back_freezes_no_playback(table, alice, bob, step_back):
    await accepted(alice, bob)
    await table.wait(30)
    replay = await bob.picks(await bob.types("replay"), "Alice v Bob")
    message = await accepted(alice, bob)
    await table.wait(2)
    await step_back()
    await table.wait(30)
    assert "is victorious!" in message.text
    assert "is victorious!" in replay.text


async def test_a_clock_that_steps_back_freezes_no_deadline(table, alice, bob, carol, step_back):
    challenge = await alice.types("duel", opponent=carol)
    joust, tilt = await accepted(alice, bob, "joust"), await accepted(bob, carol, "tilt")
    await pick_once(alice, joust)
    await step_back()
    await pick_once(bob, tilt)
    await table.wait(DAY - 1)
    assert stages(table) == ["challenged", "picking", "picking"]
    await table.wait(2)
    assert "Carol concedes by silence" in tilt.text
    await table.wait(DAY + HOUR)
    assert "has lapsed" in challenge.text
    assert stages(table) == ["lapsed", "fought", "fought"]


async def test_a_clock_that_steps_back_freezes_no_monster_fight(table, alice, step_back):
    await table.restart(world_path=FIXTURES / "crypt.toml")
    await alice.types("character", name="Nib")
    panel = await alice.types("look")
    for label in ("Grab candle", "dark steps", "crack", "Fight Nib", "Fight it out"):
        await alice.taps(panel, label)
    assert "Show result" in panel.labels
    await step_back()
    await table.wait(30)
    assert "🏆 Nib dies. Nib (you) is victorious!" in panel.text
