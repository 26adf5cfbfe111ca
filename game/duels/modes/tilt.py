"""The tilt: a secret pace before each pass, or one sealed plan for them all."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Picks, with_side
from game.duels.modes.protocol import DuelMode, PickAnswer, PickQuestion, made
from game.duels.roster import PracticeKnight
from game.fights.combat import Creature
from game.fights.tilt.knights import rider_named
from game.fights.tilt.rules import PACES, PASSES, Pace, Tilt, TiltKnight, ride
from game.fights.tilt.story import COSTS, RULES
from game.fights.tilt.views import TiltView, tilt_view


class TiltMode(DuelMode):
    number = 4
    icon, title, event = "🐎", "The tilt", "the tilt"
    pitch = "Spend your stamina wisely. The better player wins."
    briefing = "\n".join(RULES)
    explanation = (
        "At equal paces a coin decides. At two walks, nobody lands a blow.",
        f"After {PASSES} turns the lead wins, or else whoever has more stamina left.",
    )
    subjects = ("pace",)
    uses_characters = False
    takes_plans = has_analysis = has_knights_ladder = lingers = True

    def begin(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=duel.tilt)

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        choices = tuple(
            PickAnswer(pace, pace.value, barred=_barred(duel.tilt, pace)) for pace in PACES
        )
        already = "settled on a {} for this turn"
        reminder = COSTS if duel.tilt.passes else ""  # At first, the briefing has them.
        return (PickQuestion("pace", choices, "will {}", already, reminder),)

    def foregone(self, duel: Contest, side: int) -> Picks:
        picks, position = duel.sides[side].picks, duel.tilt.position(side)
        if picks.plan:
            return replace(picks, pace=picks.pace or picks.plan.pace_at(position))
        return Picks(pace=position.paces[0]) if len(position.paces) == 1 else picks

    def habit(self, knight: PracticeKnight, duel: Contest, dice: Dice, side: int) -> Picks:
        rider = rider_named(knight.name)
        return Picks(pace=rider.pick(duel.tilt, side, dice) if rider else None)

    def hint(self, knight: PracticeKnight) -> str:
        rider = rider_named(knight.name)
        return rider.hint if rider else knight.hint

    def shown(self, fight: Tilt, side: int) -> tuple[str, ...]:
        return tuple(each.paces[side] for each in fight.passes)

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        before = duel.tilt
        first, second = (made(each.picks.pace) for each in duel.sides)
        for side, each in enumerate(duel.sides):
            duel = duel.with_picks(side, Picks(plan=each.picks.plan))
        after = ride(before, (first, second), dice)
        return replace(duel, fight=after, rounds_told=len(before.passes))

    def exchanges(self, duel: Contest) -> int:
        return len(duel.tilt.passes)

    def is_over(self, duel: Contest) -> bool:
        return duel.tilt.over

    def picture(self, duel: Contest, shown: int | None, *, over: bool) -> TiltView:
        return tilt_view(duel.tilt, shown, aftermath=over)

    def recast(self, fight: Tilt, side: int, creature: Creature) -> Tilt:
        return replace(fight, knights=with_side(fight.knights, side, TiltKnight(creature.name)))


def _barred(tilt: Tilt, pace: Pace) -> tuple[str, str]:
    first, second = (
        f"A {pace} costs {pace.cost} stamina, and you have {left}." if pace.cost > left else ""
        for left in (tilt.position(side).stamina for side in (0, 1))
    )
    return first, second
