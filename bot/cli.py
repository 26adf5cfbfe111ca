"""The `grue` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from typing import NoReturn

from bot.errors import BadSetup, Failure
from bot.hosting.memory import loading_for_good
from bot.hosting.stopping import interrupt_on_stop_signals, wait_after_failure, wait_if_just_killed
from bot.logs import redact, report_bug, start_logging
from bot.settings import NO_TOKEN, PORTAL, Settings, read_settings
from game.errors import BadFile

NO_TOKEN_YET = f"""\
There is no Discord token yet, so this is the terminal game. To host the bot:
create an application at {PORTAL} and press Reset Token on its Bot page,
then save the token in a file named .env, as DISCORD_TOKEN=..., and start again.
"""

_TOOLS = (
    "bot.hosting.commands",
    "bot.terminal.daily",
    "bot.terminal.worlds",
    "bot.lab.commands",
    "bot.demo.command",
)
"""Each has `add_commands`."""
_GROUPS = {
    "for players": ("play", "daily", "demo"),
    "for hosts": ("run", "doctor", "health", "backup", "restore"),
    "for authors": ("copy-world", "check", "solve", "translate", "sheets", "export"),
    "for authors, to balance fights": (
        *("combat", "joust", "tilt", "balance", "monsters", "hunt", "tournaments"),
    ),
}
_WAITING = (None, "run", "play", "daily", "combat", "joust", "demo")
"""These fall silent to wait for somebody. In any other command, silence is work, and is shown."""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    options = _parser(arguments[0] if arguments else "run").parse_args(arguments)
    _prepare_process()
    status = _carry_out(options)
    if status and options.supervised:
        wait_after_failure(status)
    _let_go_of_a_dead_log()
    return status


def _carry_out(options: argparse.Namespace) -> int:
    token = None
    try:
        settings = Settings() if options.reads_own_settings else read_settings(os.environ)
        token = settings.discord_token
        with _progress_of(options.command_name) as advance:
            options.progress = advance
            start_logging(settings.log_level, token)
            options.command(settings, options)
    except (Failure, BadFile) as error:
        print(redact(str(error), token), file=sys.stderr)
        return error.exit_status if isinstance(error, Failure) else 1
    except KeyboardInterrupt:
        pass
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again while exiting.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        report_bug("the command", error)
        return 1
    return 0


def _progress_of(name: str | None) -> AbstractContextManager[object]:
    if name in _WAITING or not sys.stderr.isatty():
        return nullcontext(lambda _: None)
    from bot.terminal.display import progress

    return progress(f"grue {name}")


def _parser(wanted: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="grue",
        description="A Discord game: explore, swap treasures and duel your friends.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(
        command=_run_or_play, new=False, seed=None, reads_own_settings=False, supervised=False
    )
    commands = parser.add_subparsers(
        metavar="COMMAND",
        dest="command_name",
        help="with none: the bot if there is a token, and the terminal game if not",
    )

    run = commands.add_parser("run", description="run the Discord bot")
    run.add_argument(
        "--supervised",
        action="store_true",
        help="after a failure, wait before exiting, so that Docker cannot restart it in a loop",
    )
    run.set_defaults(command=_run)

    terminal = commands.add_parser("play", description="play in the terminal")
    terminal.add_argument("--new", action="store_true", help="a fresh game that is not saved")
    terminal.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    terminal.set_defaults(command=_play)

    # No more are imported than it takes: the bot would hold them in memory for as long as it runs.
    for tool in _TOOLS:
        if wanted not in commands.choices:
            import_module(tool).add_commands(commands)
    parser.epilog = "\n\n".join(
        "\n".join([f"{group}:", *(_summary(name, commands.choices.get(name)) for name in names)])
        for group, names in _GROUPS.items()
    )
    return parser


def _summary(name: str, command: argparse.ArgumentParser | None) -> str:
    return f"  {name:<13}{command.description if command else ''}"


class _Version(argparse.Action):
    """Looked up only when asked for, since that takes most of a megabyte."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib import metadata

        try:
            print("grue", metadata.version("grue"))
        except metadata.PackageNotFoundError:
            print("grue (from source)")
        parser.exit()


def _prepare_process() -> None:
    interrupt_on_stop_signals()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _let_go_of_a_dead_log() -> None:
    """With its terminal closed or its disk full, Python would exit 120 whatever had happened."""
    try:
        sys.stderr.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def _run_or_play(settings: Settings, options: argparse.Namespace) -> None:
    if settings.discord_token:
        _run(settings, options)
    else:
        print(NO_TOKEN_YET)
        _play(settings, options)


def _run(settings: Settings, options: argparse.Namespace) -> None:
    if not settings.discord_token:
        raise BadSetup(NO_TOKEN)
    if options.supervised:
        wait_if_just_killed(settings.database_path)
    with loading_for_good():  # Importing discord.py is slow, and only this command needs it.
        from bot.hosting.serving import serve

    serve(settings, settings.discord_token)


def _play(settings: Settings, options: argparse.Namespace) -> None:
    from bot.terminal.play import play

    play(settings, saved=not options.new, seed=options.seed)
