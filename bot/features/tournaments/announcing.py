"""What follows from a round: its post or its item of news, notices, and the champion's honours."""

from collections.abc import Sequence
from datetime import tzinfo
from functools import partial

from bot.arena.pinging import may_post
from bot.core.app import App
from bot.core.events import GoingToPress, listener
from bot.core.fame import Honour
from bot.core.live import Frame, live_message
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, news_is_on, reporter
from bot.core.titles import Title
from bot.features.tournaments import calling, links, stored, wording
from bot.features.tournaments.notices import your_turn
from bot.features.tournaments.stored import StoredTournament, TournamentMoved
from bot.store import servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, Drawing, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import dated, escape, small
from game.duels.model import Mode
from game.tournaments import running, telling
from game.tournaments.model import Format, Phase, Tournament

TITLES = {
    Format.LEAGUE: Title(601, "Top of the Table", "Win a league"),
    Format.KNOCKOUT: Title(602, "Last in the Saddle", "Win a knock-out"),
}


@listener(TournamentMoved)
async def tell_everybody(app: App, saves: Transaction, moved: TournamentMoved) -> None:
    record, tournament, was, now = moved.record, moved.record.tournament, moved.was, app.now()
    has_closed, is_won = tournament.closed > was.closed, tournament.phase is Phase.WON
    is_new_round = tournament.phase is Phase.RUNNING and (has_closed or was.phase is Phase.JOINING)
    if has_closed and is_won:
        champion = tournament.entrants[tournament.champion or 0].rider.id
        await TITLES[tournament.format].award(saves, champion, now)
    if has_closed and (tournament.is_league or is_won):
        await _report(app, saves, record)
    elif is_new_round and tournament.is_league:
        await tournament_news.file(
            saves, record.guild_id, Happening(now, subject=record.post_id(0))
        )
    if is_new_round and not tournament.is_league:
        await calling.call_soon(saves, record.id, now)
    for player in tournament.players if tournament.is_league else ():
        if is_new_round or has_closed or _has_news(tournament, was, player):
            await your_turn(record.id).send(saves, player, now)


def _has_news(tournament: Tournament, was: Tournament, player: int) -> bool:
    """Whether the final has a new rider, or a bout that they had sealed first is ready to watch."""
    if (place := tournament.bout_for(player)) is None:
        return False
    number, side = place
    bout, before = tournament.bouts[number], was.bouts[number]
    return bout.seats != before.seats or (bout.is_fought and bool(before.orders[side]))


async def _report(app: App, saves: Transaction, record: StoredTournament) -> None:
    tournament, now = record.tournament, app.now()
    post_id = record.post_id(tournament.closed)
    if await news_is_on(saves, record.guild_id):
        await tournament_news.file(saves, record.guild_id, Happening(now, subject=post_id))
    elif tournament.is_league and may_post(app.client, record.guild_id, record.channel_id):
        await round_post.post(saves, post_id, post_id, record.guild_id, record.channel_id, now)


@listener(GoingToPress)
async def fight_before_the_news(app: App, saves: Transaction, press: GoingToPress) -> None:
    await stored.current(app, saves, press.guild_id)


@live_message("tournament-round")
async def round_post(app: App, saves: Transaction, post: LiveMessage) -> Frame | None:
    if (record := await stored.find(saves, post.subject)) is None:
        return None
    tournament, number = record.tournament, record.round_of(post.subject)
    headline, results, picture = _story(
        tournament, number, await servers.time_zone(saves, record.guild_id)
    )
    shown = card(
        Colour.VICTORY if _is_final(tournament, number) else Colour.DUEL,
        lines(f"## {headline}", small(wording.title(tournament))),
        picture,
        results,
        wording.replay_menu(record, number, from_afar=True),
        _next_up(tournament),
        row(links.from_afar(record.id, "The table" if tournament.is_over else "My bout")),
    )
    return Frame(shown, post.subject)


@reporter("tournaments")
async def tournament_news(edition: Edition, filed: Sequence[Happening]) -> Items:
    """A tournament's latest round only, so that there is never a backlog."""
    told: set[int] = set()
    for happening in reversed(filed):
        record = await stored.find(edition.saves, happening.subject)
        if record is None or record.id in told:
            continue
        seen = await record.as_seen(stored.from_the_news(record.id), None)
        tournament, number = seen.tournament, record.round_of(happening.subject)
        if number == 0:
            if not tournament.is_over:
                yield _opening(seen)
            continue
        headline, results, picture = _story(tournament, number, edition.zone)
        is_final, is_league = _is_final(tournament, number), tournament.is_league
        menu = wording.replay_menu(seen, number, from_afar=True)
        yield Item(
            Weight.HUGE + 10 * is_league + 5 * is_final,
            lines(
                f"**{headline}**", small(wording.title(tournament)), results, _next_up(tournament)
            ),
            button=links.from_afar(seen.id, "Tournament" if is_final else "My bout"),
            picture=picture,
            controls=None if told else menu,  # Two would share an id.
            cannot_wait=is_league,
        )
        told.add(record.id)


def _opening(record: StoredTournament) -> Item:
    tournament = record.tournament
    told = f"🏆 A league of {len(tournament.players)} has begun. Riders may give their orders."
    return Item(
        Weight.HUGE - 1,
        lines(told, _next_up(tournament)),
        "Horses warned",
        "horse",
        button=links.from_afar(record.id),
    )


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(champion: int, kind: Format, names: Names) -> str:
        return f"🏆 {await names.markup(champion)} won the {telling.FORMAT_NAMES[kind]}"

    rows = await panel.saves.read(
        "SELECT id, format, mode, since, champion_id FROM tournaments"
        " WHERE guild_id = ? AND phase = 'won' ORDER BY since",
        guild_id,
    )
    return [
        Honour(
            ended,
            f"Cup {number} · {Mode(mode).rules.title}",
            partial(tell, champion, Format(kind)),
            button(f"Cup {number}", links.to("open", found)),
        )
        for number, (found, kind, mode, ended, champion) in enumerate(rows, 1)
        if kind in tuple(Format) and mode in tuple(Mode)
    ]


def _story(tournament: Tournament, number: int, zone: tzinfo) -> tuple[str, str, Drawing]:
    """A round's headline, results and picture."""
    results = wording.results(tournament, tournament.bouts_of(number).values())
    if _is_final(tournament, number):
        return wording.crowning(tournament), results, wording.trophy(tournament, zone)
    headline = f"{tournament.mode.rules.icon} {telling.round_name(tournament, number)}"
    return headline, results, wording.standings(tournament, number)


def _is_final(tournament: Tournament, number: int) -> bool:
    return number == running.rounds(tournament)


def _next_up(tournament: Tournament) -> str | None:
    if not (bouts := list(tournament.present_bouts.values())):
        return None
    coming = "First round" if tournament.round == 1 else "Next round"
    if _is_final(tournament, tournament.round):
        coming = f"The final, {escape(wording.pairing(tournament, bouts[0]))}"
    return small(f"{coming}: {dated(tournament.due)}")
