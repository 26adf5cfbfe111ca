import json
import re

import pytest

from game.duels.modes import CHOOSABLE
from game.fights.armoury import load_armoury
from game.fights.joust import Knight
from game.fights.odds import joust_odds
from tests.support.duelling import DAY, accepted, pick_once

MODES = [mode.value for mode in CHOOSABLE]
ENDING = re.compile("🏆|🤝|💀|🏳️")


async def play_out(table, message, *players, between=None):
    for _ in range(40):
        if ENDING.search(message.text):
            return
        for player in players:
            await pick_once(player, message)
            if between:
                await between()
        await table.wait(16 if len(players) == 2 or message.private else DAY)
    raise AssertionError(f"The duel never ended:\n{message.text}")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("speakers", [2, 1], ids=["both pick", "one is silent"])
async def test_every_mode_reaches_its_end(table, alice, bob, mode, speakers):
    message = await accepted(alice, bob, mode)
    await play_out(table, message, *(alice, bob)[:speakers])
    assert table.query("SELECT sum(wins + losses + draws) FROM ratings") == [(2,)]
    assert table.query("SELECT * FROM live_messages") == []
    assert len(table.public_messages()) == 1


@pytest.mark.full
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("speakers", [2, 1], ids=["both pick", "one is silent"])
async def test_every_mode_survives_a_restart_at_each_stage(table, alice, bob, mode, speakers):
    message = await alice.types("duel", opponent=bob, mode=mode)
    await table.restart()
    await bob.taps(message, "Accept")
    await table.restart()
    await play_out(table, message, *(alice, bob)[:speakers], between=table.restart)
    assert table.query("SELECT sum(wins + losses + draws) FROM ratings") == [(2,)]


@pytest.mark.parametrize(
    ("mode", "secrets"),
    [("tilt", ["Walk", "Gallop"]), ("grand-joust", ["nimble", "ironclad"])],
)
async def test_nothing_public_depends_on_a_secret_pick(table, alice, bob, mode, secrets):
    seen = []
    for secret in secrets:
        table.app.new_seed = lambda: 1
        message = await accepted(alice, bob, mode)
        if mode == "tilt":
            picked = await alice.taps(message, secret)
        else:
            await alice.picks(message, table.app.armoury[len(seen)].name)
            picked = await alice.picks(message, secret, nth=1)
        assert picked.followups[0].private
        assert secret.lower() in picked.followups[0].text
        assert "Alice is ready" in message.text
        seen.append(re.sub(r"\d{9,}", "", json.dumps(message.frozen())))
    assert seen[0] == seen[1]


async def test_a_second_tap_does_not_count_for_the_next_pass(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    before = message.frozen()
    await alice.taps(message, "Trot")
    assert "already settled on a trot" in (await alice.taps(message, "Walk")).text
    await bob.taps(message, "Walk")
    await table.wait(2)
    (told,) = (await bob.taps_outdated(message, before, "Gallop")).followups
    assert told.private
    assert "came too late" in told.text
    assert "Bob is choosing" in message.text


async def test_a_combat_shows_its_odds_first_and_uses_the_gear_it_showed(table, alice, bob):
    await bob.types("look")
    await alice.types("swap", drop="1", grab="broom")
    message = await alice.types("duel", opponent=bob)
    assert "🎲 Alice 61% · Bob 39%" in message.text
    await alice.types("swap", drop="broom", grab="lint")
    await bob.types("swap", drop="1", grab="bucket")
    await bob.taps(message, "Accept")
    assert "Alice · broom (+1 damage)" in message.text
    assert "armor class 6" not in message.text


async def test_even_keeps_a_weapons_words_and_drops_its_figures(table, alice, bob):
    await alice.types("swap", drop="1", grab="broom")
    await alice.types("swap", drop="2", grab="bucket")
    message = await accepted(alice, bob, "combat", even=True)
    assert "Alice · broom\n50 hit points, strength 15, skill 15, armor class 5" in message.text
    await table.wait(30)
    assert "Alice 50% · Bob 50%" in message.text
    assert re.search("(pokes|sweeps past) Bob", message.text)
    assert "Bob 50% · Alice 50%" in (await bob.taps(message, "Rematch")).text


async def test_an_upset_is_called_out_and_a_favourites_win_is_not(table, alice, bob):
    await alice.types("swap", drop="1", grab="broom")
    await alice.types("swap", drop="2", grab="bucket")
    called = {}
    while len(called) < 2:
        message = await accepted(alice, bob, "combat")
        assert "upset" not in message.text
        await table.wait(30)
        called[re.search(r"(\w+) is victorious", message.text)[1]] = "An upset!" in message.text
    assert called == {"Alice": False, "Bob": True}


async def test_a_suggested_armoury_is_what_a_joust_offers_with_its_odds(
    table, alice, bob, grue, tmp_path
):
    (tmp_path / "mine.csv").write_text(
        "weapon,hit_chance,stamina_cost\nmop,5,9\noar,10,10\nlog,50,11\n"
    )
    assert grue("balance", "mine.csv", "--suggest", "--output", "tuned.csv").status == 0
    mop, _, log = load_armoury(tmp_path / "tuned.csv")
    await table.restart(armoury_path=tmp_path / "tuned.csv")
    message = await alice.types("joust", opponent=bob)
    await bob.taps(message, "Accept")
    assert message.options == ["mop", "oar", "log"]
    assert "🎲" not in message.text
    await alice.picks(message, "mop")
    await bob.picks(message, "log")
    odds = joust_odds((Knight("", 100, mop), Knight("", 100, log)))
    assert f"🎲 Alice {odds.first:.0%} · Bob {odds.second:.0%}" in message.text


async def test_anybody_may_accept_an_open_challenge_once(table, alice, bob, carol):
    await carol.types("swap", drop="1", grab="broom")
    message = await alice.types("duel")
    assert (message.private, message.pinged, message.labels) == (
        False,
        set(),
        ["Accept", "Withdraw", "Rules"],
    )
    assert "Only somebody else" in (await alice.taps(message, "Accept")).text
    assert "This duel is Alice's" in (await bob.taps(message, "Withdraw")).text
    _, late = await table.at_once(carol.taps(message, "Accept"), bob.taps(message, "Accept"))
    assert "between Alice and Carol" in late.text
    assert "Carol · broom (+1 damage)" in message.text
    assert "Alice 39% · Carol 61%" in message.text


@pytest.mark.parametrize("mode", MODES)
async def test_practice_is_private_unrated_and_needs_nobody_else(table, alice, mode):
    message = await alice.types("practice", knight="marshal", mode=mode)
    assert message.private
    await table.restart()
    await play_out(table, message, alice)
    assert "William Marshal" in message.text
    again = await alice.taps(message, "Rematch")
    assert again.private
    assert "William Marshal" in again.text
    assert table.query("SELECT * FROM ratings") == table.public_messages() == []


async def test_a_practice_knight_is_chosen_by_tapping(alice):
    panel = await alice.types("practice")
    await alice.picks(panel, "Boucicaut", nth=1)
    await alice.picks(panel, "Grand joust")
    for _ in range(2):
        message = await alice.taps(panel, "Fight!")
        assert "Grand joust practice" in message.text
        assert "Boucicaut is ready" in message.text


@pytest.mark.parametrize("mode", ["joust", "tilt"])
async def test_a_practice_has_no_clock_and_is_taken_up_where_it_was_left(table, alice, mode):
    first = await alice.types("practice", knight="1", mode=mode)
    if mode == "tilt":
        await alice.taps(first, "Canter")
    await table.wait(30 * DAY)
    assert table.query("SELECT * FROM live_messages") == []
    again = await alice.types("practice", knight="1", mode=mode)
    assert (again.private, again.text) == (True, first.text)
    assert "<t:" not in again.text
    await play_out(table, again, alice)
    assert table.query("SELECT stage FROM duels") == [("fought",)]


async def test_a_practice_with_two_cards_plays_on_the_one_that_was_pressed(table, alice):
    cards = [await alice.types("practice", knight="1", mode="tilt") for _ in range(2)]
    await alice.taps(cards[0], "Trot")
    await table.wait(2)
    assert "Turn 1 · Trot meets gallop." in cards[0].text
    await alice.taps(cards[1], "Trot")
    await alice.taps(cards[1], "Canter")
    await table.wait(2)
    assert "Turn 2 · Canter meets walk." in cards[1].text


async def test_a_defeat_in_practice_gets_no_trophy(table, alice):
    await table.restart(round_seconds=0)
    icons = {}
    while len(icons) < 2:
        message = await alice.types("practice", knight="1", even=True)
        (icon,) = ENDING.findall(message.text)
        icons["Alice is victorious" in message.text] = icon
    assert icons == {True: "🏆", False: "💀"}


async def test_the_picks_are_explained_in_words(alice):
    grand = await alice.types("practice", knight="1", mode="grand-joust")
    assert "A weapon that hits more often tires you sooner." in grand.text
    assert not re.search(r"\d", grand.text)
    rules = await alice.taps(grand, "Rules")
    assert "load drains it" in rules.text
    assert "load +5, drains 6–11" in rules.text
