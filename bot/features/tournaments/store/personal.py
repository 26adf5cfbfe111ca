"""A player's part in tournaments: a copy of it, or the end of it."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from bot.core.personal import PersonalData, own_rows
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import CLOCK_JOB, TOURNAMENTS, StoredTournament
from bot.store import damaged_rows, jobs
from bot.store.database import Store
from bot.store.transaction import DueJob, Transaction
from game.duels.plans import in_words
from game.language.catalogues import ENGLISH
from game.language.speech import speaking
from game.tournaments import entering, telling
from game.tournaments.model import Entrant

REWRITES_AT_ONCE = 3
_THEIRS = "SELECT tournament FROM tournament_players WHERE user_id = ?"


async def _export(database: Store, player: int) -> AsyncIterator[object]:
    async with database.transaction() as transaction:
        rows = await transaction.read(_THEIRS, player)
    for (tournament_id,) in rows:
        async with database.transaction() as transaction:
            record = await tournaments.find(transaction, tournament_id)
        with speaking(ENGLISH):
            summary = _summary(record, player) if record else {"damaged": True}
        yield summary


def _summary(record: StoredTournament, player: int) -> dict[str, object]:
    """Of plans it has only the player's own. It has no seed, which would foretell the dice."""
    tournament, bouts, predictions = record.tournament, [], []
    own = {at: e for at, e in enumerate(tournament.entrants) if e.player and e.player.id == player}
    waiting = [Entrant(each) for each in tournament.waiting if each.id == player]
    for bout in tournament.bouts:
        for side, seat in enumerate(bout.seats):
            rider = bout.duel.sides[side] if bout.duel else tournament.entrants[seat].rider
            if rider.id == player:
                bouts.append(
                    {
                        "round": bout.round,
                        "opponent": telling.names_in(tournament, bout)[1 - side],
                        "sealed_plan": [
                            w for each in bout.orders[side] or () for w in in_words(each)
                        ],
                        "ridden_by": bout.sources[side] if bout.is_fought else None,
                        "won": None if bout.winning_side is None else bout.winning_side == side,
                    }
                )
        predictions += [
            {"round": bout.round, "name": each.name, "username": each.username}
            | {"backed": telling.names_in(tournament, bout)[each.side]}
            for each in bout.predictions
            if each.player == player
        ]
    return {
        "guild_id": record.guild_id,
        "format": tournament.format,
        "mode": tournament.mode,
        "phase": tournament.phase,
        "time": tournament.since,
        "organiser": tournament.organiser == player,
        "champion": tournament.champion in own,
        "entries": [
            {"name": each.player.name, "username": each.player.username, "rating": each.rating}
            | {"you": asdict(each.player.creature), "left": each.is_knight}
            for each in (*own.values(), *waiting)
            if each.player
        ],
        "in_next_weeks": bool(waiting),
        "bouts": bouts,
        "predictions": predictions,
    }


async def _erase(transaction: Transaction, player: int, asked: float) -> bool:
    """The others keep their bouts, against somebody with no name."""
    rows = await transaction.read(f"{_THEIRS} LIMIT ?", player, REWRITES_AT_ONCE)
    for (tournament_id,) in rows:
        if record := await tournaments.find(transaction, tournament_id):
            await record.rewrite(entering.forget(record.tournament, player, asked), asked)
            await jobs.schedule(transaction, DueJob(CLOCK_JOB, record.guild_id, asked, asked))
        else:
            await damaged_rows.set_aside(transaction, TOURNAMENTS, tournament_id, asked)
        await transaction.write(
            "DELETE FROM tournament_players WHERE user_id = ? AND tournament = ?",
            *(player, tournament_id),
        )
    return bool(rows)


async def _export_wins(database: Store, player: int) -> AsyncIterator[object]:
    async with database.transaction() as transaction:
        statement = "SELECT guild_id, format, since FROM tournaments WHERE champion_id = ?"
        rows = await transaction.read(statement, player)
    for row in rows:
        yield dict(zip(("guild_id", "format", "time"), row, strict=True))


PERSONAL_DATA = (
    PersonalData("tournament_players", ("user_id",), "tournaments", _export, _erase),
    PersonalData("tournaments", ("champion_id",), "tournaments_won", _export_wins, _erase),
    own_rows("recent_plans", "recent_plans", "mode, choices"),
)
