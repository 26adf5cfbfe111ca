import pytest

from bot.core.jobs import job
from bot.core.outages import SECONDS_BETWEEN_BEATS
from bot.core.registry import Features
from bot.installed import FEATURES

HOUR = 3600


@pytest.fixture
async def rang(table):
    """The minutes at which a timer of half an hour rang."""
    start, rang = table.now(), []

    @job("timer")
    async def timer(app, guild_id):
        app.outages.require_reach(guild_id)
        due = app.outages.downtime(guild_id).extended(start, start + HOUR / 2)
        if app.now() < due - 0.01:
            return due
        rang.append(round((app.now() - start) / 60))
        return None

    async def set_timer():
        async with table.app.store.transaction() as transaction:
            await timer.schedule(transaction, table.guild.id, start, start + HOUR / 2)

    table.features = Features(*FEATURES, timer)
    table.seconds_between_beats = SECONDS_BETWEEN_BEATS
    await table.restart()
    await table.as_the_bot(set_timer())
    await table.wait(600)
    return rang


@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
@pytest.mark.parametrize(("minutes", "rings_at"), [(5, 30), (59, 69), (61, 91), (180, 210)])
@pytest.mark.full
async def test_an_hour_or_more_is_given_back_and_less_moves_nothing(
    table, rang, outage, minutes, rings_at
):
    async with getattr(table, outage)():
        await table.wait(60 * minutes)
        assert rang == []
    await table.wait(HOUR)
    assert rang == [rings_at]


@pytest.mark.full
async def test_a_sleep_is_given_back_even_if_the_job_wakes_first(table, rang):
    now = table.app.now
    await table.wait(1199)
    table.app.now = lambda: now() + 5 * HOUR
    await table.wait(30)
    assert rang == []
    await table.wait(HOUR)
    ((began, ended),) = table.query("SELECT began, ended FROM outages")
    assert ended - began == pytest.approx(5 * HOUR, abs=2 * SECONDS_BETWEEN_BEATS)
    assert rang == [pytest.approx(330, abs=4)]


@pytest.mark.full
async def test_time_lost_for_two_reasons_is_given_back_once_across_restarts(table, rang):
    async with table.removed():
        guild = table.env.backend.guilds.pop(table.guild.id)
        await table.restart(down_for=2 * HOUR)
        await table.wait(HOUR)
        table.env.backend.guilds[guild.id] = guild
    await table.restart()
    await table.wait(HOUR)
    assert rang == [210]


@pytest.mark.full
async def test_a_server_that_plays_on_without_the_bot_is_in_reach_again(table, alice, rang):
    async with table.removed():
        await table.wait(2 * HOUR)
        await alice.types("look")
        await table.wait(HOUR)
        assert rang == [150]


async def test_one_servers_outage_is_no_other_servers(table):
    start = table.now()
    async with table.removed():
        await table.wait(2 * HOUR)
    lost = [
        table.app.outages.downtime(each).lost(start, table.now())
        for each in (table.guild.id, 1, None)
    ]
    assert lost == [pytest.approx(2 * HOUR), 0, 0]


@pytest.mark.parametrize("outage", ["stopped", "cut_off", "removed"])
async def test_a_card_shows_its_new_deadline_as_soon_as_the_outage_is_over(table, alice, outage):
    challenge, lapses = await alice.types("duel"), round(table.now()) + 48 * HOUR
    await table.wait(HOUR)
    assert f"<t:{lapses}:" in challenge.text
    async with getattr(table, outage)():
        await table.wait(5 * HOUR)
    assert f"<t:{lapses + 5 * HOUR}:" in challenge.text
