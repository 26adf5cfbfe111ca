import pytest

from game.fights.combat import Creature, Weapon
from game.fights.naming import attack_sentence, fights_with, titled


@pytest.mark.parametrize(
    ("name", "kind", "title"),
    [
        ("Maud", "a wizard", "Maud the wizard"),
        ("The Kraken", "A squid", "The Kraken the squid"),
        ("Al", "the anteater", "Al the anteater"),
        ("Al", "anteater", "Al the anteater"),
    ],
)
def test_a_title_has_one_article(name, kind, title):
    assert titled(name, kind) == title


@pytest.mark.parametrize(
    ("weapon", "said"),
    [
        ("a broom", "its broom"),
        ("a miner's pick", "its miner's pick"),
        ("Excalibur", "its Excalibur"),
        ("Bob's ego", "Bob's ego"),
        ("Émile’s ego", "Émile’s ego"),
        ("Uncle Jules' cane", "Uncle Jules' cane"),
        ("my left shoe", "my left shoe"),
    ],
)
def test_a_weapon_has_one_owner(weapon, said):
    armed = Creature(weapon=Weapon(weapon))
    assert fights_with(armed) == f"fights with {said}"
    assert attack_sentence(armed, armed, hit=True).endswith(f" creature with {said}")


@pytest.mark.parametrize("pronoun", ["his", "her", "their", "its", "xyr"])
def test_each_pronoun_has_its_sentence(pronoun):
    maud = Creature("Maud", "a wizard", pronoun, weapon=Weapon("a broom", 2))
    assert attack_sentence(maud, Creature("Nib", "imp"), hit=False) == (
        f"Maud the wizard misses Nib the imp with {pronoun} broom"
    )
    assert fights_with(maud) == f"fights with {pronoun} broom (+2 damage)"
