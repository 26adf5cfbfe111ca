"""The grand joust: a knight can ride out a hit, and build matters as much as weapon.

The figures were tuned together with the bundled armoury. `grue balance --grand` shows what
changing one does.
"""

import math
from collections.abc import Iterator
from itertools import accumulate, count

from msgspec import Struct

from game.dice import Dice
from game.fights.joust import Lance, Ride
from game.fights.odds import NEGLIGIBLE, Forecast, Odds
from game.language.speech import say, to_say

LEAST_CHANCE, MOST_CHANCE = 5, 95


class Build(Struct, frozen=True):
    name: str
    blurb: str
    strength: int
    skill: int
    armour_weight: int
    """In pounds."""

    @property
    def label(self) -> str:
        """Its name is what is stored."""
        return say(self.name)


BUILDS = (
    Build(
        # Translators: a knight's build, as are "mighty" and "ironclad". It must suit any gender.
        to_say("nimble"),
        to_say("Aims true, rides light"),
        strength=13,
        skill=15,
        armour_weight=30,
    ),
    Build(
        to_say("mighty"), to_say("Hits hardest, aims worst"), strength=20, skill=9, armour_weight=75
    ),
    Build(
        to_say("ironclad"), to_say("Sits firm, tires fast"), strength=18, skill=11, armour_weight=90
    ),
)
DEFAULT_BUILD = BUILDS[1]
"""What a knight who does not pick is given."""


class GrandKnight(Struct, frozen=True):
    name: str
    stamina: int
    weapon: Lance
    build: Build

    @property
    def aim(self) -> int:
        """The percentage of passes that hit."""
        return _chance(20 + self.weapon.hit_chance + 2 * self.build.skill)

    @property
    def effort(self) -> int:
        """The stamina that each round costs."""
        load = self.weapon.stamina_cost + self.build.armour_weight
        return math.ceil(2 * load / self.build.strength)

    def seat(self, rival: "GrandKnight", stamina: int, earlier_hits: int) -> int:
        """The percentage chance of staying on when hit, with that much stamina left."""
        firmness = 9 + 3 * self.build.skill + self.build.armour_weight // 2 + max(0, stamina) // 2
        return _chance(firmness - 3 * earlier_hits - rival.build.strength)


class GrandRide(Ride, frozen=True):
    struck: bool
    """Whether the rival's blow landed. A knight who is struck and not unhorsed rode it out."""
    hits_taken: int
    """So far, counting this round's."""


class GrandJoust(Struct, frozen=True, tag_field="kind", tag="grand-joust"):
    knights: tuple[GrandKnight, GrandKnight]
    rounds: tuple[tuple[GrandRide, GrandRide], ...]
    winner: int | None


def grand_joust(knights: tuple[GrandKnight, GrandKnight], dice: Dice) -> GrandJoust:
    first, second = knights
    rides = GrandRide(first.stamina, False, False, 0), GrandRide(second.stamina, False, False, 0)
    rounds: list[tuple[GrandRide, GrandRide]] = []
    while not rounds or not (rides[0].out or rides[1].out):
        first_hits = dice.roll(1, 100) <= first.aim
        second_hits = dice.roll(1, 100) <= second.aim
        rides = (
            _ride(first, second, rides[0], second_hits, dice),
            _ride(second, first, rides[1], first_hits, dice),
        )
        rounds.append(rides)
    return GrandJoust(knights, tuple(rounds), _winner(*rides))


def grand_joust_odds(knights: tuple[GrandKnight, GrandKnight]) -> Odds:
    return grand_joust_forecast(knights).odds


def grand_joust_forecast(knights: tuple[GrandKnight, GrandKnight]) -> Forecast:
    """Nothing that befalls one knight changes the other's chances, so each is followed alone."""
    first = second = draw = mean_rounds = 0.0
    both_ride = 1.0
    fates = _fate(knights[0], knights[1]), _fate(knights[1], knights[0])
    while both_ride >= NEGLIGIBLE:
        (first_out, first_rides), (second_out, second_rides) = map(next, fates)
        mean_rounds += both_ride
        first += first_rides * sum(second_out) + _takes_fewer(first_out, second_out)
        second += second_rides * sum(first_out) + _takes_fewer(second_out, first_out)
        draw += sum(a * b for a, b in zip(first_out, second_out, strict=True))
        both_ride = first_rides * second_rides
    return Forecast(Odds(first, second, draw), mean_rounds)


def _chance(percentage: int) -> int:
    return min(max(percentage, LEAST_CHANCE), MOST_CHANCE)


def _ride(
    knight: GrandKnight, rival: GrandKnight, before: GrandRide, struck: bool, dice: Dice
) -> GrandRide:
    stamina = before.stamina - knight.effort
    unhorsed = struck and dice.roll(1, 100) > knight.seat(rival, stamina, before.hits_taken)
    return GrandRide(stamina, unhorsed, struck, before.hits_taken + struck)


def _winner(first: GrandRide, second: GrandRide) -> int | None:
    # Like knights tire in the same round, so without the count of hits they would often draw.
    standings = [(ride.out, ride.hits_taken) for ride in (first, second)]
    return None if standings[0] == standings[1] else standings.index(min(standings))


def _fate(knight: GrandKnight, rival: GrandKnight) -> Iterator[tuple[list[float], float]]:
    """For each round: the chances of going out in it, by hits taken, and that of riding on."""
    hit = rival.aim / 100
    riding = [1.0]
    for stamina in count(knight.stamina - knight.effort, -knight.effort):
        out = [0.0] * (len(riding) + 1)
        after = [0.0] * (len(riding) + 1)
        mounted = after if stamina > 0 else out
        for hits, chance in enumerate(riding):
            stays = knight.seat(rival, stamina, hits) / 100
            mounted[hits] += chance * (1 - hit)
            mounted[hits + 1] += chance * hit * stays
            out[hits + 1] += chance * hit * (1 - stays)
        riding = after
        yield out, sum(riding)


def _takes_fewer(own: list[float], rival: list[float]) -> float:
    """The chance that both go out in a round, and this knight has taken fewer hits."""
    return sum(fewer * chance for fewer, chance in zip(accumulate(own), rival[1:], strict=False))
