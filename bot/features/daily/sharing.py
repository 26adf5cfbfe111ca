"""Showing the channel how a first run went, and nothing of how the puzzle is solved."""

from contextlib import suppress

from bot.core.actions import action
from bot.core.posting import share_publicly
from bot.core.request import Opens, Request
from bot.features.daily import links, records, runs
from bot.features.daily.days import number_of
from bot.store.states import DamagedRow
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import bold, escape, small
from game.daily.review import share_line
from game.errors import Refusal


@action("daily-share", Opens.PUBLIC)
async def share(request: Request, day: int) -> None:
    number = number_of(day)
    await share_publicly(request, lambda saves: _shared_card(request, saves, number), "Your result")


async def _shared_card(request: Request, saves: Transaction, number: int) -> Card:
    player, run = request.player, None
    with suppress(DamagedRow):
        run = await runs.find(saves, player.id, number, request.guild_id, first=True)
    record = await records.find(saves, player.id, number)
    if not (run and record):
        raise Refusal("That run is no longer on record. Type /daily for today's puzzle.")
    play = run.play
    asides = ["Unranked"] * (not run.is_ranked)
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
