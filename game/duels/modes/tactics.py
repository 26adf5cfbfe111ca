"""Tactics, which is retired. This replays old duels, and sees out any that were under way."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Picks
from game.duels.modes.protocol import DuelMode, PickAnswer, PickQuestion, evened, made
from game.fights.tactics import STANCES, Stance, Tactics, exchange
from game.language.speech import say, say_as, to_say

_ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}
_EFFECTS = {
    Stance.RECKLESS: to_say("Hits hard, but wild and exposed"),
    Stance.GUARDED: to_say("Much harder to hit, but hits softly"),
    Stance.PRECISE: to_say("Seldom misses, but very easy to hit"),
}


class TacticsMode(DuelMode):
    number = 2
    icon = "🧠"
    subjects = ("stance",)

    @property
    def title(self) -> str:
        return say_as("kind of duel", "Tactics")

    @property
    def event(self) -> str:
        # Translators: a name that sentences bend: "a challenge to ...", "your move in ...".
        return say_as("kind of duel", "tactics")

    @property
    def pitch(self) -> str:
        # Translators: at most 100 letters.
        return say("Even figures. Outguess their stance every three rounds.")

    def match(self, duel: AnyContest) -> AnyContest:
        return evened(duel)  # Gear would let one stance dominate.

    def begin(self, duel: AnyContest, dice: Dice) -> AnyContest:
        return replace(duel, fight=Tactics(duel.creatures, opener=dice.roll(0, 1)))

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        stance = PickQuestion(
            "stance",
            # Translators: a name that sentences bend, as in "Pick your stance".
            say_as("secret pick", "stance"),
            tuple(PickAnswer(s, s.label, say(_EFFECTS[s]), _ICONS[s]) for s in STANCES),
            # Translators: here and in the next, the choice is a stance.
            to_say("You will be {choice}."),
            to_say("You have already chosen to be {choice} in this turn."),
            # Translators: each place is a stance's icon.
            say(
                "{precise} beats {guarded} beats {reckless} beats {precise}",
                **{each.value: _ICONS[each] for each in STANCES},
            ),
        )
        return (stance,)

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
