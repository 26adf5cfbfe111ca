"""A world that is written in German gets German sentences, and bends its names by their forms."""

import pytest

from game.language.grammar import CITED
from tests.support.in_german import table_in_german, world_at_path  # noqa: F401
from tests.support.languages import only_languages
from tests.support.translations import translate

KELLER = """
title = "Der Keller"
language = "de"
start = "flur"
[rooms.flur]
name = "der Flur"
description = "Kalt."
treasures = ["pfanne", "schluessel", "brot"]
monsters = ["krause"]
exits = [
  { to = "keller", needs = ["schluessel", "pfanne"] },
  { to = "hof", forbids = "pfanne" },
]
[rooms.hof]
name = "der Hof"
description = "Nass."
exits = [{ to = "flur", forbids = "pfanne" }]
[rooms.keller]
name = "der Keller"
description = "Kälter."
exits = [{ to = "flur" }]
[treasures]
pfanne = { name = "eine gusseiserne Pfanne", description = "Schwer.", weight = 1.5 }
schluessel = { name = "der Schlüssel zum Keller", description = "Rostig.", weight = 1 }
brot = { name = "ein Brot vom Bäcker", description = "Hart.", weight = 1 }
[monsters.krause]
name = "Herr Krause"
type = "Hausmeister"
description = "Streng."
hit_points = 300
weapon = { name = "ein Besen" }
"""
FORMS = {
    "rooms.flur.name": "der Flur | in=im Flur",
    "treasures.pfanne.name": "eine gusseiserne Pfanne | dat=einer gusseisernen Pfanne"
    " | short=Pfanne",
    "treasures.schluessel.name": "der Schlüssel zum Keller | acc=den Schlüssel zum Keller"
    " | short=Schlüssel",
    "monsters.krause.name": "Herr Krause | acc=Herrn Krause",
    "monsters.krause.title": "Hausmeister Krause | gender=m",
    "monsters.krause.weapon.name": "ein Besen | dat=einem Besen",
}
GERMAN = {
    CITED: "„{name}“",
    "{weight} lbs": "{weight} Pfund",
    "Grab {thing:short}": "{thing:short} nehmen",
    "You grab {thing} ({weight}).": "Du nimmst {thing:acc} ({weight}).",
    "fights with its {weapon:bare}": "kämpft mit {weapon:dat}",
    "Fight {monster}": "{monster:acc} angreifen",
    "You are in {room}.": "Du bist {room:in}.",
    "not with {things}": "nicht mit {things:dat}",
    "That way is locked. You need to be carrying {things}.": "Du brauchst {things:acc}.",
    "{stance!c} meets {other}.": "{stance!c} gegen {other}.",
    ("stance", "guarded"): "gedeckt",
    ("attack", "strikes"): "haut",
    ("attack", "misses"): "verfehlt",
    "{who} {verb} {monster} for {damage}.": "{who} {verb} {monster:acc}: {damage} Schaden.",
    ("pronoun", "her"): "ihr",
}


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "keller.toml").write_text(KELLER, "utf-8")
    with only_languages(tmp_path / "languages", {"de": GERMAN}):
        translate(path, "de", FORMS)
        yield path


async def test_treasures_are_grabbed_by_their_forms_and_one_without_any_is_cited(alice):
    panel = await alice.types("look")
    for label, told in {
        "Pfanne nehmen": "Du nimmst eine gusseiserne Pfanne (1,5 Pfund).",
        "Schlüssel nehmen": "Du nimmst den Schlüssel zum Keller (1,0 Pfund).",
        "ein Brot vom Bäcker nehmen": "Du nimmst „ein Brot vom Bäcker“ (1,0 Pfund).",
    }.items():
        assert label in panel.labels
        await alice.taps(panel, label)
        assert told in panel.text


async def test_rooms_and_lists_of_treasures_bend(alice):
    assert "Nicht mit einer gusseisernen Pfanne" in (await alice.types("look")).text
    refused = await alice.types("go", exit="1")
    assert "Du brauchst den Schlüssel zum Keller und eine gusseiserne Pfanne." in refused.text
    assert "Du bist im Flur." in (await alice.types("today")).text


async def test_a_monster_is_sized_up_and_fought_in_german(alice):
    await alice.taps(panel := await alice.types("look"), "Herrn Krause angreifen")
    assert "Hausmeister Krause" in panel.text
    assert "Kämpft mit einem Besen." in panel.text
    await alice.taps(panel, "Blow by blow")
    told = ""
    for _ in range(3):
        await alice.taps(panel, "Gedeckt")
        told += panel.text
    assert "Gedeckt gegen " in told
    assert "Alice haut Herrn Krause: " in told


async def test_a_pronoun_is_stored_in_no_language(table, alice):
    opened = await alice.taps(await alice.types("character"), "Change")
    await alice.fills(opened, name="Maud", type="a Hexn", pronoun=["her"])
    ((stored,),) = table.query("SELECT state FROM explorers")
    assert ('"her"' in stored, "ihr" in stored, '"a Hexn"' in stored) == (True, False, True)
