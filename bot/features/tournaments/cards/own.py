"""A player's own view of a tournament: where they stand, and their next bout."""

from collections.abc import Sequence

from discord import ButtonStyle
from msgspec import Struct

from bot.arena.picking import sealed
from bot.core.inbox import today_button
from bot.features.tournaments import controls
from bot.features.tournaments.cards import public, rules, wording
from bot.features.tournaments.store.tournaments import View
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows
from bot.ui.controls import button
from bot.ui.heights import trimmed
from bot.ui.markup import bold, small
from game.language.speech import say, say_count
from game.tournaments import entering, knockout, league, telling
from game.tournaments.model import Format, Phase, Tournament


class Viewer(Struct, frozen=True):
    id: int
    has_plans: bool
    """Recent ones, for this mode."""
    may_run_it: bool
    elsewhere: Sequence[Component]
    """Buttons that lead to the server's other tournaments, or open them."""


def none_yet() -> Card:
    return card(
        Colour.DUEL,
        lines(f"## {say('🏆 Tournaments')}", say("None has been held here yet.")),
        rules.summary(),
        *rows([*map(controls.new_button, Format), today_button()], 2),
    )


def own_card(view: View, viewer: Viewer, *, brief: bool) -> Card:
    """A brief one comes just under the public message, and does not repeat it."""
    tournament, elsewhere = view.tournament, rows([*viewer.elsewhere, today_button()], 2)
    if tournament.is_over:
        last = public.last_card(view, brief=True)
        return card(last.colour, *last.parts, *elsewhere)
    is_in = viewer.id in tournament.players
    is_waiting = any(each.id == viewer.id for each in tournament.waiting)
    exits = (
        controls.leave_button(view.id) if is_in or is_waiting else None,
        controls.cancel_button(view.id) if viewer.may_run_it else None,
    )
    if tournament.phase is Phase.JOINING:
        welcome = "✅ " + say("**You are in.** Once it starts, `/tournament` shows your duel.")
        if brief:
            return card(Colour.DUEL, welcome if is_in else say("You are not in it."))
        start = controls.start_button(view.id) if viewer.may_run_it else None
        return card(
            Colour.DUEL,
            *public.invitation(view),
            welcome if is_in else None,
            row(
                None if is_in else controls.join_button(view.id),
                start,
                controls.rules_button(view.id),
            ),
            row(*exits),
            *elsewhere,
        )
    whole = card(
        Colour.DUEL,
        *(() if brief else (wording.heading(tournament), wording.standings(tournament))),
        *(_riding(view, viewer) if is_in else _watching(view, is_waiting)),
        row(
            controls.predict_button(view.id),
            controls.replays_button(view.id, view.tournament),
            controls.rules_button(view.id),
        ),
        *(() if brief else (row(*exits), *elsewhere)),
    )
    return trimmed(whole, *whole.drawings)


def _watching(view: View, is_waiting: bool) -> list[Part]:
    if has_room := bool(entering.knights_places(view.tournament)):
        said = say("A knight is keeping a place warm. Join, and it is yours.")
    elif is_waiting:
        said = "✅ " + say("**You are in next week's.** This one has no place to spare.")
    elif has_room := view.is_weekly:
        said = say("This one has no place to spare. Join, and you are in next week's.")
    else:
        said = say("You are watching this one. Fancy a prediction?")
    return [
        lines(said, public.clock(view)),
        row(controls.join_button(view.id) if has_room else None),
    ]


def _riding(view: View, viewer: Viewer) -> list[Part]:
    tournament = view.tournament
    seat = tournament.players[viewer.id]
    standing = lines(_place(tournament, seat), _last_bout(tournament, seat))
    if (place := tournament.bout_for(viewer.id)) is None:
        return [standing, lines(_without_a_bout(tournament, seat), public.clock(view))]
    number, side = place
    bout, bout_id = tournament.bouts[number], view.bout_id(number)
    rival = bold(telling.names_in(tournament, bout)[1 - side])
    meeting = f"### {say('You meet {rival}', rival=rival)}"
    study = button(say("Study rival"), controls.study(bout_id), emoji="🔍")
    if bout.is_fought:
        said = say("Both of you are ready, so you can watch it now.")
        buttons = row(button(say("Watch it"), controls.replay(bout_id), style=ButtonStyle.success))
    elif orders := bout.orders[side]:
        said, buttons = sealed(*orders), row(study)
    else:
        is_ready = 1 - side not in tournament.awaited(bout)
        ready = say("They are ready, so you can watch once you have sealed.") if is_ready else None
        said = lines(ready, small(_if_silent(tournament, viewer)))
        buttons = row(controls.plan_button(view.id), study)
    return [standing, lines(meeting, public.clock(view), said), buttons]


def _if_silent(tournament: Tournament, viewer: Viewer) -> str:
    if tournament.mode.rules.uses_gear:
        return say("If you are silent, you fight with what you last sealed, or joined with.")
    if viewer.has_plans:
        return say(rules.SILENCE)
    return say("If you are silent, a ready plan rides for you.")


def _place(tournament: Tournament, seat: int) -> str | None:
    if not tournament.is_league:
        seed = say(
            "You are seed {seed} of {riders}.", seed=seat + 1, riders=len(tournament.entrants)
        )
        return None if tournament.closed else seed
    place, own = next(p for p in enumerate(league.table(tournament), 1) if p[1].seat == seat)
    if not own.results:
        return None
    return say_count(
        "You are **#{place}**, with {count} point.",
        "You are **#{place}**, with {count} points.",
        own.points,
        place=place,
    )


def _last_bout(tournament: Tournament, seat: int) -> str | None:
    for _, bout, side in list(tournament.record_of(seat))[-1:]:
        how = wording.unsealed(tournament, bout, side, is_own=True)
        return small(f"{wording.result(tournament, bout)} {how or ''}".rstrip())
    return None


def _without_a_bout(tournament: Tournament, seat: int) -> str:
    if tournament.entrants[seat].first_round > tournament.round:
        return "✅ " + say(
            "**You are in.** Your knight has ridden this round, so you start in the next."
        )
    if tournament.is_league:
        return say("Your duels are over. You can still predict the final.")
    if knockout.is_out(tournament, seat):
        return lines(f"### {say('You are out')}", say("Stay, and predict the rest."))
    return f"### {say('You have a bye')}"
