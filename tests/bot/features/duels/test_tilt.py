import json
import re

import pytest

from tests.support.duelling import accepted, accepted_late, stages

PACES = ["Walk", "Trot", "Canter", "Gallop"]
CHARGE = "Gallop Gallop Gallop"
AMBLE = "Trot " * 7
BEATS_ULRICH = "Walk Trot Walk Trot Walk Trot Gallop"
LOSES_TO_ULRICH = "Walk " * 7


def enabled(message):
    return [b["label"] for b in message.buttons if b["label"] in PACES and not b.get("disabled")]


async def ride(table, message, *taps):
    for player, pace in taps:
        await player.taps(message, pace)
    await table.wait(1.6)


async def planned(player, message, paces):
    (sheet,) = (await player.taps(message, "Plan")).followups
    for pace in paces.split():
        await player.taps(sheet, pace)
    return sheet


async def seal(player, message, paces):
    return await player.taps(await planned(player, message, paces), "Seal")


async def against_ulrich(table, player, paces):
    message = await player.types("practice", knight="1", mode="tilt")
    await seal(player, message, paces)
    await table.wait(13)
    return message


def paces_ridden(table, side):
    ((state,),) = table.query("SELECT state FROM duels ORDER BY id DESC LIMIT 1")
    return [each["paces"][side] for each in json.loads(state)["fight"]["passes"]]


async def test_the_card_teaches_the_rule_and_shows_how_things_stand(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    assert enabled(message) == PACES
    assert "The faster knight lands a blow, and a lead of 3 unhorses." in message.text
    assert "Costs: walk 0, trot 1, canter 2, gallop 4" in message.text
    await ride(table, message, (alice, "Gallop"), (bob, "Trot"))
    assert "Turn 1 · Gallop meets trot." in message.text
    assert "Stamina: 🟦 8 · 🔴 11\nAlice leads by 1, with 6 turns to ride." in message.text
    assert "Round" not in message.text
    assert "Turn 1 of 7: the blue knight rides at a gallop" in str(message.pictures)


async def test_the_last_blow_is_shown_before_the_result(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    for _ in range(3):
        await ride(table, message, (alice, "Trot"), (bob, "Walk"))
    assert "flies from the saddle" in str(message.pictures)
    await table.wait(1.5)
    assert "celebrates" in str(message.pictures)
    assert "🏆 Alice unhorses Bob!" in message.text


async def test_a_pace_that_cannot_be_paid_for_is_refused_and_then_disabled(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    for hers, his in (("Gallop", "Walk"), ("Trot", "Canter"), ("Gallop", "Walk")):
        await ride(table, message, (alice, hers), (bob, his))
    refused = await alice.taps(message, "Gallop")
    assert refused.private
    assert "A gallop costs 4 stamina, and you have 3." in refused.text
    assert enabled(message) == PACES
    await bob.taps(message, "Gallop")
    assert enabled(message) == PACES[:3]


async def test_a_rider_who_can_only_walk_is_not_waited_for(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    await ride(table, message, (alice, "Walk"), (bob, "Trot"))
    for _ in range(3):
        await ride(table, message, (alice, "Gallop"), (bob, "Walk"))
    assert "Alice is ready" in message.text
    await ride(table, message, (bob, "Trot"))
    assert "Turn 5 · Walk meets trot." in message.text


async def test_nothing_public_tells_a_pace_from_another_or_from_a_plan(table, alice, bob):
    seen = set()
    for secret in ("Walk", "Gallop", None):
        message = await accepted(alice, bob, "tilt")
        await (alice.taps(message, secret) if secret else seal(alice, message, CHARGE))
        assert "Alice is ready" in message.text
        seen.add(re.sub(r"\d{9,}", "", json.dumps(message.frozen())))
    assert len(seen) == 1


async def test_a_plan_is_tapped_in_with_undo_and_outlasts_a_restart(table, alice, bob):
    sheet = await planned(alice, await accepted(alice, bob, "tilt"), "Gallop Gallop Trot")
    assert (sheet.private, enabled(sheet)) == (True, PACES[:3])
    assert "3 stamina left, from turn 4 on" in sheet.text
    assert "(slowed)" in sheet.text
    await table.restart()
    await alice.taps(sheet, "Undo")
    await alice.taps(sheet, "Gallop")
    assert enabled(sheet) == []
    await alice.taps(sheet, "Seal")
    assert "Gallop, gallop, gallop, walk, walk, walk, walk" in sheet.text


async def test_two_sealed_plans_need_one_visit_each(table, alice, bob, carol):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    await seal(alice, message, CHARGE)
    assert "between Alice and Bob" in (await carol.taps(message, "Plan")).text
    await bob.taps(message, "Accept")
    await seal(bob, message, AMBLE)
    assert stages(table) == ["fought"]
    pictures = set()
    for _ in range(5):
        pictures |= set(message.pictures.values())
        await table.wait(1.5)
    assert len(pictures) == 5
    assert "Alice unhorses Bob!" in message.text


async def test_a_plan_made_hours_later_reaches_a_message_that_only_a_press_can_edit(
    table, alice, bob
):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    await seal(alice, message, CHARGE)
    await table.wait(3600)
    await bob.taps(message, "Accept")
    await table.wait(3600)
    table.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await seal(bob, message, AMBLE)
    await table.wait(7)
    assert "Alice unhorses Bob!" in message.text


async def test_a_sealed_plan_is_final(alice, bob):
    message = await accepted(alice, bob, "tilt")
    other = await planned(alice, message, AMBLE)
    await seal(alice, message, CHARGE)
    assert "sealed a plan" in (await alice.taps(message, "Walk")).text
    assert "it is final" in (await alice.taps(other, "Seal")).text
    assert "Gallop, gallop, gallop" in (await planned(alice, message, "")).text


async def test_a_plan_takes_over_after_the_paces_already_picked(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    await ride(table, message, (alice, "Walk"), (bob, "Trot"))
    await alice.taps(message, "Canter")
    await seal(alice, message, "Walk Gallop Walk Gallop Canter")
    await seal(bob, message, "Trot " * 6)
    assert " ".join(paces_ridden(table, 0)) == "walk canter walk gallop walk gallop canter"


async def test_a_plan_that_a_later_pick_has_spoilt_is_shown_again_first(table, alice, bob):
    message = await accepted(alice, bob, "tilt")
    sheet = await planned(alice, message, "Walk " + CHARGE)
    await ride(table, message, (alice, "Canter"), (bob, "Walk"))
    await alice.taps(sheet, "Seal")
    assert "left you short" in sheet.text
    await alice.taps(sheet, "Seal")
    assert "Canter, gallop, gallop, canter, walk" in sheet.text


async def test_a_plan_that_is_too_late_is_refused(table, alice, bob):
    message = await alice.types("duel", opponent=bob, mode="tilt")
    sheet = await planned(alice, message, CHARGE)
    await alice.taps(message, "Withdraw")
    assert "too late for a plan" in (await alice.taps(sheet, "Seal")).text
    assert table.query("SELECT * FROM recent_plans") == []


@pytest.mark.parametrize("pictures", [True, False])
async def test_analysis_is_private_whole_and_on_the_replay_too(table, alice, bob, carol, pictures):
    await table.restart(pictures=pictures, round_seconds=0)
    message = await accepted(alice, bob, "tilt")
    await seal(alice, message, CHARGE)
    assert "Analysis" not in message.labels
    await seal(bob, message, AMBLE)
    analysis = await carol.taps(message, "Analysis")
    assert analysis.private
    assert re.search("Luck .*\nCostliest pick: Bob's trot in turn 3", analysis.text)
    in_words = "Turn 3 · gallop v trot?? · 🟦 100%" in analysis.text
    assert (bool(analysis.pictures), in_words) == (pictures, not pictures)
    replay = await bob.types("replay")
    await bob.picks(replay, "Alice v Bob")
    assert (await bob.taps(replay, "Analysis")).text == analysis.text


async def test_two_wins_beat_a_knight_across_a_loss_and_a_long_restart(table, alice, bob):
    assert "Best of three: 1–0" in (await against_ulrich(table, alice, BEATS_ULRICH)).text
    await table.restart(down_for=86400)
    ladder = await alice.types("practice", mode="tilt")
    assert "👉 Ulrich von Liechtenstein · 1–0" in ladder.text
    assert "1–1. The next decides" in (await against_ulrich(table, alice, LOSES_TO_ULRICH)).text
    assert "knights" not in (await bob.types("profile", player=alice)).text
    won = await against_ulrich(table, alice, BEATS_ULRICH)
    assert "You win 2–1, and the title Critic of Poets!" in won.text
    ladder = await alice.taps(won, "Who is next?")
    assert "✅ Ulrich von Liechtenstein\n👉 Suero de Quiñones · next" in ladder.text
    assert "📬 1 thing" in ladder.text
    assert "He holds his bridge" in (await alice.taps(ladder, "Fight!")).text
    assert "beaten 1 of the 6 knights" in (await bob.types("profile", player=alice)).text
    assert (await alice.exports())["knights"] == [
        {"knight": 1, "wins": 0, "losses": 0, "beaten": 1}
    ]


@pytest.mark.parametrize("is_killed", [False, True])
async def test_nothing_gives_a_match_away_while_its_tilt_plays(table, alice, is_killed):
    await against_ulrich(table, alice, BEATS_ULRICH)
    await seal(alice, await alice.types("practice", knight="1", mode="tilt"), BEATS_ULRICH)

    async def elsewhere():
        cards = [await alice.types(command) for command in ("look", "profile", "today")]
        cards.append(await alice.types("practice", mode="tilt"))
        return "\n".join(each.text for each in cards)

    assert not re.search("title:|1 title|Critic|Has beaten|✅ Ulrich", before := await elsewhere())
    assert "Ulrich von Liechtenstein · 1–0" in before
    assert "Show result" in (await alice.types("practice", knight="1", mode="tilt")).labels
    await (table.restart(down_for=13) if is_killed else table.wait(13))
    after = await elsewhere()
    assert all(each in after for each in ("title: Critic of Poets", "Has beaten 1", "✅ Ulrich"))
    await table.restart()
    assert table.query("SELECT wins, losses, beaten FROM knight_matches") == [(0, 0, 1)]


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_analysis_of_a_conceded_tilt_ends_with_the_concession(
    table, alice, bob, pictures
):
    await table.restart(pictures=pictures)
    message = await accepted(alice, bob, "tilt")
    await ride(table, message, (alice, "Trot"), (bob, "Walk"))
    await alice.taps(await alice.taps(message, "Concede"), "Concede")
    analysis = await bob.taps(message, "Analysis")
    assert re.search(r"Alice conceded after turn 1, which gave up \d\d points", analysis.text)
    ending = ", 0%. Blue conceded after turn 1." if pictures else "Conceded · 🔴 100%"
    assert ending in analysis.text + str(analysis.pictures)


async def test_concessions_lose_a_match_and_a_knight_stays_beaten(table, alice):
    await table.restart(round_seconds=0)
    for _ in range(2):
        await against_ulrich(table, alice, BEATS_ULRICH)
    for _ in range(2):
        message = await alice.types("practice", knight="1", mode="tilt")
        await alice.taps(await alice.taps(message, "Concede"), "Concede")
    assert "He wins, 2–0" in message.text
    assert table.query("SELECT wins, losses, beaten FROM knight_matches") == [(0, 0, 1)]


async def test_other_practice_is_not_on_the_ladder(table, alice):
    await alice.types("practice", knight="1")
    assert (stages(table), table.query("SELECT * FROM knight_matches")) == (["fought"], [])


async def test_a_worn_title_is_on_every_duel_until_its_owner_is_forgotten(table, alice, bob):
    await table.restart(round_seconds=0)
    for _ in range(2):
        await against_ulrich(table, alice, BEATS_ULRICH)
    await alice.taps(await alice.types("today"), "Wear the title")
    messages = [await accepted(alice, bob, mode) for mode in ("combat", "joust", "grand-joust")]
    messages += [await accepted(bob, alice, "tilt"), await bob.types("duel", mode="grand-joust")]
    await alice.taps(messages[-1], "Accept")
    assert all("🎖️ Alice, Critic of Poets" in each.text for each in messages)
    first, *_, last = (await alice.exports())["duels"]
    assert (first["plan"], last["title"]) == (BEATS_ULRICH.lower(), "Critic of Poets")
    await alice.deletes()
    assert table.query("SELECT id FROM duels WHERE instr(state, 'Critic')") == []
    assert table.query("SELECT * FROM knight_matches") == []
    assert "Critic" not in messages[3].text


async def test_the_tilt_is_offered_after_a_first_combat_only(table, alice, bob):
    await table.restart(round_seconds=0)
    first = await accepted(alice, bob)
    ladder = await alice.taps(first, "Try the tilt")
    assert ladder.private
    assert "The knights" in ladder.text
    offer = await bob.types("today")
    assert "Ready for the tilt?" in offer.text
    await bob.taps(offer, "Dismiss")
    second = await accepted(alice, bob)
    assert "Try the tilt" not in second.labels + (await bob.types("today")).labels


async def test_the_lobby_says_what_each_mode_is_for(alice):
    lobby = await alice.presses(await alice.types("look"), "grue:rivals")
    assert len(re.findall(r"^\S+ [\w ]+ · .+\.$", lobby.text, re.MULTILINE)) == 4


async def test_a_waiting_rider_can_seal_a_plan_from_the_inbox_and_sees_it_there(alice, bob):
    message = await accepted_late(alice, bob, "tilt")
    await alice.taps(seat := await alice.types("today"), "Answer Bob")
    await alice.taps(seat, "Gallop")
    sealed = await seal(alice, seat, "Gallop Gallop")
    assert "Your plan is sealed" in sealed.text
    assert sealed.text in seat.text
    assert "Plan" not in seat.labels
    assert "sealed" not in message.text
