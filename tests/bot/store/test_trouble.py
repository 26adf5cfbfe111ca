"""What the player and the host are told when the database cannot do its part."""

import sqlite3
from contextlib import closing
from unittest import mock


async def test_a_full_disk_is_named_without_a_traceback_and_play_resumes(table, error_log):
    players = [table.seat(f"Player {n}") for n in range(40)]
    pragma = table.app.store.connection.execute_fetchall
    await pragma("PRAGMA max_page_count = 1")
    answers = await table.at_once(*(player.types("go", exit="shed") for player in players))
    failed = [answer.text for answer in answers if "## Shed" not in answer.text]
    assert failed
    assert all("nothing has changed. The disk is full." in text for text in failed)
    assert table.query("SELECT count(*) FROM explorers") == [(len(players) - len(failed),)]
    logged = error_log.take()
    assert len(logged) == len(failed)
    assert all("the disk is full" in line and "\n" not in line for line in logged)
    await pragma("PRAGMA max_page_count = 100000")
    assert "## Shed" in (await players[-1].types("go", exit="shed")).text


async def test_a_lock_that_outlasts_the_bots_patience_is_named(table, alice, error_log):
    await table.app.store.connection.execute_fetchall("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(table.settings.database_path)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = await alice.types("look")
    assert "nothing has changed. Another program has locked the database." in answer.text
    (line,) = error_log.take()
    assert "locked the database. Close that program." in line


async def test_a_bug_after_the_commit_does_not_say_that_nothing_has_changed(alice, error_log):
    with mock.patch("bot.core.pictures.render", side_effect=ZeroDivisionError):
        answer = await alice.types("go", exit="shed")
    assert "what was done by then is saved" in answer.text
    assert (await alice.scene()).room_id == "shed"
    assert len(error_log.take()) == 1
