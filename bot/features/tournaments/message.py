"""A tournament's own message, which everybody sees."""

from datetime import tzinfo

from discord import ButtonStyle

from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.tournaments import links, stored, wording
from bot.features.tournaments.stored import StoredTournament
from bot.store import servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import countdown, escape, small
from game.art.duel_view import DuelView, Side
from game.tilt.views import TiltView
from game.tournaments import running, telling
from game.tournaments.model import Format, Phase, Tournament

PITCHES = {
    Format.LEAGUE: "A round a day, and then a final. Give your orders whenever you are about.",
    Format.KNOCKOUT: "Live, and over in minutes. Lose once, and you are out.",
}


@live_message(stored.MESSAGE_KIND)
async def tournament_message(app: App, saves: Transaction, message: LiveMessage) -> Frame | None:
    if (record := await stored.find(saves, message.subject)) is None:
        return None
    tournament = record.tournament
    if tournament.is_over:
        shown = last_card(record, await servers.time_zone(saves, record.guild_id))
    else:
        shown = _joining(record) if tournament.phase is Phase.JOINING else _running(record)
    return Frame(shown, wording.key_of(shown), awaits_more=not tournament.is_over)


def last_card(record: StoredTournament, zone: tzinfo) -> Card:
    tournament = record.tournament
    if tournament.phase is not Phase.WON:
        return card(Colour.QUIET, wording.ending(tournament), row(links.replays(record)))
    return card(
        Colour.VICTORY,
        lines(f"## {wording.crowning(tournament)}", small(wording.title(tournament))),
        wording.trophy(tournament, zone),
        lines(
            f"The final: {wording.result(tournament, tournament.bouts[-1])}",
            wording.foresight(tournament, list(tournament.bouts)),
        ),
        wording.standings(tournament),
        row(links.replays(record)),
    )


def invitation(tournament: Tournament) -> list[Part]:
    return [
        lines(wording.heading(tournament), PITCHES[tournament.format]),
        wording.field(tournament),
        small(f"It starts by itself {countdown(tournament.due)}, if two or more have joined."),
    ]


def clock(tournament: Tournament) -> str:
    name = telling.round_name(tournament, tournament.round)
    if tournament.is_league:
        return f"**{name}** is fought {countdown(tournament.due)}."
    if tournament.is_under_way:
        return f"**{name}**: under way."
    return f"**{name}**: starting {countdown(tournament.due)}."


def _joining(record: StoredTournament) -> Card:
    tournament, is_live = record.tournament, not record.tournament.is_league
    head, *rest = invitation(tournament)
    rules = tournament.mode.rules
    kind = DuelView("joust" if rules.uses_armoury else "combat", (Side(None), Side(None)))
    return card(
        Colour.DUEL,
        head,
        drawings.duel(TiltView() if rules.takes_plans else kind),
        *rest,
        row(links.join(record, opens_a_seat=is_live), links.leave(record), links.rules(record)),
        row(links.start(record, opens_a_seat=is_live), links.cancel(record)),
    )


def _running(record: StoredTournament) -> Card:
    tournament = record.tournament
    own = links.to("home" if tournament.is_league else "home-live", record.id)
    refresh = button("Refresh", links.to("refresh", record.id))
    return card(
        Colour.DUEL,
        wording.heading(tournament),
        wording.standings(tournament),
        _last_round(tournament),
        lines(clock(tournament), *_present_bouts(tournament)),
        row(
            button("My bout", own, style=ButtonStyle.primary),
            links.predict(record),
            links.replays(record),
        ),
        row(links.leave(record), links.cancel(record), refresh),
    )


def _last_round(tournament: Tournament) -> str | None:
    bouts = list(tournament.bouts_of(tournament.closed).values())
    if not bouts:
        return None
    if len(bouts) > wording.MOST_BOUTS_LISTED:
        return wording.foresight(tournament, bouts)
    return lines(
        small(f"**{telling.round_name(tournament, tournament.closed)}**"),
        *(small(wording.result(tournament, bout)) for bout in bouts),
        wording.foresight(tournament, bouts),
    )


def _present_bouts(tournament: Tournament) -> list[str]:
    bouts = tournament.present_bouts
    if len(bouts) > wording.MOST_BOUTS_LISTED:
        return [small(f"There are {len(bouts)} bouts. My bout shows yours.")]
    listed = []
    for number, bout in bouts.items():
        awaited = running.awaited(tournament, number) if tournament.is_league else (0, 1)
        sides = (
            escape(wording.short(name)) + " 🔏" * (side not in awaited and not is_knight)
            for side, name in enumerate(telling.names_in(tournament, bout))
            for is_knight in [tournament.entrants[bout.seats[side]].is_knight]
        )
        is_told = tournament.is_public(bout)
        listed.append(wording.result(tournament, bout) if is_told else " v ".join(sides))
    return listed
