import re

import pytest
from honcho.environ import parse as as_honcho_reads
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import BadSetup
from bot.settings import MOST_MESSAGES, Settings, examine_settings, read_settings
from tests.support import ROOT
from tests.support.mangling import check_message, in_linear_time, mangled_files


@pytest.fixture
def read(tmp_path):
    def read(content, **environment):
        (tmp_path / ".env").write_text(content, "utf-8")
        return read_settings(environment, tmp_path / ".env")

    return read


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *[(name, "DISCORD_TOKEN") for name in ("DISCORD_TOKN", "TOKEN", "BOT_TOKEN")],
        *[(name, "DISCORD_TOKEN") for name in ("DISCORD_BOT_TOKEN", "DISCORD-TOKEN", "GRUE_TOKEN")],
        *[(name, "DATABASE_PATH") for name in ("DB_PATH", "DATABASE", "DB_FILE", "DATABSE_PATH")],
        ("ARMORY_PATH", "ARMOURY_PATH"),
        ("PICTURE", "PICTURES"),
        ("LOGLEVEL", "LOG_LEVEL"),
    ],
)
def test_a_misspelt_setting_is_named_with_a_suggestion(read, name, meant):
    with pytest.raises(BadSetup, match=f"line 2: {name} is not a setting. Did you mean {meant}.$"):
        read(f"# Mine\n{name}=hunter2")


def test_other_programs_variables_are_left_alone(read, caplog):
    names = "PATH PORT TZ DATABASE_URL DATABASE_HOST GITHUB_TOKEN DISCORD_CLIENT_ID LOG_FILE"
    names += " DB_PASS DB_PORT DATABASE_NAME WORDLIST_PATH DISCORD_OWNER"
    assert read("".join(f"{name}=1\n" for name in names.split()), TOKEN="1") == Settings()
    assert caplog.text == ""


def test_a_lookalike_of_a_setting_that_is_set_is_only_a_warning(read, caplog):
    assert read("TOKEN=theirs\nDISCORD_TOKEN=ours").discord_token == "ours"
    assert "TOKEN is not a setting" in caplog.text


@pytest.mark.parametrize("line", ["hunter2.abc", "Bot hunter2", "DISCORD_TOKEN: hunter2"])
def test_a_bare_token_is_pointed_at_and_never_repeated(read, line):
    with pytest.raises(BadSetup, match="line 2: write it as NAME=value") as error:
        read(f"DISCORD_TOKEN=\n{line}")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=Bot abc.def",
        "DATABASE_PATH=my saves/grue.db",
        "DATABASE_PATH=saves#2.db",
        "KEEPER_IDS=100000000000000001 100000000000000002",
        r"DATABASE_PATH=C:\new\grue.db",
        r'DATABASE_PATH="C:\new\table.db"  # mine',
        "DATABASE_PATH=“my saves.db”",
    ],
)
def test_what_honcho_garbles_is_read_from_the_file(read, line):
    assert read(line, **as_honcho_reads(line)) == read(line) != Settings()


def test_another_programs_value_may_run_over_lines_and_they_are_counted(read, caplog):
    key = 'KEY="-----BEGIN\nPICTURES=off\n-----END"\n  # It\'s theirs\n\n'
    assert read(key + "CONTACT='Zoë'") == Settings(contact="Zoë")
    with pytest.raises(BadSetup, match=r"^[^\n]*line 6: write it as NAME=value, closing[^\n]*$"):
        read(key + "CONTACT='Zoë")
    assert caplog.text == ""


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_network_path_keeps_both_its_first_backslashes(read, quote):
    path = r"\\nas\games\grue.db"
    assert str(read(f"DATABASE_PATH={quote}{path}{quote}").database_path) == path


SECRET = "Zq8Zq8Zq8"


@given(
    mangled_files(
        re.sub("(?m)^#(?=[A-Z])", "", (ROOT / ".env.example").read_text("utf-8")),
        f'export DISCORD_TOKEN="Bot {SECRET}.{SECRET}" # mine\r\nDATABASE_PATH="C:\\new\\a.db"\r\n',
        f"DISCORD_TOKEN='{SECRET}'\nKEEPER_IDS=<@123456789012345678>, 223456789012345678\nDB=~/a\n",
    ),
    st.booleans(),
)
def test_a_mangled_file_never_has_its_token_repeated(tmp_path_factory, content, is_passed_on):
    """Some hosts read the file first, and pass it on in the environment."""
    (path := tmp_path_factory.getbasetemp() / "mangled.env").write_bytes(content)
    entries = re.findall(r"(?m)^([A-Z_]{1,30})=([^\0\n]*)$", content.decode(errors="replace"))
    reading = examine_settings(dict(entries) if is_passed_on else {}, path)
    for messages in filter(None, (reading.problems, reading.warnings)):
        check_message(said := "\n".join(messages))
        assert SECRET.upper() not in said.upper()


def test_a_file_that_is_no_env_file_gets_a_short_and_harmless_answer(tmp_path):
    (tmp_path / "env").write_text("PICTU\x1bRES=on\n" + "TOKEN" + "_" * 5000 + "=1\n")
    first, second = examine_settings({}, tmp_path / "env").problems
    assert ("\x1b" in first, len(second) < 300) == (False, True)
    (tmp_path / "env").write_text("a\n" * 1000)
    problems = examine_settings({}, tmp_path / "env").problems
    assert problems[MOST_MESSAGES:] == [f"... and {1000 - MOST_MESSAGES} more."]


def test_a_long_run_of_spaces_is_read(read):
    with in_linear_time():
        assert read("A=b" + " " * 65_000 + "c\nPICTURES=off").pictures is False
