"""What a duellist brings from elsewhere: a character, a title, and whether they are new to this."""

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
