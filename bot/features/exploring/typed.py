"""Reads the options of the slash commands, with the terminal's reader."""

from functools import lru_cache

from bot.core.visits import Visit
from game.choosing import Menu
from game.reading.naming import Memory, Names


def names_for(visit: Visit) -> Names:
    """For one command."""
    memory = _memory_of(visit.player.id)
    memory.next_action()
    return Names(visit.scene, memory)


def mention(visit: Visit, menu: Menu, number: int) -> None:
    """Makes something that was picked by a control the next "it"."""
    names_for(visit).mention(menu.options[menu.index(number)])


@lru_cache(maxsize=256)
def _memory_of(_: int) -> Memory:
    """Not worth saving: once it is forgotten, "it" is refused, and never taken for another."""
    return Memory()
