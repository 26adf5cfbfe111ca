"""A bout that is yet to be ridden: a plan for it, the rival's form, and predictions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.arena.picking import pick_menu
from bot.arena.plans import SEALING
from bot.features.tournaments import controls
from bot.features.tournaments.cards import wording
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import View
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, Press, button, menu
from bot.ui.markup import bold, escape, isolated, small
from game.duels import plans
from game.duels.contest import Picks
from game.duels.modes.protocol import DuelMode, PickQuestion
from game.errors import Refusal
from game.fights.combat import Creature
from game.fights.story import introduce_creature
from game.fights.tilt.rules import PACES
from game.language.speech import say
from game.tournaments import moves, telling
from game.tournaments.model import Tournament
from game.tournaments.telling import Outing

MOST_HABITS = 3
MOST_PICKS = 8
_PACE_MARKS = dict(zip(PACES, "⬜🟩🟨🟥", strict=True))
_VERBS = {True: "Beat", False: "Lost to", None: "Drew with"}
OPTIONS_A_MENU = MOST_OPTIONS // 2 * 2


def picks_card(tournament: Tournament, bout_id: int, draft: Picks, armed: Creature) -> Card:
    """The plan in any mode but the tilt. The ids of its menus hold the draft."""
    rules, every = tournament.mode.rules, plans.every_plan(tournament.mode, tournament.armoury)

    def change(at: int, question: PickQuestion, number: int) -> Press:
        changed = replace(draft, **{question.subject: question.choices[number - 1].value})
        return controls.change_picks(bout_id, at, every.index(changed))

    questions = enumerate(plans.questions(tournament.mode, tournament.armoury))
    said = "Seal this one, or change it:" if rules.subjects else "Seal, to say that you are ready."
    if rules.uses_gear:
        fighter = introduce_creature(armed)
        said = escape(f"You fight with what you carry now: {fighter.weapon}. {fighter.figures}.")
    seal = controls.seal_picks(bout_id, every.index(draft))
    return card(
        Colour.DUEL,
        lines("### 🔏 Your plan", rules.briefing and small(rules.briefing), said),
        *(pick_menu(each, partial(change, at, each), draft) for at, each in questions),
        row(button("Seal", seal, style=ButtonStyle.success), controls.back_button(bout_id)),
        small(say(SEALING)),
    )


def study_card(view: View, bout_id: int, player: int) -> Card:
    """How the rival has ridden, in the bouts that everybody has seen."""
    tournament, number = view.tournament, tournaments.bout_number(view.tournament, bout_id)
    place = tournament.bout_for(player)
    if place is None or place[0] != number:
        raise Refusal("That round is over.")
    seat, rules = tournament.bouts[number].seats[1 - place[1]], tournament.mode.rules
    seen = telling.outings(tournament, seat)
    options = (
        Option(
            f"Round {each.round}: v {isolated(each.rival)}",
            controls.replay(view.bout_id(each.number)),
        )
        for each in seen
    )
    may_seal = place[1] in tournament.awaited(tournament.bouts[number])
    key = " ".join(f"{mark} **{pace[0].upper()}**{pace[1:]}" for pace, mark in _PACE_MARKS.items())
    return card(
        Colour.DUEL,
        lines(
            f"### 🔍 {escape(telling.names(tournament)[seat])}",
            _known_for(tournament, seat, seen),
        ),
        lines(*(_outing(each, rules) for each in seen))
        or "They have not ridden in this tournament yet.",
        small(key) if seen and rules.takes_plans else None,
        lines(*_habits(seen, rules)),
        row(menu("Watch one again…", options)),
        row(controls.plan_button(view.id) if may_seal else None, controls.back_button(bout_id)),
    )


def _known_for(tournament: Tournament, seat: int, seen: Sequence[Outing]) -> str:
    entrant, rules = tournament.entrants[seat], tournament.mode.rules
    knight = entrant.habits
    # In combat a player's present gear is their plan, and so a secret.
    known = entrant.rider.creature if knight else seen[-1].creature if seen else None
    fighter = introduce_creature(known) if known and rules.uses_gear else None
    return lines(
        small(escape(knight.fame)) if knight else None,
        f"💡 {escape(rules.hint(knight))}" if knight and rules.subjects else None,
        small(escape(f"Last seen with: {fighter.weapon}. {fighter.figures}.")) if fighter else None,
    )


def _outing(outing: Outing, rules: DuelMode) -> str:
    result = f"{_VERBS[outing.won]} {escape(wording.short(outing.rival))}"
    if rules.takes_plans:
        marks = "".join(
            _PACE_MARKS[pace] for made in outing.picks for pace in PACES if pace == made
        )
        initials = "".join(made[0] for made in outing.picks).upper()
        return lines(small(result), f"{marks} `{initials}`")
    picks = escape(", ".join(outing.picks[:MOST_PICKS]).capitalize())
    return lines(small(result), picks) if picks else result


def _habits(seen: Sequence[Outing], rules: DuelMode) -> list[str]:
    found = sorted(telling.habits(seen), key=lambda each: -each[2])[:MOST_HABITS]
    told = []
    for place, name, times, out_of in sorted(found):
        has_exchanges = place >= len(rules.subjects) or rules.takes_plans
        when = f"turn {place + 1}" if has_exchanges else rules.subjects[place]
        told.append(f"💡 {when.capitalize()}: {bold(name)}, {times} of {out_of}")
    return told


def predictions_card(view: View, player: int, status: Iterable[Part]) -> Card:
    tournament, options, made = view.tournament, [], []
    for number, bout in tournament.present_bouts.items():
        names = [wording.short(name) for name in telling.names_in(tournament, bout)]
        made += [bold(names[each.side]) for each in bout.predictions if each.player == player]
        if number in moves.open_to_predictions(tournament, player):
            options += [
                (isolated(names[side]), f"to beat {isolated(names[1 - side])}", 2 * number + side)
                for side in (0, 1)
            ]
    menus = (
        menu(
            "Who will win…" if at == 0 else "More duels…",
            (
                Option(name, controls.predict(view.id, at, call), rival)
                for name, rival, call in options[at : at + OPTIONS_A_MENU]
            ),
        )
        for at in range(0, len(options), OPTIONS_A_MENU)
    )
    return card(
        Colour.NIGHT,
        *status,
        lines(
            "### 🔮 Predictions",
            f"You are backing {', '.join(made)}." if made else None,
            small("Be right, and the results will say so. You can change your mind.")
            if options
            else "No duel is open to your predictions just now.",
        ),
        *map(row, menus),
        row(controls.back_button(view.id)),
    )
