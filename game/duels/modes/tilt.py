"""The tilt: a secret pace before each pass, or one sealed plan for them all."""

from dataclasses import replace

from msgspec import structs

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Picks, with_side
from game.duels.modes.protocol import DuelMode, PickAnswer, PickQuestion, made
from game.duels.roster import PracticeKnight
from game.fights.combat import Creature
from game.fights.tilt.knights import rider_named
from game.fights.tilt.rules import PACES, PASSES, Pace, Tilt, TiltKnight, ride
from game.fights.tilt.story import costs, rules_in_brief
from game.fights.tilt.views import TiltView, tilt_view
from game.language.speech import say, say_as, to_say


class TiltMode(DuelMode):
    number = 4
    icon = "🐎"
    subjects = ("pace",)
    uses_characters = False
    takes_plans = has_analysis = has_knights_ladder = lingers = True

    @property
    def title(self) -> str:
        # Translators: a joust of seven turns. It needs a name apart from "Joust".
        return say_as("kind of duel", "The tilt")

    @property
    def event(self) -> str:
        # Translators: a name that sentences bend: "a challenge to ...", "your move in ...".
        return say_as("kind of duel", "the tilt")

    @property
    def pitch(self) -> str:
        # Translators: at most 100 letters.
        return say("Spend your stamina wisely. The better player wins.")

    @property
    def briefing(self) -> str:
        return "\n".join(rules_in_brief())

    @property
    def explanation(self) -> tuple[str, ...]:
        return (
            say("At equal paces a coin decides. At two walks, nobody lands a blow."),
            say(
                "After {turns} turns the lead wins, or else whoever has more stamina left.",
                turns=PASSES,
            ),
        )

    def begin(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=duel.tilt)

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        pace = PickQuestion(
            "pace",
            # Translators: a horse's gait. Sentences bend it, as in "Pick your pace".
            say_as("secret pick", "pace"),
            tuple(PickAnswer(each, each.label, barred=_barred(duel.tilt, each)) for each in PACES),
            # Translators: here and in the next, the choice is a pace, which for you is a noun.
            to_say("You will {choice}."),
            to_say("You have already settled on a {choice} for this turn."),
            costs() if duel.tilt.passes else "",  # At first, the briefing has them.
        )
        return (pace,)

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
        return say(rider.hint) if rider else knight.told_hint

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
        return structs.replace(
            fight, knights=with_side(fight.knights, side, TiltKnight(creature.name))
        )


def _barred(tilt: Tilt, pace: Pace) -> tuple[str, str]:
    first, second = (
        say(
            "A {pace} costs {cost} stamina, and you have {left}.",
            pace=pace.label,
            cost=pace.cost,
            left=left,
        )
        if pace.cost > left
        else ""
        for left in (tilt.position(side).stamina for side in (0, 1))
    )
    return first, second
