"""Riding without being there: a plan for all seven passes."""

from msgspec import Struct

from game.dice import Dice
from game.errors import Refusal
from game.fights.tilt.rules import PACES, PASSES, STAMINA, Pace, Position, affordable, at_most
from game.language.speech import say

# Each spends all the stamina. Shuffled, the first is the hardest to exploit, and the second has no
# walk, without which there is no draw.
_HANDS = (
    (*[Pace.GALLOP] * 2, *[Pace.CANTER] * 2, *[Pace.WALK] * 3),
    (Pace.GALLOP, *[Pace.CANTER] * 2, *[Pace.TROT] * 4),
)


class Plan(Struct, frozen=True):
    """A pace for each pass, or for the first few while it is being made."""

    paces: tuple[Pace, ...] = ()

    def __post_init__(self) -> None:
        if len(self.paces) > PASSES:
            raise Refusal(say("A plan has only {turns} turns.", turns=PASSES))
        if self.stamina_left < 0:
            cost = STAMINA - self.stamina_left
            raise Refusal(
                say(
                    "That plan would cost {cost} stamina, and a knight has {stamina}.",
                    cost=cost,
                    stamina=STAMINA,
                )
            )

    @property
    def stamina_left(self) -> int:
        return STAMINA - sum(pace.cost for pace in self.paces)

    @property
    def complete(self) -> bool:
        return len(self.paces) == PASSES

    @property
    def is_decided(self) -> bool:
        """Complete, or with nothing left to do but walk."""
        return self.complete or not self.stamina_left

    @property
    def choices(self) -> tuple[Pace, ...]:
        """What can be added next."""
        return () if self.complete else affordable(self.stamina_left)

    @property
    def number(self) -> int:
        """From 0, for the empty plan, to under 22,000. Controls hold it, so it never changes."""
        return sum((PACES.index(pace) + 1) * len(PACES) ** at for at, pace in enumerate(self.paces))

    def then(self, pace: Pace) -> "Plan":
        return Plan((*self.paces, pace))

    def undone(self) -> "Plan":
        return Plan(self.paces[:-1])

    def completed(self) -> "Plan":
        """With a walk for each pass that is left."""
        return Plan((*self.paces, *[Pace.WALK] * (PASSES - len(self.paces))))

    def following(self, settled: "Plan") -> "Plan":
        """With those paces in place of its first, and the rest slowed to what can be paid for."""
        plan = settled
        for pace in self.paces[len(settled.paces) :]:
            plan = plan.then(at_most(pace, plan.stamina_left))
        return plan

    def fits_after(self, settled: "Plan") -> bool:
        """Whether the rest of it can be ridden as it stands."""
        rest = self.completed().paces[len(settled.paces) :]
        return sum(pace.cost for pace in rest) <= settled.stamina_left

    def pace_at(self, position: Position) -> Pace:
        """A plan that takes over part way may be short of stamina, and goes as fast as it can."""
        return at_most(self.completed().paces[position.ridden], position.stamina)


def plan_numbered(number: int) -> Plan:
    paces: list[Pace] = []
    while number > 0 and len(paces) < PASSES:
        number, digit = divmod(number - 1, len(PACES))
        paces.append(PACES[digit])
    if number:
        raise Refusal(say("There is no such plan. Start a new one."))
    return Plan(tuple(paces))


def ready_plan(dice: Dice) -> Plan:
    """A sound one, by lot."""
    hand = list(_HANDS[dice.roll(0, len(_HANDS) - 1)])
    return Plan(tuple(hand.pop(dice.roll(0, len(hand) - 1)) for _ in range(PASSES)))
