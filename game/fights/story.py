"""Tells any fight in one shape, so that whoever shows it need not know its rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from game.fights.combat import MOST_ROUNDS, Attack, Combat, Creature
from game.fights.grand_joust import Build, GrandJoust, GrandKnight, GrandRide
from game.fights.joust import Joust, Knight, Lance, Ride
from game.fights.story_parts import Fighter, Line, Moment, Round, Story
from game.fights.tactics import Stances, Tactics
from game.fights.tilt.rules import Tilt
from game.fights.tilt.story import tell_tilt
from game.words import look_alike, titled, wielded

Fight = Combat | Joust | GrandJoust | Tactics | Tilt


def tell(fight: Fight) -> Story:
    match fight:
        case Combat():
            return _tell_combat(fight)
        case Tactics():
            return _tell_tactics(fight)
        case Joust():
            return _tell_joust(fight)
        case GrandJoust():
            return _tell_grand_joust(fight)
        case Tilt():
            return tell_tilt(fight)
    assert_never(fight)


def tell_bout(combat: Combat) -> Story:
    """For an explorer, who is the first creature, and may share a name with the monster."""
    explorer, monster = combat.creatures
    if look_alike(explorer.name, monster.name):
        explorer = replace(explorer, name=f"{explorer.name} (you)")
    return tell(replace(combat, creatures=(explorer, monster)))


def introduce_creature(creature: Creature) -> Fighter:
    weapon = creature.weapon
    modifier = f" ({weapon.damage_modifier:+} damage)" if weapon.damage_modifier else ""
    figures = (
        f"{creature.hit_points} hit points, strength {creature.strength}, "
        f"skill {creature.skill}, armor class {creature.armor_class}"
    )
    return Fighter(creature.name, creature.hit_points, weapon.name + modifier, figures)


def introduce_knight(knight: Knight) -> Fighter:
    figures = f"{knight.stamina} stamina, {lance_figures(knight.weapon)}"
    return Fighter(knight.name, knight.stamina, knight.weapon.name, figures)


def lance_figures(weapon: Lance) -> str:
    return f"{weapon.hit_chance}% to hit, cost {weapon.stamina_cost}"


def introduce_grand_knight(knight: GrandKnight) -> Fighter:
    figures = (
        f"{knight.build.name}, {knight.stamina} stamina, {knight.aim}% to hit, "
        f"{knight.effort} stamina a round"
    )
    return Fighter(knight.name, knight.stamina, knight.weapon.name, figures)


def grand_lance_figures(weapon: Lance) -> str:
    """What the weapon adds to a knight's aim and load, since the build decides the rest."""
    return f"+{weapon.hit_chance}% to hit, load +{weapon.stamina_cost}"


def build_figures(build: Build) -> str:
    return f"strength {build.strength}, skill {build.skill}, {build.armour_weight} lbs"


def _tell_combat(combat: Combat) -> Story:
    first, second = creatures = combat.creatures
    left = [first.hit_points, second.hit_points]
    rounds = []
    for number, attacks in enumerate(combat.rounds, 1):
        for attack in attacks:
            left[1 - attack.side] = max(0, left[1 - attack.side] - (attack.damage or 0))
        lines = tuple(_attack_line(combat, attack) for attack in attacks)
        rounds.append(Round(number, lines, (left[0], left[1])))
    if combat.winner is not None:
        winner, loser = creatures[combat.winner], creatures[1 - combat.winner]
        ending = f"{loser.name} dies. {winner.name} is victorious!"
    elif rounds:
        ending = f"After {MOST_ROUNDS} rounds both still stand. It is a draw."
    else:
        ending = "Neither can hurt the other. It is a draw."
    return Story(
        (introduce_creature(first), introduce_creature(second)),
        "hit points",
        f"{creatures[combat.opener].name} strikes first.",
        tuple(rounds),
        ending,
        combat.winner,
    )


def _tell_tactics(tactics: Tactics) -> Story:
    """As a combat, with the stances told at the head of each exchange."""
    story = _tell_combat(tactics.as_combat())
    rounds, at = list(story.rounds), 0
    for exchange in tactics.exchanges:
        reveal = Line(Moment.STANCES, _stances(tactics, exchange.stances))
        rounds[at] = replace(rounds[at], lines=(reveal, *rounds[at].lines))
        at += len(exchange.rounds)
    return replace(story, rounds=tuple(rounds))


def _stances(tactics: Tactics, stances: Stances) -> str:
    told = " ".join(
        f"{creature.name} is {stance}." if stance else f"{creature.name} takes no stance."
        for creature, stance in zip(tactics.creatures, stances, strict=True)
    )
    for side, stance in enumerate(stances):
        if stance and stance.beats is stances[1 - side]:
            return f"{told} Advantage {tactics.creatures[side].name}!"
    return told


def attack_sentence(attacker: Creature, target: Creature, *, hit: bool) -> str:
    verb = _verb(attacker, hit=hit)
    return (
        f"{titled(attacker.name, attacker.type)} {verb} {titled(target.name, target.type)} "
        f"with {wielded(attacker.pronoun, attacker.weapon.name)}"
    )


def _verb(attacker: Creature, *, hit: bool) -> str:
    return attacker.weapon.hit_verb if hit else attacker.weapon.miss_verb


def _attack_line(combat: Combat, attack: Attack) -> Line:
    attacker, target = combat.creatures[attack.side], combat.creatures[1 - attack.side]
    hit = attack.damage is not None
    text = attack_sentence(attacker, target, hit=hit)
    short = f"{attacker.name} {_verb(attacker, hit=hit)} {target.name}"
    return Line(Moment.HIT if hit else Moment.MISS, text, attack.side, attack.damage, short)


_CLEAN_PASSES = (
    "They thunder past each other. Both miss.",
    "Both miss by a whisker, and wheel about.",
    "Mud flies, the crowd gasps, and both miss.",
    "Both miss. The horses exchange a look.",
    "A tremendous charge. Both hit the air.",
)

# From a knight's first hit to the fifth. Each side has its own, so that no round repeats itself.
_RIDDEN_OUT = (
    (
        "{by} hits. {of} barely notices.",
        "Clang! {by} hits, and {of} wobbles.",
        "{by} hits. {of} loses a stirrup, but stays on.",
        "{by} hits again. {of} hangs on by the mane.",
        "{by} hits. Somehow, {of} is still up.",
    ),
    (
        "{by} hits. {of} rides it out.",
        "Crack! {by} hits, and {of} sways.",
        "{by} hits. {of} sees stars, but stays on.",
        "{by} hits again. {of} hugs the horse.",
        "{by} hits. {of} rides on, facing backwards.",
    ),
)


def _tell_joust(joust: Joust) -> Story:
    first, second = knights = joust.knights
    if joust.winner is None:
        ending = "Both knights are out. It is a draw."
    else:
        ending = f"{knights[joust.winner].name} wins the joust!"
    return Story(
        (introduce_knight(first), introduce_knight(second)),
        "stamina",
        "The flag drops, and both knights ride.",
        _passes(joust),
        ending,
        joust.winner,
    )


def _tell_grand_joust(joust: GrandJoust) -> Story:
    first, second = knights = joust.knights
    last = joust.rounds[-1]
    if joust.winner is None:
        ending = "Both knights are out, level on hits. It is a draw."
    elif last[joust.winner].out:
        ending = (
            f"Both are out. {knights[joust.winner].name} wins on hits, "
            f"{last[1 - joust.winner].hits_taken} to {last[joust.winner].hits_taken}!"
        )
    else:
        ending = f"{knights[joust.winner].name} wins the grand joust!"
    return Story(
        (introduce_grand_knight(first), introduce_grand_knight(second)),
        "stamina",
        "Trumpets sound, and both knights ride.",
        _passes(joust),
        ending,
        joust.winner,
    )


def _passes(joust: Joust | GrandJoust) -> tuple[Round, ...]:
    return tuple(
        Round(
            number,
            _ride_lines(joust.knights, rides, number),
            (max(0, rides[0].stamina), max(0, rides[1].stamina)),
        )
        for number, rides in enumerate(joust.rounds, 1)
    )


def _ride_lines(
    knights: Sequence[Knight | GrandKnight], rides: Sequence[Ride], number: int
) -> tuple[Line, ...]:
    lines = []
    for side, (knight, ride) in enumerate(zip(knights, rides, strict=True)):
        rival = knights[1 - side]
        if ride.unhorsed:
            text = f"{knight.name} is unhorsed by {rival.name}'s {rival.weapon.name}!"
            lines.append(Line(Moment.UNHORSED, text, 1 - side))
        elif isinstance(ride, GrandRide) and ride.struck:
            words = _RIDDEN_OUT[side][(ride.hits_taken - 1) % len(_RIDDEN_OUT[side])]
            lines.append(Line(Moment.HIT, words.format(by=rival.name, of=knight.name), 1 - side))
    lines.sort(key=lambda line: line.moment is Moment.UNHORSED)  # A fall is the better last word.
    if not lines:
        lines.append(Line(Moment.MISS, _CLEAN_PASSES[(number - 1) % len(_CLEAN_PASSES)]))
    for side, (knight, ride) in enumerate(zip(knights, rides, strict=True)):
        if ride.collapsed:
            lines.append(Line(Moment.COLLAPSED, f"{knight.name} collapses from exhaustion.", side))
    return tuple(lines)
