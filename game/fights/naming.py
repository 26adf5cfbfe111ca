"""How a creature and its weapon go into a sentence, whoever wrote their words."""

import re
from dataclasses import replace

from game.fights.combat import Creature, Weapon
from game.language.nouns import Noun, in_every_form
from game.language.retelling import title_of
from game.language.speech import say, say_as, to_say
from game.words import without_article

_ATTACKS = {
    # Translators: "Maud the wizard pokes Derek the wardrobe with his broom". The two fighters and
    # the weapon can be bent, but a weapon that a player wrote has no forms or gender. The verb is
    # in the third person, and may be a player's too. The target is its direct object.
    "his": to_say("{attacker} {verb} {target} with his {weapon:bare}"),
    "her": to_say("{attacker} {verb} {target} with her {weapon:bare}"),
    # Translators: "their" is one person, of any gender. It can be left out: "with a broom".
    "their": to_say("{attacker} {verb} {target} with their {weapon:bare}"),
    "its": to_say("{attacker} {verb} {target} with its {weapon:bare}"),
    # Translators: for a weapon that names its owner, such as "Bob's ego".
    "": to_say("{attacker} {verb} {target} with {weapon}"),
}
_FIGHTS_WITH = {
    # Translators: among a monster's figures. The weapon may be followed by "(+2 damage)".
    "his": to_say("fights with his {weapon:bare}"),
    "her": to_say("fights with her {weapon:bare}"),
    "their": to_say("fights with their {weapon:bare}"),
    "its": to_say("fights with its {weapon:bare}"),
    # Translators: for a weapon that names its owner, such as "Bob's ego".
    "": to_say("fights with {weapon}"),
}
_HAS_AN_OWNER = re.compile(r"(?i:my|your|his|her|its|our|their) ")
_IS_SOMEBODYS = re.compile(r"(?:[A-Z]\S* )*\S+(?:['’]s|s['’]) ")


def worded(creature: Creature) -> Creature:
    """With the defaults among its words in the reader's language. It is not for storing."""
    return replace(creature, type=_kind(creature.type), weapon=_weapon(creature.weapon))


def titled(name: str, kind: str) -> str:
    """As in "Maud the wizard", though she may have typed "a wizard"."""
    if whole := title_of(name, kind):
        return whole
    # Translators: "Maud the wizard". A player may have written the kind, and the whole may stand
    # anywhere in a sentence, so choose a wording that needs no agreement: "Maud (wizard)".
    return say("{name} the {kind:bare}", name=name, kind=_kind(kind))


def attack_sentence(attacker: Creature, target: Creature, *, hit: bool) -> str:
    pronoun, weapon = _wielded(attacker.pronoun, _weapon_name(attacker.weapon))
    return say(
        _ATTACKS[pronoun],
        attacker=_bendable(titled(attacker.name, attacker.type)),
        verb=_verb(attacker.weapon, hit=hit),
        target=_bendable(titled(target.name, target.type)),
        weapon=weapon,
    )


def sparring_partner() -> Creature:
    """For an example of an attack."""
    # Translators: as the adventure's first monster is called.
    name = say_as("pigeon's name", "Kevin")
    # Translators: what Kevin is, in the example of a fight. A name that sentences bend.
    return Creature(name, say_as("creature", "pigeon"))


def short_attack(attacker: Creature, target: Creature, *, hit: bool) -> str:
    verb = _verb(attacker.weapon, hit=hit)
    # Translators: "Maud pokes Derek". A player may have written any of the three.
    return say(
        "{attacker} {verb} {target}",
        attacker=_bendable(attacker.name),
        verb=verb,
        target=_bendable(target.name),
    )


def with_its_bonus(weapon: Weapon) -> str:
    def told(name: str) -> str:
        return say("{weapon} ({bonus:+} damage)", weapon=name, bonus=weapon.damage_modifier)

    name = _weapon_name(weapon)
    return in_every_form(told, name) if weapon.damage_modifier else name


def fights_with(creature: Creature) -> str:
    pronoun, weapon = _wielded(creature.pronoun, with_its_bonus(creature.weapon))
    return say(_FIGHTS_WITH[pronoun], weapon=weapon)


def _bendable(name: str) -> str:
    """A fighter's name with no forms is the same in all of them, and needs no quotation marks."""
    return name if getattr(name, "forms", None) else Noun(name, {"bare": name})


def _wielded(pronoun: str, weapon: str) -> tuple[str, str]:
    """For "her broom", but not "her Bob's ego" or "her my left shoe"."""
    is_somebodys = weapon[:1].isupper() and _IS_SOMEBODYS.match(weapon)
    has_an_owner = is_somebodys or _HAS_AN_OWNER.match(weapon)
    # A name in another language may start with an article, which only its forms could take off.
    if not weapon.forms if isinstance(weapon, Noun) else has_an_owner:
        return "", weapon
    if pronoun not in _ATTACKS:  # Only a program that uses the library can give such a one.
        return "", f"{pronoun} {without_article(weapon)}"
    return pronoun, weapon


def _kind(kind: str) -> str:
    # Translators: a name that sentences bend: what a player is until they say otherwise.
    return say_as("creature", "nondescript creature") if kind == Creature.type else kind


def _weapon(weapon: Weapon) -> Weapon:
    verbs = _verb(weapon, hit=True), _verb(weapon, hit=False)
    return Weapon(_weapon_name(weapon), weapon.damage_modifier, *verbs)


def _weapon_name(weapon: Weapon) -> str:
    # Translators: a name that sentences bend: the weapon of somebody who has none.
    return say_as("weapon", "bare hands") if weapon.name == Weapon.name else weapon.name


def _verb(weapon: Weapon, *, hit: bool) -> str:
    if hit and weapon.hit_verb == Weapon.hit_verb:
        # Translators: the verb in "Maud strikes Derek". It must take a direct object.
        return say_as("attack", "strikes")
    if not hit and weapon.miss_verb == Weapon.miss_verb:
        # Translators: the verb in "Maud misses Derek". It must take a direct object.
        return say_as("attack", "misses")
    return weapon.hit_verb if hit else weapon.miss_verb
