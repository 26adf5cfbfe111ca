"""Tells any fight in one shape, so that whoever shows it need not know its rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from msgspec import structs

from game.fights.combat import MOST_ROUNDS, Attack, Combat, Creature
from game.fights.grand_joust import Build, GrandJoust, GrandKnight, GrandRide
from game.fights.joust import Joust, Knight, Lance, Ride
from game.fights.naming import attack_sentence, short_attack, with_its_bonus
from game.fights.story_parts import Fighter, Line, Moment, Reserve, Round, Story
from game.fights.tactics import Stances, Tactics
from game.fights.tilt.rules import Tilt
from game.fights.tilt.story import tell_tilt
from game.language.speech import say, say_count, to_say
from game.words import look_alike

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
        explorer = replace(explorer, name=say("{name} (you)", name=explorer.name))
    return tell(structs.replace(combat, creatures=(explorer, monster)))


def introduce_creature(creature: Creature) -> Fighter:
    figures = say_count(
        "{count} hit point, strength {strength}, skill {skill}, armor class {armor_class}",
        "{count} hit points, strength {strength}, skill {skill}, armor class {armor_class}",
        creature.hit_points,
        strength=creature.strength,
        skill=creature.skill,
        armor_class=creature.armor_class,
    )
    return Fighter(creature.name, creature.hit_points, with_its_bonus(creature.weapon), figures)


def introduce_knight(knight: Knight) -> Fighter:
    figures = say(
        "{stamina} stamina, {chance}% to hit, cost {cost}",
        stamina=knight.stamina,
        chance=knight.weapon.hit_chance,
        cost=knight.weapon.stamina_cost,
    )
    return Fighter(knight.name, knight.stamina, knight.weapon.label, figures)


def lance_figures(weapon: Lance, stamina: int) -> str:
    return say_count(
        "{chance}% to hit, cost {cost}, lasts {count} round",
        "{chance}% to hit, cost {cost}, lasts {count} rounds",
        weapon.rounds_from(stamina),
        chance=weapon.hit_chance,
        cost=weapon.stamina_cost,
    )


def introduce_grand_knight(knight: GrandKnight) -> Fighter:
    figures = say(
        "{build}, {stamina} stamina, {chance}% to hit, {cost} stamina a round",
        build=knight.build.label,
        stamina=knight.stamina,
        chance=knight.aim,
        cost=knight.effort,
    )
    return Fighter(knight.name, knight.stamina, knight.weapon.label, figures)


def grand_lance_figures(weapon: Lance) -> str:
    """What the weapon adds to a knight's aim and load, since the build decides the rest."""
    return say(
        "+{chance}% to hit, load +{load}", chance=weapon.hit_chance, load=weapon.stamina_cost
    )


def build_figures(build: Build) -> str:
    return say(
        "strength {strength}, skill {skill}, {pounds} lbs",
        strength=build.strength,
        skill=build.skill,
        pounds=build.armour_weight,
    )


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
        ending = say("{loser} dies. {winner} is victorious!", loser=loser.name, winner=winner.name)
    elif rounds:
        ending = say("After {rounds} rounds both still stand. It is a draw.", rounds=MOST_ROUNDS)
    else:
        ending = say("Neither can hurt the other. It is a draw.")
    return Story(
        (introduce_creature(first), introduce_creature(second)),
        Reserve.HIT_POINTS,
        say("{name} strikes first.", name=creatures[combat.opener].name),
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
        rounds[at] = structs.replace(rounds[at], lines=(reveal, *rounds[at].lines))
        at += len(exchange.rounds)
    return structs.replace(story, rounds=tuple(rounds))


def _stances(tactics: Tactics, stances: Stances) -> str:
    told = [
        say("{name} is {stance}.", name=creature.name, stance=stance.label)
        if stance
        else say("{name} takes no stance.", name=creature.name)
        for creature, stance in zip(tactics.creatures, stances, strict=True)
    ]
    for side, stance in enumerate(stances):
        if stance and stance.beats is stances[1 - side]:
            told.append(say("Advantage {name}!", name=tactics.creatures[side].name))
    return " ".join(told)


def _attack_line(combat: Combat, attack: Attack) -> Line:
    attacker, target = combat.creatures[attack.side], combat.creatures[1 - attack.side]
    hit = attack.damage is not None
    text = attack_sentence(attacker, target, hit=hit)
    short = short_attack(attacker, target, hit=hit)
    return Line(Moment.HIT if hit else Moment.MISS, text, attack.side, attack.damage, short)


_CLEAN_PASSES = (
    to_say("They thunder past each other. Both miss."),
    to_say("Both miss by a whisker, and wheel about."),
    to_say("Mud flies, the crowd gasps, and both miss."),
    to_say("Both miss. The horses exchange a look."),
    to_say("A tremendous charge. Both hit the air."),
)

# From a knight's first hit to the fifth. Each side has its own, so that no round repeats itself.
_RIDDEN_OUT = (
    (
        # Translators: here and in the lines that follow, both are knights of any gender.
        to_say("{striker} hits. {struck} barely notices."),
        to_say("Clang! {striker} hits, and {struck} wobbles."),
        to_say("{striker} hits. {struck} loses a stirrup, but stays on."),
        to_say("{striker} hits again. {struck} hangs on by the mane."),
        to_say("{striker} hits. Somehow, {struck} is still up."),
    ),
    (
        to_say("{striker} hits. {struck} rides it out."),
        to_say("Crack! {striker} hits, and {struck} sways."),
        to_say("{striker} hits. {struck} sees stars, but stays on."),
        to_say("{striker} hits again. {struck} hugs the horse."),
        to_say("{striker} hits. {struck} rides on, facing backwards."),
    ),
)


def _tell_joust(joust: Joust) -> Story:
    first, second = knights = joust.knights
    if joust.winner is None:
        ending = say("Both knights are out. It is a draw.")
    else:
        ending = say("{winner} wins the joust!", winner=knights[joust.winner].name)
    return Story(
        (introduce_knight(first), introduce_knight(second)),
        Reserve.STAMINA,
        say("The flag drops, and both knights ride."),
        _passes(joust),
        ending,
        joust.winner,
    )


def _tell_grand_joust(joust: GrandJoust) -> Story:
    first, second = knights = joust.knights
    last = joust.rounds[-1]
    if joust.winner is None:
        ending = say("Both knights are out, level on hits. It is a draw.")
    elif last[joust.winner].out:
        ending = say(
            "Both are out. {winner} wins on hits, {more} to {fewer}!",
            winner=knights[joust.winner].name,
            more=last[1 - joust.winner].hits_taken,
            fewer=last[joust.winner].hits_taken,
        )
    else:
        ending = say("{winner} wins the grand joust!", winner=knights[joust.winner].name)
    return Story(
        (introduce_grand_knight(first), introduce_grand_knight(second)),
        Reserve.STAMINA,
        say("Trumpets sound, and both knights ride."),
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
            text = say(
                "{struck} is unhorsed by {striker}'s {weapon}!",
                struck=knight.name,
                striker=rival.name,
                weapon=rival.weapon.label,
            )
            lines.append(Line(Moment.UNHORSED, text, 1 - side))
        elif isinstance(ride, GrandRide) and ride.struck:
            words = _RIDDEN_OUT[side][(ride.hits_taken - 1) % len(_RIDDEN_OUT[side])]
            text = say(words, striker=rival.name, struck=knight.name)
            lines.append(Line(Moment.HIT, text, 1 - side))
    lines.sort(key=lambda line: line.moment is Moment.UNHORSED)  # A fall is the better last word.
    if not lines:
        lines.append(Line(Moment.MISS, say(_CLEAN_PASSES[(number - 1) % len(_CLEAN_PASSES)])))
    for side, (knight, ride) in enumerate(zip(knights, rides, strict=True)):
        if ride.collapsed:
            text = say("{name} collapses from exhaustion.", name=knight.name)
            lines.append(Line(Moment.COLLAPSED, text, side))
    return tuple(lines)
