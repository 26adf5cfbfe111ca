"""What players had under way in each release can be seen, and played to its end, in this one.

The tournaments' own tests finish format 2's league and knock-out.
"""

from datetime import UTC

import pytest

from game.daily.calendar import number_at
from tests.support import FIXTURES, hunting
from tests.support.daily import perfect_taps, tap_all
from tests.support.duelling import DAY, pick_once, play_out, stages
from tests.support.releases import upgraded

pytestmark = pytest.mark.full

COMMANDS = "today look inventory map journal profile duels leaderboard create daily hunt tournament"


@pytest.fixture
async def table(tmp_path, version):
    options = {"world_path": FIXTURES / "crypt.toml", "ids_of_format": version}
    async with upgraded(tmp_path, f"format-{version}.db", round_seconds=0, **options) as table:
        yield table
        assert table.unanswered() == table.query("SELECT kind FROM jobs WHERE failures") == []


@pytest.mark.parametrize(("version", "duels"), [(1, 4), (2, 5)])
async def test_everything_can_be_seen(table, alice, bob, carol, duels):
    for player in (alice, bob, carol):
        for command in COMMANDS.split():
            assert "✋" not in (await player.types(command)).text
        assert (await player.exports())["explorer"]
    assert "Maud" in (await bob.types("profile", player=alice)).text
    assert "Broom cupboard" in (await bob.types("look")).text
    assert "a wet haddock" in str((await bob.types("create")).options)
    fought = (await bob.types("replay")).options
    assert len(set(fought)) == duels
    for duel in fought:
        await bob.picks(replay := await bob.types("replay"), duel)
        assert "Bob" in (await bob.taps(replay, "Full log")).text


@pytest.mark.parametrize("version", [1])
async def test_a_duel_that_awaited_its_picks(table, alice, carol):
    alices = await alice.taps(await alice.types("duels"), "Answer Carol")
    carols = await carol.taps(await carol.types("duels"), "Answer Alice")
    for _ in range(40):
        await pick_once(alice, alices)
        await pick_once(carol, carols)
    assert "is victorious!" in alices.text
    assert set(stages(table)) == {"fought"}


@pytest.mark.parametrize("version", [2])
async def test_a_challenge_with_a_sealed_pick(table, bob):
    seat = await bob.taps(await bob.types("duels"), "Answer Alice")
    assert "Alice has already picked" in seat.text
    await bob.taps(seat, "Accept")
    await play_out(seat, bob)
    assert set(stages(table)) == {"fought"}


@pytest.mark.parametrize("version", [2])
async def test_yesterdays_puzzle(table, bob):
    number, panel = number_at(table.now(), UTC) - 1, await bob.types("daily", show="archive")
    await bob.picks(panel, f"#{number}")
    assert "Moves 5" in panel.text
    await tap_all(bob, panel, perfect_taps(number)[5:])
    assert f"⭐ #{number}" in (await bob.types("daily", show="archive")).text


@pytest.mark.parametrize("version", [2])
async def test_a_sortie_and_its_hunt(table, bob):
    before = hunting.hunt_at(table).damage
    await hunting.fight(bob, await bob.types("hunt"))
    hunt = hunting.hunt_at(table)
    assert (hunt.damage > before, hunt.hunters[1].is_out) == (True, False)
    await table.wait(3 * DAY)
    assert hunting.hunt_at(table).ending
    assert "Mr Pym" in (await bob.types("today")).text


@pytest.mark.parametrize("version", [2])
async def test_a_fight_with_a_monster(table, alice):
    panel = await alice.taps(await alice.types("look"), "Fight Grum")
    assert "The fight is as you left it" in panel.text
    await alice.taps(panel, "Fight it out")
    assert "Grum is victorious!" in panel.text
