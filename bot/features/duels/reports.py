"""Duels in the news: the day's biggest upset, who has taken the top of the ladder, and the rest."""

from collections import Counter
from collections.abc import Sequence

from bot.core.app import App
from bot.core.events import DuelEnded, listener
from bot.core.reporting import Edition, Happening, Item, Items, Weight, news_is_on, reporter
from bot.features.duels import ladder
from bot.store import members
from bot.store.transaction import Transaction
from game.duels.model import Stage
from game.duels.seasons import LEAST_GAP_FOR_AN_UPSET, odds_overcome
from game.words import counted

SECONDS_UNDER_WRAPS = 60
"""A duel is settled before it is shown, and the news must not get there first."""


@listener(DuelEnded)
async def note_duel(app: App, saves: Transaction, ended: DuelEnded) -> None:
    duel, guild_id = ended.duel, ended.guild_id
    counts = duel.stage is Stage.FOUGHT and not duel.is_practice
    if not (guild_id and counts and await news_is_on(saves, guild_id)):
        return
    shown, winner, loser = app.now() + SECONDS_UNDER_WRAPS, 0, 0
    if (side := duel.winning_side) is not None:
        winner, loser = duel.sides[side].id, duel.sides[1 - side].id
    await results.file(saves, guild_id, Happening(shown, winner, loser, detail=odds_overcome(duel)))
    await members.unlist_the_absent(saves, guild_id, app.now())
    was, now = await ladder.leaders_around(saves, guild_id, duel)
    if now and now != was:
        await leaders.file(saves, guild_id, Happening(shown, now, was or 0))


@reporter("duel")
async def results(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The detail is how far below the loser the winner was rated."""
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
    elif len(filed) == 1 and filed[0].player:
        aside = edition.one_of("Both went home to tea.", "Nobody was hurt much.", "Words were had.")
        told = f"⚔️ {await name(filed[0].player)} beat {await name(filed[0].rival)}. {aside}"
        yield Item(Weight.SMALL, told, "Friends fall out", "baguette")
    elif filed:
        told = f"⚔️ {counted(len(filed), 'duel')} disturbed the peace."
        for best, wins in Counter(each.player for each in filed if each.player).most_common(1):
            told += f" {await name(best)} won {wins}."
        yield Item(Weight.SMALL + min(len(filed), 10), told, "Peace disturbed", "sword")


@reporter("ladder-leader")
async def leaders(edition: Edition, filed: Sequence[Happening]) -> Items:
    """Nothing, if the top has come back to whoever had it at the last edition."""
    if not filed or (leader := filed[-1].player) == (deposed := filed[0].rival):
        return
    told = f"🪜 {await edition.names.markup(leader)} has taken the top of the ladder"
    if deposed:
        told += f" from {await edition.names.markup(deposed)}"
    aside = edition.one_of("reports a draught", "has asked for a cushion", "is not looking down")
    yield Item(Weight.BIG, f"{told}, and {aside}.", "Ladder climbed", "step_stool")
