"""A player's private card in a knock-out, which follows them from bout to bout."""

from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.tournaments import bout_cards, links, stored, wording
from bot.features.tournaments.own_cards import own_card
from bot.features.tournaments.panels import Tent, home, tent_action
from bot.features.tournaments.stored import StoredTournament
from bot.fights.pacing import Pacing
from bot.fights.story_text import SIDES
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, countdown, escape, small
from game.duels.model import Duel
from game.duels.modes.protocol import Question
from game.pictures.fight_views import duel_view
from game.tournaments import moves, running, telling
from game.tournaments.model import Tournament
from game.words import listed

SECONDS_OF_PLAYBACK = 7
SECONDS_ON_THE_RESULT = 3
"""Together they leave part of the pause between rounds for a look at the next rival."""


@live_message(stored.SEAT_KIND)
async def seat(app: App, saves: Transaction, panel: LiveMessage) -> Frame | None:
    record, player = await stored.find(saves, panel.subject), panel.viewer_id
    if not (record and player and panel.token):
        return None  # A private card cannot be edited without its token.
    tournament = record.tournament
    shown, next_change = _riding(record, player), None
    if shown is None:
        shown, next_change = _finishing(app, record, player)
    if shown is None:
        shown = await own_card(saves, record, player, runs_it=player == tournament.organiser)
    on_delivery = _starting_the_clock(app, panel, tournament)
    return Frame(shown, wording.key_of(shown), next_change, not tournament.is_over, on_delivery)


def _starting_the_clock(
    app: App, panel: LiveMessage, tournament: Tournament
) -> Callable[[Transaction, bool], Awaitable[None]] | None:
    """If a pick is waiting for this card."""
    if (place := tournament.bout_for(panel.viewer_id or 0)) is None:
        return None
    number, side = place
    bout = tournament.bouts[number]
    if (duel := bout.duel) is None or side not in bout.unseen:
        return None

    async def note_delivery(saves: Transaction, delivered: bool) -> None:
        is_on_its_way = not (delivered or app.on_screen[panel.id].obstacle)
        if not is_on_its_way and (record := await stored.find(saves, panel.subject)):
            seen = running.shown(record.tournament, number, side, duel.exchanges, app.now())
            await record.advance(app, seen)

    return note_delivery


@tent_action("tournament-pick")
async def pick(tent: Tent, bout_id: int, exchanges: int, question: int, choice: int) -> Card:
    number, player = tent.record.bout_number(bout_id), tent.player.id
    await tent.advance(moves.pick(tent.tournament, number, player, exchanges, question, choice))
    return await home(tent)


def _riding(record: StoredTournament, player: int) -> Card | None:
    tournament = record.tournament
    if (place := tournament.bout_for(player)) is None:
        return None
    number, side = place
    bout = tournament.bouts[number]
    if (duel := bout.duel) is None or bout.is_fought:
        return None
    names, picks = telling.names_in(tournament, bout), duel.rules.foregone(duel, side)
    questions, parts = duel.rules.questions(duel), list[Part]()
    made = [q.chosen.format(bold(each.name)) for q in questions if (each := q.answer_in(picks))]
    for at, question in enumerate(questions):
        if not question.answer_in(picks):
            parts += _asking(record.bout_id(number), duel, side, at, question)
    moment = countdown(min(duel.deadline or tournament.due, tournament.due))
    is_awaited = side in running.awaited(tournament, number)
    foot = (
        lines(
            f"{SIDES[side]} **You** v {SIDES[1 - side]} {bold(names[1 - side])}",
            f"🤫 You {listed(made)}." if made else None,
        ),
        *parts,
        small(f"Time is up {moment}, and then your standing orders pick.")
        if is_awaited
        else small(f"Your rival's time is up {moment}."),
        None if is_awaited else row(links.back(record.id, "Refresh")),
    )
    if duel.fight:
        return bout_cards.bout_card(tournament, bout, len(duel.fight.rounds), *foot, asking=True)
    picture = drawings.duel(duel_view(duel, over=False))
    head = lines(bout_cards.heading(tournament, bout), small(duel.rules.briefing))
    return card(Colour.DUEL, head, picture, *foot)


def _asking(bout_id: int, duel: Duel, side: int, at: int, question: Question) -> list[Part]:
    choices = [
        (each, pick(bout_id, duel.exchanges, at, number))
        for number, each in enumerate(question.choices, 1)
    ]
    if duel.fight is None:
        options = (Option(each.name, press, each.detail) for each, press in choices)
        return [row(menu(f"Pick your {question.subject}…", options))]
    buttons = (
        button(
            each.name.capitalize(),
            press,
            emoji=each.icon,
            style=ButtonStyle.primary,
            disabled=bool(each.barred[side]),
        )
        for each, press in choices
    )
    effects = (f"{each.icon} {escape(each.detail)}" for each in question.choices if each.detail)
    briefing = duel.rules.briefing.splitlines()[-1 if duel.exchanges else 0 :]
    advice = filter(None, (*effects, question.hint, *briefing))
    return [row(*buttons), lines(*map(small, advice))]


def _finishing(app: App, record: StoredTournament, player: int) -> tuple[Card | None, float | None]:
    """The last rounds of a bout that has just ended, and when that card next changes."""
    tournament, now = record.tournament, app.now()
    own = tournament.record_of(tournament.players[player]) if player in tournament.players else ()
    for _, bout, _ in list(own)[-1:]:
        duel, story = bout_cards.told(bout)
        seen = bout.duel.rounds_told if bout.duel else 0
        beat = app.settings.round_seconds
        pacing = Pacing(len(story.rounds) - seen, duel.since, beat, SECONDS_OF_PLAYBACK)
        if (next_round := pacing.next_change(now)) is not None:
            shown = seen + pacing.rounds_shown(now + beat)  # There is no time for a beat of none.
            return bout_cards.bout_card(tournament, bout, shown), next_round
        if abs(now - pacing.ends) < SECONDS_ON_THE_RESULT:
            return bout_cards.bout_card(tournament, bout, None), pacing.ends + SECONDS_ON_THE_RESULT
    return None, None
