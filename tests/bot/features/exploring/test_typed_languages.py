"""Options are read in each player's own language, at the same moment."""

import pytest

from game.world.loading import load_world
from tests.support.languages import only_languages
from tests.support.vocabularies import LANGUAGES, translated_fair


@pytest.fixture
def world(tmp_path):
    with only_languages(tmp_path / "languages", LANGUAGES):
        yield load_world(translated_fair(tmp_path))


async def test_each_player_types_in_their_own_language(table, alice, bob, carol):
    alice.sets_discord_to("de")
    bob.sets_discord_to("pt-BR")

    async def at_once(command, option, *typed):
        players = zip((alice, bob, carol), typed, strict=True)
        await table.at_once(*(player.types(command, **{option: text}) for player, text in players))
        return [await player.scene() for player in (alice, bob, carol)]

    scenes = await at_once("swap", "grab", "den suessen Weck", "o pão", "den Weck")
    assert ["bun" in scene.carried for scene in scenes] == [True, True, False]
    scenes = await at_once("go", "exit", "zum Stollen", "para a galeria", "to the tunnel")
    assert [scene.room_id for scene in scenes] == ["tunnel"] * 3
    scenes = await at_once("go", "exit", "zurück", "back", "zurück")
    assert [scene.room_id for scene in scenes] == ["green", "green", "tunnel"]


async def test_suggestions_are_in_the_players_language(alice):
    alice.sets_discord_to("de")
    (choice,) = await alice.suggestions("swap", "grab", "gloe")
    assert choice["name"] == "[2] ein Messingglöckchen (2,0 Pfund)"
    await alice.types("swap", grab=choice["value"])
    assert "bell" in (await alice.scene()).carried
