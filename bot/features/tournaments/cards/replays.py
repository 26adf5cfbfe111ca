"""Each round's results, and any bout played again."""

from functools import partial

from bot.arena import story_cards
from bot.arena.replays import Replay, analysis_button, live_replay, log_button
from bot.core.app import App
from bot.features.tournaments import controls
from bot.features.tournaments.cards import wording
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import View
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import escape, small
from bot.ui.paging import reading
from game.duels.telling import story_of
from game.errors import Refusal
from game.language.speech import say
from game.tournaments import telling
from game.tournaments.model import Bout, Tournament


def results_card(view: View, round_number: int, page: int) -> Card:
    """Of the latest round, unless another is named."""
    tournament = view.tournament
    rounds = sorted({bout.round for bout in tournament.bouts if tournament.is_public(bout)})
    if not rounds:
        raise Refusal(say("No duel has been ridden yet."))
    chosen, name = round_number if round_number in rounds else rounds[-1], telling.round_name
    options = (
        Option(name(tournament, each), controls.results(view.id, each), chosen=each == chosen)
        for each in rounds
    )
    heading, bouts = f"### {name(tournament, chosen)}", tournament.bouts_of(chosen).values()
    ways_on = (
        wording.replay_menu(view, chosen, from_afar=False),
        row(menu(say("Another round…"), options)) if len(rounds) > 1 else None,
        row(controls.back_button(view.id)),
    )
    told = wording.standings(tournament, chosen), wording.results(tournament, bouts)
    shown = reading(told, page, (heading, *ways_on))
    turner = shown.turner(lambda to: controls.results_page(view.id, chosen, to))
    return card(Colour.DUEL, heading, *shown.items, turner, *ways_on)


def replay_of(view: View, bout_id: int, viewer: int) -> Replay:
    tournament = view.tournament
    bout = tournament.bouts[tournaments.bout_number(tournament, bout_id)]
    if not tournament.may_watch(bout, viewer):
        raise Refusal(say("That duel can be watched once its round is over."))
    if (duel := bout.duel) is None or (story := story_of(duel, view.world)) is None:
        raise Refusal(say("That duel has not been ridden yet."))
    heading = story_cards.title(duel.rules.icon, telling.round_name(tournament, bout.round))

    def playing(shown: int, *foot: Part) -> Card:
        body = story_cards.duel_playback(heading, duel, story, shown, over=False)
        return story_cards.fitted(card(Colour.DUEL, *body, *foot), story, shown)

    def result() -> Card:
        more = button(say("More replays"), controls.results(view.id, bout.round))
        whole = card(
            Colour.VICTORY,
            *story_cards.duel_playback(heading, duel, story, len(story.rounds), over=True),
            _footnotes(tournament, bout),
            row(
                analysis_button(duel, controls.analysis(bout_id)),
                log_button(controls.log(bout_id, 0)),
            ),
            row(more if tournament.is_public(bout) else None, controls.back_button(view.id)),
        )
        return story_cards.fitted(whole, story, len(story.rounds))

    skip, log_page = controls.result(bout_id), partial(controls.log, bout_id)
    back = button(say("Back"), skip)
    return Replay(heading, story, playing, result, skip, log_page, back, duel=duel)


async def _find(app: App, transaction: Transaction, bout_id: int, viewer: int) -> Replay:
    if (record := await tournaments.find(transaction, bout_id)) is None:
        raise tournaments.NoSuchTournament
    return replay_of(await record.view(app, bout_id, viewer), bout_id, viewer)


playback = live_replay("tournament-replay", _find)


def _footnotes(tournament: Tournament, bout: Bout) -> str:
    ruling = telling.ruling(tournament, bout)
    silences = (wording.unsealed(tournament, bout, side) for side in (0, 1))
    return lines(*map(small, filter(None, (ruling and escape(ruling), *silences))))
