"""Tactics: combat in exchanges, with a secret stance before each."""

from dataclasses import replace

from game.dice import Dice
from game.duels.model import SECONDS_TO_TAKE_A_STANCE, Clocks, Duel, Picks, with_side
from game.duels.modes.protocol import Choice, DuelMode, Question, evened
from game.duels.roster import Habit, PracticeKnight, usually
from game.fights.combat import Creature
from game.fights.tactics import STANCES, Stance, Tactics, exchange

_ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}
_EFFECTS = {
    Stance.RECKLESS: "Hits hard, but wild and exposed",
    Stance.GUARDED: "Much harder to hit, but hits softly",
    Stance.PRECISE: "Seldom misses, but very easy to hit",
}
_CHOICES = {each: Choice(each, each.value, _EFFECTS[each], _ICONS[each]) for each in STANCES}


class TacticsMode(DuelMode):
    number = 2
    icon, title, event = "🧠", "Tactics", "tactics"
    pitch = "Even figures. Outguess their stance every three rounds."
    subjects = ("stance",)
    exchanges_ordered = 3
    clocks = Clocks(to_pick=SECONDS_TO_TAKE_A_STANCE, from_delivery=True)

    def match(self, duel: Duel) -> Duel:
        return evened(duel)  # Gear would let one stance dominate.

    def begin(self, duel: Duel, dice: Dice) -> Duel:
        return replace(duel, fight=Tactics(duel.creatures, opener=dice.roll(0, 1)))

    def questions(self, duel: Duel) -> tuple[Question, ...]:
        return (
            Question(
                "stance",
                tuple(_CHOICES.values()),
                "will be {}",
                "chosen to be {} in this exchange",
                "keeps their stance",
                " beats ".join(_ICONS[stance] for stance in (*reversed(STANCES), STANCES[-1])),
                tuple(_CHOICES[stance] if stance else None for stance in _fight(duel).stances),
            ),
        )

    def habit(self, knight: PracticeKnight, duel: Duel, dice: Dice, side: int = 1) -> Picks:
        tactics = _fight(duel)
        theirs, own = tactics.stances[1 - side], tactics.stances[side]
        losing = tactics.hit_points(side) < tactics.hit_points(1 - side)
        by_habit: dict[Habit, Stance | None] = {
            "keeps": None,
            "cycles": own.loses_to if own else None,
            "copies": theirs,
            "counters": theirs.loses_to if theirs else None,
            "turtles": Stance.GUARDED if losing else None,
            "flares": Stance.RECKLESS if losing else None,
        }
        return Picks(stance=usually(by_habit[knight.habit] or knight.stance, STANCES, dice))

    def shown(self, fight: Tactics, side: int) -> tuple[str, ...]:
        return tuple(stance for each in fight.exchanges if (stance := each.stances[side]))

    def resolve(self, duel: Duel, dice: Dice) -> Duel:
        before = _fight(duel)
        first, second = (
            side.picks.stance or kept for side, kept in zip(duel.sides, before.stances, strict=True)
        )
        after = exchange(before, (first, second), dice)
        duel = replace(duel, fight=after, rounds_told=len(before.rounds))
        return duel.with_picks(0, Picks()).with_picks(1, Picks())

    def exchanges(self, duel: Duel) -> int:
        return len(_fight(duel).exchanges) if duel.fight else 0

    def is_over(self, duel: Duel) -> bool:
        return _fight(duel).over

    def recast(self, fight: Tactics, side: int, creature: Creature) -> Tactics:
        return replace(fight, creatures=with_side(fight.creatures, side, creature))


def _fight(duel: Duel) -> Tactics:
    if not isinstance(duel.fight, Tactics):
        raise TypeError("This duel has no tactics under way.")
    return duel.fight
