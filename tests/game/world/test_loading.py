import codecs
from functools import reduce

import pytest

from game.errors import BadFile
from game.world import loading
from game.world.loading import load_world
from game.world.rooms import Later
from game.world.tables import Mistakes
from tests.support import FIXTURES

TINY = (FIXTURES / "tiny.toml").read_text("utf-8")


@pytest.fixture
def problems(tmp_path):
    def load(text):
        (tmp_path / "w.toml").write_text(text, "utf-8")
        with pytest.raises(BadFile) as error:
            load_world(tmp_path / "w.toml")
        return [problem.split("w.toml: ", 1)[1] for problem in error.value.problems]

    return load


def test_the_smallest_example_loads_as_it_is():
    world = load_world(FIXTURES / "tiny.toml")
    assert (world.title, world.backpack_slots, world.weight_limit) == ("The Lighthouse", 3, 40)
    assert list(world.pieces) == ["key#1", "anchor#1", "spoon#1", "spoon#2"]
    assert world.rooms["porch"].exits[1].needs == ["key"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_world_loads_the_same_however_it_was_saved(tmp_path, save):
    text = TINY.replace("Keeper's", "Zoë’s")
    (tmp_path / "clean.toml").write_text(text, "utf-8")
    (tmp_path / "saved.toml").write_bytes(save(text))
    assert load_world(tmp_path / "saved.toml") == load_world(tmp_path / "clean.toml")


def test_every_mistake_is_reported_at_once_with_its_key_path(problems):
    broken = (
        TINY.replace('to = "kitchen"', 'to = "kitchn"')
        .replace("weight = 90", 'weight = "90"')
        .replace("needs =", "neds =")
        .replace('name = "Lamp room"\n', "")
    )
    assert problems(broken) == [
        'rooms.porch.exits[1].to: there is no room with the id "kitchn". Did you mean "kitchen"?',
        'rooms.porch.exits[2].neds: is not a known key. Did you mean "needs"?',
        "rooms.lamp_room.name: is missing.",
        'treasures.anchor.weight: must be a number, without quotes, not "90".',
    ]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('start = "porch"', 'start = "attic"', 'start: there is no room with the id "attic"'),
        ('["spoon", "spoon"]', '["spon"]', 'treasures[1]: there is no treasure with the id "spon"'),
        ("backpack_slots = 3", "backpack_slots = 0", "backpack_slots: must be at least 1, not 0"),
        ("backpack_slots = 3", "backpack_slots = 1001", "must be at most 1,000, not 1001"),
        ("backpack_slots = 3", "backpack_slots = true", "must be a whole number"),
        ("weight = 90", "weight = -1", "anchor.weight: must be at least 0"),
        ("weight = 90", "weight = nan", "anchor.weight: must be"),
        ("weight = 90", "zzz = 1\nweight = 90", "The keys here are name, description, creator"),
        ("weight = 90", "weight = 9\nweapon = { hit_verbs = 'x' }", 'Did you mean "hit_verb"'),
        ('"Lamp room"', f'"{"x" * 81}"', "has 81 characters, and the limit is 80"),
        ('"Lamp room"', '" "', "lamp_room.name: must not be empty"),
        ("https://example", "http://example", "image_url: must be an https:// address"),
        ("[treasures.spoon]", "[treasures.lint]", "lint is built in"),
        ("[rooms.kitchen]", '[rooms."the kitchen"]', "an id is 1 to 64 letters"),
        ('"The Lighthouse"', "“The Lighthouse”", "Curly quotes cannot enclose text"),
        ("weight = 90", "weight 90", "not valid TOML"),
        ("weight = 90", "weight = " + "[" * 5000, "nested too deeply"),
        ("[rooms.kitchen]", "[rooms.kitchen]\nplate.weight = 0", "weight: must be more than 0"),
        ("[rooms.kitchen]", "[rooms.kitchen]\nprops = 'sink'", "props: must be a list in [square"),
        ("[rooms.kitchen]", "[rooms.kitchen]\nplate = 5", "kitchen.plate: must be a table"),
        ("weight = 90", "weight = " + "9" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_each_kind_of_mistake_names_its_cause(problems, old, new, problem):
    assert problem in "\n".join(problems(TINY.replace(old, new)))


def test_a_milestone_within_hundreds_of_others_is_refused():
    when = reduce(lambda inner, _: {"either": [inner]}, range(500), {"finished": True})
    with pytest.raises(Mistakes, match="is nested too deeply"):
        Later.read({"after": when, "description": "Dust."})


def test_a_table_of_the_wrong_shape_is_a_mistake_and_not_a_crash(problems):
    assert 'rooms: must be a table, not "3".' in problems('title = "T"\nstart = "a"\nrooms = 3')


def test_limits_are_refused_before_anything_is_validated(problems):
    assert problems("#" * (loading.MOST_BYTES + 1)) == ["larger than the limit of 4,096 KiB."]
    rooms = "".join(f"[rooms.r{n}]\n" for n in range(5001))
    assert problems(rooms) == ["rooms: has 5,001 entries; the limit is 5,000."]


def test_control_characters_are_dropped_from_a_worlds_text(tmp_path):
    (tmp_path / "w.toml").write_text(TINY.replace("Lamp room", r"Lamp\u001b[2J\nroom"), "utf-8")
    assert load_world(tmp_path / "w.toml").rooms["lamp_room"].name == "Lamp[2J room"


def test_a_folder_is_read_as_one_world(tmp_path):
    rooms, treasures = TINY.split("[treasures.key]")
    (tmp_path / "a.toml").write_text(rooms, "utf-8")
    (tmp_path / "b.TOML").write_text("[treasures.key]" + treasures, "utf-8")
    (tmp_path / "._a.toml").write_bytes(b"\0\5\26\7")
    assert load_world(tmp_path) == load_world(FIXTURES / "tiny.toml")


def test_a_mistake_in_a_folder_names_its_file(tmp_path):
    (tmp_path / "a.toml").write_text(TINY, "utf-8")
    (tmp_path / "b.toml").write_text('[rooms.porch]\n[rooms.attic]\nname = "Attic"', "utf-8")
    with pytest.raises(BadFile) as error:
        load_world(tmp_path)
    assert error.value.problems == (
        f"{tmp_path / 'b.toml'}: rooms.porch: is already set in a.toml.",
        f"{tmp_path / 'b.toml'}: rooms.attic.description: is missing.",
    )


def test_a_missing_file_and_an_empty_folder_say_so(tmp_path):
    with pytest.raises(BadFile, match=r"nowhere\.toml: cannot be read"):
        load_world(tmp_path / "nowhere.toml")
    with pytest.raises(BadFile, match=r"has 0 \.toml files"):
        load_world(tmp_path)
