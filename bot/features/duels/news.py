"""Duels in the news: the day's biggest upset, who has taken the top of the ladder, and the rest."""

from collections import Counter
from collections.abc import Sequence

from bot.core.app import App
from bot.core.events import DuelEnded, GoingToPress, listener
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.features.duels.store import ladder, stored
from bot.store import members
from bot.store.transaction import Transaction
from game.duels.ladder import LEAST_GAP_FOR_AN_UPSET, odds_overcome, sole_leader
from game.duels.model import Stage
from game.words import counted

SECONDS_UNDER_WRAPS = 60
"""A duel is settled before it is shown, and the news must not get there first."""


@listener(DuelEnded)
async def note_duel(app: App, transaction: Transaction, ended: DuelEnded) -> None:
    duel, guild_id = ended.duel, ended.guild_id
    counts = duel.stage is Stage.FOUGHT and not duel.is_practice
    if not (guild_id and counts):
        return
    side, is_drawn = duel.winning_side or 0, duel.winning_side is None
    players = duel.sides[side].id, duel.sides[1 - side].id
    shown = app.now() + SECONDS_UNDER_WRAPS
    await results.file(
        transaction, guild_id, Happening(shown, *players, is_drawn, odds_overcome(duel))
    )


@listener(GoingToPress, is_last=True)
async def note_leader(app: App, transaction: Transaction, press: GoingToPress) -> None:
    """However they got there: by winning, or by another's loss or absence."""
    guild_id = press.guild_id
    await members.unlist_the_absent(transaction, guild_id, app.now())
    seen = await ladder.as_seen(
        transaction, guild_id, await stored.still_playing(app, transaction, guild_id)
    )
    leader = sole_leader({s.user_id: s.rating for s in await seen.page(0, 2) if s.in_season})
    statement = "SELECT coalesce(max(user_id), 0) FROM ladder_leaders WHERE guild_id = ?"
    ((deposed,),) = await transaction.read(statement, guild_id)
    if leader and leader != deposed:
        await transaction.write(
            "INSERT OR REPLACE INTO ladder_leaders VALUES (?, ?)", guild_id, leader
        )
        await leaders.file(transaction, guild_id, Happening(app.now(), leader, deposed))


@reporter("duel")
async def results(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a draw. The detail is how far below the loser the winner was rated."""
    name = edition.names.markup
    upset = max(filed, key=lambda each: each.detail, default=None)
    if upset and upset.detail >= LEAST_GAP_FOR_AN_UPSET:
        aside = edition.one_of(
            "The bookmaker has gone to lie down.", "The horse is being blamed.", "There were gasps."
        )
        yield Item(
            Weight.NOTABLE + min(upset.detail // 10, 15),
            f"💥 {await name(upset.player)} beat {await name(upset.rival)}, who was rated "
            f"{upset.detail} points higher. {aside}",
            "Favourite flattened",
            "knight_fallen",
        )
    elif len(filed) == 1:
        verb = "drew with" if filed[0].subject else "beat"
        aside = edition.one_of("Both went home to tea.", "Nobody was hurt much.", "Words were had.")
        told = f"⚔️ {await name(filed[0].player)} {verb} {await name(filed[0].rival)}. {aside}"
        yield Item(Weight.SMALL, told, "Friends fall out", "baguette")
    elif filed:
        told = f"⚔️ {counted(len(filed), 'duel')} disturbed the peace."
        wins = Counter(each.player for each in filed if each.player and not each.subject)
        if (best := sole_leader(wins)) and wins[best] > 1:
            told += f" {await name(best)} won {wins[best]}."
        yield Item(Weight.SMALL + min(len(filed), 10), told, "Peace disturbed", "sword")


@reporter("ladder-leader")
async def leaders(edition: Edition, filed: Sequence[Happening]) -> Items:
    if not filed:
        return
    name = edition.names.markup
    leader, deposed = await name(filed[-1].player), filed[-1].rival
    told = f"🪜 {leader} is top of the ladder"
    if deposed:
        told = f"🪜 {leader} has taken the top of the ladder from {await name(deposed)}"
    aside = edition.one_of("reports a draught", "has asked for a cushion", "is not looking down")
    yield Item(Weight.BIG, f"{told}, and {aside}.", "Ladder climbed", "step_stool")
