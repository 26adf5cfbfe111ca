from itertools import product

import pytest

from game.daily.dungeon import SIDE
from game.daily.themes import load_theme, theme_ids
from game.lab.puzzles.breeding import KEY_WEIGHT, MOST_OF_A_KIND, PRIZE_WEIGHTS, TOOL_WEIGHTS
from game.world.catalogue import backdrop_names, colour_names, sprite_names, sprites

each_theme = pytest.mark.parametrize("theme", list(map(load_theme, theme_ids())), ids=theme_ids())


def fictions(theme):
    roles = product(theme.treasures.values(), ("needs", "forbids", "lock"))
    own = filter(None, (getattr(thing, role) for thing, role in roles))
    return [*own, *theme.loads.values(), *theme.plates.values()]


def test_there_are_eight_themes():
    assert len(theme_ids()) >= 8


@each_theme
def test_a_theme_can_dress_any_dungeon(theme):
    things = theme.treasures.values()
    assert {t.weight for t in things if t.goal and t.forbids} == set(PRIZE_WEIGHTS)
    assert {t.weight for t in things if t.needs and t.forbids} == set(TOOL_WEIGHTS)
    assert {t.weight for t in things if t.lock} == {KEY_WEIGHT}
    assert all(t.lock or (t.forbids and (t.goal or t.needs)) for t in things)
    assert min(len(theme.loads), len(theme.plates)) >= MOST_OF_A_KIND
    assert all(fiction.plate for fiction in theme.plates.values())
    assert len(theme.rooms) >= SIDE * SIDE


@each_theme
def test_names_are_distinct_and_fit_a_phone(theme):
    goals = [thing.goal for thing in theme.treasures.values() if thing.goal]
    rooms = [*theme.rooms, *(goal.room for goal in goals)]
    labels = [fiction.label for fiction in fictions(theme)]
    assert len({*rooms, *labels}) == len(rooms) + len(labels)
    assert [name for name in rooms if len(name) > 12] == []
    assert [label for label in labels if len(label) > 11] == []
    assert [name for name in theme.treasures if len(name) > 9 or not name.isalpha()] == []
    assert all(goal.room in goal.task for goal in goals)


@each_theme
def test_everything_can_be_drawn(theme):
    things = theme.treasures.values()
    assert theme.backdrop in backdrop_names()
    assert len({thing.sprite for thing in things}) == len(things)
    assert {t.sprite for t in things} <= set(sprite_names("treasures", "people", "monsters"))
    assert {fiction.sprite for fiction in fictions(theme)} <= set(sprites())
    assert {part.colour for part in (*things, *fictions(theme))} <= {None, *colour_names()}
