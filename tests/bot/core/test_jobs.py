import pytest

from bot.core.jobs import job
from bot.core.registry import Features
from bot.installed import FEATURES
from game.errors import Refusal
from tests.support.databases import sql


@pytest.fixture
async def chores(table):
    """A job that does, for each subject, whatever the test has put in `plans`."""

    class Chores:
        def __init__(self):
            self.runs, self.plans, self.start = [], {}, table.now()

        async def schedule(self, subject, after=0):
            async with table.app.store.transaction() as transaction:
                await chore.schedule(transaction, subject, table.app.now(), table.app.now() + after)

        async def add(self, subject, after=0):
            await table.as_the_bot(self.schedule(subject, after))

    @job("chore")
    async def chore(app, subject):
        chores.runs.append((subject, round(app.now() - chores.start)))
        return await chores.plans[subject](app) if subject in chores.plans else None

    chores = Chores()
    chores.job = chore
    table.features = Features(*FEATURES, chore)
    await table.restart()
    return chores


async def test_a_job_runs_once_at_its_latest_time_and_is_then_gone(table, chores):
    for after in (10, 500, 90_000):
        await chores.add(1, after)
    await table.wait(200_000)
    assert (chores.runs, table.query("SELECT * FROM jobs")) == ([(1, 90_000)], [])


@pytest.mark.parametrize(("down_for", "runs_at"), [(5, 100), (500, 500)])
async def test_a_job_survives_a_kill(table, chores, down_for, runs_at):
    await chores.add(1, 100)
    await table.restart(down_for=down_for)
    await table.wait(1000)
    assert chores.runs == [(1, runs_at)]


async def test_one_that_was_cut_off_runs_again(table, chores):
    chores.plans[1] = lambda app: app.sleep(60)
    await chores.add(1)
    await table.restart(down_for=10)
    await table.wait(100)
    assert chores.runs == [(1, 0), (1, 10)]


async def test_a_job_of_a_transaction_that_is_undone_never_runs(table, chores):
    async def refuse():
        async with table.app.store.transaction() as transaction:
            await chores.job.schedule(transaction, 1, table.app.now())
            raise Refusal

    with pytest.raises(Refusal):
        await table.as_the_bot(refuse())
    await table.restart(down_for=10)
    assert chores.runs == []


async def test_a_failing_job_backs_off_across_a_restart_and_holds_up_no_other(
    table, chores, error_log
):
    chores.plans = {1: lambda _: 1 / 0, 2: lambda app: app.sleep(9999)}
    for subject, after in ((1, 0), (2, 0), (3, 1)):
        await chores.add(subject, after)
    await table.wait(30)
    await table.restart()
    await table.wait(400)
    assert [time for subject, time in chores.runs if subject == 1] == [0, 2, 7, 22, 82, 382]
    assert (3, 1) in chores.runs
    assert len(error_log.take()) == 6


async def test_one_scheduled_while_it_runs_runs_again_afterwards(table, chores):
    async def schedule_again(_):
        del chores.plans[1]
        await chores.schedule(1, 100)

    chores.plans[1] = schedule_again
    await chores.add(1)
    await table.restart()
    await table.wait(200)
    assert (chores.runs, table.query("SELECT * FROM jobs")) == ([(1, 0), (1, 100)], [])


async def test_a_clock_that_has_gone_back_delays_no_job(table, chores):
    await chores.add(1, 100)
    sql(
        table.settings.database_path,
        "UPDATE jobs SET scheduled = scheduled + 3600, due = due + 3600",
    )
    await table.restart()
    await table.wait(101)
    assert chores.runs == [(1, 100)]


@pytest.mark.parametrize("due", ["'soon'", "1e200"])
async def test_a_job_whose_time_is_damaged_runs_at_the_next_start(table, chores, due):
    await chores.add(1, 100)
    sql(table.settings.database_path, f"UPDATE jobs SET due = {due}")
    await table.restart()
    assert chores.runs == [(1, 0)]
