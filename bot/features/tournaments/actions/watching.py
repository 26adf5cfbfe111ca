"""Each round's results, and any bout played again, with its log and its analysis."""

from functools import partial

from bot.arena import story_cards
from bot.arena.analysis_cards import analysis_card
from bot.arena.replays import replay_frame
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.request import Opens
from bot.features.tournaments import store
from bot.features.tournaments.actions.tent import Tent, tent_action
from bot.features.tournaments.cards import bouts, links, wording
from bot.features.tournaments.store import View
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import Option, button, menu
from game.duels.telling import named_tilt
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


@live_message("tournament-replay")
async def playback(app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
    if (record := await store.find(transaction, live.subject)) is None:
        return None
    view = await record.view(app, live.subject, live.viewer_id)
    try:
        bout = _watchable(view, live.subject, live.viewer_id or 0)
    except Refusal:
        return None
    return replay_frame(
        *(app, live, *bouts.told(bout)),
        partial(bouts.bout_card, view.tournament, bout),
        partial(_result_card, view, live.subject, bout),
        show_result(live.subject),
    )


@tent_action("tournament-result")
async def show_result(tent: Tent, bout_id: int) -> Card:
    view = await tent.view()
    return _result_card(view, bout_id, _watchable(view, bout_id, tent.player.id))


@tent_action("tournament-log")
async def show_log(tent: Tent, bout_id: int, page: int) -> Card:
    bout = _watchable(await tent.view(), bout_id, tent.player.id)
    heading, (_, story) = bouts.heading(tent.tournament, bout), bouts.told(bout)
    way_back = row(button("Back", show_result(bout_id)))
    return story_cards.log_card(heading, story, page, partial(show_log, bout_id), way_back)


@tent_action("tournament-analysis")
async def show_analysis(tent: Tent, bout_id: int) -> Card:
    duel, _ = bouts.told(_watchable(await tent.view(), bout_id, tent.player.id))
    if not duel.rules.has_analysis:
        raise Refusal(f"There is no analysis of {duel.rules.event}.")
    return analysis_card(named_tilt(duel), row(button("Back", show_result(bout_id))))


def _watchable(view: View, bout_id: int, player: int) -> Bout:
    bout = view.tournament.bouts[store.bout_number(view.tournament, bout_id)]
    if not view.tournament.may_watch(bout, player):
        raise Refusal("That bout can be watched once its round is over.")
    return bout


def _result_card(view: View, bout_id: int, bout: Bout) -> Card:
    tournament = view.tournament
    analysis = button("Analysis", show_analysis(bout_id), emoji="📈")
    more = button("More replays", show_results(view.id, bout.round))
    return bouts.bout_card(
        *(tournament, bout, None),
        row(
            analysis if tournament.mode.rules.has_analysis else None,
            button("Full log", show_log(bout_id, 0), emoji="📜"),
        ),
        row(more if tournament.is_public(bout) else None, links.back(view.id)),
    )
