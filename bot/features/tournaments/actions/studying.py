"""How a rival has ridden so far. It is drawn from bouts that everybody has seen."""

from collections.abc import Sequence

from bot.features.tournaments import store
from bot.features.tournaments.actions.tent import Tent, tent_action
from bot.features.tournaments.cards import links, wording
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import Option, menu
from bot.ui.markup import bold, escape, isolated, small
from game.duels.modes.protocol import DuelMode
from game.errors import Refusal
from game.fights.story import introduce_creature
from game.fights.tilt.rules import PACES
from game.tournaments import telling
from game.tournaments.model import Tournament
from game.tournaments.telling import Outing

MOST_HABITS = 3
MOST_PICKS = 8
_PACE_MARKS = dict(zip(PACES, "⬜🟩🟨🟥", strict=True))
_VERBS = {True: "Beat", False: "Lost to", None: "Drew with"}


@tent_action("tournament-study")
async def study(tent: Tent, bout_id: int) -> Card:
    view = await tent.view()
    tournament, number = view.tournament, store.bout_number(view.tournament, bout_id)
    place = tournament.bout_for(tent.player.id)
    if place is None or place[0] != number:
        raise Refusal("That round is over.")
    seat, rules = tournament.bouts[number].seats[1 - place[1]], tournament.mode.rules
    seen = telling.outings(tournament, seat)
    options = (
        Option(
            f"Round {each.round}: v {isolated(each.rival)}",
            links.to("replay", view.bout_id(each.number)),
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
        row(links.plan(view) if may_seal else None, links.back(bout_id)),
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
        when = f"{rules.exchange_name} {place + 1}" if has_exchanges else rules.subjects[place]
        told.append(f"💡 {when.capitalize()}: {bold(name)}, {times} of {out_of}")
    return told
