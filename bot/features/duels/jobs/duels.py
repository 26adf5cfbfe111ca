"""A duel's deadlines, and what follows each step: word for the absent, the news and a score."""

from bot.core.app import App
from bot.core.events import DuelEnded, PlayerBarred, listener
from bot.core.jobs import job
from bot.core.reporting import Happening
from bot.features.duels.jobs import pings
from bot.features.duels.news.duels import KNIGHT_TITLES, ended, offered, results
from bot.features.duels.store import duels, personal, players
from bot.features.duels.store.duels import DuelMoved, StoredDuel
from bot.store.transaction import Transaction
from game.duels import challenging
from game.duels.contest import ANYBODY
from game.duels.ladder import odds_overcome
from game.duels.model import Duel, Stage
from game.fights.tilt.knights import rung_of

SECONDS_UNDER_WRAPS = 60
"""A duel is settled before it is shown, and the news must not get there first."""
SECONDS_STILL_WATCHING = 60
_TOLD_OF = {Stage.FOUGHT: (0, 1), Stage.VOID: (0, 1), Stage.DECLINED: (0,), Stage.LAPSED: (0,)}


@job(duels.DEADLINE_JOB)
async def meet_deadline(app: App, duel_id: int) -> float | None:
    async with app.locks[duel_id], app.store.transaction() as transaction:
        if (record := await duels.find(transaction, duel_id)) is None:
            return None
        if not record.duel.deserted:
            app.outages.require_reach(record.guild_id)
        await record.catch_up(app, app.now())
        if (deadline := record.deadline(app)) != record.duel.due:
            await record.redraw(app.now())
    return deadline


@job(personal.RESTING_JOB)
async def end_rests(app: App, until: int) -> None:
    async with app.store.transaction() as transaction:
        await personal.end_rests(transaction, until)


@listener(DuelMoved)
async def follow_up(app: App, transaction: Transaction, moved: DuelMoved) -> None:
    record, duel, was, now = moved.record, moved.record.duel, moved.was, app.now()
    transaction.stir(*(side.id for side in duel.sides if side.id > ANYBODY))
    if was and (was.is_over or (_step(was), was.awaited) == (_step(duel), duel.awaited)):
        return
    if duel.is_practice:
        if duel.match and duel.stage is Stage.FOUGHT:
            await _score_once_shown(app, transaction, record)
        return
    if duel.is_over:
        await _tell_the_ending(transaction, record, now)
    if was and _step(was) != _step(duel) and Stage.PICKING in (was.stage, duel.stage):
        await pings.start_afresh(transaction, record, now)


@job(duels.SCORING_JOB)
async def score_match(app: App, duel_id: int) -> None:
    async with app.store.transaction() as transaction:
        record = await duels.find(transaction, duel_id)
        # Struck off in the same transaction, so that it counts once.
        if record and await score_match.is_scheduled(transaction, duel_id):
            await score_match.cancel(transaction, duel_id)
            await _score(transaction, record.duel, app.now())


async def _score_once_shown(app: App, transaction: Transaction, record: StoredDuel) -> None:
    """Until then the ladder, the profile and the title would all give the result away."""
    if record.is_playing(app):
        await score_match.schedule(transaction, record.id, app.now(), record.pacing(app).ends)
    else:
        await _score(transaction, record.duel, app.now())


def _step(duel: Duel) -> object:
    return duel.stage, duel.exchanges, duel.since


async def _tell_the_ending(transaction: Transaction, record: StoredDuel, now: float) -> None:
    mover = record.request.player.id if record.request else None
    for side, each in enumerate(record.duel.sides):
        if each.id <= ANYBODY:
            continue
        is_watching = each.id == mover or abs(now - each.moved) < SECONDS_STILL_WATCHING
        if side in _TOLD_OF.get(record.duel.stage, ()) and not is_watching:
            await ended(record.id).send(transaction, each.id, now)


async def _score(transaction: Transaction, duel: Duel, now: float) -> None:
    if duel.match and (rung := rung_of(duel.opponent.name)):
        after = duel.match.after(duel.winning_side)
        await players.save_score(transaction, duel.challenger.id, rung, after)
        if after.is_won:
            await KNIGHT_TITLES[rung].award(transaction, duel.challenger.id, now)


@listener(DuelEnded)
async def offer_the_sequel(app: App, transaction: Transaction, ended: DuelEnded) -> None:
    for side in ended.duel.sides:
        if side.is_debutant and (sequel := ended.duel.mode.sequel):
            await offered(sequel).send(transaction, side.id, app.now())


@listener(DuelEnded)
async def note_duel(app: App, transaction: Transaction, ended: DuelEnded) -> None:
    duel, guild_id = ended.duel, ended.guild_id
    counts = duel.stage is Stage.FOUGHT and not duel.is_practice
    if not (guild_id and counts):
        return
    side, is_drawn = duel.winning_side or 0, duel.winning_side is None
    pair = duel.sides[side].id, duel.sides[1 - side].id
    shown = app.now() + SECONDS_UNDER_WRAPS
    await results.file(
        transaction, guild_id, Happening(shown, *pair, is_drawn, odds_overcome(duel))
    )


@listener(PlayerBarred)
async def withdraw_the_barred(app: App, transaction: Transaction, barred: PlayerBarred) -> None:
    """Challenges by them or to them. A duel that has begun is fought out."""
    for record in await duels.open_for(transaction, barred.player):
        if record.guild_id == barred.guild_id:
            duel = record.duel
            await record.advance(app, challenging.withdraw(duel, duel.challenger.id, app.now()))
