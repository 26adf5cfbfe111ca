import pytest

from tests.support.databases import sql
from tests.support.worlds import crypt


@pytest.mark.parametrize("world", [crypt()])
async def test_a_second_tap_revives_a_playback_whose_first_reply_was_lost(table, alice):
    panel = await alice.types("look")
    for label in ("Grab candle", "Grab cudgel", "dark steps", "crack", "Fight Nib"):
        await alice.taps(panel, label)
    table.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=2)
    lost = (await alice.taps(panel, "Fight it out")).result._interaction
    table.env.inject_error("PATCH", f"*/{lost.token}/*", status=404, code=10015, times=None)
    await table.wait(1)
    await alice.taps(panel, "Fight it out")
    assert "Show result" in panel.labels
    await table.wait(30)
    assert "is victorious!" in panel.text
    del table.env.backend.interactions[lost.id], table.env.backend.interaction_tokens[lost.token]


async def test_a_message_of_no_known_kind_is_dropped_with_its_token(table, alice, bob):
    await alice.types("duel", opponent=bob)
    sql(table.settings.database_path, "UPDATE live_messages SET kind = 'duem'")
    await table.wait(1000)
    assert table.query("SELECT * FROM live_messages") == []
