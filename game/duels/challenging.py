"""Making a challenge and answering it. A step that comes too late returns the duel as it is."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.dice import Dice, SeededDice
from game.duels.contest import ANYBODY, Duellist
from game.duels.fighting import answered, begin
from game.duels.ladder import SECONDS_A_DAY, day_of
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.duels.modes.protocol import evened
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.fights.combat import Creature
from game.language.speech import say, say_count

MOST_OPEN_DUELS = 10
"""That a player has begun or accepted. Nobody else's challenges can use them up."""
MOST_UNACCEPTED = 3
SECONDS_OF_PEACE = 30 * 60
UNACCEPTED = (Stage.CHALLENGED, Stage.DECLINED, Stage.LAPSED)

ANY_TAKER = Duellist(ANYBODY, "anybody", Creature("Anybody"))


def as_a_stranger(known: Duellist) -> Duellist:
    name = known.name
    return Duellist(known.id, name, Creature(name), username=known.username, is_stranger=True)


def challenge(
    mode: Mode,
    challenger: Duellist,
    opponent: Duellist,
    armoury: Armoury,
    now: float,
    *,
    even: bool = False,
) -> Duel:
    if challenger.id == opponent.id:
        raise Refusal(say("You square up to yourself, and you both back down. Challenge a friend!"))
    weapons = armoury if mode.rules.uses_armoury else ()
    challenger = replace(challenger, moved=now)
    return _matched(Duel(challenger, opponent, mode, Stage.CHALLENGED, now, even, armoury=weapons))


def check_room(open_duels: int) -> None:
    if open_duels >= MOST_OPEN_DUELS:
        raise Refusal(
            say(
                "You have {duels} duels open, which is the most. "
                "Finish or withdraw one first: /duels lists them.",
                duels=open_duels,
            )
        )


def check_manners(latest: Sequence[Duel], now: float) -> None:
    """`latest` is one player's last few challenges to another, newest first."""
    snubs = [duel for duel in latest if duel.stage is not Stage.WITHDRAWN][:MOST_UNACCEPTED]
    if len(snubs) < MOST_UNACCEPTED or any(duel.stage not in UNACCEPTED for duel in snubs):
        return
    wait = snubs[-1].since + SECONDS_OF_PEACE - now
    if 0 < wait <= SECONDS_OF_PEACE:  # Any longer, and the clock has gone back.
        snubbed = (
            say("Your last {number} open challenges were not taken up.", number=MOST_UNACCEPTED)
            if snubs[0].is_open
            else say(
                "Your last {number} challenges to {rival} were not taken up.",
                number=MOST_UNACCEPTED,
                rival=snubs[0].names[1],
            )
        )
        advice = say_count(
            "Give it {count} minute, or try /practice.",
            "Give it {count} minutes, or try /practice.",
            math.ceil(wait / 60),
        )
        raise Refusal(f"{snubbed} {advice}")


def rest_after_forgetting(now: float) -> float:
    """When the limits on challenges and on rated duels would both have run out anyway."""
    return max(now + SECONDS_OF_PEACE, (day_of(now) + 1) * SECONDS_A_DAY)


def check_rested(until: float, now: float) -> None:
    if now < until:
        raise Refusal(
            say_count(
                "You have just deleted your duels, so only /practice is open for {count} hour.",
                "You have just deleted your duels, so only /practice is open for {count} hours.",
                math.ceil((until - now) / 3600),
            )
        )


def renamed(duel: Duel, present: Duellist) -> Duel:
    """An unanswered challenge, with that player as they are now known. The figures stay."""
    for side, was in enumerate(duel.sides):
        if was.id == present.id and duel.stage is Stage.CHALLENGED:
            present = as_a_stranger(present) if was.is_stranger else present
            character = present.creature
            creature = replace(
                was.creature, name=character.name, type=character.type, pronoun=character.pronoun
            )
            known = replace(
                present, creature=creature, look=was.look, picks=was.picks, moved=was.moved
            )
            return duel if known == was else duel.with_duellist(side, known)
    return duel


def accept(duel: Duel, player: Duellist, now: float, dice: Dice) -> Duel:
    """`player` is used as they are now only if the challenge showed no figures for them."""
    if duel.stage is not Stage.CHALLENGED:
        duel.side_of(player.id)
        return duel
    if player.id == duel.challenger.id:
        if duel.is_open:
            raise Refusal(say("Only somebody else can accept your challenge."))
        raise Refusal(say("Only {name} can accept your challenge.", name=duel.names[1]))
    if not duel.is_open:
        duel.side_of(player.id)
    if duel.opponent_is_unseen:
        duel = _matched(replace(duel, opponent=player))
    return begin(duel.with_duellist(1, replace(duel.opponent, moved=now)), now, dice)


def as_begun(duel: Duel) -> Duel:
    """A challenge as its first questions will find it. None of them may depend on the dice."""
    return duel.rules.begin(duel, SeededDice(0))


def check_may_seal(duel: Duel, player: int) -> None:
    if duel.stage is Stage.CHALLENGED and player != duel.challenger.id:
        if not duel.is_open:
            duel.side_of(player)
        raise Refusal(
            say(
                "Only {name} can seal a pick now. You pick once you have accepted.",
                name=duel.names[0],
            )
        )
    duel.side_of(player)


def seal(duel: Duel, player: int, question: int, number: int, now: float) -> Duel:
    """The challenger's first pick, made before there is an answer. It is secret and final."""
    if duel.stage is not Stage.CHALLENGED:
        return duel
    check_may_seal(duel, player)
    return answered(duel, 0, duel.rules.questions(as_begun(duel)), question, number, now)


def rearmed(duel: Duel, player: Duellist) -> Duel:
    """An unanswered challenge, with what the challenged player carries now, if that matters."""
    is_theirs = duel.stage is Stage.CHALLENGED and player.id == duel.opponent.id
    if not is_theirs or duel.opponent_is_unseen or not duel.rules.uses_gear:
        return duel
    was = duel.opponent
    creature = replace(player.creature, name=was.creature.name)
    after = _matched(replace(duel, opponent=replace(was, creature=creature, look=player.look)))
    return duel if after == duel else after


def decline(duel: Duel, player: int, now: float) -> Duel:
    if duel.stage is not Stage.CHALLENGED:
        return duel
    if duel.side_of(player) == 0:
        raise Refusal(
            say("Only {name} can decline. To call it off, press Withdraw.", name=duel.names[1])
        )
    return replace(duel, stage=Stage.DECLINED, since=now)


def withdraw(duel: Duel, player: int, now: float) -> Duel:
    if duel.stage is not Stage.CHALLENGED:
        return duel
    if duel.side_of(player) == 1:
        raise Refusal(
            say("Only {name} can withdraw. To say no, press Decline.", name=duel.names[0])
        )
    return replace(duel, stage=Stage.WITHDRAWN, since=now)


def _matched(duel: Duel) -> Duel:
    return duel.rules.match(evened(duel) if duel.even else duel)
