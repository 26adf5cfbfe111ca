"""Showing the channel how a first run went, and nothing of how the puzzle is solved."""

from bot.core.actions import action
from bot.core.posting import share_publicly
from bot.core.request import Opens, Request
from bot.features.daily import links, records, runs
from bot.features.daily.days import number_of
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import bold, escape, small
from game.daily.review import share_line
from game.errors import Refusal


@action("daily-share", Opens.PUBLIC)
async def share(request: Request, day: int) -> None:
    """Once in each channel. It is noted afterwards, so that a share that failed can be repeated."""
    app, number = request.app, number_of(day)
    key = request.player.id, number, request.interaction.channel_id or 0

    async def draw(transaction: Transaction) -> Card:
        statement = "SELECT 1 FROM daily_shares WHERE (user_id, number, channel_id) = (?, ?, ?)"
        if await transaction.read(statement, *key):
            raise Refusal("You have shared that result here already. They heard you.")
        return await _shared_card(request, transaction, number)

    async with app.locks["daily-share", key]:
        if await share_publicly(request, draw, "Your result"):
            async with app.store.transaction() as transaction:
                await transaction.write(
                    "INSERT OR IGNORE INTO daily_shares SELECT user_id, number, ?3"
                    " FROM daily_records WHERE user_id = ?1 AND number = ?2",
                    *key,
                )


async def _shared_card(request: Request, transaction: Transaction, number: int) -> Card:
    player = request.player
    run = await runs.find(transaction, player.id, number, request.guild_id, first=True)
    record = await records.find(transaction, player.id, number)
    if not (run and record):
        raise Refusal("That run is no longer on record. Type /daily for today's puzzle.")
    play = run.play
    asides = ["Unranked"] * (not run.is_entered)
    asides += ["⭐ Par on a later run"] * (record.has_star and not play.is_perfect)
    return card(
        Colour.VICTORY if play.is_finished else Colour.QUIET,
        lines(
            small(f"🧩 {bold(player.name)} played {escape(play.puzzle.title)}"),
            share_line(play),
            small(" · ".join(asides)) if asides else None,
        ),
        row(links.invitation(request.interaction.id)),
    )
