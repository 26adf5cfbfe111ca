"""What everybody sees: a tournament's own message, and the post after each round."""

from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.features.tournaments import controls
from bot.features.tournaments.cards import wording
from bot.features.tournaments.cards.rules import PITCHES
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import StoredTournament, View
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Drawing, Part, card, lines, row
from bot.ui.heights import trimmed
from bot.ui.markup import countdown, dated, escape, small
from game.fights.tilt.views import TiltView
from game.fights.views import DuelView, Side
from game.language.speech import all_of, say, say_count
from game.tournaments import entering, league, telling
from game.tournaments.model import Bout, Phase, Source, Tournament


@live_message("tournament")
async def tournament_message(
    app: App, transaction: Transaction, message: LiveMessage
) -> Frame | None:
    if (record := await tournaments.find(transaction, message.subject)) is None:
        return None
    view, draw = await record.view(app), {Phase.JOINING: _joining, Phase.RUNNING: _running}
    shown = draw.get(view.tournament.phase, last_card)(view)
    return Frame(shown, wording.key_of(shown), awaits_more=not view.tournament.is_over)


def last_card(view: View, *, brief: bool = False) -> Card:
    """A brief one leaves the table to Replays, and room for more buttons."""
    tournament = view.tournament
    if tournament.phase is not Phase.WON:
        return card(
            Colour.QUIET,
            wording.ending(tournament),
            row(controls.replays_button(view.id, view.tournament)),
        )
    whole = card(
        Colour.VICTORY,
        lines(f"## {wording.crowning(tournament)}", small(wording.title(tournament))),
        wording.trophy(tournament, view.zone),
        say("The final: {result}", result=wording.results(tournament, tournament.bouts[-1:])),
        None if brief else wording.standings(tournament),
        row(controls.replays_button(view.id, view.tournament)),
    )
    return trimmed(whole, *whole.drawings[1:])


def invitation(view: View) -> list[Part]:
    tournament = view.tournament
    pitch = say(PITCHES[tournament.format])
    if view.is_weekly:
        pitch += " " + say("Join once, and you stay in from week to week.")
    when = countdown(view.deadline)
    return [
        lines(wording.heading(tournament), pitch),
        wording.field(tournament),
        # Translators: {when} is such as "in 5 hours".
        small(say("It starts by itself {when}, if two or more have joined.", when=when)),
    ]


def clock(view: View) -> str:
    name = telling.round_name(view.tournament, view.tournament.round)
    if view.tournament.is_league:
        return f"**{name}**: {countdown(view.deadline)}."
    # Translators: when a round is ridden. {round} is its name, and {when} is such as "in 5 hours".
    return say(
        "**{round}**: {when}, or once all have sealed.", round=name, when=countdown(view.deadline)
    )


def _joining(view: View) -> Card:
    (head, *rest), rules = invitation(view), view.tournament.mode.rules
    kind = DuelView("joust" if rules.uses_armoury else "combat", (Side(None), Side(None)))
    return card(
        Colour.DUEL,
        head,
        drawings.duel(TiltView() if rules.takes_plans else kind),
        *rest,
        row(
            controls.join_button(view.id),
            controls.leave_button(view.id),
            controls.rules_button(view.id),
        ),
        row(controls.start_button(view.id), controls.cancel_button(view.id)),
    )


def _running(view: View) -> Card:
    tournament = view.tournament
    has_room = view.is_weekly or entering.knights_places(tournament)
    last_round, pairings = _last_round(tournament), lines(*_present_bouts(tournament))
    whole = card(
        Colour.DUEL,
        wording.heading(tournament),
        wording.standings(tournament),
        last_round,
        clock(view),
        pairings,
        _passed_over(tournament),
        row(
            controls.plan_button(view.id),
            controls.back_button(view.id, say("My duel")),
            controls.predict_button(view.id),
        ),
        row(
            controls.replays_button(view.id, view.tournament),
            controls.join_button(view.id) if has_room else None,
            controls.leave_button(view.id),
            controls.cancel_button(view.id),
        ),
    )
    return trimmed(whole, last_round, pairings)


def _last_round(tournament: Tournament) -> str | None:
    bouts = list(tournament.bouts_of(tournament.closed).values())
    if not bouts:
        return None
    if len(bouts) > wording.MOST_BOUTS_LISTED:
        return wording.foresight(tournament, bouts)
    return lines(
        small(f"**{telling.round_name(tournament, tournament.closed)}**"),
        *(small(wording.result(tournament, bout)) for bout in bouts),
        wording.foresight(tournament, bouts),
    )


def _present_bouts(tournament: Tournament) -> list[str]:
    bouts = tournament.present_bouts
    if len(bouts) > wording.MOST_BOUTS_LISTED:
        many = say_count(
            # Translators: "My duel" is a button.
            "There is {count} duel. My duel shows yours.",
            "There are {count} duels. My duel shows yours.",
            len(bouts),
        )
        return [small(many)]

    def rider(bout: Bout, side: int) -> str:
        is_knight = tournament.entrants[bout.seats[side]].is_knight
        has_sealed = not (is_knight or side in tournament.awaited(bout))
        name = wording.short(telling.names_in(tournament, bout)[side])
        return escape(name) + " 🔏" * (has_sealed and bout.sources[side] is Source.SEALED)

    return [
        say("{first} v {second}", first=rider(bout, 0), second=rider(bout, 1))
        for bout in bouts.values()
    ]


@live_message("tournament-round")
async def round_post(app: App, transaction: Transaction, post: LiveMessage) -> Frame | None:
    if (record := await tournaments.find(transaction, post.subject)) is None:
        return None
    view, number = await for_the_news(app, record), record.round_of(post.subject)
    headline, results, picture = round_story(view, number)
    shown = card(
        Colour.VICTORY if crowns(view.tournament, number) else Colour.DUEL,
        lines(f"## {headline}", small(wording.title(view.tournament))),
        picture,
        results,
        wording.replay_menu(view, number, from_afar=True),
        next_up(view),
        row(way_in(view)),
    )
    return Frame(trimmed(shown, picture), post.subject)


async def for_the_news(app: App, record: StoredTournament) -> View:
    return await record.view(app, tournaments.from_the_news(record.id))


def way_in(view: View) -> Component:
    tournament = view.tournament
    if tournament.is_over:
        return controls.open_button(view.id, say("How it ended"))
    label = say("My duel") if tournament.is_league else controls.label_of(tournament.format)
    return controls.open_button(view.id, label)


def round_story(view: View, number: int) -> tuple[str, str, Drawing]:
    """A round's headline, results and picture."""
    tournament = view.tournament
    results = wording.results(tournament, tournament.bouts_of(number).values())
    if crowns(tournament, number):
        return wording.crowning(tournament), results, wording.trophy(tournament, view.zone)
    if number == tournament.rounds:
        results = lines(results, wording.ending(tournament))
    headline = f"{tournament.mode.rules.icon} {telling.round_name(tournament, number)}"
    return headline, results, wording.standings(tournament, number)


def crowns(tournament: Tournament, number: int) -> bool:
    return number == tournament.rounds and tournament.phase is Phase.WON


def next_up(view: View) -> str | None:
    tournament = view.tournament
    if not (bouts := list(tournament.present_bouts.values())):
        return None
    coming = say("First round") if tournament.round == 1 else say("Next round")
    if tournament.round == tournament.rounds:
        coming = say("The final, {pairing}", pairing=escape(wording.pairing(tournament, bouts[0])))
    time = dated(view.deadline)
    # Translators: {round} is such as "Next round", and {time} is the latest date and time for it.
    when = (
        f"{coming}: {time}"
        if tournament.is_league
        else say("{round}: by {time}", round=coming, time=time)
    )
    return lines(small(when), _passed_over(tournament))


def _passed_over(tournament: Tournament) -> str | None:
    if not (tournament.is_league and tournament.round == tournament.rounds):
        return None
    top = (tournament.entrants[seat] for seat in league.ranking(tournament)[:2])
    if not (knights := [escape(each.rider.label) for each in top if each.is_knight]):
        return None
    return small(
        say_count(
            # Translators: why one knight, or two, at the top of the table will miss the final.
            "{knights}: played by gRUe, so not eligible.",
            "{knights}: played by gRUe, so not eligible.",
            len(knights),
            knights=all_of(knights),
        )
    )
