"""Tournaments in the paper, the inbox, /today and the hall of fame."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from bot.core.admin import open_settings
from bot.core.boards import Honour
from bot.core.inbox import Told, clear, notice
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.features.tournaments import controls, store
from bot.features.tournaments.cards import wording
from bot.features.tournaments.cards.public import crowns, for_the_news, next_up, round_story, way_in
from bot.features.tournaments.store import View
from bot.ui.cards import lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, small
from game.duels.modes import Mode
from game.tournaments import entering, moves, telling
from game.tournaments.model import Format, Phase
from game.tournaments.telling import FORMAT_NAMES

TITLES = {
    Format.LEAGUE: Title(601, "Top of the Table", "Win a league"),
    Format.KNOCKOUT: Title(602, "Last in the Saddle", "Win a knock-out"),
}


@reporter("tournaments")
async def tournament_news(edition: Edition, filed: Sequence[Happening]) -> Items:
    """A tournament's latest round only, so that there is never a backlog."""
    told: set[int] = set()
    for happening in reversed(filed):
        record = await store.find(edition.transaction, happening.subject)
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
        elif not tournament.is_over:
            riders = sum(not each.is_knight for each in tournament.entrants)
            begun = f"🏆 A {FORMAT_NAMES[tournament.format]} of {riders} has begun."
            markup = lines(f"{begun} Riders may seal their plans.", next_up(view))
            yield Item(Weight.HUGE - 1, markup, "Horses warned", "horse", way_in(view))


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
        return Told(coming, way_in(view)) if coming else None
    is_won = tournament.phase is Phase.WON
    told = f"The {name} is over. {wording.crowning(tournament) if is_won else 'Nobody won it.'}"
    if tournament.ends and entering.sat_out(tournament, player):
        told += " You sealed nothing, so join again if you want a place in the next."
    return Told(told, way_in(view))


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
        yield Told(f"🏆 {told}", controls.open_button(record.id, name.capitalize()))


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(champion: int, kind: Format, names: Names) -> str:
        return f"🏆 {await names.markup(champion)} won the {FORMAT_NAMES[kind]}"

    victories = await store.victories(panel.transaction, guild_id)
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


def _name(view: View) -> str:
    """One week's league ends as the next begins, so each goes by its date."""
    return f"{FORMAT_NAMES[view.tournament.format]} of {view.opened.day} {view.opened:%b}"


def _next_bout(view: View, player: int, name: str) -> str | None:
    if (place := view.tournament.bout_for(player)) is None:
        return None
    bout, side = view.tournament.bouts[place[0]], place[1]
    rival = bold(telling.names_in(view.tournament, bout)[1 - side])
    if bout.is_fought:
        return f"In the {name}, your bout against {rival} is ready to watch."
    sealed = " Your plan is sealed." * bool(bout.orders[side])
    return f"In the {name}, you meet {rival} {countdown(view.deadline)}.{sealed}"


@notice("weekly-league-stopped")
async def stopped(panel: Panel, is_deleted: bool) -> Told | None:
    if await store.find_weekly(panel.transaction, panel.request.guild_id or 0):
        return None
    why = "its channel was deleted" if is_deleted else "I may no longer post in its channel"
    return Told(f"The weekly league is off, since {why}.", button("Settings", open_settings()))
