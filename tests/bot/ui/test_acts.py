from bot.ui.acts import Act
from tests.support import FIXTURES


async def test_every_act_that_an_old_message_can_name_still_has_a_handler(table):
    """Add new acts to the fixture. Never take one out."""
    promised = (FIXTURES / "acts.txt").read_text("utf-8").split()
    assert sorted(promised) == sorted(Act) == sorted(table.bot.routes)
