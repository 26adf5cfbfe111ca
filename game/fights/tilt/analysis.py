"""Why a tilt went as it did: each pass's change in the chances, split into mistakes and luck."""

from math import fsum

from msgspec import Struct

from game.fights.tilt.perfect import perfect_mix, prospect, value
from game.fights.tilt.rules import Pace, Pass, Position, Tilt
from game.language.speech import any_of, say, say_count


class Pick(Struct, frozen=True):
    number: int
    """Of the pass, from 1."""
    side: int
    pace: Pace
    cost: float
    """The score that it gives up against a perfect rival. 0 for a pace in any perfect mix."""
    better: tuple[Pace, ...]
    """For a mistake, the paces of the perfect mix, commonest first."""


class Swing(Struct, frozen=True):
    """One pass. after = before - picks[0].cost + picks[1].cost + guess + coin."""

    before: float
    after: float
    """The first knight's chances: the score if both rode perfectly from here."""
    picks: tuple[Pick, Pick]
    guess: float
    """What the first knight gained from these two paces happening to meet."""
    coin: float
    """Likewise, from the toss."""

    @property
    def luck(self) -> float:
        return self.guess + self.coin


class Analysis(Struct, frozen=True):
    swings: tuple[Swing, ...]

    def chances(self, side: int = 0) -> tuple[float, ...]:
        """At the start, and after each pass."""
        firsts = (value(Position()), *(swing.after for swing in self.swings))
        return tuple(1 - chance for chance in firsts) if side else firsts

    def mistakes(self, side: int) -> tuple[Pick, ...]:
        return tuple(swing.picks[side] for swing in self.swings if swing.picks[side].cost)

    def given_away(self, side: int) -> float:
        return fsum(pick.cost for pick in self.mistakes(side))

    def luck(self, side: int = 0) -> float:
        return (-1 if side else 1) * fsum(swing.luck for swing in self.swings)

    def costliest(self, side: int | None = None) -> Pick | None:
        """That side's, or anybody's. Of two that cost the same, the earlier."""
        picks = (pick for swing in self.swings for pick in swing.picks if pick.cost)
        theirs = (pick for pick in picks if side in (None, pick.side))
        return max(theirs, key=lambda pick: round(pick.cost, 9), default=None)


def analyse(tilt: Tilt) -> Analysis:
    """Of the passes ridden so far. It says nothing of the next."""
    return Analysis(tuple(map(_swing, tilt.positions, tilt.passes)))


def points(score: float) -> int:
    """Out of 100."""
    return round(100 * score)


def verdict(tilt: Tilt, conceded_by: int | None = None) -> tuple[str, ...]:
    """The analysis in a few plain sentences, whose whole numbers add up."""
    analysis, names = analyse(tilt), [knight.name for knight in tilt.knights]
    lines = [_record(name, analysis, side) for side, name in enumerate(names)]
    start, end = analysis.chances()[0], analysis.chances()[-1]
    first, second = (points(analysis.given_away(side)) for side in (0, 1))
    luck = points(end) - points(start) + first - second
    lines.append(
        say_count(
            "Luck gave {name} {count} point.",
            "Luck gave {name} {count} points.",
            abs(luck),
            name=names[luck < 0],
        )
        if luck
        else say("Luck was even.")
    )
    if worst := analysis.costliest():
        lines.append(
            # Translators: the cost is such as "3 points", and better is such as "trot or canter".
            say(
                "Costliest pick: {name}'s {pace} in turn {turn}, at {cost}. "
                "Better was to {better}.",
                name=names[worst.side],
                pace=worst.pace.label,
                turn=worst.number,
                cost=_in_points(worst.cost),
                better=any_of([pace.label for pace in worst.better]),
            )
        )
    if conceded_by is not None:
        left = analysis.chances(conceded_by)[-1]
        lines.insert(0, _concession(names[conceded_by], len(tilt.passes), left))
    return tuple(lines)


def _concession(name: str, turn: int, left: float) -> str:
    if not left:
        return say(
            "{name} conceded after turn {turn}, with nothing left to lose.", name=name, turn=turn
        )
    # Translators: the cost is such as "3 points".
    return say(
        "{name} conceded after turn {turn}, which gave up {cost}.",
        name=name,
        turn=turn,
        cost=_in_points(left),
    )


def _record(name: str, analysis: Analysis, side: int) -> str:
    if mistakes := analysis.mistakes(side):
        # Translators: the cost is such as "3 points".
        return say_count(
            "{name} gave away {cost} in {count} mistake.",
            "{name} gave away {cost} in {count} mistakes.",
            len(mistakes),
            name=name,
            cost=_in_points(analysis.given_away(side)),
        )
    return say("{name} made no mistake.", name=name)


def _in_points(score: float) -> str:
    if count := points(score):
        return say_count("{count} point", "{count} points", count)
    return say("under a point")


def _swing(position: Position, ridden: Pass) -> Swing:
    first = _judge(position, 0, ridden.paces[0])
    second = _judge(position.flipped, 1, ridden.paces[1])
    before, after = value(position), value(position.after(ridden))
    met = prospect(position, *ridden.paces)
    expected = before - first.cost + second.cost
    return Swing(before, after, (first, second), guess=met - expected, coin=after - met)


def _judge(position: Position, side: int, pace: Pace) -> Pick:
    number, mix = position.ridden + 1, perfect_mix(position)
    if pace in mix:
        return Pick(number, side, pace, 0.0, ())
    rivals = perfect_mix(position.flipped).items()
    score = fsum(share * prospect(position, pace, other) for other, share in rivals)
    better = tuple(sorted(mix, key=lambda each: -round(mix[each], 9)))
    return Pick(number, side, pace, value(position) - score, better)
