"""The tallest cards of a duel, for `pytest --heights` to measure."""

import pytest

from game.duels.modes import CHOOSABLE
from tests.support.duelling import pick_once

NAMES = ("Bartholomew Featherstonehaugh II", "Wilhelmina Montgomery-Warrington")


@pytest.mark.parametrize("mode", CHOOSABLE)
async def test_a_duel_between_long_names_has_its_rules_and_its_log(table, mode):
    first, second = players = [table.seat(name) for name in NAMES]
    for player, name in zip(players, reversed(NAMES), strict=True):
        await player.types("character", name=f"Old {name[:20]}", type="wandering tax inspector")
        await player.types("swap", drop="1", grab="broom")
    is_tilt = mode.rules.takes_plans
    message = await first.types("duel", opponent=second, mode=mode.value)
    assert mode.rules.explanation[0] in (await second.taps(message, "Rules")).text
    await second.taps(await second.types("duels"), "Answer")
    await second.taps(message, "Accept")
    while "Rematch" not in message.labels:
        for player in players:
            await (player.taps(message, "Trot") if is_tilt else pick_once(player, message))
        await table.wait(30)

    log = await first.taps(message, "Full log")
    assert "stamina" in log.text or "armor class" in log.text
    if is_tilt:
        assert "Luck" in (await first.taps(message, "Analysis")).text
