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
from game.language.nouns import in_every_form
from game.language.speech import say, to_say
from game.tournaments import entering, moves, telling
from game.tournaments.model import FEWEST_ENTRANTS, Format, Phase, Tournament
from game.tournaments.telling import format_name

TITLES = {
    Format.LEAGUE: Title(601, to_say("Top of the Table"), to_say("Win a league")),
    Format.KNOCKOUT: Title(602, to_say("Last in the Saddle"), to_say("Win a knock-out")),
}
_STARTING = {
    # Translators: {when} is such as "in 5 hours", here and in the next three.
    (True, True): to_say("You are in {kind:the}, which starts {when}."),
    (True, False): to_say("You are in {kind:the}, which starts {when} if two have joined."),
    (False, True): to_say("You can join {kind}, which starts {when}."),
    (False, False): to_say("You can join {kind}, which starts {when} if two have joined."),
}
"""By whether the reader is in it, and whether enough are."""


def welcome() -> Told:
    return Told(
        "🏆 " + say("**The league** is one duel a day. If you forget, your horse remembers."),
        button(say("Join the league"), controls.join_league()),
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
            begun = say(
                # Translators: {riders} is how many are in it.
                "{kind!c} of {riders} has begun. Players may seal their plans.",
                kind=format_name(tournament.format),
                riders=riders,
            )
            # Translators: a headline on the paper's front page, in three lines of 11 letters.
            banner = say("Horses warned")
            markup = lines(f"🏆 {begun}", next_up(view))
            yield Item(Weight.HUGE - 1, markup, banner, "horse", way_in(view))
    found = (await tournaments.unfinished(edition.transaction, edition.guild_id)).get(Format.LEAGUE)
    if found and (record := await tournaments.find(edition.transaction, found)):
        view = await for_the_news(edition.app, record)
        is_joining = view.is_weekly and view.tournament.phase is Phase.JOINING
        if is_joining or _is_new_weekly(view, edition):
            line = (
                say("This week's league is open to join.")
                if is_joining
                else say("This week's league has begun.")
            )
            opening = controls.open_button(view.id, controls.label_of(Format.LEAGUE))
            yield Item(Weight.BIG, f"🏆 {line}", button=opening, is_fixture=True)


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
        told = say(
            # Translators: {tournament} bends, and is such as "a league of 3 Sep".
            "In {tournament:the}, your duel against {rival} is ready to watch.",
            tournament=name,
            rival=_rival(tournament, place),
        )
        watching = controls.open_button(view.id, say("Watch"))
        return Told(f"🏆 {told}", watching, is_from_a_friend=True, shown_on=record.id)
    winner = (
        wording.crowning(tournament) if tournament.phase is Phase.WON else say("Nobody won it.")
    )
    # Translators: {tournament} bends, and is such as "a league of 3 Sep".
    told = f"🏁 {say('{tournament!c:the} is over.', tournament=name)} {winner}"
    if tournament.ends and entering.sat_out(tournament, reader.player):
        told += " " + say("You sealed nothing, so join again if you want a place in the next.")
    # Translators: a button. At most 24 letters in all.
    label = say("{kind!c:bare} result", kind=format_name(tournament.format))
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
    kind, place = format_name(tournament.format), tournament.bout_for(player)
    opening = controls.open_button(record.id, controls.label_of(tournament.format))
    if tournament.phase is Phase.JOINING:
        state = player in tournament.players, len(tournament.entrants) >= FEWEST_ENTRANTS
        told = say(_STARTING[state], kind=kind, when=when)
    elif place and not (bout := tournament.bouts[place[0]]).is_fought:
        told = say(
            # Translators: {tournament} bends, and is such as "a league of 3 Sep". {when} is such
            # as "in 5 hours".
            "In {tournament:the}, you meet {rival} {when}.",
            tournament=_name(reader, record, view),
            rival=_rival(tournament, place),
            when=when,
        )
        if tournament.round == tournament.rounds:
            told += " " + say("It is the final.")
        if place[1] in tournament.awaited(bout):
            told = f"🏆 {told} {say('You have sealed no plan.')}"
            return Told(told, opening, view.deadline, shown_on=record.id)
        told += " " + say("Your plan is sealed.")
    elif player not in tournament.players and entering.knights_places(tournament):
        told = say("{kind!c} is under way, with a place for you.", kind=kind)
    elif moves.open_to_predictions(tournament, player):
        told = say("{kind!c} is under way, with duels to predict.", kind=kind)
    else:
        told = say("{kind!c} is under way.", kind=kind)
    return Told(f"🏆 {told}", opening, is_offer=True)


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(champion: int, kind: Format, names: Names) -> str:
        name = await names.markup(champion)
        return "🏆 " + say("{name} won {kind:the}", name=name, kind=format_name(kind))

    def cup(number: int) -> str:
        # Translators: a server's tournaments are numbered in its hall of fame. Also a button.
        return say("Cup {number}", number=number)

    victories = await tournaments.victories(panel.transaction, guild_id)
    return [
        Honour(
            ended,
            f"{cup(number)} · {Mode(mode).rules.title}",
            partial(tell, champion, Format(kind)),
            button(cup(number), controls.open_home(found)),
        )
        for number, (found, kind, mode, ended, champion) in enumerate(victories, 1)
        if kind in tuple(Format) and mode in tuple(Mode)
    ]


def _name(reader: Reader, record: StoredTournament, view: View) -> str:
    """One week's league ends as the next begins, so each goes by its date."""
    day, channel = view.opened.date(), f"<#{record.channel_id}>"

    def dated(kind: str) -> str:
        if reader.guild_id == record.guild_id:
            # Translators: names a tournament by its first day. {kind} comes already bent.
            return say("{kind} of {day:d MMM}", kind=kind, day=day)
        # Translators: names a tournament by its first day. {kind} comes already bent.
        return say("{kind} of {day:d MMM} in {channel}", kind=kind, day=day, channel=channel)

    return in_every_form(dated, format_name(view.tournament.format))


def _rival(tournament: Tournament, place: tuple[int, int]) -> str:
    number, side = place
    return bold(telling.names_in(tournament, tournament.bouts[number])[1 - side])


@notice("weekly-league-stopped")
async def stopped(reader: Reader, is_deleted: bool) -> Told | None:
    if await weekly_leagues.find(reader.transaction, reader.guild_id or 0):
        return None
    if is_deleted:
        told = say("The weekly league is off, since its channel was deleted.")
    else:
        told = say("The weekly league is off, since I may no longer post in its channel.")
    return Told(told, button(say("Settings"), open_settings()))
