"""A duel is kept in no language, and told in the reader's."""

import re

import pytest

from game.dice import SeededDice
from game.duels import challenging, roster
from game.duels.contest import Duellist
from game.duels.entrants import forget_player
from game.duels.modes import Mode
from game.duels.telling import story_of
from game.exploring.snapshots import bout_as_stored, bout_as_told
from game.fights import armoury
from game.fights.combat import Creature, Weapon, fight
from game.fights.naming import attack_sentence
from game.fights.story import tell_bout
from game.language.speech import speaking
from game.world.loading import load_world
from game.world.translating import in_language, with_translations
from game.world.translations import translations_beside
from tests.support import news
from tests.support.duelling import accepted
from tests.support.languages import catalogue, only_languages
from tests.support.worlds import YARD_PATH

GERMAN = {
    "{name} the {kind:bare}": "{name} ({kind})",
    "{attacker} {verb} {target} with their {weapon:bare}": (
        "{attacker} {verb} {target:acc} mit {weapon:dat}"
    ),
    "{attacker} {verb} {target} with his {weapon:bare}": (
        "{attacker} {verb} {target:acc} mit {weapon:m=seinem|f=seiner|else=der Waffe} {weapon:bare}"
    ),
    "{loser} dies. {winner} is victorious!": "{loser} fällt. {winner} siegt!",
    "{winner} unhorses {loser}!": "{winner} wirft {loser} ab!",
    "{name} gallops.": "{name} galoppiert.",
    "Somebody": "Jemand",
    "nimble": "flink",
    "Critic of Poets": "Dichterschreck",
    ("a name that cannot be bent", "{name}"): "„{name}“",
    ("creature", "nondescript creature"): "Allerweltswesen",
    ("creature", "knight"): "Ritter",
    ("weapon", "bare hands"): "Fäuste | gender=pl | dat=bloßen Fäusten",
    ("attack", "strikes"): "trifft",
    ("attack", "misses"): "verfehlt",
    ("pace", "walk"): "Schritt",
    ("pace", "gallop"): "Galopp",
    ("lance", "barge pole"): "Stocherstange",
    ("knight.name", "William Marshal"): "Wilhelm Marschall",
    ("knight.weapon", "old sword"): "eine Klinge | gender=f | bare=Klinge",
    ("knight.verb", "schools"): "belehrt",
    ("knight.verb", "takes the measure of"): "mustert",
}
GERMAN_YARD = {
    ("treasures.broom.name", "a broom"): "ein Besen | gender=m | dat=einem Besen | short=Besen",
    ("treasures.broom.weapon.hit_verb", "pokes"): "pikst",
    ("treasures.broom.weapon.miss_verb", "sweeps past"): "umfegt",
    ("monsters.rat.name", "Rat"): "Ratz | gender=m",
    ("monsters.rat.type", "janitor"): "Hausmeister",
    ("monsters.rat.title", "Rat the janitor"): "Ratz, der Hausmeister | acc=Ratz, den Hausmeister",
}
ANY_GERMAN = re.compile(
    "Besen|pikst|umfegt|Allerwelts|Fäuste|trifft|verfehlt|Schritt|Galopp|Stocher|flink|Wilhelm"
    "|Ritter|Klinge|belehrt|mustert|Dichter|Jemand|Ratz|Hausmeister"
)
RAT = '\n[monsters.rat]\nname = "Rat"\ntype = "janitor"\ndescription = "Busy."\nroom = "loft"\n'


@pytest.fixture(autouse=True)
def world(tmp_path):
    (path := tmp_path / "yard.toml").write_text(YARD_PATH.read_text("utf-8") + RAT, "utf-8")
    (tmp_path / "yard.de.po").write_text(catalogue("de", GERMAN_YARD), "utf-8")
    with only_languages(tmp_path / "languages", {"de": GERMAN}):
        yield with_translations(load_world(path), translations_beside(path))


async def set_server_to(table, code):
    await news.admin(table).types("settings", language=code)


def german_in_the_database(table):
    tables = table.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    return ANY_GERMAN.findall(str([table.query(f"SELECT * FROM {name}") for (name,) in tables]))


async def log_for(player, message):
    (press,) = (b["custom_id"] for b in message.buttons if b["custom_id"].startswith("grue:log:"))
    return (await player.presses(message, press)).text


async def test_a_combat_begun_in_german_ends_in_english_and_replays_in_either(table, alice, bob):
    await bob.types("look")
    await alice.types("swap", drop="1", grab="broom")
    alice.sets_discord_to("de")
    await set_server_to(table, "de")
    message = await alice.types("duel", opponent=bob)
    assert "Alice · ein Besen (+1 damage)\n🔴 Bob · Fäuste" in message.text
    await set_server_to(table, "en")
    await table.restart()
    await bob.taps(message, "Accept")
    assert "Alice · broom (+1 damage)" in message.text
    await table.wait(30)
    assert "is victorious!" in message.text
    english, german = await log_for(bob, message), await log_for(alice, message)
    assert re.search("(pokes|sweeps past) Bob the nondescript creature with their broom", english)
    assert re.search(r"(pikst|umfegt) Bob \(Allerweltswesen\) mit einem Besen", german)
    assert re.search(r"(trifft|verfehlt) Alice \(Allerweltswesen\) mit bloßen Fäusten", german)
    assert german_in_the_database(table) == []


async def test_a_tilt_begun_in_english_ends_in_german(table, alice, bob):
    await set_server_to(table, "en")
    message = await accepted(alice, bob, "tilt")
    await alice.taps(message, "Gallop")
    await bob.taps(message, "Walk")
    await table.wait(2)
    await set_server_to(table, "de")
    alice.sets_discord_to("de")
    await bob.taps(message, "Schritt")
    (plan,) = (await alice.taps(message, "Plan")).followups
    for label in ("Galopp", "Galopp", "Seal"):
        await alice.taps(plan, label)
    assert "Galopp, Galopp, Galopp, Schritt" in plan.text
    await table.wait(2)
    await bob.taps(message, "Schritt")
    await table.wait(5)
    assert "Alice galoppiert." in message.text
    assert "Alice wirft Bob ab!" in message.text
    assert "Alice unhorses Bob!" in await log_for(bob, message)
    assert table.query("SELECT count(*) FROM recent_plans") == [(1,)]
    assert german_in_the_database(table) == []


async def test_a_weapon_a_build_and_a_title_are_each_readers_own(table, alice, bob):
    async def wear_a_title():
        async with table.app.store.transaction() as transaction:
            await transaction.write("INSERT INTO titles VALUES (?, 201, 0, 1)", alice.id)

    await table.as_the_bot(wear_a_title())
    alice.sets_discord_to("de")
    message = await accepted(alice, bob, "grand-joust")
    assert "Alice, Dichterschreck" in message.text
    await alice.picks(message, "Stocherstange")
    assert "flink" in (await alice.picks(message, "flink", nth=1)).followups[0].text
    await bob.picks(message, "Stocherstange")
    await bob.picks(message, "flink", nth=1)
    await table.wait(30)
    english = await log_for(bob, message)
    assert "Alice, Critic of Poets" in english
    assert "Alice · barge pole\nnimble" in english
    assert german_in_the_database(table) == []


@pytest.mark.parametrize("typed", ["wilhelm", "william"])
async def test_a_knight_goes_by_either_name_and_bends_his_weapon(table, alice, typed):
    alice.sets_discord_to("de")
    message = await alice.types("practice", knight=typed)
    await table.wait(30)
    assert re.search(
        r"Wilhelm Marschall \(Ritter\) (belehrt|mustert) Alice \(\w+\) mit seiner Klinge",
        await log_for(alice, message),
    )
    alice.sets_discord_to("en-GB")
    assert "William Marshal the knight" in await log_for(alice, message)
    assert german_in_the_database(table) == []


def test_what_a_player_wrote_stays_though_a_catalogue_has_it(world):
    weapon = Weapon("old sword", 0, "pokes", "pokes")
    writer = Duellist(1, "Somebody", Creature("William Marshal", "knight", "his", weapon=weapon))
    duel = challenging.challenge(Mode.COMBAT, writer, Duellist(2, "Bo", Creature("Bo")), (), 0)
    duel = forget_player(challenging.accept(duel, duel.opponent, 0, SeededDice(0)), 2, 0)
    with speaking("de"):
        told = {line.text for line in story_of(duel, world).rounds[0].lines}
        assert duel.names == ("Somebody", "Jemand")
    assert (
        "William Marshal (knight) pokes Jemand (Allerweltswesen) mit der Waffe „old sword“" in told
    )


def test_a_fight_with_a_monster_is_stored_as_the_world_is_written(world):
    def bout(world, broom):
        you = Creature(
            "Al", pronoun="their", weapon=world.treasures["broom"].weapon.as_weapon(broom)
        )
        return fight((you, world.monsters["rat"].creature), SeededDice(0))

    english = bout(world, "broom")
    with speaking("de"):
        german = bout(in_language(world), in_language(world).treasures["broom"].name)
        assert bout_as_stored(german, world) == english != german
        told = bout_as_told(english, world)
        assert tell_bout(told) == tell_bout(german)
        assert attack_sentence(*told.creatures, hit=True) == (
            "Al (Allerweltswesen) pikst Ratz, den Hausmeister mit einem Besen"
        )


def test_the_templates_hold_every_word_of_the_knights_and_the_armoury(tmp_path):
    marked = {(t.context, t.source): f"<{t.source}>" for t in (*roster.texts(), *armoury.texts())}
    with only_languages(tmp_path / "marked", {"de": marked}), speaking("de"):
        words = [lance.label for lance in armoury.load_armoury()]
        for knight in roster.roster():
            weapon = roster.knight_as_told(knight.duellist.creature).weapon
            words += [knight.label, knight.told_fame, knight.told_hint]
            words += [weapon.name, weapon.hit_verb, weapon.miss_verb]
    assert sorted(words) == sorted(marked.values())
