"""Each round's results, and any bout played again, with its log and its analysis."""

from functools import partial

from bot.arena.replays import replay_frame
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.request import Opens
from bot.features.tournaments import bout_cards, links, stored, wording
from bot.features.tournaments.panels import Tent, tent_action
from bot.features.tournaments.stored import StoredTournament
from bot.fights import story_cards
from bot.fights.analysis_cards import analysis_card
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import Option, button, menu
from game.duels.telling import named_tilt
from game.errors import Refusal
from game.tournaments import telling
from game.tournaments.model import Bout


@tent_action("tournament-results")
async def show_results(tent: Tent, tournament_id: int, round_number: int) -> Card:
    """Of the latest round, unless another is named."""
    seen = await tent.seen()
    tournament = seen.tournament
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
        lines(
            f"### {name(tournament, chosen)}",
            wording.results(tournament, tournament.bouts_of(chosen).values()),
        ),
        wording.replay_menu(seen, chosen, from_afar=False),
        row(menu("Another round…", options)) if len(rounds) > 1 else None,
        row(links.back(tournament_id)),
    )


async def _replay(tent: Tent, bout_id: int) -> Card:
    _watchable(tent.record, bout_id, tent.player.id)
    return await tent.play(playback, bout_id)


replay = tent_action("tournament-replay")(_replay)
open_replay = tent_action("tournament-open-replay", Opens.PRIVATE)(_replay)


@live_message("tournament-replay")
async def playback(app: App, saves: Transaction, live: LiveMessage) -> Frame | None:
    if (record := await stored.find(saves, live.subject)) is None:
        return None
    record = await record.as_seen(live.subject, live.viewer_id)
    try:
        bout = _watchable(record, live.subject, live.viewer_id or 0)
    except Refusal:
        return None
    return replay_frame(
        *(app, live, *bout_cards.told(bout)),
        partial(bout_cards.bout_card, record.tournament, bout),
        partial(_result_card, record, live.subject, bout),
        show_result(live.subject),
    )


@tent_action("tournament-result")
async def show_result(tent: Tent, bout_id: int) -> Card:
    seen = await tent.seen()
    return _result_card(seen, bout_id, _watchable(seen, bout_id, tent.player.id))


@tent_action("tournament-log")
async def show_log(tent: Tent, bout_id: int, page: int) -> Card:
    bout = _watchable(await tent.seen(), bout_id, tent.player.id)
    heading, (_, story) = bout_cards.heading(tent.tournament, bout), bout_cards.told(bout)
    way_back = row(button("Back", show_result(bout_id)))
    return story_cards.log_card(heading, story, page, partial(show_log, bout_id), way_back)


@tent_action("tournament-analysis")
async def show_analysis(tent: Tent, bout_id: int) -> Card:
    duel, _ = bout_cards.told(_watchable(await tent.seen(), bout_id, tent.player.id))
    if not duel.rules.has_analysis:
        raise Refusal(f"There is no analysis of {duel.rules.event}.")
    return analysis_card(named_tilt(duel), row(button("Back", show_result(bout_id))))


def _watchable(record: StoredTournament, bout_id: int, player: int) -> Bout:
    bout = record.tournament.bouts[record.bout_number(bout_id)]
    if not record.tournament.may_watch(bout, player):
        raise Refusal("That bout can be watched once its round is over.")
    return bout


def _result_card(record: StoredTournament, bout_id: int, bout: Bout) -> Card:
    tournament = record.tournament
    analysis = button("Analysis", show_analysis(bout_id), emoji="📈")
    more = button("More replays", show_results(record.id, bout.round))
    return bout_cards.bout_card(
        *(tournament, bout, None),
        row(
            analysis if tournament.mode.rules.has_analysis else None,
            button("Full log", show_log(bout_id, 0), emoji="📜"),
        ),
        row(more if tournament.is_public(bout) else None, links.back(record.id)),
    )
