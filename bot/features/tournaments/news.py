"""Tournaments in the paper, the inbox, /today and the hall of fame."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from bot.core.admin import open_settings
from bot.core.boards import Honour
from bot.core.inbox import Reader, Told, notice
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.features.tournaments import controls
from bot.features.tournaments.cards import wording
from bot.features.tournaments.cards.public import crowns, for_the_news, next_up, round_story, way_in
from bot.features.tournaments.store import tournaments, weekly_leagues
from bot.features.tournaments.store.tournaments import StoredTournament, View
from bot.ui.cards import lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, small
from game.duels.modes import Mode
from game.tournaments import entering, moves, telling
from game.tournaments.model import FEWEST_ENTRANTS, Format, Phase, Tournament
from game.tournaments.telling import FORMAT_NAMES

TITLES = {
    Format.LEAGUE: Title(601, "Top of the Table", "Win a league"),
    Format.KNOCKOUT: Title(602, "Last in the Saddle", "Win a knock-out"),
}


def welcome() -> Told:
    return Told(
        "🏆 **The league** is one duel a day. If you forget, your horse remembers.",
        button("Join the league", controls.join_league()),
    )


@reporter("tournaments")
async def tournament_news(edition: Edition, filed: Sequence[Happening]) -> Items:
    """A tournament's latest round only, so that there is never a backlog."""
    told: set[int] = set()
    for happening in reversed(filed):
        record = await tournaments.find(edition.transaction, happening.subject)
        if record is None or record.id in told:
            continue
        told.add(record.id)
        view, number = await for_the_news(edition.app, record), record.round_of(happening.subject)
        tournament = view.tournament
        if number:
            headline, results, picture = round_story(view, number)
            yield Item(
                Weight.HUGE + 10 * tournament.is_league + 5 * crowns(tournament, number),
                lines(f"**{headline}**", small(wording.title(tournament)), results, next_up(view)),
                button=way_in(view),
                picture=picture,
                controls=wording.replay_menu(view, number, from_afar=True),
                cannot_wait=True,
            )
        elif not (tournament.is_over or _is_new_weekly(view, edition)):
            riders = sum(not each.is_knight for each in tournament.entrants)
            begun = f"🏆 A {FORMAT_NAMES[tournament.format]} of {riders} has begun."
            markup = lines(f"{begun} Players may seal their plans.", next_up(view))
            yield Item(Weight.HUGE - 1, markup, "Horses warned", "horse", way_in(view))
    found = (await tournaments.unfinished(edition.transaction, edition.guild_id)).get(Format.LEAGUE)
    if found and (record := await tournaments.find(edition.transaction, found)):
        view = await for_the_news(edition.app, record)
        is_joining = view.is_weekly and view.tournament.phase is Phase.JOINING
        if is_joining or _is_new_weekly(view, edition):
            line = f"🏆 This week's league {'is open to join' if is_joining else 'has begun'}."
            yield Item(
                Weight.BIG, line, button=controls.open_button(view.id, "League"), is_fixture=True
            )


def _is_new_weekly(view: View, edition: Edition) -> bool:
    """It has no post of its own, so it must not be crowded out."""
    return (
        view.is_weekly and view.opened.timestamp() >= edition.since and not view.tournament.closed
    )


@notice("tournament-turn")
async def to_watch(reader: Reader, tournament_id: int) -> Told | None:
    """How it ended, or a bout that was ridden while they were away."""
    if (record := await tournaments.find(reader.transaction, tournament_id)) is None:
        return None
    view = await record.view(reader.app)
    tournament, name = view.tournament, _name(reader, record, view)
    if not tournament.is_ridden_out:
        place = tournament.bout_for(reader.player)
        if place is None or not tournament.bouts[place[0]].is_fought:
            return None
        told = f"🏆 In the {name}, your duel against {_rival(tournament, place)} is ready to watch."
        watching = controls.open_button(view.id, "Watch")
        return Told(told, watching, is_from_a_friend=True, shown_on=record.id)
    is_won = tournament.phase is Phase.WON
    told = f"🏁 The {name} is over. {wording.crowning(tournament) if is_won else 'Nobody won it.'}"
    if tournament.ends and entering.sat_out(tournament, reader.player):
        told += " You sealed nothing, so join again if you want a place in the next."
    label = f"{FORMAT_NAMES[tournament.format].capitalize()} result"
    return Told(told, controls.open_button(view.id, label))


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    """This server's tournaments, and any elsewhere that want something of them."""
    for found in await tournaments.unfinished_for(
        reader.transaction, reader.guild_id, reader.player
    ):
        if record := await tournaments.find(reader.transaction, found):
            told = _standing(reader, record, await record.view(reader.app))
            if record.guild_id == reader.guild_id or not told.is_offer:
                yield told


def _standing(reader: Reader, record: StoredTournament, view: View) -> Told:
    tournament, player, when = view.tournament, reader.player, countdown(view.deadline)
    kind, place = FORMAT_NAMES[tournament.format], tournament.bout_for(player)
    opening = controls.open_button(record.id, kind.capitalize())
    if tournament.phase is Phase.JOINING:
        state = "You are in the" if player in tournament.players else "You can join a"
        told = f"{state} {kind}, which starts {when}"
        told += "." if len(tournament.entrants) >= FEWEST_ENTRANTS else " if two have joined."
    elif place and not (bout := tournament.bouts[place[0]]).is_fought:
        told = f"In the {_name(reader, record, view)}, you meet {_rival(tournament, place)} {when}."
        told += " It is the final." * (tournament.round == tournament.rounds)
        if place[1] in tournament.awaited(bout):
            told = f"🏆 {told} You have sealed no plan."
            return Told(told, opening, view.deadline, shown_on=record.id)
        told += " Your plan is sealed."
    elif player not in tournament.players and entering.knights_places(tournament):
        told = f"A {kind} is under way, with a place for you."
    else:
        may_predict = bool(moves.open_to_predictions(tournament, player))
        told = f"A {kind} is under way{', with duels to predict' * may_predict}."
    return Told(f"🏆 {told}", opening, is_offer=True)


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(champion: int, kind: Format, names: Names) -> str:
        return f"🏆 {await names.markup(champion)} won the {FORMAT_NAMES[kind]}"

    victories = await tournaments.victories(panel.transaction, guild_id)
    return [
        Honour(
            ended,
            f"Cup {number} · {Mode(mode).rules.title}",
            partial(tell, champion, Format(kind)),
            button(f"Cup {number}", controls.open_home(found)),
        )
        for number, (found, kind, mode, ended, champion) in enumerate(victories, 1)
        if kind in tuple(Format) and mode in tuple(Mode)
    ]


def _name(reader: Reader, record: StoredTournament, view: View) -> str:
    """One week's league ends as the next begins, so each goes by its date."""
    name = f"{FORMAT_NAMES[view.tournament.format]} of {view.opened.day} {view.opened:%b}"
    return name if reader.guild_id == record.guild_id else f"{name} in <#{record.channel_id}>"


def _rival(tournament: Tournament, place: tuple[int, int]) -> str:
    number, side = place
    return bold(telling.names_in(tournament, tournament.bouts[number])[1 - side])


@notice("weekly-league-stopped")
async def stopped(reader: Reader, is_deleted: bool) -> Told | None:
    if await weekly_leagues.find(reader.transaction, reader.guild_id or 0):
        return None
    why = "its channel was deleted" if is_deleted else "I may no longer post in its channel"
    return Told(f"The weekly league is off, since {why}.", button("Settings", open_settings()))
