"""Sends the cards that list the shipped languages, for `pytest --heights` to measure."""

from bot.core.languages import own_name
from game.language.catalogues import shipped
from tests.support import news


async def test_a_player_and_an_admin_are_offered_every_language(table, alice):
    for player, command in (alice, "profile"), (news.admin(table), "settings"):
        card = await player.taps(await player.types(command), "Language")
        assert set(map(own_name, shipped())) <= set(card.options)
