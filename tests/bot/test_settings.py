import codecs
import logging
from pathlib import Path

import pytest

from bot.errors import BadSetup
from bot.logs import redact
from bot.settings import Settings, read_settings
from tests.support import ROOT


@pytest.fixture
def read(tmp_path):
    def read(content, **environment):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_settings(environment, tmp_path / ".env")

    return read


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN=abc.def",
        codecs.BOM_UTF8 + b"DISCORD_TOKEN=abc.def\r\n",
        "DISCORD_TOKEN=abc.def\r\n".encode("utf-16"),
        "export DISCORD_TOKEN='abc.def'",
        'DISCORD_TOKEN = "abc.def"  # mine',
        "DISCORD_TOKEN=“abc.def”",
        "DISCORD_TOKEN=Bot abc.def ",
        "discord_token=abc.def",
    ],
)
def test_a_token_as_people_really_save_it(read, content):
    assert read(content) == Settings(discord_token="abc.def")


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_path_keeps_its_backslashes_and_dollars(read, quote):
    path = r"C:\new\${table}\grue.db"
    assert read(f"DATABASE_PATH={quote}{path}{quote}").database_path == Path(path)


def test_the_environment_outranks_the_file(read):
    settings = read("ROUND_SECONDS=2,5\nLOG_LEVEL=error", LOG_LEVEL="debug", ROUND_SECONDS="")
    assert (settings.round_seconds, settings.log_level) == (2.5, logging.DEBUG)


def test_the_example_file_gives_the_defaults(read):
    assert read((ROOT / ".env.example").read_bytes()) == Settings()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("ROUND_SECONDS=-1", "ROUND_SECONDS must be a number from 0 to 20"),
        ("ROUND_SECONDS=nan", "ROUND_SECONDS must be"),
        ("ROUND_SECONDS=21", "ROUND_SECONDS must be"),
        ("LOG_LEVEL=hunter2", "LOG_LEVEL must be one of DEBUG"),
        ("DISCORD_TOKEN=hunter2 é", "DISCORD_TOKEN has a space"),
        ('\n\nDISCORD_TOKEN="hunter2', "line 3: write it as NAME=value"),
    ],
)
def test_a_bad_value_is_named_and_never_repeated(read, content, said):
    with pytest.raises(BadSetup, match=said) as error:
        read(content)
    assert "hunter2" not in str(error.value)


def test_tokens_stay_out_of_reprs_and_logs():
    assert "hunter2" not in repr(Settings(discord_token="hunter2"))
    line = "hunter2 at /webhooks/1/aW50ZXJh/messages/@original and /interactions/2/aW50/callback"
    assert redact(line, "hunter2") == (
        "[token] at /webhooks/1/[token]/messages/@original and /interactions/2/[token]/callback"
    )
