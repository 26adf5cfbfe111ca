"""Tactics, which is retired. This replays old duels, and sees out any that were under way."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Picks
from game.duels.modes.protocol import DuelMode, PickAnswer, PickQuestion, evened, made
from game.fights.tactics import STANCES, Stance, Tactics, exchange

_ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}
_EFFECTS = {
    Stance.RECKLESS: "Hits hard, but wild and exposed",
    Stance.GUARDED: "Much harder to hit, but hits softly",
    Stance.PRECISE: "Seldom misses, but very easy to hit",
}
_CHOICES = tuple(PickAnswer(each, each.value, _EFFECTS[each], _ICONS[each]) for each in STANCES)


class TacticsMode(DuelMode):
    number = 2
    icon, title, event = "🧠", "Tactics", "tactics"
    pitch = "Even figures. Outguess their stance every three rounds."
    subjects = ("stance",)

    def match(self, duel: AnyContest) -> AnyContest:
        return evened(duel)  # Gear would let one stance dominate.

    def begin(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=Tactics(duel.creatures, opener=dice.roll(0, 1)))

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        return (
            PickQuestion(
                "stance",
                _CHOICES,
                "will be {}",
                "chosen to be {} in this turn",
                " beats ".join(_ICONS[stance] for stance in (*reversed(STANCES), STANCES[-1])),
            ),
        )

    def shown(self, fight: Tactics, side: int) -> tuple[str, ...]:
        return tuple(stance for each in fight.exchanges if (stance := each.stances[side]))

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        before = _fight(duel)
        first, second = (made(side.picks.stance) for side in duel.sides)
        after = exchange(before, (first, second), dice)
        duel = replace(duel, fight=after, rounds_told=len(before.rounds))
        return duel.with_picks(0, Picks()).with_picks(1, Picks())

    def exchanges(self, duel: Contest) -> int:
        return len(_fight(duel).exchanges) if duel.fight else 0

    def is_over(self, duel: Contest) -> bool:
        return _fight(duel).over


def _fight(duel: Contest) -> Tactics:
    if not isinstance(duel.fight, Tactics):
        raise TypeError("This duel has no tactics under way.")
    return duel.fight
