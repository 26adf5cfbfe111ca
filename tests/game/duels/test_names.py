from dataclasses import replace

import pytest

from game.dice import SeededDice
from game.duels import challenging
from game.duels.contest import Duellist
from game.duels.modes import Mode
from game.duels.telling import story_of
from game.fights.combat import Creature, fight
from game.fights.story import tell_bout


def duellist(player, name, character=None, username=""):
    return Duellist(player, name, Creature(character or name), username=username)


@pytest.mark.parametrize(
    ("first", "second", "billed"),
    [
        (("Ada",), ("Bo",), ["Ada", "Bo"]),
        (("Ada", "Maud"), ("Bo", "Nib"), ["Maud (Ada)", "Nib (Bo)"]),
        (("Ada", "Maud"), ("Bo", "MAUD"), ["Ada", "Bo"]),
        (("Ada", "Bo"), ("Bo", "Ada"), ["Ada", "Bo"]),
        (("Sam", "Maud", "s1"), ("Sam", None, "s2"), ["Maud (@s1)", "Sam (@s2)"]),
        (("Sam", "Sam (@s2)", "s1"), ("Sam", None, "s2"), ["Sam (@s1)", "Sam (@s2)"]),
        (("Boucicaut", None, "b"), ("Boucicaut",), ["Boucicaut (@b)", "Boucicaut"]),
        (("Sam",), ("Sam",), ["Sam (blue)", "Sam (red)"]),
    ],
)
def test_fighters_can_be_told_apart(first, second, billed):
    duel = challenging.challenge(Mode.COMBAT, duellist(1, *first), duellist(2, *second), (), 0)
    story = story_of(challenging.accept(duel, duel.opponent, 0, SeededDice(0)))
    assert [f"{f.name} ({f.player})" if f.player else f.name for f in story.fighters] == billed


def test_an_explorer_named_like_the_monster_is_marked():
    nib = Creature("Nib")
    story = tell_bout(fight((nib, replace(nib, skill=0)), SeededDice(0)))
    assert story.ending == "Nib dies. Nib (you) is victorious!"
