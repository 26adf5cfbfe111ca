import io
import random
from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from game.daily.calendar import puzzle_numbered
from game.daily.dungeon import DungeonPosition, Forbids, Go, HeldBy, Lock, MaxLoad, Needs, SlotSwap
from game.daily.themes import load_theme, theme_ids
from game.daily.views import dungeon_alt, dungeon_view
from game.pictures.art.lettering import spelt, text_width
from game.pictures.dungeons import pieces
from game.pictures.dungeons.draw import SCALE, draw_dungeon, placed
from game.pictures.dungeons.layout import BANNER, ROOM, WIDTH, Grid
from game.pictures.dungeons.scenery import _looks
from game.world.catalogue import backdrops, sprites

SAMPLE = range(1, 736, 13)
each_theme = pytest.mark.parametrize("theme", list(map(load_theme, theme_ids())), ids=theme_ids())


def perfect_run(puzzle):
    positions = [puzzle.dungeon.start]
    while not puzzle.dungeon.is_solved(at := positions[-1]):
        positions.append(puzzle.dungeon.after(at, puzzle.distances.best_moves(at)[0]))
    return positions


def scrambled(dungeon, dice):
    things = [*dungeon.start.backpack, *dungeon.start.ground]
    dice.shuffle(things)
    slots = len(dungeon.start.backpack)
    return DungeonPosition(dice.choice(dungeon.rooms), tuple(things[:slots]), tuple(things[slots:]))


def cover(first, second):
    moved = Image.new("1", first.piece.mask.size)
    moved.paste(second.piece.mask, (second.left - first.left, second.top - first.top))
    return ImageChops.logical_and(first.piece.mask, moved).getbbox()


def check_fit(view):
    layout, parts = Grid(view.board.dungeon), list(placed(view))
    banner = pieces.Cutout(None, Image.new("1", (ROOM - 2, BANNER - 2), 1))
    corners = map(layout.corner, view.board.dungeon.rooms)
    parts += [parts[0]._make((banner, x + 1, y + 1)) for x, y in corners]
    for piece, left, top in parts:
        assert 0 <= left <= WIDTH - piece.width
        assert 0 <= top <= layout.height - piece.height
    for first, second in combinations(parts, 2):
        if abs(first.left - second.left) < ROOM and abs(first.top - second.top) < 34:
            assert not cover(first, second), (view.board.names, view.position, first, second)


def test_nothing_overlaps_or_is_cut_off():
    dice = random.Random(1)
    for puzzle in map(puzzle_numbered, SAMPLE):
        dungeon = puzzle.dungeon
        for position in (perfect_run(puzzle)[-1], *(scrambled(dungeon, dice) for _ in range(3))):
            check_fit(dungeon_view(puzzle, position))


@each_theme
def test_every_part_of_a_theme_fits_its_place(theme):
    things = theme.treasures.values()
    roles = (getattr(thing, role) for thing, role in product(things, ("needs", "forbids", "lock")))
    fictions = [*filter(None, roles), *theme.loads.values(), *theme.plates.values()]
    for fiction, is_shut in product(fictions, (True, False)):
        keeper = pieces.keeper(fiction, is_shut)
        assert keeper.width <= 34, fiction.label
        assert keeper.height <= 32, fiction.label
    for thing in things:
        assert sprites()[thing.sprite].kind == "treasures", thing.id
    assert len({pieces.treasure(thing).mask.tobytes() for thing in things}) == len(things)
    names = {*theme.rooms, *(thing.goal.room for thing in things if thing.goal)}
    assert max(text_width(spelt(name)) for name in names) <= ROOM - 4

    look = _looks()["themes"][theme.id]
    assert set(look["rooms"]) == names
    for backdrop, *props in map(str.split, look["rooms"].values()):
        assert backdrop in backdrops() | _looks()["outdoors"]
        assert {f"props.{name}" for name in (*props, *look["scenery"])} <= set(sprites())


@pytest.mark.parametrize("number", [1, 7, 14, 19])
def test_every_move_changes_the_picture(number):
    puzzle = puzzle_numbered(number)
    run = perfect_run(puzzle)
    positions = {*run, *(puzzle.dungeon.after(at, puzzle.dungeon.moves(at)[-1]) for at in run)}
    pictures = [draw_dungeon(dungeon_view(puzzle, position)) for position in positions]
    assert len({picture.png for picture in pictures}) == len(positions)
    assert len({picture.alt for picture in pictures}) == len(positions)
    assert max(len(picture.png) for picture in pictures) <= 26 * 1024
    width, height = Image.open(io.BytesIO(pictures[0].png)).size
    assert width == WIDTH * SCALE
    assert height * 300 / width <= 340


def test_an_opened_lock_stays_changed_without_its_key():
    puzzle = puzzle_numbered(14)
    shut, opened = (
        draw_dungeon(dungeon_view(puzzle, replace(puzzle.dungeon.start, unlocked=unlocked)))
        for unlocked in (False, True)
    )
    assert shut.png != opened.png
    assert "(shut: the key opens it for good)" in shut.alt
    assert "(unlocked)" in opened.alt


def test_signs_differ_in_shape_and_not_only_in_colour():
    key = load_theme("farm").treasures["key"]
    rules = [(Lock(0), key), (Needs(0), key), (Forbids(0), key), (MaxLoad(2), None)]
    rules += [(MaxLoad(3), None), (HeldBy(2, 0), "A"), (HeldBy(2, 0), "B"), (HeldBy(3, 0), "A")]
    in_black_and_white = set()
    for (gate, subject), is_open in product(rules, (True, False)):
        grey = pieces.sign(gate, subject, is_open, "above").indexed.convert("L")
        in_black_and_white.add(grey.point(lambda level: level < 128).tobytes())
    assert len(in_black_and_white) == 2 * len(rules)


def test_the_alt_text_tells_the_whole_puzzle():
    puzzle = puzzle_numbered(1)
    position = puzzle.dungeon.replay((Go("north"), SlotSwap(1, 1)))[-1]
    assert dungeon_alt(dungeon_view(puzzle, position)) == (
        "Bring the orb to Observatory. You are in Tower with gown 3 lb and lint. "
        "Observatory: east Broom shed (open: not with the wand). "
        "Broom shed: lint; east Common room. Common room: south Tower. "
        "Tower: lint; south Herbarium (shut: only with the wand). "
        "Prophecy: wand 1 lb; east Herbarium. Herbarium: orb 3 lb."
    )


def test_the_alt_text_is_never_too_long_for_discord():
    for puzzle in map(puzzle_numbered, range(7, 736, 7)):
        assert len(dungeon_alt(dungeon_view(puzzle, puzzle.dungeon.start))) <= 1000


def test_a_new_theme_needs_no_look():
    puzzle = puzzle_numbered(1)
    view = dungeon_view(puzzle, puzzle.dungeon.start)
    plain = replace(view, board=replace(view.board, theme="new"))
    assert draw_dungeon(plain).png != draw_dungeon(view).png


def test_a_view_is_a_value():
    first, second = (puzzle_numbered.__wrapped__(7) for _ in range(2))
    assert len({dungeon_view(each, each.dungeon.start) for each in (first, second)}) == 1
