"""Downtime, changes of the clock, and the upgrade from format 2."""

import pytest

from tests.support.news import admin
from tests.support.releases import upgraded
from tests.support.tournaments import DAY, HOUR, next_round, posted, saved, seal, under_way

KINDS = pytest.mark.parametrize("kind", ["league", "knockout"])


@KINDS
async def test_back_at_twelve_past_the_round_is_ridden_and_the_schedule_stays(
    table, alice, bob, carol, kind
):
    table.configure(pictures=False)
    await under_way(alice, bob, carol, format=kind)
    due = saved(table).due
    await table.wait(due - table.now() - 60)
    await table.restart(down_for=13 * 60)
    await table.wait(1)
    assert (saved(table).closed, saved(table).due) == (1, due + DAY)


@KINDS
@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
async def test_a_final_gets_three_lost_days_back(table, alice, bob, kind, outage):
    table.configure(pictures=False)
    message = await under_way(alice, bob, format=kind)
    await seal(alice)
    while saved(table).round < saved(table).rounds:
        await next_round(table)
    before, posts = saved(table), len(posted(table))
    async with getattr(table, outage)():
        await table.wait(3 * DAY)
    await table.wait(5)
    assert (saved(table), len(posted(table))) == (before, posts)
    moved = f"<t:{round(before.due + 3 * DAY)}:R>"
    assert moved in message.text
    assert moved in (await bob.types("today")).text
    await table.wait(before.due + 3 * DAY - table.now() - 1)
    assert not saved(table).is_over
    await table.wait(2)
    assert ("is champion" in message.text, len(posted(table))) == (True, posts + 1)


async def test_nothing_is_decided_during_even_a_short_loss_of_discord(table, alice, bob):
    await under_way(alice, bob, format="knockout")
    await table.wait(saved(table).due - table.now() - 60)
    async with table.cut_off():
        await table.wait(20 * 60)
        assert not saved(table).is_over
    await table.wait(1)
    assert saved(table).is_over


@KINDS
async def test_a_round_keeps_its_time_and_the_next_follows_a_new_clock(
    table, alice, bob, carol, kind
):
    table.configure(pictures=False)
    manager = admin(table)
    await under_way(alice, bob, carol, format=kind)
    await table.wait(DAY + 8 * HOUR)
    before = saved(table)
    for change in ({"timezone": "Sydney"}, {"timezone": "UTC"}, {"hour": 7}, {"hour": 18}):
        await manager.types("settings", **change)
        await table.wait(60)
        assert saved(table) == before
    await next_round(table)
    assert (saved(table).closed, saved(table).due) == (1, before.due + DAY + 9 * HOUR)


async def test_a_league_from_format_2_keeps_its_rounds_and_its_sealed_plan(tmp_path):
    async with upgraded(tmp_path, "format-2.db") as table:
        assert "Round 2 of 3" in (card := await table.bob.types("tournament")).text
        assert "Plan" not in card.labels
        await seal(table.alice)
        for _ in range(3):
            await next_round(table)
        assert table.query("SELECT phase FROM tournaments ORDER BY id")[0] == ("won",)
        assert table.query("SELECT count(*) FROM titles WHERE title = 601") == [(1,)]


async def test_a_live_knockout_from_format_2_goes_on_by_the_new_rule(tmp_path):
    """Alice has cantered past Mo's walk, and Bob has a standing order to trot.

    A weekly league of tactics, of Alice and Bob, was won that morning.
    """
    async with upgraded(tmp_path, "knockout-in-format-2.db") as table:
        alice, bob, knockout = table.alice, table.bob, saved(table)
        assert (knockout.closed, knockout.due % DAY) == (0, 9 * HOUR)
        ((number,),) = table.query("SELECT max(id) FROM tournaments")
        card = await alice.types("look")
        await alice.presses(card, f"grue:tournament-home-live:{number}")
        assert "`1` Canter 🟨🟨 🔒" in (await alice.taps(card, "Plan")).text
        for label in ("Gallop", "Gallop", "Seal"):
            await alice.taps(card, label)
        await seal(table.mo, *["Walk"] * 6)
        await next_round(table)
        ridden = {
            side.id: bout.duel.rules.shown(bout.duel.fight, at)
            for bout in saved(table).bouts[:2]
            for at, side in enumerate(bout.duel.sides)
        }
        assert (ridden[alice.id], set(ridden[bob.id])) == (("canter", "gallop", "gallop"), {"trot"})
        await next_round(table)
        assert "is champion" in (await bob.types("tournament")).text

        old = await bob.taps(await bob.taps(await bob.types("leaderboard"), "Fame"), "Cup 1")
        await bob.taps(old, "Replays")
        await bob.picks(old, "Bob")
        assert "Full log" in (await bob.taps(old, "Show result")).labels
        await table.wait(4 * DAY)
        assert (saved(table).mode, set(saved(table).players)) == ("tilt", {alice.id, bob.id})
