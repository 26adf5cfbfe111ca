"""The plain sentences of a fight that is taken blow by blow."""

from collections.abc import Iterator

from game.exploring.events import Exchanged, Remark
from game.exploring.exchanges import IT, PROVOKED_FOR, YOU, Edge
from game.fights.combat import Attack
from game.fights.naming import worded
from game.fights.tactics import Stance
from game.language.speech import say, say_count, to_say
from game.world.manners import Knack

ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}
WHAT_BEATS_WHAT = to_say(
    "Guarded beats reckless, reckless beats precise, and precise beats guarded."
)

_FOILS = {
    "bluffs": to_say("a monster that bluffs cannot trick you"),
    "lags": to_say("a monster whose tells come late cannot trick you"),
    "votes": to_say("a monster that takes a vote cannot trick you"),
    "flips": to_say("a monster that turns upside down cannot trick you"),
}
_VERDICTS = {
    Edge.YOURS: ("✅", to_say("You win the turn!")),
    # Translators: neither wins the turn.
    Edge.EVEN: ("⚖️", to_say("It is even.")),
    # Translators: the monster wins the turn.
    Edge.THEIRS: ("❌", to_say("You are caught out.")),
}
_BLOWS = {
    YOU: (
        # Translators: "Maud misses Derek." {who} is the player, and the verb is their weapon's,
        # in the third person. It takes the monster as its direct object.
        to_say("{who} {verb} {monster}."),
        to_say("{who} {verb} {monster}, harmlessly."),
        # Translators: "Maud pokes Derek for 3." The number is the damage.
        to_say("{who} {verb} {monster} for {damage}."),
    ),
    IT: (
        # Translators: "Derek misses you." The verb is its weapon's, and takes a direct object.
        to_say("{monster!c} {verb} you."),
        to_say("{monster!c} {verb} you, harmlessly."),
        # Translators: "Derek pokes you for 3." The number is the damage.
        to_say("{monster!c} {verb} you for {damage}."),
    ),
}


def knack_in_words(knack: Knack) -> list[str]:
    does = (
        # Translators: what a treasure does. These stand alone, or with ";" between them. "It" is
        # the treasure, of any gender.
        knack.heals and say("once a fight, use it to heal {points}", points=knack.heals),
        knack.hurts and say("once a fight, use it to deal {damage}", damage=knack.hurts),
        knack.provokes
        and say_count(
            "once a fight, use it to turn a monster {stance} for {count} turn",
            "once a fight, use it to turn a monster {stance} for {count} turns",
            PROVOKED_FOR,
            stance=Stance(knack.provokes).label,
        ),
        knack.reveals and say("no monster can hide its tell"),
        knack.foils and say(_FOILS[knack.foils]),
        knack.wins_ties
        and say("you win the turn when both are {stance}", stance=Stance(knack.wins_ties).label),
        knack.forgives and say("the first time in a fight that you are caught out, it is even"),
        knack.ripostes
        and say("{bonus:+} damage when guarded wins you the turn", bonus=knack.ripostes),
        knack.builds and say("{bonus:+} damage for each turn won in a row", bonus=knack.builds),
    )
    return [text for text in does if isinstance(text, str)]


def exchange(happened: Exchanged) -> list[Remark]:
    return [*_opening(happened), *(_blow(happened, blow) for blow in happened.beat.blows)]


def _opening(happened: Exchanged) -> Iterator[Remark]:
    beat, monster, used = happened.beat, happened.monster, happened.used
    if beat.twist:
        yield Remark("🎭", beat.twist)
    if not used:
        assert beat.yours
        icon, verdict = _VERDICTS[beat.edge]
        verdict = say("You are let off, this once.") if beat.was_forgiven else say(verdict)
        # Translators: two stances, yours first, as in "Guarded meets reckless."
        met = say("{stance!c} meets {other}.", stance=beat.yours.label, other=beat.theirs.label)
        yield Remark(icon, f"{met} {verdict}")
    elif beat.found_weakness and monster.weakness:
        yield Remark("💡", monster.weakness.text)
    elif used.knack and used.knack.is_used:
        yield Remark("🎒", used.knack.text or say("You use {thing}.", thing=used.name))
        if used.knack.heals:
            # Translators: the number is of hit points.
            yield Remark("🩹", say("You heal {points}.", points=beat.healed))
        if used.knack.provokes:
            stance = Stance(used.knack.provokes).label
            turns = say("{monster!c} turns {stance}.", monster=monster.name, stance=stance)
            yield Remark("🎭", turns)
    else:
        in_vain = say(
            "You brandish {thing}. {monster!c} is unmoved.", thing=used.name, monster=monster.name
        )
        yield Remark("🎒", in_vain)


def _blow(happened: Exchanged, blow: Attack) -> Remark:
    name, damage = happened.monster.name, blow.damage
    if blow.side == YOU and happened.used:
        return Remark("💥", say("{monster!c} takes {damage} damage.", monster=name, damage=damage))
    attacker, (missing, harmless, hurting) = (
        worded(happened.creatures[blow.side]),
        _BLOWS[blow.side],
    )
    verb = attacker.weapon.miss_verb if damage is None else attacker.weapon.hit_verb
    message = missing if damage is None else hurting if damage else harmless
    text = say(message, who=attacker.name, verb=verb, monster=name, damage=damage)
    return Remark("💥" if damage else "💨", text)
