"""Tournaments by the rules alone, and the steps of one for players at the table."""

from bot.features.tournaments.stored import TOURNAMENTS
from game.duels.model import Duellist, Mode
from game.fights.armoury import load_armoury
from game.fights.combat import Creature
from game.tournaments import entering, running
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


def nine_oclock(after):
    return ((after - 9 * HOUR) // DAY + 1) * DAY + 9 * HOUR


def player(number, name=None, username=None):
    name = name or f"Player {number}"
    return Duellist(number, name, Creature(name), username=username or f"user{number}")


def awkward(count):
    names = [*AWKWARD_NAMES, *[(None, None)] * count]
    return [player(number, *names[number - 1]) for number in range(1, count + 1)]


def started(kind, field, mode=Mode.TILT, seed=1, ratings=None):
    """`field` is the players, or how many there are."""
    players = [player(n) for n in range(1, field + 1)] if isinstance(field, int) else field
    tournament = running.opened(Format(kind), mode, 1, load_armoury(), seed, 0, nine_oclock)
    for each in players:
        tournament = entering.join(tournament, each, (ratings or {}).get(each.id, 1000))
    return running.start(tournament, 0, nine_oclock)


def caught_up(tournament, now=None, standing=None):
    """By default, to its next deadline."""
    now = tournament.deadline if now is None else now
    return running.catch_up(tournament, now, standing or {}, nine_oclock)


def played(tournament, rounds=99, standing=None):
    while not tournament.is_over and tournament.closed < rounds:
        tournament = caught_up(tournament, tournament.due, standing)
    return tournament


async def opened(organiser, *others, **options):
    """Returns its public message."""
    message = await organiser.types("tournament", **options)
    for each in others:
        await each.taps(message, "Join")
    return message


async def under_way(organiser, *others, **options):
    message = await opened(organiser, *others, **options)
    await organiser.taps(message, "Start")
    return message


def saved(table):
    """The latest tournament, as it is on disk."""
    query = "SELECT id, CAST(state AS BLOB), checksum FROM tournaments ORDER BY id DESC LIMIT 1"
    return TOURNAMENTS.decode(*table.query(query)[0])


async def next_round(table):
    await table.wait(saved(table).due - table.now() + 1)


async def seal(rider, *paces):
    """By the first choice in each menu, or by those paces. Returns the rider's card."""
    card = await rider.types("tournament")
    await rider.taps(card, "Seal my gear" if "Seal my gear" in card.labels else "Give orders")
    for pace in paces or ("Gallop",) * 3 * ("Gallop" in card.labels):
        await rider.taps(card, pace)
    for nth in range(len(card.menus)):
        await rider.picks(card, "", nth)
    if "Seal" in card.labels:
        await rider.taps(card, "Seal")
    return card
