import asyncio
import sqlite3
import threading
from contextlib import asynccontextmanager, closing, contextmanager
from unittest import mock


@contextmanager
def stalled(table, seconds):
    """No transaction starts until that much time has passed. test_process.py has a real lock."""
    app, real = table.app, table.app.store.transaction
    until = table.env.now().timestamp() + seconds

    @asynccontextmanager
    async def slow_transaction():
        await app.sleep(until - app.now())
        async with real() as transaction:
            yield transaction

    with mock.patch.object(app.store, "transaction", slow_transaction):
        yield


def first_responses(table):
    return [r.json["type"] for r in table.env.http_requests if r.path.endswith("/callback")]


async def test_a_database_slow_for_four_seconds_means_deferred_then_answered(
    table, alice, bob, carol
):
    panel = await bob.types("look")
    with stalled(table, 4):
        look, _, challenge, refused = await table.at_once(
            alice.types("look"),
            bob.taps(panel, "Shed"),
            alice.types("duel", opponent=bob),
            carol.types("duel", opponent=carol),
        )
        await table.wait(4.1)
    assert first_responses(table)[1:] == [5, 6, 5, 5]
    assert look.private
    assert "## Yard" in look.text
    assert "## Shed" in panel.text
    assert not challenge.private
    assert "Accept" in challenge.labels
    assert refused.sent is None
    (refusal,) = refused.followups
    assert refusal.private
    assert "square up to yourself" in refusal.text


async def test_suggestions_give_up_in_time(table, alice):
    with stalled(table, 60):
        assert await alice.suggestions("go", "exit") == []
        await table.wait(2.9)
    assert first_responses(table) == [8]
    assert "## Yard" in (await alice.types("look")).text


async def test_fifty_players_act_during_a_backup_and_see_no_error(table, tmp_path):
    players = [table.seat(f"Player {n}") for n in range(50)]
    done = threading.Event()

    def back_up_again_and_again():
        while not done.is_set():
            with (
                closing(sqlite3.connect(table.settings.database_path)) as source,
                closing(sqlite3.connect(tmp_path / "copy.db")) as copy,
            ):
                source.backup(copy)

    backups = asyncio.create_task(asyncio.to_thread(back_up_again_and_again))
    answers = await table.at_once(*(player.types("go", exit="shed") for player in players))
    done.set()
    await backups
    assert all("## Shed" in answer.text for answer in answers)
