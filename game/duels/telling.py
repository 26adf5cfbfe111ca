"""A duel's story, told so that it is plain which player is which fighter.

The names are worked out at each telling, so neither side's record holds anything of the other's.
"""

from dataclasses import replace

from msgspec import structs

from game.duels.contest import Duellist
from game.duels.model import Duel
from game.duels.roster import knight_as_told
from game.exploring.snapshots import explorer_as_told
from game.fights.combat import Creature
from game.fights.story import introduce_creature
from game.fights.story_parts import Fighter, Story
from game.fights.tilt.rules import Tilt, TiltKnight
from game.language.speech import say
from game.words import look_alike
from game.world.model import World


def creature_of(duellist: Duellist, world: World | None) -> Creature:
    """In the reader's language. With no world, gear keeps the words that it was stored in."""
    if duellist.is_knight:
        return knight_as_told(duellist.creature)
    return explorer_as_told(duellist.creature, world) if world else duellist.creature


def story_of(duel: Duel, world: World | None = None) -> Story | None:
    if (fight := duel.fight) is None:
        return None
    cast = [_cast(duel, side) for side in (0, 1)]
    for side, (name, _) in enumerate(cast):
        creature = replace(creature_of(duel.sides[side], world), name=name)
        fight = duel.rules.recast(fight, side, creature)
    story = duel.rules.tell(fight)
    first, second = (
        structs.replace(fighter, player=player)
        for fighter, (_, player) in zip(story.fighters, cast, strict=True)
    )
    ending = story.ending if duel.conceded_by is None else outcome(duel)
    return structs.replace(story, fighters=(first, second), ending=ending, winner=duel.winning_side)


def named_tilt(duel: Duel) -> Tilt:
    first, second = map(TiltKnight, duel.names)
    return structs.replace(duel.tilt, knights=(first, second))


def introduce(duel: Duel, side: int, world: World) -> Fighter:
    """One side's creature, before there is a fight."""
    name, player = _cast(duel, side)
    fighter = introduce_creature(creature_of(duel.sides[side], world))
    return structs.replace(fighter, name=name, player=player)


def outcome(duel: Duel) -> str:
    """How a fought duel ended, by the players' own names."""
    if (side := duel.winning_side) is None:
        return say("{first} and {second} draw.", first=duel.names[0], second=duel.names[1])
    winner, loser = duel.names[side], duel.names[1 - side]
    if duel.conceded_by is None:
        return say("{winner} beats {loser}.", winner=winner, loser=loser)
    if duel.timed_out:
        return say("{loser} concedes by silence. {winner} wins!", winner=winner, loser=loser)
    return say("{loser} concedes. {winner} wins!", winner=winner, loser=loser)


def known_as(duel: Duel, side: int) -> str:
    """For a list of several duels, in which a namesake may be in any other."""
    each = duel.sides[side]
    adds_nothing = each.username.casefold() in ("", each.name.casefold())
    return (
        duel.names[side] if adds_nothing or duel.tags[side] else f"{each.name} (@{each.username})"
    )


def _cast(duel: Duel, side: int) -> tuple[str, str]:
    """The name that a side fights under and, if that is a character's, whose character it is."""
    own, rival = duel.sides[side], duel.sides[1 - side]
    taken = (own.name, rival.name, rival.creature.name, duel.names[1 - side])
    character = own.creature.name
    if duel.rules.uses_characters and not any(look_alike(character, name) for name in taken):
        return character, duel.tags[side] or own.label
    return duel.names[side], ""
