from unittest import mock

import pytest

from bot.core.content import proven_world
from bot.errors import BadSetup
from game.checking import proof
from tests.support.building import ROOM, publish
from tests.support.table import open_table
from tests.support.worlds import YARD_PATH


async def test_a_world_is_proved_again_only_when_it_or_the_record_has_changed(tmp_path):
    file = tmp_path / "yard.toml"
    file.write_text(YARD_PATH.read_text("utf-8"), "utf-8")
    async with open_table(tmp_path, world_path=file, pictures=False) as table:
        table.configure(keeper_ids=frozenset({table.carol.id}))
        await publish(table.alice, table.carol, "Room", ROOM)
        rooms = set(table.app.world.rooms)
        with mock.patch.object(proof, "play_through", wraps=proof.play_through) as playing:
            await table.restart()
            assert (playing.call_count, set(table.app.world.rooms)) == (0, rooms)
            (tmp_path / "grue.db-proofs").write_bytes(b"\xff")
            await table.restart()
            assert (playing.call_count, set(table.app.world.rooms)) == (2, rooms)
        with file.open("a", encoding="utf-8") as edited:
            edited.write('\n[rooms.moon]\nname = "Moon"\ndescription = "Far."\n')
        with pytest.raises(BadSetup, match="moon"):
            proven_world(table.settings)
