import io
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image

from game.errors import BadFile
from game.exploring import actions
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.exploring.views import portrait_view, room_view
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing import staging
from game.pictures.portraits import draw_portrait
from game.pictures.rooms import draw_room
from game.world import catalogue
from game.world.casting import sprite_for
from game.world.loading import load_world
from game.world.model import World
from game.world.things import LINT, Monster, Person, Treasure

ROOT = Path(__file__).parents[3]
TINY = ROOT / "tests" / "fixtures" / "tiny.toml"
LARGEST = {
    "treasures": (16, 16),
    "people": (20, 24),
    "monsters": (32, 30),
    "exits": (22, 28),
    "props": (160, 45),
}


@pytest.fixture(scope="module")
def world():
    return load_world()


def scene_in(world, room, **progress):
    return Scene(world, Explorer(visited={room: 0}, **progress))


def carrying(*treasures):
    return {"moved": {f"{name}#1": (None, at) for at, name in enumerate(treasures, 1)}}


def drawn(scene):
    picture = draw_room(room_view(scene))
    assert len(picture.png) <= 20 * 1024
    assert 0 < len(picture.alt) <= 1000
    assert Image.open(io.BytesIO(picture.png)).size == (640, 280)
    return picture


def one_room(treasures=0, people=0, monsters=0, doors=0, **room):
    long = {"name": "x" * 40, "description": "x"}
    hall = {
        "name": "y" * 80,
        "description": "x",
        "treasures": ["thing"] * treasures,
        "people": [f"p{n}" for n in range(people)],
        "monsters": [f"m{n}" for n in range(monsters)],
        "exits": [{"to": "hall"}] * doors,
    }
    content = {
        "title": "Test",
        "start": "hall",
        "rooms": {"hall": hall | room},
        "treasures": {"thing": long | {"weight": 1}},
        "people": {name: long | {"phrases": ["x"]} for name in hall["people"]},
        "monsters": dict.fromkeys(hall["monsters"], long),
    }
    return arrive(World.read(content)).scene


LIT = {"rooms_lit": frozenset({"gallery"})}


@pytest.mark.parametrize(
    ("room", "before", "after", "said"),
    [
        ("ticket_hall", {}, {"beaten": ("pigeon",)}, "ticket"),
        ("gift_shop", {}, carrying("lanyard"), "ready to unlock"),
        ("gift_shop", {}, {"exits_taken": frozenset({"gift_shop>staff_room#1"})}, "unlocked"),
        (
            "canteen",
            {},
            {"exits_taken": frozenset({"canteen>wishing_well#1"})},
            "Bottom of the well",
        ),
        ("pump_room", {}, {"plates_pressed": frozenset({"pump_room"})}, "pressed"),
        ("long_stair", {}, carrying("lamp"), "holds up a light"),
        ("gallery", {}, LIT, "in gloom"),
        ("gallery", LIT, LIT | carrying("lamp"), "by torchlight"),
        ("gallery", LIT, LIT | {"moved": {"lamp#1": ("gallery", 1)}}, "by torchlight"),
    ],
)
def test_the_picture_changes_with_the_state(world, room, before, after, said):
    first, second = drawn(scene_in(world, room, **before)), drawn(scene_in(world, room, **after))
    assert first.png != second.png
    assert said in second.alt
    assert first.alt != second.alt


def test_each_part_of_a_view_is_drawn(world):
    view = replace(room_view(scene_in(world, "canteen")), plate_place=1)
    door, *others = view.doors
    states = ("free", "locked", "unlockable", "opened", "revealed")
    views = [
        view,
        *(replace(view, doors=(replace(door, state=state), *others)) for state in states),
        replace(view, plate_place=None),
        replace(view, plate_pressed=True),
        replace(view, more_doors=3),
        replace(view, people=replace(view.people, shown=())),
        replace(view, monsters=replace(view.monsters, more=2)),
        replace(view, decor=replace(view.decor, seed=1)),
        replace(view, decor=replace(view.decor, colour="blue")),
    ]
    assert len({draw_room(each).png for each in views}) == len(views)


def test_lint_lies_where_a_treasure_was(world):
    scene = arrive(world).scene
    swapped = actions.swap(scene, 1, 2).scene
    assert [figure.sprite for figure in room_view(swapped).ground.shown] == ["baguette", "lint"]
    assert drawn(swapped).png != drawn(scene).png


def test_a_view_ignores_what_is_not_shown(world):
    here, later = scene_in(world, "store"), scene_in(world, "store", turn=9, **carrying("ticket"))
    assert len({room_view(here), room_view(later)}) == 1


def test_darkness_gives_nothing_away(world):
    scene = scene_in(world, "boiler_room")
    view = room_view(scene)
    assert (len(view.doors), view.ground.shown) == (1, ())
    assert "hatch" not in drawn(scene).alt


def test_every_bundled_room_is_different_and_has_room_for_everything(world):
    progress = {"rooms_lit": frozenset(world.rooms), "beaten": tuple(world.monsters)}
    scenes = [scene_in(world, room, **then) for room in world.rooms for then in ({}, progress)]
    assert len({drawn(scene).png for scene in scenes[1::2]}) == len(world.rooms)
    for view in map(room_view, scenes):
        assert view.decor.props
        assert view.ground.more + view.people.more + view.monsters.more + view.more_doors == 0


def test_a_picture_does_not_depend_on_what_was_drawn_before(world):
    first = drawn(scene_in(world, "canteen"))
    drawn(scene_in(world, "canteen", beaten=("soup",), **carrying("lamp")))
    assert drawn(scene_in(world, "canteen")) == first
    staging._packed.cache_clear()
    assert drawn(scene_in(world, "canteen")) == first


def test_every_bundled_thing_has_its_own_sprite_and_close_up(world):
    things = [*world.treasures.items(), *world.people.items(), *world.monsters.items()]
    pictures = set()
    for name, thing in [*things, ("lint", LINT)]:
        assert sprite_for(name, thing)[0] == name
        picture = draw_portrait(portrait_view(name, thing))
        width, height = Image.open(io.BytesIO(picture.png)).size
        assert 120 <= width == height <= 144
        assert thing.name in picture.alt
        pictures.add(picture.png)
    assert len(pictures) == len(things) + 1


def test_every_sprite_keeps_to_the_palette_and_its_size():
    palette = catalogue.palette()
    allowed = {*palette.letters, *palette.glowing, *"123."}
    for name, sprite in catalogue.sprites().items():
        widest, tallest = LARGEST.get(sprite.kind, (160, 70))
        assert set("".join(sprite.rows)) <= allowed, name
        assert len(sprite.rows[0]) <= widest, name
        assert len(sprite.rows) <= tallest, name
        assert sprite_image(name).getbbox(), name


def test_all_the_art_that_can_be_named_can_be_drawn():
    for backdrop in catalogue.backdrop_names():
        drawn(one_room(2, 1, 1, 2, backdrop=backdrop))
    props = catalogue.sprite_names("props")
    for at in range(0, len(props), 3):
        drawn(one_room(props=list(props[at : at + 3])))
    for look in catalogue.sprite_names("exits"):
        drawn(one_room(exits=[{"to": "hall", "look": look, "needs": "thing"}]))


@pytest.mark.parametrize(
    "counts", [(173, 0, 0, 0), (0, 0, 0, 100), (0, 10, 10, 0), (1000, 10, 10, 100), (7, 0, 0, 6)]
)
def test_a_crowded_room_shows_some_of_each_and_counts_the_rest(counts):
    scene = one_room(*counts)
    view, alt = room_view(scene), drawn(scene).alt
    rows = [(row.shown, row.more) for row in (view.ground, view.people, view.monsters)]
    for (shown, more), count in zip([*rows, (view.doors, view.more_doors)], counts, strict=True):
        assert len(shown) + more == count
        assert bool(shown) == bool(count)
    assert not alt.endswith("…")


def test_a_world_that_picks_no_art_gets_defaults():
    tiny = load_world(TINY)
    assert len({drawn(scene_in(tiny, room)).png for room in tiny.rooms}) == len(tiny.rooms)
    assert room_view(scene_in(tiny, "porch")).doors[1].look == "gate"


@pytest.mark.parametrize(
    ("thing", "expected"),
    [
        (Treasure(name="two anchors of baguette", description="x", weight=1), ("anchor", None)),
        (Treasure(name="a zzz", description="x", weight=1, colour="red"), ("chest", "red")),
        (Treasure(name="a zzz", description="x", weight=1, armour=1), ("shield", None)),
        (Treasure(name="an anchor", description="x", weight=1, sprite="crab"), ("crab", None)),
        (Person(name="Zzz", description="x", phrases=["x"]), ("stranger", None)),
        (Monster(name="Zzz", type="cave troll", description="x"), ("troll", None)),
        (Monster(name="Zzz", type="zzz", description="x"), ("slime", None)),
    ],
)
def test_a_sprite_is_picked_or_suggested(thing, expected):
    assert sprite_for("zzz", thing) == expected


@pytest.mark.parametrize(
    ("line", "addition", "problem"),
    [
        ("weight = 90", 'sprite = "anchr"', 'no sprite named "anchr". Did you mean "anchor"?'),
        ("weight = 90", 'colour = "gren"', 'no colour named "gren". Did you mean "green"?'),
        ("[rooms.porch]", 'backdrop = "caev"', 'no backdrop named "caev". Did you mean "cave"?'),
        ("[rooms.porch]", 'props = ["pallm"]', 'no prop named "pallm". Did you mean "palm"?'),
        ('{ to = "kitchen"', ', look = "dor"', 'no look named "dor". Did you mean "door"?'),
    ],
)
def test_an_unknown_name_is_a_load_error(tmp_path, line, addition, problem):
    joined = line + ("" if addition.startswith(",") else "\n") + addition
    file = tmp_path / "world.toml"
    file.write_text(TINY.read_text("utf-8").replace(line, joined), "utf-8")
    with pytest.raises(BadFile) as raised:
        load_world(file)
    [found] = raised.value.problems
    assert found.endswith(problem)
