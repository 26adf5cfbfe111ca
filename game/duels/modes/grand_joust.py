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


class GrandJoustMode(JoustMode):
    number = 3
    icon, title, event = "🏰", "Grand joust", "a grand joust"
    pitch = "Pick a weapon and a build. Hits can be ridden out."
    explanation = (
        f"You have {DUEL_STAMINA} stamina, and load drains it each round until you collapse.",
        "Strength lightens the load. Skill and armour keep you in the saddle.",
    )
    subjects = ("weapon", "build")

    def questions(self, duel: Contest) -> tuple[PickQuestion, ...]:
        builds = tuple(PickAnswer(b, b.name, f"{b.blurb}: {build_figures(b)}") for b in BUILDS)
        build = PickQuestion("build", builds, "are {}", "chosen to be {}")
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
        return f"{grand_lance_figures(weapon)}, drains {min(efforts)}–{max(efforts)}"
