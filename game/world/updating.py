"""Begins a world's translation, or brings one up to date with the world."""

from pathlib import Path

from game.language.po_files import PoFile, read_po_file, updated
from game.world.briefing import GUIDE, briefed, wordings_for
from game.world.model import World
from game.world.translations import translations_beside


def up_to_date(world: World, path: Path, code: str) -> tuple[Path, str]:
    """The file for the world at that path, and what it should hold."""
    files = translations_beside(path).files.get(code, [])
    of_packs = [file for file in files if path.is_dir() and "." in file.stem]
    if own := [file for file in files if file not in of_packs]:
        target, old = own[-1], read_po_file(own[-1])
    else:
        target = path / f"{code}.po" if path.is_dir() else path.with_suffix(f".{code}.po")
        old = PoFile.begun(code, GUIDE.splitlines())
    elsewhere = {key for file in of_packs for key in read_po_file(file).entries}
    elsewhere -= old.entries.keys()
    texts = (briefed(each) for each in wordings_for(world, code))
    wanted = (text for text in texts if (text.context, text.source) not in elsewhere)
    return target, updated(old, wanted).written()
