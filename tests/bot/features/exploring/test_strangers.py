"""What can be learnt of somebody who is not there."""

from datetime import UTC

from game.daily.calendar import number_at
from tests.support.daily import solve
from tests.support.places import in_a_dm
from tests.support.table import Player


async def test_a_profile_from_elsewhere_is_that_of_somebody_who_has_never_played(table, alice, bob):
    async def profiles():
        home, table.channel = table.channel, elsewhere.create_text_channel("hall")
        abroad = await bob_abroad.types("profile", player=alice_abroad)
        table.channel = home
        with in_a_dm():
            return abroad.text, (await bob.types("profile", player=alice)).text

    elsewhere = table.env.create_guild("Elsewhere")
    alice_abroad, bob_abroad = (
        Player(table, elsewhere.add_member(p.actor.user)) for p in (alice, bob)
    )
    await bob.types("look")
    before = await profiles()
    await alice.types("character", name="Maud")
    await solve(alice, number_at(table.now(), UTC))
    assert await profiles() == before
    assert "Maud" in (await bob.types("profile", player=alice)).text
    with in_a_dm():
        assert "Maud" in (await alice.types("profile")).text


async def test_a_room_whose_finder_has_deleted_their_data_is_credited_to_nobody(alice, bob):
    assert "First found by you" in (await alice.types("go", exit="shed")).text
    await alice.deletes()
    for player in (bob, alice):
        assert "First found" not in (await player.types("go", exit="shed")).text
