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
from game.duels.modes.protocol import PickQuestion
from game.duels.telling import creature_of
from game.errors import Refusal
from game.fights.combat import Creature
from game.fights.story import introduce_creature
from game.fights.tilt.rules import PACES, Pace
from game.language.speech import say, say_as, to_say
from game.tournaments import moves, telling
from game.tournaments.model import Tournament
from game.tournaments.telling import Outing
from game.words import capitalised

MOST_HABITS = 3
MOST_PICKS = 8
_PACE_MARKS = dict(zip(PACES, "⬜🟩🟨🟥", strict=True))
_RESULTS = {
    # Translators: a line in somebody's record. They are the subject, and are not named.
    True: to_say("Beat {rival}"),
    # Translators: a line in somebody's record. They are the subject, and are not named.
    False: to_say("Lost to {rival}"),
    # Translators: a line in somebody's record. They are the subject, and are not named.
    None: to_say("Drew with {rival}"),
}
OPTIONS_A_MENU = MOST_OPTIONS // 2 * 2


def picks_card(tournament: Tournament, bout_id: int, draft: Picks, armed: Creature) -> Card:
    """The plan in any mode but the tilt. The ids of its menus hold the draft."""
    rules, every = tournament.mode.rules, plans.every_plan(tournament.mode, tournament.armoury)

    def change(at: int, question: PickQuestion, number: int) -> Press:
        changed = replace(draft, **{question.subject: question.choices[number - 1].value})
        return controls.change_picks(bout_id, at, every.index(changed))

    questions = enumerate(plans.questions(tournament.mode, tournament.armoury))
    if rules.uses_gear:
        said = _gear(to_say("You fight with what you carry now: {weapon}. {figures}."), armed)
    elif rules.subjects:
        said = say("Seal this one, or change it:")
    else:
        said = say("Seal, to say that you are ready.")
    seal = controls.seal_picks(bout_id, every.index(draft))
    return card(
        Colour.DUEL,
        lines(f"### 🔏 {say('Your plan')}", rules.briefing and small(rules.briefing), said),
        *(pick_menu(each, partial(change, at, each), draft) for at, each in questions),
        row(button(say("Seal"), seal, style=ButtonStyle.success), controls.back_button(bout_id)),
        small(say(SEALING)),
    )


def _gear(message: str, creature: Creature) -> str:
    fighter = introduce_creature(creature)
    return escape(say(message, weapon=fighter.weapon, figures=fighter.figures))


def study_card(view: View, bout_id: int, player: int) -> Card:
    """How the rival has ridden, in the bouts that everybody has seen."""
    tournament, number = view.tournament, tournaments.bout_number(view.tournament, bout_id)
    place = tournament.bout_for(player)
    if place is None or place[0] != number:
        raise Refusal(say("That round is over."))
    seat, rules = tournament.bouts[number].seats[1 - place[1]], tournament.mode.rules
    seen = telling.outings(tournament, seat)
    options = (
        Option(
            say("Round {number}: v {rival}", number=each.round, rival=isolated(each.rival)),
            controls.replay(view.bout_id(each.number)),
        )
        for each in seen
    )
    may_seal = place[1] in tournament.awaited(tournament.bouts[number])
    key = " ".join(
        f"{mark} **{_initial(pace)}**{pace.label[1:]}" for pace, mark in _PACE_MARKS.items()
    )
    return card(
        Colour.DUEL,
        lines(
            f"### 🔍 {escape(telling.names(tournament)[seat])}",
            _known_for(view, seat, seen),
        ),
        lines(*(_outing(tournament, each) for each in seen))
        or say("They have not ridden in this tournament yet."),
        small(key) if seen and rules.takes_plans else None,
        lines(*_habits(tournament, seen)),
        row(menu(say("Watch one again…"), options)),
        row(controls.plan_button(view.id) if may_seal else None, controls.back_button(bout_id)),
    )


def _known_for(view: View, seat: int, seen: Sequence[Outing]) -> str:
    entrant, rules = view.tournament.entrants[seat], view.tournament.mode.rules
    knight, gear = entrant.habits, None
    # In combat a player's present gear is their plan, and so a secret.
    known = entrant.rider if knight else seen[-1].rider if seen else None
    if known and rules.uses_gear:
        gear = _gear(to_say("Last seen with: {weapon}. {figures}."), creature_of(known, view.world))
    return lines(
        small(escape(knight.told_fame)) if knight else None,
        f"💡 {escape(rules.hint(knight))}" if knight and rules.subjects else None,
        gear and small(gear),
    )


def _initial(pace: Pace) -> str:
    return pace.label[0].upper()


def _outing(tournament: Tournament, outing: Outing) -> str:
    result = say(_RESULTS[outing.won], rival=escape(wording.short(outing.rival)))
    if tournament.mode.rules.takes_plans:
        paces = list(map(Pace, outing.picks))
        marks = "".join(_PACE_MARKS[pace] for pace in paces)
        return lines(small(result), f"{marks} `{''.join(map(_initial, paces))}`")
    picks = ", ".join(_label(tournament, word) for word in outing.picks[:MOST_PICKS])
    return lines(small(result), escape(capitalised(picks))) if picks else result


def _label(tournament: Tournament, word: str) -> str:
    return plans.label_of(tournament.mode, tournament.armoury, word)


def _habits(tournament: Tournament, seen: Sequence[Outing]) -> list[str]:
    found = sorted(telling.habits(seen), key=lambda each: -each[2])[:MOST_HABITS]
    rules, told = tournament.mode.rules, []
    for place, word, times, out_of in sorted(found):
        if place >= len(rules.subjects) or rules.takes_plans:
            when = say_as("fight", "Turn {number}", number=place + 1)
        else:
            when = plans.questions(tournament.mode, tournament.armoury)[place].noun
        habit = say(
            # Translators: a rival's habit, as in "Turn 3: gallop, 2 of 3" or "Weapon: oak, 2 of 2".
            "{when!c}: {pick}, {times} of {duels}",
            when=when,
            pick=bold(_label(tournament, word)),
            times=times,
            duels=out_of,
        )
        told.append(f"💡 {habit}")
    return told


def predictions_card(view: View, player: int, status: Iterable[Part]) -> Card:
    tournament, options, made = view.tournament, [], []
    for number, bout in tournament.present_bouts.items():
        names = [wording.short(name) for name in telling.names_in(tournament, bout)]
        made += [bold(names[each.side]) for each in bout.predictions if each.player == player]
        if number in moves.open_to_predictions(tournament, player):
            for side in (0, 1):
                # Translators: in a menu of predictions, under the name of the one who is to win.
                against = say("to beat {rival}", rival=isolated(names[1 - side]))
                options.append((isolated(names[side]), against, 2 * number + side))
    menus = (
        menu(
            say("Who will win…") if at == 0 else say("More duels…"),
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
            f"### 🔮 {say('Predictions')}",
            say("You are backing {names}.", names=", ".join(made)) if made else None,
            small(say("Be right, and the results will say so. You can change your mind."))
            if options
            else say("No duel is open to your predictions just now."),
        ),
        *map(row, menus),
        row(controls.back_button(view.id)),
    )
