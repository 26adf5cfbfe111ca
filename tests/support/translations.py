"""Worlds with translations of a test's own."""

import codecs
import shutil

from game.language.po_files import read_po_file
from game.world.loading import load_world
from game.world.updating import up_to_date


def copied(world, folder):
    """Without any translations that it has."""
    if world.is_dir():
        return shutil.copytree(world, folder / world.name, ignore=shutil.ignore_patterns("*.po"))
    return shutil.copy(world, folder) and folder / world.name


def scrambled(text):
    """It shares no word with the English, and is as long."""
    return codecs.encode(text, "rot13")


def translate(path, code, entries=None, otherwise=lambda text: ""):
    """Entries are by context, or by context and source. Returns the file."""
    file, content = up_to_date(load_world(path), path, code)
    file.write_text(content, "utf-8")
    catalogue, unused = read_po_file(file), dict(entries or {})
    for message in catalogue.messages:
        given = unused.pop((message.context, message.id), None) or unused.pop(message.context, None)
        message.string = given or message.string or otherwise(message.id)
    assert not unused
    file.write_text(catalogue.written(), "utf-8")
    return file
