"""A duel between two players, from the challenge to the result.

Each step takes a duel and returns the next one. The time is passed in, as seconds since the epoch.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.dice import Dice
from game.errors import Refusal
from game.fights.armoury import Armoury, default_weapon
from game.fights.combat import Creature, fight_after_coin_toss
from game.fights.joust import DUEL_STAMINA, Knight, Lance, joust
from game.fights.story import Fight

SECONDS_TO_ANSWER = 300
SECONDS_TO_PICK = 45


class Mode(StrEnum):
    COMBAT = "combat"
    JOUST = "joust"


class Stage(StrEnum):
    CHALLENGED = "challenged"
    PICKING = "picking"
    FOUGHT = "fought"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


_SECONDS_ALLOWED = {Stage.CHALLENGED: SECONDS_TO_ANSWER, Stage.PICKING: SECONDS_TO_PICK}


@dataclass(frozen=True)
class Duellist:
    id: int
    name: str
    """The player's own, which a character's name cannot stand in for."""
    creature: Creature
    """As it stood at the challenge, so that the fight uses the figures that were shown."""
    pick: Lance | None = None


@dataclass(frozen=True)
class Duel:
    mode: Mode
    challenger: Duellist
    opponent: Duellist
    stage: Stage
    since: float
    """When this stage began."""
    armoury: Armoury = ()
    fight: Fight | None = None

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.opponent

    @property
    def deadline(self) -> float | None:
        """When the duel moves on by itself, if it is waiting for anybody."""
        allowed = _SECONDS_ALLOWED.get(self.stage)
        return None if allowed is None else self.since + allowed

    @property
    def winner(self) -> Duellist | None:
        if self.fight is None or self.fight.winner is None:
            return None
        return self.sides[self.fight.winner]

    def side_of(self, player: int) -> int:
        for side, duellist in enumerate(self.sides):
            if duellist.id == player:
                return side
        raise Refusal(
            f"This duel is between {self.challenger.name} and {self.opponent.name}. "
            "Start your own with /duel."
        )


def challenge(
    mode: Mode, challenger: Duellist, opponent: Duellist, armoury: Armoury, now: float
) -> Duel:
    if challenger.id == opponent.id:
        raise Refusal("You square up to yourself, and you both back down. Challenge a friend!")
    weapons = armoury if mode is Mode.JOUST else ()
    return Duel(mode, challenger, opponent, Stage.CHALLENGED, now, weapons)


def catch_up(duel: Duel, now: float, dice: Dice) -> Duel:
    """Applies a deadline that has passed. Call it before any other step."""
    if duel.deadline is None or now < duel.deadline:
        return duel
    if duel.stage is Stage.CHALLENGED:
        return replace(duel, stage=Stage.LAPSED, since=now)
    return _fight(duel, now, dice)


# A step that comes too late, such as a second Accept, returns the duel as it is.


def accept(duel: Duel, player: int, now: float, dice: Dice) -> Duel:
    if duel.stage is not Stage.CHALLENGED:
        return duel
    if duel.side_of(player) == 0:
        raise Refusal(f"Only {duel.opponent.name} can accept your challenge.")
    if duel.mode is Mode.JOUST:
        return replace(duel, stage=Stage.PICKING, since=now)
    return _fight(duel, now, dice)


def decline(duel: Duel, player: int, now: float) -> Duel:
    if duel.stage is not Stage.CHALLENGED:
        return duel
    if duel.side_of(player) == 0:
        raise Refusal(f"Only {duel.opponent.name} can decline. To call it off, press Withdraw.")
    return replace(duel, stage=Stage.DECLINED, since=now)


def withdraw(duel: Duel, player: int, now: float) -> Duel:
    if duel.stage is not Stage.CHALLENGED:
        return duel
    if duel.side_of(player) == 1:
        raise Refusal(f"Only {duel.challenger.name} can withdraw. To say no, press Decline.")
    return replace(duel, stage=Stage.WITHDRAWN, since=now)


def pick(duel: Duel, player: int, number: int, now: float, dice: Dice) -> Duel:
    """Takes the armoury's weapon of that number, counted from 1. The second pick starts it."""
    if duel.stage is not Stage.PICKING:
        return duel
    side = duel.side_of(player)
    if chosen := duel.sides[side].pick:
        raise Refusal(f"You have already taken the {chosen.name}.")
    if not 1 <= number <= len(duel.armoury):
        raise Refusal(f"Choose a weapon from 1 to {len(duel.armoury)}.")
    armed = replace(duel.sides[side], pick=duel.armoury[number - 1])
    duel = replace(duel, opponent=armed) if side else replace(duel, challenger=armed)
    return _fight(duel, now, dice) if all(knight.pick for knight in duel.sides) else duel


def _fight(duel: Duel, now: float, dice: Dice) -> Duel:
    fight: Fight
    if duel.mode is Mode.COMBAT:
        fight = fight_after_coin_toss((duel.challenger.creature, duel.opponent.creature), dice)
    else:
        first, second = (
            Knight(side.name, DUEL_STAMINA, side.pick or default_weapon(duel.armoury))
            for side in duel.sides
        )
        fight = joust((first, second), dice)
    return replace(duel, stage=Stage.FOUGHT, since=now, armoury=(), fight=fight)
