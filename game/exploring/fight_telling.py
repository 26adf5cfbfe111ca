"""The plain sentences of a fight that is taken blow by blow."""

from collections.abc import Iterator

from game.exploring.events import Exchanged, Remark
from game.exploring.exchanges import IT, PROVOKED_FOR, YOU, Edge
from game.fights.combat import Attack
from game.fights.tactics import Stance
from game.words import capitalised
from game.world.manners import Knack

ICONS = {Stance.RECKLESS: "🔥", Stance.GUARDED: "🛡️", Stance.PRECISE: "🎯"}
WHAT_BEATS_WHAT = "Guarded beats reckless, reckless beats precise, and precise beats guarded."

_FOILS = {
    "bluffs": "a monster that bluffs cannot trick you",
    "lags": "a monster whose tells come late cannot trick you",
    "votes": "a monster that takes a vote cannot trick you",
    "flips": "a monster that turns upside down cannot trick you",
}
_VERDICTS = {
    Edge.YOURS: ("✅", "You win the turn!"),
    Edge.EVEN: ("⚖️", "It is even."),
    Edge.THEIRS: ("❌", "You are caught out."),
}


def knack_in_words(knack: Knack) -> list[str]:
    does = (
        knack.heals and f"once a fight, use it to heal {knack.heals}",
        knack.hurts and f"once a fight, use it to deal {knack.hurts}",
        knack.provokes
        and f"once a fight, use it to turn a monster {knack.provokes} for {PROVOKED_FOR} turns",
        knack.reveals and "no monster can hide its tell",
        knack.foils and _FOILS[knack.foils],
        knack.wins_ties and f"you win the turn when both are {knack.wins_ties}",
        knack.forgives and "the first time in a fight that you are caught out, it is even",
        knack.ripostes and f"+{knack.ripostes} damage when guarded wins you the turn",
        knack.builds and f"+{knack.builds} damage for each turn won in a row",
    )
    return [text for text in does if isinstance(text, str)]


def exchange(happened: Exchanged) -> list[Remark]:
    return [*_opening(happened), *(_blow(happened, blow) for blow in happened.beat.blows)]


def _opening(happened: Exchanged) -> Iterator[Remark]:
    beat, monster, used = happened.beat, happened.monster, happened.used
    if beat.twist:
        yield Remark("🎭", beat.twist)
    if not used:
        icon, verdict = _VERDICTS[beat.edge]
        verdict = "You are let off, this once." if beat.was_forgiven else verdict
        yield Remark(icon, f"{capitalised(f'{beat.yours}')} meets {beat.theirs}. {verdict}")
    elif beat.found_weakness and monster.weakness:
        yield Remark("💡", monster.weakness.text)
    elif used.knack and used.knack.is_used:
        yield Remark("🎒", used.knack.text or f"You use {used.name}.")
        if used.knack.heals:
            yield Remark("🩹", f"You heal {beat.healed}.")
        if used.knack.provokes:
            yield Remark("🎭", f"{capitalised(monster.name)} turns {used.knack.provokes}.")
    else:
        yield Remark("🎒", f"You brandish {used.name}. {capitalised(monster.name)} is unmoved.")


def _blow(happened: Exchanged, blow: Attack) -> Remark:
    attacker, target = happened.creatures[blow.side], happened.creatures[1 - blow.side]
    name = capitalised(happened.monster.name)
    if blow.side == YOU and happened.used:
        return Remark("💥", f"{name} takes {blow.damage} damage.")
    verb = attacker.weapon.miss_verb if blow.damage is None else attacker.weapon.hit_verb
    text = f"{name} {verb} you" if blow.side == IT else f"{attacker.name} {verb} {target.name}"
    if blow.damage is None:
        return Remark("💨", f"{text}.")
    if not blow.damage:
        return Remark("💨", f"{text}, harmlessly.")
    return Remark("💥", f"{text} for {blow.damage}.")
