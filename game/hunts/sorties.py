"""A sortie, a step at a time. Each blow lands on the shared beast as it is struck."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.dice import Dice
from game.errors import Refusal
from game.fights.tactics import Stance
from game.fights.tricks import Cue, Landing, acted_on, next_cue, result_of
from game.hunts import tricks
from game.hunts.model import (
    DAZZLED,
    LURED,
    NEEDS,
    Blow,
    Ending,
    Hunt,
    Hunter,
    Kit,
    Need,
    NotedTell,
    Opening,
    Sortie,
)
from game.language.speech import say
from game.world.beasts import Beast

HIT = (6, 10)
RUN_BONUS = 4
"""For each hit in a row before this one. It is what sets reading apart from luck."""
PART_BONUS = 1
"""For each part that has given way."""
LEVEL_DAMAGE = 1
LURED_BONUS = 3
OPENING_BLOW = 4
COMBINED_BONUS = (0, 0, 5, 15)
"""By the number of openings used at once."""
LAST_BLOW_A_HIT = 3
FIND_BONUS = 2
SOFT_SPOT_BONUS = 5


def join(hunt: Hunt, may_have_been: Iterable[Hunter] = ()) -> tuple[Hunt, int]:
    """With the newcomer's seat. Deleting one's data brings no new week's worth of sorties."""
    forfeited = max((each.sorties + each.forfeited for each in may_have_been), default=0)
    return replace(hunt, hunters=(*hunt.hunters, Hunter(forfeited=forfeited))), len(hunt.hunters)


def opening_damage(openings: tuple[Opening, ...]) -> int:
    return sum(opening.power for opening in openings) + COMBINED_BONUS[len(openings)]


def last_blow(sortie: Sortie) -> int:
    return LAST_BLOW_A_HIT * (1 + sortie.hits) + kit_bonus(sortie.kit)


def opening_power(sortie: Sortie) -> int:
    return OPENING_BLOW + kit_bonus(sortie.kit)


def kit_bonus(kit: Kit) -> int:
    return SOFT_SPOT_BONUS if kit.is_soft_spot else FIND_BONUS if kit.treasure else 0


def set_out(hunt: Hunt, beast: Beast, seat: int, kit: Kit, dice: Dice) -> Hunt:
    hunter = _still_hunting(hunt, seat)
    if hunter.is_out:
        raise Refusal(say("You are already out on a sortie."))
    if not hunt.sorties_left(hunter):
        raise Refusal(say("You have no sorties left."))
    if not hunt.health[kit.need]:
        raise Refusal(say("That part is already dealt with. Go for another."))
    used = hunt.openings_for(seat)
    move = next_cue(hunt.trick, beast.tells.counts, hunt.last_tell, dice)
    sortie = Sortie(kit, move, used, tricks.force_against(hunt, kit.need))
    hunters, waiting = list(hunt.hunters), list(hunt.openings)
    hunters[seat] = hunter._replace(
        sorties=hunter.sorties + 1, openings_used=hunter.openings_used + len(used)
    )
    for opening in used:
        waiting.remove(opening)
        if opening.seat != seat:
            giver = hunters[opening.seat]
            hunters[opening.seat] = giver._replace(assists=giver.assists + opening.power)
    hunt = replace(
        hunt,
        hunters=tuple(hunters),
        openings=tuple(waiting),
        attacked=(kit.need, *(need for need in hunt.attacked if need is not kit.need)),
        soft_spot=kit.treasure if kit.is_soft_spot else hunt.soft_spot,
    )
    # An opening pays before any tell is read, so a bad sortie cannot waste a friend's.
    return _strike(hunt, seat, hunters[seat], sortie, opening_damage(used))


def exchange(hunt: Hunt, beast: Beast, seat: int, stance: Stance, dice: Dice) -> Hunt:
    hunter = _still_hunting(hunt, seat)
    if not ((sortie := hunter.sortie) and (move := sortie.move)):
        raise Refusal(say("That turn is over."))
    result = result_of(hunt.trick, move, stance)
    damage = LEVEL_DAMAGE if result is Landing.LEVEL else 0
    if result is Landing.HIT:
        damage = min(_hit(hunt, sortie, dice), sum(hunt.health))
    exchanges = (*sortie.exchanges, Blow(move, stance, result, damage))
    is_last = len(exchanges) == sortie.length
    following = None if is_last else next_cue(hunt.trick, beast.tells.counts, move.tells[0], dice)
    known = [note.tell for note in hunt.notes]
    learned = (NotedTell(tell, seat) for tell in dict.fromkeys(acted_on(move)) if tell not in known)
    hunt = replace(
        hunt,
        notes=(*hunt.notes, *learned),
        knows_trick=hunt.knows_trick or is_last,
        bluffs=_with_the_sign(hunt, beast, move),
        last_tell=move.tells[0],
    )
    hunter = hunter._replace(
        hits=hunter.hits + (result is Landing.HIT), exchanges=hunter.exchanges + 1
    )
    return _strike(hunt, seat, hunter, sortie._replace(move=following, exchanges=exchanges), damage)


def finish(hunt: Hunt, seat: int, *, leave_opening: bool) -> Hunt:
    hunter = _still_hunting(hunt, seat)
    if not (sortie := hunter.sortie) or sortie.move or sortie.is_over:
        raise Refusal(say("That is not the choice before you."))
    blow = 0 if leave_opening else min(last_blow(sortie), sum(hunt.health))
    if leave_opening:
        opening = Opening(sortie.kit.need, seat, opening_power(sortie), hunt.day)
        hunt = replace(hunt, openings=(*hunt.openings, opening))
        hunter = hunter._replace(openings_left=hunter.openings_left + 1)
    return _strike(hunt, seat, hunter, sortie._replace(last_blow=blow, is_over=True), blow)


def _wounded(health: tuple[int, ...], first: Need, damage: int) -> tuple[int, ...]:
    """What one part cannot take goes on to the next, so that no blow is wasted."""
    left = list(health)
    for step in range(len(NEEDS)):
        part = (first + step) % len(NEEDS)
        taken = min(damage, left[part])
        left[part] -= taken
        if not (damage := damage - taken):
            break
    return tuple(left)


def _still_hunting(hunt: Hunt, seat: int) -> Hunter:
    if hunt.ending:
        raise Refusal(say("This hunt is over. Every blow that you struck has counted."))
    return hunt.hunters[seat]


def _with_the_sign(hunt: Hunt, beast: Beast, move: Cue) -> tuple[int, ...]:
    if hunt.trick != "bluffs" or not move.is_tricky:
        return hunt.bluffs
    return tuple(dict.fromkeys((*hunt.bluffs, move.flourish % len(beast.signs))))


def _hit(hunt: Hunt, sortie: Sortie, dice: Dice) -> int:
    damage = dice.roll(*HIT) + PART_BONUS * hunt.health.count(0) + LURED_BONUS * sortie.has(LURED)
    damage += RUN_BONUS * sortie.run_of(Landing.HIT)
    if sortie.has(DAZZLED) and not sortie.hits:
        damage *= 2
    return damage * tricks.wind_up(hunt.trick, sortie) * sortie.force // tricks.FULL_FORCE


def _strike(hunt: Hunt, seat: int, hunter: Hunter, sortie: Sortie, blow: int) -> Hunt:
    after = replace(hunt, health=_wounded(hunt.health, sortie.kit.need, blow))
    dealt, mark = after.damage - hunt.damage, after.mark
    broke = tuple(need for need in NEEDS if hunt.health[need] and not after.health[need])
    sortie = sortie._replace(
        broke=broke, damage=sortie.damage + dealt, reached=mark if mark > hunt.mark else 0
    )
    hunter = hunter._replace(
        damage=hunter.damage + dealt, broke=hunter.broke + broke, sortie=sortie
    )
    after = replace(after, hunters=(*hunt.hunters[:seat], hunter, *hunt.hunters[seat + 1 :]))
    return after if any(after.health) else replace(after, ending=Ending.FLATTENED, finisher=seat)
