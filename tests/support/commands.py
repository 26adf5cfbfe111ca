import io
import logging
import os
import signal
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from bot.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str


def run_grue(folder, *arguments, typed="", **settings):
    """Runs the command line in this process, with nothing set but `settings`."""
    settings = {"LANG": "C.UTF-8"} | settings  # Or Windows would supply its own.
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(folder),
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed)),
        mock.patch.dict(
            os.environ, {name: str(value) for name, value in settings.items()}, clear=True
        ),
        mock.patch.object(signal, "signal"),
        mock.patch.object(logging, "basicConfig"),
        mock.patch.object(logging.getLogger("bot"), "setLevel"),
        mock.patch("discord.Client.login", side_effect=AssertionError("would reach Discord")),
    ):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:
            status = leaving.code
    return Run(status, out.getvalue(), err.getvalue())
