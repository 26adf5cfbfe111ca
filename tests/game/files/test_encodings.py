"""Every reader, on files of three lines: the shortest are the hardest to tell apart."""

import pytest

from bot.settings import read_env_file
from game.errors import BadFile
from game.fights.armoury import load_armoury
from game.world.loading import load_world

WESTERN = [
    ("Épée", "Bâton"),
    ("Säbel", "Große Axt"),
    ("Bastón", "Mace"),
    ("Lança", "Dragão"),
    ("Svärd", "Økse"),
    ("Knight’s lance", "Sword – rusty"),
]
CYRILLIC = [("Копьё", "Меч"), ("Лук", "Mace"), ("Спис", "Їжак"), ("Лък", "Нож"), ("Копље", "Мач")]
OTHERS = [("Włócznia", "Kość"), ("剣", "槍"), ("רומח", "Mace"), ("A+AGE-", "~{Mace~}")]
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def weapons(path):
    return tuple(weapon.name for weapon in load_armoury(path))


def places(path):
    world = load_world(path)
    return world.title, world.rooms["a"].name


def paths(path):
    entries, _ = read_env_file(path)
    return entries["WORLD_PATH"].value, entries["DATABASE_PATH"].value


FILES = {
    weapons: "weapon,hit_chance,stamina_cost\r\n%s,10,5\r\n%s,30,40\r\n",
    places: 'title = "%s"\nstart = "a"\nrooms.a = { name = "%s", description = "Bare." }\n',
    paths: "DISCORD_TOKEN=abc.def\r\nWORLD_PATH=%s\r\nDATABASE_PATH=%s\r\n",
}


@pytest.mark.parametrize("read", FILES)
@pytest.mark.parametrize(
    ("encoding", "pairs"),
    [("cp1252", WESTERN), ("cp1251", CYRILLIC)]
    + [(encoding, WESTERN + CYRILLIC + OTHERS) for encoding in UNICODE],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_names_come_back_as_they_were_written(tmp_path, read, encoding, pairs):
    path = tmp_path / "file"
    for names in pairs:
        path.write_bytes((FILES[read] % names).encode(encoding))
        assert read(path) == names


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [('title =\xa0"Yard"', "no-break spaces"), ('```toml\ntitle = "Yard"\n```', "backticks")],
)
def test_a_pasted_world_is_told_what_came_with_it(tmp_path, pasted, cause):
    (path := tmp_path / "world.toml").write_text(pasted, "utf-8")
    with pytest.raises(BadFile, match=cause):
        load_world(path)
