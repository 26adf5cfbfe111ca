"""The grand joust: a joust with a build to pick as well."""

from dataclasses import replace

from game.dice import Dice
from game.duels.contest import AnyContest, Contest, Picks
from game.duels.modes.joust import JoustMode
from game.duels.modes.protocol import PickAnswer, PickQuestion, made
from game.duels.roster import PracticeKnight, usually
from game.fights.grand_joust import BUILDS, GrandJoust, GrandKnight, grand_joust, grand_joust_odds
from game.fights.joust import DUEL_STAMINA, Lance
from game.fights.story import build_figures, grand_lance_figures
from game.language.speech import say, say_as, to_say


class GrandJoustMode(JoustMode):
    number = 3
    icon = "🏰"
    subjects = ("weapon", "build")

    @property
    def title(self) -> str:
        return say_as("kind of duel", "Grand joust")

    @property
    def event(self) -> str:
        # Translators: a name that sentences bend: "a challenge to ...", "your move in ...".
        return say_as("kind of duel", "a grand joust")

    @property
    def pitch(self) -> str:
        # Translators: at most 100 letters.
        return say("Pick a weapon and a build. Hits can be ridden out.")

    @property
    def explanation(self) -> tuple[str, ...]:
        return (
            say(
                "You have {stamina} stamina, and load drains it each round until you collapse.",
                stamina=DUEL_STAMINA,
            ),
            say("Strength lightens the load. Skill and armour keep you in the saddle."),
        )

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        build = PickQuestion(
            "build",
            # Translators: a knight's physique. Sentences bend it, as in "Pick your build".
            say_as("secret pick", "build"),
            tuple(PickAnswer(b, b.label, f"{say(b.blurb)}: {build_figures(b)}") for b in BUILDS),
            # Translators: here and in the next, the choice is a build, such as "nimble".
            to_say("You are {choice}."),
            to_say("You have already chosen to be {choice}."),
        )
        return *super().questions(duel), build

    def habit(self, knight: PracticeKnight, duel: Contest, dice: Dice, side: int) -> Picks:
        favourite = next(build for build in BUILDS if build.name == knight.build)
        armed = super().habit(knight, duel, dice, side)
        return replace(armed, build=usually(favourite, BUILDS, dice))

    def shown(self, fight: GrandJoust, side: int) -> tuple[str, ...]:
        return *super().shown(fight, side), fight.knights[side].build.name

    def resolve(self, duel: AnyContest, dice: Dice) -> AnyContest:
        first, second = (
            GrandKnight(each.name, each.stamina, each.weapon, made(side.picks.build))
            for each, side in zip(self._knights(duel), duel.sides, strict=True)
        )
        knights = first, second
        return replace(duel, fight=grand_joust(knights, dice), odds=grand_joust_odds(knights))

    def _figures(self, weapon: Lance) -> str:
        efforts = [GrandKnight("", DUEL_STAMINA, weapon, build).effort for build in BUILDS]
        # Translators: the last of a weapon's figures: the stamina that it takes each round.
        drains = say("drains {least}–{most}", least=min(efforts), most=max(efforts))
        return f"{grand_lance_figures(weapon)}, {drains}"
