"""A fight with a monster, taken an exchange at a time.

The monster's next stance is settled, and saved, when its tell is shown. So leaving and coming back
finds the same tell and the same wounds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from game.dice import Dice
from game.fights import tricks
from game.fights.combat import Attack, Creature
from game.fights.tactics import STANCES, Stance, in_stance
from game.fights.tricks import Cue, Deceit, Landing, Tell
from game.world.manners import HabitStep, Knack

YOU, IT = 0, 1
LEAST_SHOWN = 3
BLANK_ONE_IN = 2
STRAYS_ONE_IN = 4
PROVOKED_FOR = 2
WEAKNESS_TAKES_ONE_IN = 3
MOST_BEATS_KEPT = 8
_TELL_ROLLS = 840
"""Any number of tells up to eight divides it."""


class Edge(IntEnum):
    """Who has the better of an exchange."""

    THEIRS = -1
    EVEN = 0
    YOURS = 1


_EDGES = {Landing.HIT: Edge.YOURS, Landing.LEVEL: Edge.EVEN, Landing.MISS: Edge.THEIRS}


@dataclass(frozen=True)
class Ruse:
    """A trick as it is played on one turn, in place of a plain tell."""

    trick: Deceit
    cue: Cue
    is_blank: bool = False
    """Only for one that lags, whose blank tell is of the next turn."""


@dataclass(frozen=True)
class Intent:
    stance: Stance
    tell: int
    """Picks among the tells, however many there are."""
    is_blank: bool = False
    """Of this turn's stance, nothing has been shown."""
    ruse: Ruse | None = None

    @property
    def trick(self) -> Deceit | None:
        return self.ruse.trick if self.ruse else None

    @property
    def cue(self) -> Cue:
        return self.ruse.cue if self.ruse else Cue((Tell(self.stance, self.tell),))

    @property
    def shows_nothing(self) -> bool:
        return self.ruse.is_blank if self.ruse else self.is_blank


@dataclass(frozen=True)
class Beat:
    """One exchange, as it went."""

    yours: Stance | None
    """None if a treasure was used instead."""
    theirs: Stance
    edge: Edge
    blows: tuple[Attack, ...]
    healed: int = 0
    used: str | None = None
    found_weakness: bool = False
    was_forgiven: bool = False
    ruse: Ruse | None = None
    """If one was played, and could be seen."""

    @property
    def twist(self) -> str:
        return tricks.twist(self.ruse.trick, self.ruse.cue) if self.ruse else ""


@dataclass(frozen=True)
class Fray:
    """A fight that has begun. Wounds are kept and not hit points, which an edit may change."""

    intent: Intent
    wounds: tuple[int, int] = (0, 0)
    count: int = 0
    beats: tuple[Beat, ...] = ()
    """The latest."""
    used: frozenset[str] = frozenset()
    streak: int = 0
    is_forgiven: bool = False
    is_weakened: bool = False
    provoked: tuple[Stance, ...] = ()

    def left(self, side: int, creature: Creature) -> int:
        """At least 1 while the fight is on, even if an edit has left a monster with fewer."""
        return max(1, creature.hit_points - self.wounds[side])


class Matchup(NamedTuple):
    """All that the rules need to know of the two sides."""

    creatures: tuple[Creature, Creature]
    habit: Sequence[HabitStep]
    knacks: Sequence[Knack] = ()
    trick: Deceit | None = None
    tells: Sequence[int] = (1, 1, 1)
    """How many it has for each stance."""

    def hit_points(self, fray: Fray, side: int) -> int:
        return fray.left(side, self.creatures[side])

    @property
    def is_foiled(self) -> bool:
        return self.trick is not None and any(knack.foils == self.trick for knack in self.knacks)

    def met(self, intent: Intent) -> Intent:
        """As it is to whoever carries these knacks, which may have been fetched since."""
        if self.is_foiled:
            return Intent(intent.stance, intent.tell)
        if any(knack.reveals for knack in self.knacks):
            ruse = intent.ruse and replace(intent.ruse, is_blank=False)
            return replace(intent, is_blank=False, ruse=ruse)
        return intent


class FrayResult(NamedTuple):
    fray: Fray
    winner: int | None


def begin(matchup: Matchup, dice: Dice) -> Fray:
    return Fray(_intent(matchup, 0, None, None, dice))


def shown_for(habit: Sequence[HabitStep]) -> int:
    """How many exchanges at the start of a fight are true to it, with plain tells."""
    return max(LEAST_SHOWN, len(habit))


def habitual(habit: Sequence[HabitStep], count: int, your_last: Stance | None) -> Stance | None:
    """The stance that habit calls for after `count` exchanges. None if it has nothing to go on."""
    step = habit[count % len(habit)]
    if step in ("copy", "counter"):
        return your_last and (your_last if step == "copy" else your_last.loses_to)
    return Stance(step)


def strike(matchup: Matchup, fray: Fray, stance: Stance, dice: Dice) -> FrayResult:
    """With the edge, you strike first and cannot miss, and its blow is halved.

    Caught out, you lose your blow, and it lands the hardest that it can.
    """
    intent, knacks = matchup.met(fray.intent), matchup.knacks
    theirs, edge = intent.stance, _EDGES[tricks.result_of(intent.trick, intent.cue, stance)]
    if edge is Edge.EVEN and any(knack.wins_ties == stance for knack in knacks):
        edge = Edge.YOURS
    forgiven = edge is Edge.THEIRS and not fray.is_forgiven and any(k.forgives for k in knacks)
    edge = Edge.EVEN if forgiven else edge
    you, it = in_stance(matchup.creatures[YOU], stance), in_stance(matchup.creatures[IT], theirs)
    if edge is Edge.YOURS:
        bonus = fray.streak * max((knack.builds for knack in knacks), default=0)
        if stance is Stance.GUARDED:
            bonus += max((knack.ripostes for knack in knacks), default=0)
        yours, its = max(1, _damage(you, dice)) + bonus, _attack(it, you, dice)
        blows: tuple[Attack, ...] = Attack(YOU, yours), Attack(IT, its and its // 2)
    elif edge is Edge.THEIRS:
        blows = (Attack(IT, max(1, it.strength + it.weapon.damage_modifier)),)
    else:
        blows = Attack(IT, _attack(it, you, dice)), Attack(YOU, _attack(you, it, dice))
    ruse = None if intent.is_blank or intent.shows_nothing else intent.ruse
    beat = Beat(stance, theirs, edge, blows, was_forgiven=forgiven, ruse=ruse)
    return _settle(matchup, fray, beat, dice)


def use(matchup: Matchup, fray: Fray, treasure: str, knack: Knack | None, dice: Dice) -> FrayResult:
    """It takes the place of a blow, whether or not it does any good."""
    theirs, you = fray.intent.stance, matchup.creatures[YOU]
    blows = [Attack(IT, _attack(in_stance(matchup.creatures[IT], theirs), you, dice))]
    healed = min(knack.heals, fray.wounds[YOU]) if knack else 0
    if knack and knack.hurts:
        blows.insert(0, Attack(YOU, knack.hurts))
    if knack and knack.provokes:
        fray = replace(fray, provoked=(Stance(knack.provokes),) * PROVOKED_FOR)
    return _settle(
        matchup, fray, Beat(None, theirs, Edge.EVEN, tuple(blows), healed, treasure), dice
    )


def exploit(matchup: Matchup, fray: Fray, treasure: str, dice: Dice) -> FrayResult:
    """Uses the monster's weakness, and it loses its blow."""
    blow = Attack(YOU, -(-matchup.creatures[IT].hit_points // WEAKNESS_TAKES_ONE_IN))
    beat = Beat(None, fray.intent.stance, Edge.YOURS, (blow,), used=treasure, found_weakness=True)
    return _settle(matchup, fray, beat, dice)


def _attack(attacker: Creature, target: Creature, dice: Dice) -> int | None:
    """As in creature combat, though a stance can take a weak creature's figures below 0."""
    is_hit = dice.roll(0, max(0, attacker.skill)) >= target.armor_class
    return _damage(attacker, dice) if is_hit else None


def _damage(attacker: Creature, dice: Dice) -> int:
    return max(0, dice.roll(0, max(0, attacker.strength)) + attacker.weapon.damage_modifier)


def _settle(matchup: Matchup, fray: Fray, beat: Beat, dice: Dice) -> FrayResult:
    left = [matchup.hit_points(fray, YOU) + beat.healed, matchup.hit_points(fray, IT)]
    winner = None
    for struck, blow in enumerate(beat.blows, 1):
        left[1 - blow.side] -= blow.damage or 0
        if left[1 - blow.side] <= 0:
            beat, winner = replace(beat, blows=beat.blows[:struck]), blow.side
            break
    you, it = matchup.creatures
    if fray.provoked:
        intent = Intent(fray.provoked[0], dice.roll(0, _TELL_ROLLS - 1))
    else:
        intent = _intent(matchup, fray.count + 1, beat.yours, fray.intent.ruse, dice)
    after = Fray(
        intent,
        (you.hit_points - max(0, left[YOU]), it.hit_points - max(0, left[IT])),
        fray.count + 1,
        (*fray.beats, beat)[-MOST_BEATS_KEPT:],
        fray.used | {beat.used} if beat.used else fray.used,
        fray.streak + 1 if beat.edge is Edge.YOURS else 0,
        fray.is_forgiven or beat.was_forgiven,
        fray.is_weakened or beat.found_weakness,
        fray.provoked[1:],
    )
    return FrayResult(after, winner)


def _intent(
    matchup: Matchup, count: int, your_last: Stance | None, before: Ruse | None, dice: Dice
) -> Intent:
    """Its habit settles the stance, and its trick settles how that is shown."""
    if matchup.trick == "lags":
        return _late(matchup, count, your_last, before, dice)
    plain = _plain(matchup, count, your_last, dice)
    if not (trick := matchup.trick) or plain.is_blank:
        return plain
    cue = tricks.next_cue(trick, matchup.tells, None, dice)
    return replace(plain, ruse=Ruse(trick, tricks.turned_to(plain.stance, trick, cue)))


def _late(
    matchup: Matchup, count: int, your_last: Stance | None, before: Ruse | None, dice: Dice
) -> Intent:
    """It does what it showed last, and shows what it will do next."""
    if before and before.trick == "lags":
        now = Intent(*before.cue.tells[0], before.is_blank)
    else:
        now = _plain(matchup, count, None, dice)
    coming = _plain(matchup, count + 1, your_last, dice)
    cue = Cue(coming.cue.tells, earlier=now.cue.tells[0])
    return replace(now, ruse=Ruse("lags", cue, coming.is_blank))


def _plain(matchup: Matchup, count: int, your_last: Stance | None, dice: Dice) -> Intent:
    """A blank tell always hides the habit, and a monster that strays from it always shows so."""
    tell, stance = dice.roll(0, _TELL_ROLLS - 1), habitual(matchup.habit, count, your_last)
    if stance is None:
        return Intent(STANCES[dice.roll(0, len(STANCES) - 1)], tell)
    if count < shown_for(matchup.habit):
        return Intent(stance, tell)
    if dice.roll(1, BLANK_ONE_IN) == 1:
        return Intent(stance, tell, is_blank=True)
    if dice.roll(1, STRAYS_ONE_IN) == 1:
        stance = stance.beats if dice.roll(0, 1) else stance.loses_to
    return Intent(stance, tell)
