"""Tournaments by the rules alone, and the steps of one for players at the table."""

from bot.features.tournaments.store.tournaments import TOURNAMENTS
from game.dice import SeededDice
from game.downtime import Downtime
from game.duels import plans
from game.duels.contest import Duellist
from game.duels.modes import Mode
from game.fights.armoury import load_armoury
from game.fights.combat import Creature
from game.server_time import Clock
from game.tournaments import entering, moves, running
from game.tournaments.model import Format

HOUR, DAY = 3600, 86_400

AWKWARD_NAMES = (
    ("W" * 32, "wide"),
    ("Sam", "sam_the_first"),
    ("Sam", "sam_the_second"),
    ("Анастасия", "nastya"),
    ("山田太郎", "yamada.t"),
    ("محمد", "mo99"),
    ("Bartholomew Featherstonehaugh II", "bartholomew_featherstonehaugh_2"),
    ("Bartholomew Featherstonehaugh IV", "bartholomew_featherstonehaugh_4"),
    ("Zoë Ångström", "zoe"),
    ("🦆🦆🦆", "ducks"),
    ("**@everyone** <@1>", "trouble"),
    ("Dame Doris", "doris"),
)


def player(number, name=None, username=None):
    name = name or f"Player {number}"
    return Duellist(number, name, Creature(name), username=username or f"user{number}")


def awkward(count):
    names = [*AWKWARD_NAMES, *[(None, None)] * count]
    return [player(number, *names[number - 1]) for number in range(1, count + 1)]


def started(kind, field, mode=Mode.TILT, seed=1, ratings=None):
    """`field` is the players, or how many there are."""
    players = [player(n) for n in range(1, field + 1)] if isinstance(field, int) else field
    tournament = running.opened(Format(kind), mode, 1, load_armoury(), seed, 0, Clock())
    for each in players:
        tournament = entering.join(tournament, each, (ratings or {}).get(each.id, 1000))
    return running.start(tournament, 0, Clock())


def caught_up(tournament, now=None, recent=None, outages=()):
    """By default, to its next deadline."""
    now = tournament.due if now is None else now
    return running.catch_up(tournament, now, Downtime(outages), recent or {}, Clock())


def sealing(tournament, rider, plan=None):
    """By default, a ready plan. No time passes."""
    plan = plan or plans.ready(tournament.mode, tournament.armoury, SeededDice(rider))
    entered = tournament.entrants[tournament.players[rider]].rider
    sealed = moves.seal(tournament, tournament.bout_for(rider)[0], entered, plan)
    return caught_up(sealed, tournament.since)


def played(tournament, rounds=99, recent=None):
    """One rider seals, once, so that there can be a champion."""
    if not tournament.closed and not any(any(b.orders) or b.duel for b in tournament.bouts):
        riders = [each for each in tournament.players if tournament.bout_for(each)]
        rider = min(riders, key=lambda each: each in (recent or {}))
        tournament = sealing(tournament, rider, *(recent or {}).get(rider, ())[:1])
    while not tournament.is_over and tournament.closed < rounds:
        tournament = caught_up(tournament, recent=recent)
    return tournament


async def opened(organiser, *others, **options):
    """Returns its public message."""
    message = await organiser.types("tournament", **{"format": "league", **options})
    for each in others:
        await each.taps(message, "Join")
    return message


async def under_way(organiser, *others, **options):
    message = await opened(organiser, *others, **options)
    await organiser.taps(message, "Start early")
    return message


def saved(table):
    """The latest tournament, as it is on disk."""
    query = "SELECT id, CAST(state AS BLOB), checksum FROM tournaments ORDER BY id DESC LIMIT 1"
    return TOURNAMENTS.decode(*table.query(query)[0])


async def next_round(table):
    await table.wait(saved(table).due - table.now() + 1)


async def seal(rider, *paces, **options):
    """The ready plan, changed by those paces. Returns the rider's card."""
    card = await rider.types("tournament", **options)
    for label in ("Plan", *paces, "Seal"):
        await rider.taps(card, label)
    return card


def posted(table):
    return [table.message(each.id) for each in table.public_messages()]
