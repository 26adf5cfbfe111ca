"""Decides which sprite plays a thing or an exit. Nothing here needs Pillow."""

import re
from functools import cache, lru_cache

from game.language.retelling import source_of
from game.world.catalogue import sprites
from game.world.rooms import Exit
from game.world.things import Monster, Person, Treasure

Casting = tuple[str, str | None]
"""A sprite's name, and a colour unless the sprite keeps its own."""

_CLAUSE = re.compile(r" (?:of|on|in|with|for|and|from|to) |, | \(")


def sprite_for(thing_id: str, thing: Treasure | Person | Monster) -> Casting:
    if thing.sprite:
        return thing.sprite, thing.colour
    called = source_of(thing.name)
    if isinstance(thing, Monster):
        name = _suggested("monsters", thing_id, f"{source_of(thing.type)}, {called}") or "slime"
    elif isinstance(thing, Person):
        name = _suggested("people", thing_id, called) or "stranger"
    else:
        default = "sword" if thing.weapon else "shield" if thing.armour else "chest"
        name = _suggested("treasures", thing_id, called) or default
    return name, thing.colour


def look_for(door: Exit, default: str) -> str:
    return door.look or _suggested("exits", "", source_of(door.description or "")) or default


@lru_cache(maxsize=1024)
def _suggested(kind: str, thing_id: str, name: str) -> str | None:
    by_word = _by_word(kind)
    # The last word of the first clause says most: "a key ring of brass" is a ring.
    clauses = _CLAUSE.split(name.casefold())
    words = [word for clause in clauses for word in reversed(re.findall(r"\w+", clause))]
    if by_word.get(thing_id) == thing_id:
        return thing_id
    for word in (*words, thing_id):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in by_word:
                return by_word[form]
    return None


@cache
def _by_word(kind: str) -> dict[str, str]:
    own = {s.name.removeprefix(f"{kind}."): s for s in sprites().values() if s.kind == kind}
    hinted = {word: name for name in reversed(own) for word in own[name].words}
    return hinted | {name: name for name in own}
