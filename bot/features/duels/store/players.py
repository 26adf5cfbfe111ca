"""What a player brings to a duel: a character, a title, a debut, and a score against a knight."""

from dataclasses import replace

from bot.core.app import App
from bot.core.people import User
from bot.core.titles import worn_by
from bot.store import explorers
from bot.store.transaction import Transaction
from game.duels.contest import Duellist
from game.duels.entrants import entrant
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.exploring.arrival import arrive
from game.fights.tilt.knights import Climb, Match, rung_of


async def mark_debuts(transaction: Transaction, duel: Duel) -> Duel:
    """Before the duel is saved as fought. It is no debut for one who knows the sequel already."""
    if duel.stage is not Stage.FOUGHT or (sequel := duel.mode.sequel) is None:
        return duel
    for side, each in enumerate(duel.sides):
        if each.id > 0 and not await has_fought(transaction, each.id, duel.mode, sequel):
            duel = duel.with_duellist(side, replace(each, is_debutant=True))
    return duel


async def has_fought(transaction: Transaction, player: int, *modes: Mode) -> bool:
    found = await transaction.read(
        "SELECT 1 FROM duels WHERE (challenger_id = ?1 OR opponent_id = ?1) AND stage = 'fought'"
        " AND CASE WHEN json_valid(state) THEN json_extract(state, '$.mode') END"
        f" IN ({', '.join('?' * len(modes))}) LIMIT 1",
        player,
        *modes,
    )
    return bool(found)


async def titled(app: App, transaction: Transaction, duellist: Duellist) -> Duellist:
    worn = await worn_by(app, transaction, duellist.id)
    return replace(duellist, title=worn.name) if worn else duellist


async def as_known(app: App, transaction: Transaction, person: User) -> Duellist:
    """With the character, gear and title that they have now."""
    scene = arrive(app.world, await explorers.peek(transaction, person.id)).scene
    return await titled(app, transaction, entrant(person.id, person.name, scene, person.username))


async def climb_of(transaction: Transaction, player: int) -> Climb:
    rows = await transaction.read(
        "SELECT knight, wins, losses, beaten FROM knight_matches WHERE user_id = ?", player
    )
    return Climb(
        frozenset(rung for rung, *_, beaten in rows if beaten),
        {rung: Match(wins, losses) for rung, wins, losses, _ in rows if wins or losses},
    )


async def with_score(transaction: Transaction, duel: Duel) -> Duel:
    """Notes the score so far on a duel that is part of a match."""
    rung = rung_of(duel.opponent.name)
    if not (duel.is_practice and duel.rules.has_knights_ladder and rung):
        return duel
    under_way = (await climb_of(transaction, duel.challenger.id)).under_way
    return replace(duel, match=under_way.get(rung, Match()))


async def save_score(transaction: Transaction, player: int, rung: int, after: Match) -> None:
    kept = Match() if after.is_over else after
    await transaction.write(
        "INSERT INTO knight_matches VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET wins = ?3, losses = ?4, beaten = beaten OR ?5",
        *(player, rung, kept.wins, kept.losses, after.is_won),
    )
