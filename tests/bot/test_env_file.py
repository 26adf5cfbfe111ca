import pytest
from honcho.environ import parse as as_honcho_reads

from bot.errors import BadSetup
from bot.settings import Settings, read_settings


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
