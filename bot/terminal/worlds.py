"""The command line's tools for worlds: checking, solving, translating, copying and so on."""

import argparse
import asyncio
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from bot.core.content import configured_world
from bot.errors import BadSetup, Failure
from bot.settings import Settings
from bot.store import contributions
from bot.store.copies import keep_scratch_in, snapshot
from bot.store.schema import migrate, read_migrations
from bot.store.soundness import TROUBLES, trouble
from bot.store.transaction import Transaction
from game.building.assembly import assemble
from game.building.contribution import Contribution
from game.building.packs import pack_of
from game.checking.par import fewest_moves
from game.checking.proof import Proof, check_world
from game.errors import Refusal
from game.language.catalogues import ENGLISH, nearest, shipped
from game.words import counted, listed
from game.world.briefing import is_its_own
from game.world.fields import language_code
from game.world.loading import BUNDLED_WORLD, load_world
from game.world.model import World
from game.world.translating import with_translations
from game.world.translations import catalogues_beside, translations_beside

if TYPE_CHECKING:
    from game.checking.languages import Coverage

_MOST_NAMED = 5


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    check = commands.add_parser(
        "check", description="validate a world, and prove that it can be finished"
    )
    check.add_argument("world", nargs="?", type=Path, metavar="WORLD", help="a file or a folder")
    check.add_argument(
        "--walkthrough",
        action="store_true",
        help="print a solution, as input for: grue play --new --seed 0",
    )
    check.set_defaults(command=_check)
    solve = commands.add_parser(
        "solve", description="find the fewest moves that finish a small world"
    )
    solve.add_argument("world", type=Path, metavar="WORLD", help="a file or a folder")
    solve.add_argument("--json", action="store_true", help="print par and moves as JSON")
    solve.set_defaults(command=_solve)
    translate = commands.add_parser(
        "translate", description="begin or update a world's translation"
    )
    translate.add_argument(
        "world", nargs="?", type=Path, metavar="WORLD", help="a file or a folder"
    )
    translate.add_argument("language", metavar="LANGUAGE", help="a code such as de or pt-BR")
    translate.set_defaults(command=_translate)
    for name, target, purpose, command in (
        ("sheets", "FOLDER", "draw contact sheets of all sprites and rooms", _sheets),
        ("copy-world", "FOLDER", "copy the bundled world, to edit it or add packs", _copy_world),
        ("export", "FILE", "write what players have built as a TOML pack", _export),
    ):
        parser = commands.add_parser(name, description=purpose)
        parser.add_argument("target", type=Path, metavar=target)
        parser.set_defaults(command=command)


def _check(settings: Settings, options: argparse.Namespace) -> None:
    from game.checking.languages import check_languages  # It needs Babel.

    path = options.world or settings.world_path
    proof = check_world(path)
    if options.walkthrough:
        print(*(move.typed for move in proof.moves), "quit", sep="\n")
    else:
        world = proof.world
        languages = [line for each in check_languages(world) for line in _standing(world, each)]
        print(*_summary(proof), *languages, *_strays(path), sep="\n")


def _translate(settings: Settings, options: argparse.Namespace) -> None:
    from babel import localedata

    from game.checking.languages import read_through
    from game.world.updating import up_to_date

    path = options.world or settings.world_path
    try:
        code = language_code(options.language)
    except ValueError as error:
        raise Failure(f"LANGUAGE {error}") from None
    if not localedata.exists(code.partition("-")[0]):
        raise Failure(f'No language has the code "{code}". German is de, for example.')
    world = load_world(path)
    target, content = up_to_date(world, path, code)
    draft = target.with_name(f".{target.name}")
    with writing(target):
        try:
            draft.write_text(content, "utf-8", newline="\n")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    print(f"Wrote {target}.")
    world = with_translations(world, translations_beside(path))
    print(*_standing(world, read_through(world, code)), sep="\n")


def _solve(_: Settings, options: argparse.Namespace) -> None:
    world = load_world(options.world)
    try:
        moves = [move.typed for move in fewest_moves(world)]
    except Refusal as refusal:
        raise Failure(f"{options.world}: {refusal}") from None
    if options.json:
        print(json.dumps({"par": len(moves), "moves": moves}))
    else:
        numbered = (f"{number:>3}. {move}" for number, move in enumerate(moves, 1))
        print(f"{world.title}: par {len(moves)}.", *numbered, sep="\n")


def _sheets(settings: Settings, options: argparse.Namespace) -> None:
    from game.pictures.sheets import write_sheets  # Only this command needs Pillow.

    with writing(options.target):
        print(*write_sheets(configured_world(settings), options.target), sep="\n")


def _copy_world(_: Settings, options: argparse.Namespace) -> None:
    with writing(options.target):
        shutil.copytree(BUNDLED_WORLD, options.target, copy_function=shutil.copyfile)
    print(f"Copied. To play it, set WORLD_PATH={options.target}")


def _export(settings: Settings, options: argparse.Namespace) -> None:
    if not settings.database_path.exists():
        raise Failure(f"There is no database at {settings.database_path}. Check DATABASE_PATH.")
    keep_scratch_in(options.target.parent)
    assembly = assemble(configured_world(settings), asyncio.run(_approved(settings.database_path)))
    if not assembly.included:
        raise Failure("There is nothing to export: no contribution has been approved yet.")
    with writing(options.target), options.target.open("x", encoding="utf-8") as file:
        file.write(pack_of(assembly))
    print(f"Wrote {counted(len(assembly.included), 'contribution')} to {options.target}.")


async def _approved(database: Path) -> list[Contribution]:
    try:
        async with snapshot(database) as copy:
            await migrate(copy, read_migrations())
            return await contributions.live(Transaction(copy))
    except TROUBLES as error:
        raise BadSetup(f"{database} {trouble(error)}") from error


@contextmanager
def writing(target: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise Failure(f"{target} exists already. Choose another name.") from None
    except OSError as error:
        raise Failure(f"{target} cannot be written ({error.strerror}).") from error


def _standing(world: World, coverage: "Coverage") -> Iterator[str]:
    code, done = coverage.language, coverage.done
    total = done + len(coverage.missing) + len(coverage.stale)
    what = "names have their forms" if is_its_own(world, code) else "texts are translated"
    yield f"{code}: {done:,} of {total:,} {what}."
    for state, contexts in (("Missing", coverage.missing), ("Stale", coverage.stale)):
        if named := list(dict.fromkeys(contexts)):
            more = " and more" * (len(named) > _MOST_NAMED)
            yield f"  {state} ({len(contexts):,}): {', '.join(named[:_MOST_NAMED])}{more}."
    if coverage.unused:
        yield f"  Unused ({coverage.unused:,}): the world no longer has those texts."
    if nearest(code) == ENGLISH != code.partition("-")[0]:
        yield f"  Nobody is shown it yet: the game itself speaks only {listed(shipped())}."


def _strays(world: Path) -> Iterator[str]:
    used = {file for files in translations_beside(world).files.values() for file in files}
    for file in catalogues_beside(world):
        if file not in used:
            yield f"{file.name} is ignored: its name must end with a language, as in de.po."


def _summary(proven: Proof) -> list[str]:
    world = proven.world
    contents = [
        counted(len(world.rooms), "room"),
        counted(len(world.treasures), "treasure"),
        f"{len(world.people)} {'person' if len(world.people) == 1 else 'people'}",
        counted(len(world.monsters), "monster"),
    ]
    return [
        f"{world.title}: {listed(contents)}.",
        f"Every room can be reached, and a playthrough took {counted(len(proven.moves), 'move')}.",
        *(["Both endings can be reached."] if world.sequel else []),
        "No move can make the game unwinnable.",
    ]
