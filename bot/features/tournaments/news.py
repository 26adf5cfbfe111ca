"""What follows from a round: its post or its item of news, notices, /today and the honours."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from bot.arena.pinging import may_post
from bot.core.app import App
from bot.core.boards import Honour
from bot.core.events import listener
from bot.core.inbox import Told, clear, notice
from bot.core.live import Frame, live_message
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, news_is_on, reporter
from bot.core.titles import Title
from bot.features.tournaments import store
from bot.features.tournaments.cards import links, wording
from bot.features.tournaments.store import StoredTournament, TournamentMoved, View
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, Component, Drawing, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, dated, escape, small
from game.duels.modes import Mode
from game.tournaments import entering, moves, telling
from game.tournaments.model import Format, Phase, Tournament
from game.tournaments.telling import FORMAT_NAMES

TITLES = {
    Format.LEAGUE: Title(601, "Top of the Table", "Win a league"),
    Format.KNOCKOUT: Title(602, "Last in the Saddle", "Win a knock-out"),
}


@listener(TournamentMoved)
async def tell_everybody(app: App, transaction: Transaction, moved: TournamentMoved) -> None:
    record, tournament, was, now = moved.record, moved.record.tournament, moved.was, app.now()
    has_closed, is_won = tournament.closed > was.closed, tournament.phase is Phase.WON
    is_new_round = tournament.phase is Phase.RUNNING and (has_closed or was.phase is Phase.JOINING)
    if has_closed and is_won:
        champion = tournament.entrants[tournament.champion or 0].rider.id
        await TITLES[tournament.format].award(transaction, champion, now)
    if has_closed:
        await _report(app, transaction, record)
    elif is_new_round:
        await tournament_news.file(
            transaction, record.guild_id, Happening(now, subject=record.post_id(0))
        )
    for player in tournament.players:
        if is_new_round or has_closed or _has_news(tournament, was, player):
            await your_turn(record.id).send(transaction, player, now)


def _has_news(tournament: Tournament, was: Tournament, player: int) -> bool:
    """Whether the final has a new rider, or a bout that they had sealed first is ready to watch."""
    if (place := tournament.bout_for(player)) is None:
        return False
    number, side = place
    bout, before = tournament.bouts[number], was.bouts[number]
    return bout.seats != before.seats or (bout.is_fought and bool(before.orders[side]))


async def _report(app: App, transaction: Transaction, record: StoredTournament) -> None:
    tournament, now = record.tournament, app.now()
    post_id = record.post_id(tournament.closed)
    if await news_is_on(transaction, record.guild_id):
        await tournament_news.file(transaction, record.guild_id, Happening(now, subject=post_id))
    elif may_post(app.client, record.guild_id, record.channel_id):
        await round_post.post(
            transaction, post_id, post_id, record.guild_id, record.channel_id, now
        )


@live_message("tournament-round")
async def round_post(app: App, transaction: Transaction, post: LiveMessage) -> Frame | None:
    if (record := await store.find(transaction, post.subject)) is None:
        return None
    view, number = await _for_the_news(app, record), record.round_of(post.subject)
    headline, results, picture = _story(view, number)
    shown = card(
        Colour.VICTORY if _crowns(view.tournament, number) else Colour.DUEL,
        lines(f"## {headline}", small(wording.title(view.tournament))),
        picture,
        results,
        wording.replay_menu(view, number, from_afar=True),
        _next_up(view),
        row(_way_in(view)),
    )
    return Frame(shown, post.subject)


@reporter("tournaments")
async def tournament_news(edition: Edition, filed: Sequence[Happening]) -> Items:
    """A tournament's latest round only, so that there is never a backlog."""
    told: set[int] = set()
    for happening in reversed(filed):
        record = await store.find(edition.transaction, happening.subject)
        if record is None or record.id in told:
            continue
        told.add(record.id)
        view, number = await _for_the_news(edition.app, record), record.round_of(happening.subject)
        tournament = view.tournament
        if number:
            headline, results, picture = _story(view, number)
            yield Item(
                Weight.HUGE + 10 * tournament.is_league + 5 * _crowns(tournament, number),
                lines(f"**{headline}**", small(wording.title(tournament)), results, _next_up(view)),
                button=_way_in(view),
                picture=picture,
                controls=wording.replay_menu(view, number, from_afar=True),
                cannot_wait=True,
            )
        elif not tournament.is_over:
            riders = sum(not each.is_knight for each in tournament.entrants)
            begun = f"🏆 A {FORMAT_NAMES[tournament.format]} of {riders} has begun."
            markup = lines(f"{begun} Riders may seal their plans.", _next_up(view))
            yield Item(Weight.HUGE - 1, markup, "Horses warned", "horse", _way_in(view))


@notice("tournament-turn")
async def your_turn(panel: Panel, tournament_id: int) -> Told | None:
    if (record := await store.find(panel.transaction, tournament_id)) is None:
        return None
    view, player = await record.view(panel.app), panel.player.id
    tournament, name = view.tournament, _name(view)
    if panel.request.guild_id != record.guild_id:
        name += f" in <#{record.channel_id}>"
    if not tournament.is_ridden_out:
        coming = _next_bout(view, player, name)
        return Told(coming, _way_in(view)) if coming else None
    is_won = tournament.phase is Phase.WON
    told = f"The {name} is over. {wording.crowning(tournament) if is_won else 'Nobody won it.'}"
    if tournament.ends and entering.sat_out(tournament, player):
        told += " You sealed nothing, so join again if you want a place in the next."
    return Told(told, _way_in(view))


async def waiting(panel: Panel) -> AsyncIterator[Told]:
    player = panel.player.id
    for found in (await store.unfinished(panel.transaction, panel.request.guild_id)).values():
        if (record := await store.find(panel.transaction, found)) is None:
            continue
        view, tournament = await record.view(panel.app), record.tournament
        await clear(panel.transaction, player, [your_turn(record.id).stored_as])
        name = FORMAT_NAMES[tournament.format]
        if tournament.phase is Phase.JOINING:
            state = "You are in the" if player in tournament.players else "You can join a"
            told = f"{state} {name}, which starts {countdown(view.deadline)}."
        elif player not in tournament.players and entering.knights_places(tournament):
            told = f"A {name} is under way, with a place for you."
        else:
            may_predict = bool(moves.open_to_predictions(tournament, player))
            watching = f"A {name} is under way{', with bouts to predict' * may_predict}."
            told = _next_bout(view, player, _name(view)) or watching
        yield Told(f"🏆 {told}", links.from_afar(record.id, name.capitalize()))


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(champion: int, kind: Format, names: Names) -> str:
        return f"🏆 {await names.markup(champion)} won the {FORMAT_NAMES[kind]}"

    victories = await store.victories(panel.transaction, guild_id)
    return [
        Honour(
            ended,
            f"Cup {number} · {Mode(mode).rules.title}",
            partial(tell, champion, Format(kind)),
            button(f"Cup {number}", links.to("open", found)),
        )
        for number, (found, kind, mode, ended, champion) in enumerate(victories, 1)
        if kind in tuple(Format) and mode in tuple(Mode)
    ]


async def _for_the_news(app: App, record: StoredTournament) -> View:
    return await record.view(app, store.from_the_news(record.id))


def _name(view: View) -> str:
    """One week's league ends as the next begins, so each goes by its date."""
    return f"{FORMAT_NAMES[view.tournament.format]} of {view.opened.day} {view.opened:%b}"


def _way_in(view: View) -> Component:
    tournament = view.tournament
    if tournament.is_over:
        return links.from_afar(view.id, "How it ended")
    return links.from_afar(view.id, "My bout" if tournament.is_league else "Knock-out")


def _next_bout(view: View, player: int, name: str) -> str | None:
    if (place := view.tournament.bout_for(player)) is None:
        return None
    bout, side = view.tournament.bouts[place[0]], place[1]
    rival = bold(telling.names_in(view.tournament, bout)[1 - side])
    if bout.is_fought:
        return f"In the {name}, your bout against {rival} is ready to watch."
    sealed = " Your plan is sealed." * bool(bout.orders[side])
    return f"In the {name}, you meet {rival} {countdown(view.deadline)}.{sealed}"


def _story(view: View, number: int) -> tuple[str, str, Drawing]:
    """A round's headline, results and picture."""
    tournament = view.tournament
    results = wording.results(tournament, tournament.bouts_of(number).values())
    if _crowns(tournament, number):
        return wording.crowning(tournament), results, wording.trophy(tournament, view.zone)
    if number == tournament.rounds:
        results = lines(results, wording.ending(tournament))
    headline = f"{tournament.mode.rules.icon} {telling.round_name(tournament, number)}"
    return headline, results, wording.standings(tournament, number)


def _crowns(tournament: Tournament, number: int) -> bool:
    return number == tournament.rounds and tournament.phase is Phase.WON


def _next_up(view: View) -> str | None:
    tournament = view.tournament
    if not (bouts := list(tournament.present_bouts.values())):
        return None
    coming = "First round" if tournament.round == 1 else "Next round"
    if tournament.round == tournament.rounds:
        coming = f"The final, {escape(wording.pairing(tournament, bouts[0]))}"
    return small(f"{coming}: {'' if tournament.is_league else 'by '}{dated(view.deadline)}")
