"""Whatever is written can be read again, and a row with no checksum is read with suspicion."""

import zlib

import pytest
from msgspec.structs import replace

from bot.features.daily.store.runs import RUNS
from bot.features.duels.store.duels import DUELS
from bot.features.reminders.store import REMINDERS
from bot.store.explorers import EXPLORERS
from game.exploring.explorer import Character, Explorer
from game.language.nouns import Noun
from game.language.retelling import retelling
from game.world.objections import Objection


@pytest.mark.parametrize(
    "text", [Noun("Hut", {"gender": "m"}), retelling("hat", "Hut"), Objection(lambda: "Hut")]
)
def test_any_kind_of_text_is_stored_as_it_reads(text):
    def save(name):
        return Explorer(character=Character(name), visited={name: 1}, seen=frozenset({name}))

    assert EXPLORERS.encode(save(text)) == EXPLORERS.encode(save("Hut"))


@pytest.mark.parametrize("turn", [True, 1.5, None])
def test_what_could_not_be_read_is_never_written(turn):
    with pytest.raises(ValueError, match=r"\$\.turn"):
        EXPLORERS.encode(Explorer(turn))


def test_nor_is_a_time_that_json_cannot_hold():
    reminder = REMINDERS.parse('{"zone":"UTC","hour":9,"due":0}')
    with pytest.raises(ValueError, match=r"\$\.due"):
        REMINDERS.encode(replace(reminder, due=float("inf")))


def test_numbers_are_read_whatever_their_form_or_size():
    save = EXPLORERS.parse(
        f'{{"turn":3.0,"edition":{2**70},"bestiary":{{"a":{{"knows_trick":1}}}}}}'
    )
    assert repr((save.turn, save.edition, save.lore_of("a").knows_trick)) == repr((3, 2**70, True))


@pytest.mark.parametrize(
    ("states", "sound", "key"),
    [
        (EXPLORERS, b'{"turn":1,"dread":0}', b"dread"),
        (EXPLORERS, b'{"elsewhere":[{"bestiary":{"troll":{"tries":0}}}]}', b"tries"),
        (RUNS, b'{"number":1,"moves":[{"direction":"west"}],"gave_up":false}', b"gave_up"),
    ],
)
def test_a_misspelt_key_is_damage_unless_a_checksum_vouches_for_it(states, sound, key):
    misspelt, value = sound.replace(key, key[:-1]), states.require(1, sound, None)
    assert states.decode(1, misspelt, None) is None
    assert states.decode(1, misspelt, zlib.crc32(misspelt)) == value


@pytest.mark.parametrize(
    "move", [b'{"direction":"west","slot":1}', b'{"slot":1}', b'{"direction":"up"}', b"[]"]
)
def test_a_move_of_neither_kind_is_damage(move):
    assert RUNS.decode(1, b'{"number":1,"moves":[%s]}' % move, None) is None


@pytest.mark.parametrize(
    "state",
    [b'{"x":' + b"[" * 100_000, b'{"x":"\xff"}', b'{"seen":["\\ud800"]}', b""],
    ids=["deep", "not UTF-8", "half a character", "empty"],
)
def test_so_is_what_is_hardly_json(state):
    assert EXPLORERS.decode(1, state, None) is None


def test_field_names_reach_into_every_kind_of_fight():
    assert DUELS.field_names >= {"challenger", "kind", "opener", "hits_taken", "striker"}
    assert DUELS.field_names.isdisjoint({"_", "tilt", "properties"})
