import json
import re
from dataclasses import replace

import pytest

from bot.arena.replays import Pacing
from bot.features.duels.store.duels import find
from game.dice import SeededDice
from game.fights.combat import Creature, fight, fight_after_coin_toss


async def start_combat(alice, bob):
    message = await alice.types("duel", opponent=bob)
    await bob.taps(message, "Accept")
    return message


async def stored(table):
    ((duel_id,),) = table.query("SELECT id FROM duels")
    async with table.app.store.transaction() as transaction:
        return await find(transaction, duel_id)


def latest_round(message):
    return max(map(int, re.findall(r"Round (\d+)", message.text)), default=0)


async def test_a_whole_combat_duel(table, alice, bob):
    await alice.types("swap", drop="1", grab="broom")
    await bob.types("swap", drop="1", grab="bucket")
    message = await start_combat(alice, bob)
    assert (
        "Alice · broom (+1 damage)\n50 hit points, strength 15, skill 15, armor class 5"
        in message.text
    )
    assert "Bob · bare hands\n50 hit points, strength 15, skill 15, armor class 6" in message.text
    record = await stored(table)
    combat = record.duel.fight
    assert combat == fight_after_coin_toss(combat.creatures, SeededDice(record.seed))

    hit_points = [50, 50]
    for number, attacks in enumerate(combat.rounds, 1):
        assert "victorious" not in message.text
        await table.wait(1.5)
        assert latest_round(message) == number
        newest = message.text.split(f"Round {number}\n")[1]
        in_full = r"Alice the nondescript creature (pokes|sweeps past) Bob .* with their broom"
        assert bool(re.search(in_full, newest)) == (number == 1)
        for attack in attacks:
            hit_points[1 - attack.side] -= attack.damage or 0
        assert re.findall(r"(\d+)/50 hit points", message.text) == [
            str(max(0, h)) for h in hit_points
        ]

    winner, loser = ("Alice", "Bob") if combat.winner == 0 else ("Bob", "Alice")
    assert f"{loser} dies. {winner} is victorious!" in message.text
    assert re.search(r"Alice (pokes|sweeps past) Bob\n", message.text)
    assert len(re.findall(in_full, (await bob.taps(message, "Full log")).text)) >= 1
    assert "⬛" * 10 in message.text
    assert message.labels == ["Rematch", "Try the tilt", "Full log"]
    assert len(table.public_messages()) == 1
    assert table.query("SELECT winner_id FROM duels") == [((alice, bob)[combat.winner].id,)]
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize(("command", "options"), [("joust", {}), ("duel", {"mode": "joust"})])
async def test_a_whole_joust(table, alice, bob, command, options):
    reed, *_, mast = table.app.armoury
    message = await alice.types(command, opponent=bob, **options)
    await bob.taps(message, "Accept")
    rules = await bob.taps(message, "Rules")
    assert rules.private
    assert f"{reed.name}: {reed.hit_chance}% to hit, cost {reed.stamina_cost}" in rules.text
    (secret,) = (await alice.picks(message, mast.name)).followups
    assert secret.private
    assert f"You take the {mast.name}" in secret.text
    assert "Alice is ready ✅\n🔴 Bob is choosing…" in message.text
    await bob.picks(message, reed.name)
    assert f"Alice · {mast.name}\n100 stamina, {mast.hit_chance}% to hit" in message.text
    await table.wait(1.5)
    assert f"{100 - mast.stamina_cost}/100 stamina" in message.text
    await table.wait(30)
    assert re.search("unhorsed|collapses", message.text)
    assert re.search("wins the joust!|It is a draw", message.text)


async def test_the_public_message_is_the_same_whichever_weapon_was_picked(table, alice, bob):
    cards = []
    for weapon in table.app.armoury[:2]:
        table.channel = table.guild.create_text_channel("lists")
        message = await alice.types("joust", opponent=bob)
        await bob.taps(message, "Accept")
        await alice.picks(message, weapon.name)
        cards.append(re.sub(r"\d{9,}", "", json.dumps(message.frozen())))
    assert cards[0] == cards[1]


async def test_an_onlooker_cannot_pick(alice, bob, carol):
    message = await alice.types("joust", opponent=bob)
    await bob.taps(message, "Accept")
    assert "between Alice and Bob" in (await carol.picks(message, "")).text


async def test_the_result_can_be_seen_privately_while_others_watch(table, alice, bob, carol):
    message = await start_combat(alice, bob)
    result = await carol.taps(message, "Show result")
    assert result.private
    assert "is victorious!" in result.text
    assert "victorious" not in message.text


async def test_a_rematch_is_a_new_challenge_that_must_be_accepted(table, alice, bob, carol):
    message = await start_combat(alice, bob)
    await table.wait(30)
    assert "between Alice and Bob" in (await carol.taps(message, "Rematch")).text
    rematch = await bob.taps(message, "Rematch")
    assert rematch.pinged == {alice.id}
    assert "Bob got there first" in (await alice.taps(message, "Rematch")).text
    await alice.taps(rematch, "Accept")
    await table.wait(30)
    assert "is victorious!" in rematch.text
    assert table.query("SELECT stage FROM duels") == [("fought",), ("fought",)]


async def test_200_rounds_play_in_under_30_seconds_and_the_log_has_them_all(table, alice, bob):
    message = await start_combat(alice, bob)
    record = await stored(table)
    giants = (Creature("*" * 32, hit_points=9000), Creature("_" * 32, hit_points=9000))
    async with table.app.store.transaction() as transaction:
        marathon = replace(record.duel, fight=fight(giants, SeededDice(0)))
        await (await find(transaction, record.id)).rewrite(marathon, 0)
    await table.restart()
    await table.wait(29.9)
    assert "After 200 rounds both still stand" in message.text
    assert latest_round(message) == 200
    assert len(table.edits()) <= 20

    log = await bob.taps(message, "Full log")
    assert log.private
    rounds = re.findall(r"Round (\d+)", log.text)
    while "It is a draw" not in log.text:
        await bob.taps(log, "Next")
        rounds += re.findall(r"Round (\d+)", log.text)
    assert list(map(int, rounds)) == list(range(1, 201))


@pytest.mark.parametrize("round_seconds", [0, 0.1, 1.5, 7, 20])
@pytest.mark.parametrize("rounds", [0, 1, 9, 200])
def test_any_pace_shows_every_round_within_30_seconds(rounds, round_seconds):
    pacing, now, shown = Pacing(rounds, 100, round_seconds), 100, []
    while (wake := pacing.next_change(now)) is not None:
        shown.append(pacing.rounds_shown(now))
        now = wake
    shown.append(pacing.rounds_shown(now))
    assert now < 130
    assert shown == sorted(set(shown))
    assert shown[-1] == rounds


async def test_ten_duels_under_rate_limits_keep_one_message_each(table):
    pairs = [(table.seat(f"A{n}"), table.seat(f"B{n}")) for n in range(10)]
    messages = await table.at_once(*(a.types("duel", opponent=b) for a, b in pairs))
    table.env.inject_error("PATCH", "/webhooks/*", status=429, times=110)
    await table.at_once(*(b.taps(m, "Accept") for (_, b), m in zip(pairs, messages, strict=True)))
    await table.wait(120)
    assert all("is victorious!" in message.text for message in messages)
    assert len(table.public_messages()) == 10


@pytest.mark.parametrize("down_for", [0, 600, 86_400], ids=["at once", "by token", "by channel"])
async def test_playback_cut_off_by_a_restart_is_finished(table, alice, bob, down_for):
    message = await start_combat(alice, bob)
    await table.wait(3)
    settled = (await stored(table)).duel
    await table.restart(down_for=down_for)
    await table.wait(30)
    assert f"{settled.winner.name} is victorious!" in message.text
    assert (await stored(table)).duel == settled
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_token_that_discord_refuses_falls_back_on_the_channel(
    table, alice, bob, status, code
):
    message = await start_combat(alice, bob)
    table.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await table.wait(30)
    assert "is victorious!" in message.text


async def test_a_message_that_never_takes_an_edit_is_given_up_and_its_token_dropped(
    table, alice, bob
):
    message = await start_combat(alice, bob)
    table.env.inject_error("PATCH", "*", status=500, times=None)
    await table.wait(3600)
    assert table.query("SELECT * FROM live_messages") == []
    await bob.taps(message, "Show result")
    assert "is victorious!" in message.text


@pytest.mark.parametrize("stage", ["picking", "playing"])
async def test_deleting_the_message_leaves_the_result_and_blocks_nobody(table, alice, bob, stage):
    message = await alice.types("joust" if stage == "picking" else "duel", opponent=bob)
    await bob.taps(message, "Accept")
    if stage == "picking":
        await bob.picks(message, "")
    table.delete(message)
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels
    await table.wait(2 * 86_400 + 1)
    assert table.query("SELECT stage FROM duels ORDER BY id") == [("fought",), ("lapsed",)]
    assert table.query("SELECT * FROM live_messages") == []
    first = "channels" if stage == "picking" else "webhooks"  # No token lasts a day.
    assert [edit.path.split("/")[1] for edit in table.edits()] == [first, "channels"]


async def test_old_duel_buttons_work_after_a_restart(table, alice, bob):
    message = await alice.types("duel", opponent=bob)
    await table.restart()
    await bob.taps(message, "Accept")
    await table.restart(down_for=86_400)
    assert "Round 1" in (await bob.taps(message, "Full log")).text
    assert "Accept" in (await bob.taps(message, "Rematch")).labels


async def test_a_button_whose_duel_is_not_in_the_database_says_so(table, alice, bob, tmp_path):
    message = await alice.types("duel", opponent=bob)
    await table.restart(database_path=tmp_path / "other.db")
    assert "no longer on record" in (await bob.taps(message, "Accept")).text


async def test_a_finished_combat_leaves_all_but_its_last_round_to_the_log(table, alice, bob):
    message = await start_combat(alice, bob)
    assert "armor class" in message.text
    await table.wait(30)
    assert message.text.count("\nRound ") == 1
    assert "armor class" not in message.text
    assert "armor class" in (await alice.taps(message, "Full log")).text
