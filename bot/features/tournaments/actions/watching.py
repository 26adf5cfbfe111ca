"""Each round's results, and any bout played again, with its log and its analysis."""

from functools import partial

from bot.arena.replays import Replay, analysis_button, live_replay, log_button
from bot.core.app import App
from bot.core.request import Opens
from bot.features.tournaments import store
from bot.features.tournaments.actions.tent import Tent, tent_action
from bot.features.tournaments.cards import bouts, links, wording
from bot.features.tournaments.store import View
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import Option, button, menu
from game.errors import Refusal
from game.tournaments import telling
from game.tournaments.model import Bout


@tent_action("tournament-results")
async def show_results(tent: Tent, tournament_id: int, round_number: int) -> Card:
    """Of the latest round, unless another is named."""
    view = await tent.view()
    tournament = view.tournament
    rounds = sorted({bout.round for bout in tournament.bouts if tournament.is_public(bout)})
    if not rounds:
        raise Refusal("No bout has been ridden yet.")
    chosen, name = round_number if round_number in rounds else rounds[-1], telling.round_name
    options = (
        Option(name(tournament, each), show_results(tournament_id, each), chosen=each == chosen)
        for each in rounds
    )
    return card(
        Colour.DUEL,
        f"### {name(tournament, chosen)}",
        wording.standings(tournament, chosen),
        wording.results(tournament, tournament.bouts_of(chosen).values()),
        wording.replay_menu(view, chosen, from_afar=False),
        row(menu("Another round…", options)) if len(rounds) > 1 else None,
        row(links.back(tournament_id)),
    )


@tent_action("tournament-replay")
async def replay(tent: Tent, bout_id: int) -> Card:
    _watchable(await tent.view(), bout_id, tent.player.id)
    return await tent.play(playback, bout_id)


@tent_action("tournament-open-replay", Opens.PRIVATE)
async def open_replay(tent: Tent, bout_id: int) -> Card:
    """From a round's post, or any edition of the news."""
    return await replay.step(tent, store.from_the_news(bout_id))


async def _find(app: App, transaction: Transaction, bout_id: int, viewer: int) -> Replay:
    if (record := await store.find(transaction, bout_id)) is None:
        raise store.NoSuchTournament
    return replay_of(await record.view(app, bout_id, viewer), bout_id, viewer)


playback = live_replay("tournament-replay", _find)


@tent_action("tournament-result")
async def show_result(tent: Tent, bout_id: int) -> Card:
    return replay_of(await tent.view(), bout_id, tent.player.id).result()


@tent_action("tournament-log")
async def show_log(tent: Tent, bout_id: int, page: int) -> Card:
    return replay_of(await tent.view(), bout_id, tent.player.id).log(page)


@tent_action("tournament-analysis")
async def show_analysis(tent: Tent, bout_id: int) -> Card:
    return replay_of(await tent.view(), bout_id, tent.player.id).analysis()


def replay_of(view: View, bout_id: int, viewer: int) -> Replay:
    bout = _watchable(view, bout_id, viewer)
    duel, story = bouts.told(bout)
    return Replay(
        bouts.heading(view.tournament, bout),
        story,
        playing=partial(bouts.bout_card, view.tournament, bout),
        result=partial(_result_card, view, bout_id, bout),
        skip=show_result(bout_id),
        log_page=partial(show_log, bout_id),
        way_back=button("Back", show_result(bout_id)),
        duel=duel,
    )


def _watchable(view: View, bout_id: int, player: int) -> Bout:
    bout = view.tournament.bouts[store.bout_number(view.tournament, bout_id)]
    if not view.tournament.may_watch(bout, player):
        raise Refusal("That bout can be watched once its round is over.")
    return bout


def _result_card(view: View, bout_id: int, bout: Bout) -> Card:
    tournament = view.tournament
    analysis = analysis_button(bouts.told(bout)[0], show_analysis(bout_id))
    more = button("More replays", show_results(view.id, bout.round))
    return bouts.bout_card(
        *(tournament, bout, None),
        row(
            analysis,
            log_button(show_log(bout_id, 0)),
        ),
        row(more if tournament.is_public(bout) else None, links.back(view.id)),
    )
