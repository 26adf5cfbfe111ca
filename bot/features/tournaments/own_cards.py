"""A player's own view of a tournament: where they stand, and their next bout."""

from discord import ButtonStyle

from bot.features.tournaments import links, message, stored, wording
from bot.features.tournaments.stored import StoredTournament
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game.tournaments import knockout, league, telling
from game.tournaments.model import Phase, Tournament
from game.tournaments.orders import in_words
from game.words import counted


async def own_card(
    saves: Transaction, record: StoredTournament, player: int, *, runs_it: bool, brief: bool = False
) -> Card:
    """A brief one comes just under the public message, and does not repeat it."""
    tournament, is_in = record.tournament, player in record.tournament.players
    if tournament.is_over:
        return message.last_card(record, await servers.time_zone(saves, record.guild_id))
    kept = len(await stored.standing_orders_of(saves, tournament, player)) if is_in else 0
    leaving = links.leave(record) if is_in else None
    cancelling = links.cancel(record) if runs_it else None
    orders = links.standing_orders(record) if is_in else None
    if tournament.phase is Phase.JOINING:
        start = links.start(record) if runs_it else None
        return card(
            Colour.DUEL,
            *([] if brief else message.invitation(tournament)),
            lines(_welcome(tournament), _if_silent(tournament, kept)) if is_in else None,
            row(None if is_in else links.join(record), orders, links.rules(record)),
            None if brief else row(start, leaving, cancelling),
        )
    return card(
        Colour.DUEL,
        *(() if brief else (wording.heading(tournament), wording.standings(tournament))),
        lines(_place(tournament, player), message.clock(tournament)),
        *_next_bout(record, player, kept),
        row(links.predict(record), links.replays(record), links.rules(record)),
        row(orders, *([] if brief else [leaving, cancelling])),
    )


def offer_a_seat(record: StoredTournament, player: int) -> Card:
    """For an answer that was spent on a knock-out's public message."""
    is_in = player in record.tournament.players
    return card(
        Colour.DUEL,
        "✅ **You are in.** Your bouts are ridden on a private card, so open it now."
        if is_in
        else "You can follow it on a private card.",
        row(button("Open my card", links.to("home", record.id), style=ButtonStyle.primary)),
    )


def _welcome(tournament: Tournament) -> str:
    if tournament.is_league:
        return "✅ **You are in.** Once it starts, `/tournament` shows your bout."
    return "✅ **You are in.** Keep this card open: your bouts will appear on it."


def _if_silent(tournament: Tournament, kept: int) -> str | None:
    if tournament.mode.rules.uses_gear:
        since = "joined or last sealed" if tournament.is_league else "joined"
        return small(f"You fight with what you carried when you {since}.")
    if kept:
        return small("If you are silent, your standing orders ride for you.")
    return small("If you are silent, your squire picks for you. Standing orders overrule him.")


def _place(tournament: Tournament, player: int) -> str | None:
    if (seat := tournament.players.get(player)) is None:
        return "You are watching this one. Fancy a prediction?"
    last = [wording.result(tournament, bout) for _, bout, _ in tournament.record_of(seat)][-1:]
    if not tournament.is_league:
        return lines(*last) if last else f"You are seed {seat + 1} of {len(tournament.entrants)}."
    if not last:
        return None
    place, own = next(
        pair for pair in enumerate(league.table(tournament), 1) if pair[1].seat == seat
    )
    return lines(f"You are **#{place}**, with {counted(own.points, 'point')}.", small(last[0]))


def _next_bout(record: StoredTournament, player: int, kept: int) -> list[Part]:
    tournament = record.tournament
    if (place := tournament.bout_for(player)) is None:
        return [_without_a_bout(tournament, player)]
    number, side = place
    bout, bout_id = tournament.bouts[number], record.bout_id(number)
    if tournament.is_public(bout):
        return [_without_a_bout(tournament, player)]
    rival = bold(telling.names_in(tournament, bout)[1 - side])
    study = button("Study rival", links.to("study", bout_id), emoji="🔍")
    if not tournament.is_league:
        return [lines(f"### You meet {rival}", _if_silent(tournament, kept)), row(study)]
    if bout.is_fought:
        watch = button("Watch it", links.to("replay", bout_id), style=ButtonStyle.success)
        said = "Both of you are ready, so it has been ridden. Nobody else sees it until then."
        return [lines(f"### You meet {rival}", said), row(watch)]
    if orders := bout.orders[side]:
        sealed = (
            small(escape(", ".join(in_words(orders)).capitalize()))
            if any(in_words(orders))
            else None
        )
        said = "🔏 **Your orders are sealed.** Once theirs are, you can both watch."
        return [lines(f"### You meet {rival}", said, sealed), row(study)]
    label = "Give orders" if tournament.mode.rules.subjects else "Seal my gear"
    give = button(label, links.to("give-orders", bout_id), emoji="🔏", style=ButtonStyle.primary)
    is_ready = bout.orders[1 - side] or tournament.entrants[bout.seats[1 - side]].is_knight
    ready = "They are ready, so you can watch as soon as you have sealed." if is_ready else None
    return [lines(f"### You meet {rival}", ready, _if_silent(tournament, kept)), row(give, study)]


def _without_a_bout(tournament: Tournament, player: int) -> str | None:
    if (seat := tournament.players.get(player)) is None:
        return None
    if tournament.is_league:
        return "Your bouts are over. You can still predict the final."
    if knockout.is_out(tournament, seat):
        return "### You are out\nStay, and predict the rest."
    through = "You are through" if tournament.bout_for(player) else "You have a bye"
    return f"### {through}\nYour next bout will appear here."
