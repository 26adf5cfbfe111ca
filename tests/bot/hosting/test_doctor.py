import asyncio
import functools
from types import SimpleNamespace
from unittest import mock

import discord
import pytest

from bot.hosting.doctor import check_token
from bot.store.locks import as_only_bot
from tests.support.databases import crash_after_renaming, damage, everything_in, make_database, sql
from tests.support.loopback import TOKEN, serve_loopback
from tests.support.loopback.payloads import APPLICATION
from tests.support.worlds import YARD_PATH

REAL_LOGIN = discord.Client.login


@pytest.fixture
def doctor(grue):
    return functools.partial(grue, "doctor", WORLD_PATH=YARD_PATH)


def lines(run, verdict):
    return [" ".join(line.split()[1:]) for line in run.out.splitlines() if line.startswith(verdict)]


@pytest.fixture
def ask(doctor):
    """Runs the doctor against a loopback server, whose application has these details."""

    def consult(port, token):
        def check_on_loopback(token):
            with (
                mock.patch("discord.http.Route.BASE", f"http://127.0.0.1:{port}/api/v10"),
                mock.patch("discord.Client.login", REAL_LOGIN),
            ):
                return list(check_token(token))

        with mock.patch("bot.hosting.doctor.check_token", check_on_loopback):
            return doctor(DISCORD_TOKEN=token)

    async def ask(token=TOKEN, *, up=True, **details):
        with mock.patch.dict(APPLICATION, details):
            async with serve_loopback() as server:
                if up:
                    return await asyncio.to_thread(consult, server.port, token)
        return await asyncio.to_thread(consult, server.port, token)

    return ask


async def test_a_good_set_up_passes_and_nothing_is_created(ask, tmp_path):
    run = await ask(integration_types_config={"0": {}, "1": {}})
    assert (run.status, everything_in(tmp_path)) == (0, {})
    assert "Token Discord accepts it, for the application gRUe." in lines(run, "ok")
    assert "User Install" not in run.out


@pytest.mark.parametrize(
    ("how", "status", "said"),
    [
        ({"token": "hunter2.wrong"}, 1, "Discord rejected DISCORD_TOKEN"),
        ({"up": False}, 1, "Discord cannot be reached"),
        ({"interactions_endpoint_url": "https://example.com"}, 1, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, 1, "Turn off Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"0": {}}}, 0, "tick User Install"),
    ],
)
async def test_what_discord_says_is_explained(ask, how, status, said):
    run = await ask(**how)
    assert run.status == status
    assert said in run.out
    assert how.get("token", TOKEN) not in run.out + run.err


def test_every_problem_comes_at_once_even_with_bad_settings(grue, tmp_path):
    (tmp_path / ".env").write_text("hunter2\nDISCORD_TOKN=hunter2\nPICTURES=x\nWORLD_PATH=no.toml")
    damage(make_database(tmp_path / "grue.db"))
    run = grue("doctor", ARMOURY_PATH="no.csv", RAILWAY_PROJECT_ID=1)
    subjects = [line.split()[0] for line in lines(run, "PROBLEM")]
    assert subjects == [*["Settings"] * 3, "World", "Armoury", "Database", "Disk"]
    assert lines(run, "skipped") == ["Token Mend DISCORD_TOKEN first."]
    assert (run.status, run.err) == (78, "7 problems to mend.\n")
    assert "hunter2" not in run.out


@pytest.mark.parametrize(
    ("prepare", "said"),
    [
        (lambda _: None, "is sound"),
        (lambda file: crash_after_renaming(file, "Bob"), "is sound"),
        (damage, "is damaged"),
        (lambda file: sql(file, "PRAGMA application_id = 7"), "another program"),
        (lambda file: sql(file, "PRAGMA user_version = 99"), "newer gRUe"),
    ],
)
def test_the_database_is_examined_without_a_trace(doctor, tmp_path, prepare, said):
    prepare(make_database(tmp_path / "grue.db"))
    before = everything_in(tmp_path)
    assert said in doctor().out
    assert everything_in(tmp_path) == before


def test_it_sees_a_running_bot_and_not_a_leftover_lock(doctor, tmp_path):
    with as_only_bot(tmp_path / "grue.db"):
        assert "A bot is running" in doctor().out
    assert "No bot is running" in doctor().out


def test_it_notices_backups_whose_database_has_gone(doctor, tmp_path):
    (tmp_path / "grue.db-backups").mkdir()
    backup = make_database(tmp_path / "grue.db-backups" / "daily-2020-01-01.db")
    run = doctor()
    assert "is missing, though it has backups" in run.out
    assert f"The latest backup is {backup}" in run.out


def test_it_notices_a_full_disk_a_closed_folder_and_notepads_extension(doctor, tmp_path):
    (tmp_path / ".env.txt").touch()
    with (
        mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=0)),
        mock.patch("os.access", return_value=False),
    ):
        token, database, disk = lines(doctor(), "PROBLEM")
    assert "Rename that file to .env" in token
    assert f"may not write to {tmp_path}" in database
    assert "Only 0 MiB free" in disk


def test_it_warns_until_players_have_somewhere_to_report_problems(doctor):
    assert any("Set CONTACT" in line for line in lines(doctor(), "warning"))
    assert "Set CONTACT" not in doctor(CONTACT="ada@example.com").out
    pasted = doctor(CONTACT=f"{'a' * 24}.{'b' * 6}.{'c' * 27}")
    assert (pasted.status, "is shown to players" in pasted.out) == (78, True)
