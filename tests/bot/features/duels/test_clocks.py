"""Players who are silent, late or giving up, a Discord that is down, and a clock that is wrong."""

import pytest

from bot.core.app import _now
from tests.support import FIXTURES
from tests.support.duelling import DAY, HOUR, accepted, pick_once, stages

PICKED_MODES = ["joust", "grand-joust", "tactics"]


def counted_duels(table):
    return table.query("SELECT count(*) FROM ratings UNION ALL SELECT count(*) FROM pairs")


async def accept_during_an_outage(table, alice, bob, mode):
    message = await alice.types("duel", opponent=bob, mode=mode)
    for method in ("POST", "PATCH"):
        table.env.inject_error(method, "*", status=503, times=None)
    lost = await bob.taps(message, "Accept")
    del table.env.backend.interactions[lost.result._interaction.id]
    return message


@pytest.mark.parametrize("mode", PICKED_MODES)
async def test_a_clock_starts_when_its_prompt_is_delivered(table, alice, bob, mode):
    message = await accept_during_an_outage(table, alice, bob, mode)
    await table.wait(45)
    assert "Accept" in message.labels
    table.env.backend.faults.clear()
    while "Accept" in message.labels:
        await table.wait(1)
    await pick_once(alice, message)
    await table.wait(28 if mode == "tactics" else 43)
    assert "Alice is ready ✅\n🟥 Bob is choosing…" in message.text
    await table.wait(2.5)
    assert "is choosing" not in message.text


@pytest.mark.parametrize("mode", PICKED_MODES)
async def test_a_prompt_that_never_arrives_voids_the_duel(table, alice, bob, mode):
    message = await accept_during_an_outage(table, alice, bob, mode)
    await table.wait(125)
    assert (stages(table), counted_duels(table)) == (["void"], [(0,), (0,)])
    table.env.backend.faults.clear()
    await table.wait(400)
    assert "is void: Discord would not show the choices." in message.text


@pytest.mark.parametrize("mode", PICKED_MODES)
async def test_a_duel_in_which_nobody_picks_is_void(table, alice, bob, mode):
    message = await accepted(alice, bob, mode)
    await table.wait(70)
    assert "is void: nobody picked." in message.text
    assert (stages(table), counted_duels(table)) == (["void"], [(0,), (0,)])
    assert table.query("SELECT * FROM live_messages") == []
    assert (await alice.types("replay")).options == []
    assert "Accept" in (await bob.taps(message, "Rematch")).labels


async def test_somebody_who_missed_two_picks_is_hardly_waited_for_until_they_return(
    table, alice, bob
):
    await table.restart(round_seconds=0)
    table.app.new_seed = lambda: 3
    message = await accepted(alice, bob, "tactics")
    for _ in range(2):
        await pick_once(alice, message)
        await table.wait(29)
        assert "Alice is ready" in message.text
        await table.wait(1.1)
    assert "Bob seems to be away" in message.text
    await pick_once(alice, message)
    await table.wait(7)
    assert "Alice is ready" in message.text
    await table.wait(1.1)
    assert "Alice is choosing" in message.text
    await pick_once(bob, message)
    await table.wait(29)
    assert "Bob is ready" in message.text


async def test_a_pick_after_the_end_is_told_that_it_was_late(table, alice, bob, carol):
    message = await accepted(alice, bob, "joust")
    control = message.menus[0]["custom_id"] + ":1"
    await pick_once(alice, message)
    await table.wait(46)
    assert "came too late" in (await bob.presses(message, control)).followups[0].text
    assert "between Alice and Bob" in (await carol.presses(message, control)).followups[0].text


@pytest.mark.parametrize(("mode", "exchanges"), [("joust", 0), ("tactics", 0), ("tactics", 1)])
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
        bot.app.now = lambda: _now() - 3600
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
    joust, tactics = await accepted(alice, bob, "joust"), await accepted(bob, carol, "tactics")
    await pick_once(alice, joust)
    await step_back()
    await pick_once(bob, tactics)
    await table.wait(29)
    assert stages(table) == ["challenged", "picking", "picking"]
    assert "Bob is ready" in tactics.text
    await table.wait(17)
    assert stages(table)[:2] == ["challenged", "fought"]
    assert "Round 3" in tactics.text
    await table.wait(2 * DAY + HOUR)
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
