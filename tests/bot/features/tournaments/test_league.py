import json
from dataclasses import replace
from unittest import mock

import pytest

from bot.features.tournaments import jobs
from bot.features.tournaments.store import tournaments
from game.duels.modes import CHOOSABLE, Mode
from game.fights.combat import Creature, Weapon
from tests.support.places import forced_private
from tests.support.tournaments import (
    DAY,
    next_round,
    opened,
    played,
    player,
    posted,
    saved,
    seal,
    under_way,
)


def posts(table):
    return posted(table)[1:]


def pair_of(table, rider, *others):
    """Their rival in this round, and then the rest."""
    tournament = saved(table)
    own = tournament.bout_for(rider.id)[0]
    return sorted(others, key=lambda each: tournament.bout_for(each.id)[0] != own)


async def test_a_league_from_its_opening_to_the_hall_of_fame(table, alice, bob, carol):
    dave, eve = table.seat("Dave"), table.seat("Eve")
    nothing = await alice.types("tournament")
    assert (nothing.private, table.query("SELECT * FROM tournaments")) == (True, [])
    message = await alice.taps(nothing, "New league")
    assert not message.private
    assert {"Join", "Leave", "Start early", "Call it off"} <= set(message.labels)
    assert "at least 2" in (await alice.taps(message, "Start early")).followups[0].text
    for each in (bob, bob, carol, dave, eve):
        assert "You are in" in (await each.taps(message, "Join")).followups[0].text
    await eve.taps(message, "Leave")
    assert "You can join a league" in (await eve.types("today")).text
    assert "4 players: Alice, Bob, Carol, Dave" in message.text
    for label in ("Start early", "Call it off"):
        assert "organiser or an admin" in (await bob.taps(message, label)).followups[0].text
    second = await bob.types("tournament", mode="joust")
    assert second.private
    assert "one league at a time" in second.text
    lobby = message.frozen()
    await alice.taps(message, "Start early")
    assert (
        "started without you" in (await eve.taps_outdated(message, lobby, "Join")).followups[0].text
    )

    rival, onlooker, _ = pair_of(table, alice, bob, carol, dave)
    (guesses,) = (await eve.taps(message, "Predict")).followups
    await eve.picks(guesses, "Alice")
    assert "You are backing Alice" in guesses.text
    own = await seal(alice, "Gallop", "Gallop", "Gallop")
    assert "Your plan is sealed" in own.text
    today = await alice.types("today")
    assert "Your plan is sealed" in today.text
    assert "You meet" in (await alice.taps(today, "League")).text
    assert "duels to predict" in (await eve.types("today")).text
    assert "Alice 🔏" in message.text
    seen = [message.text, json.dumps(await rival.exports()), (await rival.types("tournament")).text]
    assert "gallop" not in " ".join(seen).lower()
    assert "gallop" in json.dumps((await alice.exports())["tournaments"])

    theirs = await seal(rival, *["Walk"] * 7)
    watch = theirs.control("Watch it")
    await rival.taps(theirs, "Watch it")
    await table.wait(30)
    assert "Analysis" in theirs.labels
    assert "ready to watch" in (await alice.types("today")).text
    assert "beats" not in message.text
    peek = await onlooker.presses(await onlooker.types("tournament"), watch)
    assert "once its round is over" in peek.text

    await next_round(table)
    (post,) = posts(table)
    assert "Alice beats" in post.text
    assert "Alice beats" in message.text
    assert "Foreseen by Eve (1 of 1)" in post.text
    assert "After round 1" in next(iter(post.pictures.values()))
    replay = await eve.picks(post, "Alice")
    assert replay.private
    assert "Show result" in replay.labels
    await table.wait(30)
    await eve.taps(replay, "Analysis")
    await eve.taps(replay, "Back")
    assert "Turn 3" in (await eve.taps(replay, "Full log")).text

    scout = pair_of(table, alice, bob, carol, dave)[0]
    assert "you meet Alice" in (await scout.types("today")).text
    study = await scout.taps(await scout.types("tournament"), "Study rival")
    assert "🟥🟥🟥" in study.text

    table.configure(pictures=False)
    for _ in range(5):
        await next_round(table)
    await table.restart(pictures=True)
    await next_round(table)
    ended = saved(table)
    champion = ended.entrants[ended.champion].rider
    assert f"{champion.name} is champion" in message.text
    assert len(posts(table)) == 7
    assert "Foreseen" not in message.text
    assert f"{champion.name} is champion" in posts(table)[-1].text
    assert not any(each.pinged for each in (message, *posts(table)))
    assert table.query("SELECT user_id, title FROM titles") == [(champion.id, 601)]
    assert table.query("SELECT * FROM ratings") == []
    fame = await eve.taps(await eve.types("leaderboard"), "Fame")
    assert f"{champion.name} won the league" in fame.text
    assert "golden cup" in str((await eve.taps(fame, "Cup 1")).pictures)
    last = await eve.types("tournament")
    assert (last.private, saved(table)) == (True, ended)
    assert f"{champion.name} is champion" in last.text
    assert "knock-out" in (await eve.taps(last, "New knock-out")).text


@pytest.mark.parametrize("mode", [mode for mode in CHOOSABLE if mode is not Mode.COMBAT])
async def test_a_recent_plan_rides_for_the_silent_and_the_card_says_so(table, alice, bob, mode):
    table.configure(pictures=False)
    await under_way(alice, bob, mode=mode.value)
    card = await alice.types("tournament")
    assert "If you are silent, a ready plan rides" in card.text
    await alice.taps(card, "Plan")
    for nth, menu in enumerate(card.menus if mode is not Mode.TILT else ()):
        await alice.picks(card, menu["options"][-1]["label"], nth)
        assert card.menus[nth]["options"][-1]["default"]
    await alice.taps(card, "Seal")
    for _ in range(2):
        await next_round(table)
    ((choices,),) = table.query("SELECT choices FROM recent_plans")
    for _, bout, side in saved(table).record_of(saved(table).players[alice.id]):
        ridden = list(mode.rules.shown(bout.duel.fight, side))
        assert ridden == json.loads(choices)[: len(ridden)]
    assert "so a ready plan rode" in (await bob.types("tournament")).text
    card = await alice.types("tournament")
    assert "You sealed nothing, so a recent plan rode" in card.text
    assert "one of your recent plans rides for you" in card.text
    await alice.taps(card, "Replays")
    await alice.picks(card, "Alice")
    assert "Alice sealed nothing, so a recent" in (await alice.taps(card, "Show result")).text


async def test_leavers_and_a_deleted_message_strand_nobody(table, alice, bob, carol):
    table.configure(pictures=False)
    zed = table.seat("Zebedee")
    message = await under_way(alice, bob, carol, zed)
    await seal(zed)
    await next_round(table)

    await zed.deletes()
    assert b"Zebedee" not in table.on_disk()
    assert str(zed.id) not in str(table.query("SELECT * FROM tournaments"))
    (asking,) = (await carol.taps(message, "Leave")).followups
    assert carol.id in saved(table).players
    await carol.taps(asking, "Leave for good")
    assert set(saved(table).players) == {alice.id, bob.id}
    assert "Somebody" in message.text

    table.delete(message)
    card = await bob.types("tournament")
    assert "You meet" in card.text
    again = await bob.taps(card.followups[0], "Post it here")
    assert not again.private
    assert "One is enough" in (await bob.taps(card.followups[0], "Post it here")).text
    (asking,) = (await alice.taps(again, "Call it off")).followups
    await alice.taps(asking, "Call it off")
    assert "was cancelled" in again.text
    assert table.query("SELECT * FROM titles") == []


async def test_without_the_right_to_post_it_runs_and_catches_up_at_a_press(table, alice, bob):
    table.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    message = await under_way(alice, bob)
    await next_round(table)
    assert "Round 1 of 6" in message.text
    refused = await table.carol.taps(message, "Call it off")
    assert "organiser or an admin" in refused.followups[0].text
    assert "Round 2 of 6" in message.text

    # Nor do its jobs run, in a server that the bot has been put out of.
    table.app.removed_from.add(table.guild.id)
    await next_round(table)
    assert saved(table).closed == 1
    await bob.taps(message, "My duel")
    assert "Round 3 of 6" in message.text
    assert posts(table) == []


@pytest.mark.full
@pytest.mark.outsize
async def test_thirty_two_with_the_worst_names_fit_every_card(table, alice):
    table.configure(pictures=False)
    message = await opened(alice, mode="joust")
    field = [table.seat(f"user_{'_' * 20}{n}", global_name="*_" * 16) for n in range(32)]
    await table.at_once(*(each.taps(message, "Join") for each in field[:31]))
    assert "full at 32" in (await field[31].taps(message, "Join")).followups[0].text
    await alice.taps(message, "Start early")
    (guesses,) = (await field[31].taps(message, "Predict")).followups
    assert len(guesses.options) == 32
    await next_round(table)
    (post,) = posts(table)
    assert "`32`" in (await alice.taps(message, "Replays")).followups[0].text
    assert post.text.count(" beats ") + post.text.count(" draw") == len(set(post.options)) == 16


async def test_a_damaged_tournament_makes_way_for_a_new_one(table, alice, bob):
    message = await under_way(alice, bob)
    async with table.app.store.transaction() as transaction:
        await transaction.write("UPDATE tournaments SET state = replace(state, 'seed', 'weed')")
    assert "no longer on record" in (await bob.taps(message, "My duel")).text
    assert "1 player: Bob" in (await opened(bob)).text
    assert "Alice" not in str(table.query("SELECT state FROM damaged_rows"))


async def test_none_is_held_where_nobody_else_could_see_it(table, alice):
    with forced_private():
        assert "Nobody else could see" in (await opened(alice)).text
    assert saved(table).is_over


async def test_a_round_cut_off_midway_is_fought_again_and_told_once(table, alice, bob, error_log):
    table.configure(pictures=False)
    message = await under_way(alice, bob, format="knockout")
    await seal(alice)
    before = saved(table)
    # The last thing that closing a round writes: the result, the title and the post come before it.
    with mock.patch.object(jobs, "to_watch", side_effect=RuntimeError("cut off")):
        await next_round(table)
    assert "cut off" in error_log.take()[0]
    assert (saved(table), len(posts(table))) == (before, 0)
    assert table.query("SELECT * FROM titles") == []
    await table.restart()
    await table.at_once(alice.taps(message, "My duel"), bob.taps(message, "My duel"))
    await table.wait(DAY)
    assert saved(table).bouts[-1].duel.fight == played(before).bouts[-1].duel.fight
    assert (len(posts(table)), len(table.query("SELECT * FROM titles"))) == (1, 1)


async def test_sealed_gear_is_not_seen_until_it_has_been_fought_with(table, alice, bob, carol):
    table.configure(pictures=False)
    others = bob, carol, table.seat("Dave")
    await under_way(alice, *others, mode="combat")

    async def alice_seals(weapon):
        def armed(number, name, *_):
            return replace(player(number, name), creature=Creature(weapon=Weapon(name=weapon)))

        with mock.patch.object(tournaments, "entrant", armed):
            await seal(alice)
        rival = pair_of(table, alice, *others)[0]
        return (await rival.taps(await rival.types("tournament"), "Study rival")).text

    assert "broom" not in await alice_seals("broom")
    await next_round(table)
    studied = await alice_seals("halberd")
    assert "Last seen with: broom" in studied
    assert "halberd" not in studied


async def test_new_names_reach_the_table_and_every_replay(table, alice, bob):
    table.configure(pictures=False)
    message = await under_way(alice, bob, mode="combat")
    await next_round(table)
    table.env.backend.get_member(table.guild.id, bob.id).nick = "Robert"
    await bob.types("character", name="Maud")
    await alice.taps(message, "My duel")
    replay = await alice.taps(await alice.types("tournament"), "Replays")
    await alice.picks(replay, "Robert")
    await alice.taps(replay, "Show result")
    assert ("Maud" in replay.text, "Robert" in message.text) == (True, True)
    assert "Bob" not in replay.text + message.text


async def test_a_second_press_on_seal_leaves_a_way_back(table, alice, bob):
    table.configure(pictures=False)
    (card,) = (await alice.taps(await under_way(alice, bob), "My duel")).followups
    for label in ("Plan", *["Gallop"] * 3):
        await alice.taps(card, label)
    await table.at_once(alice.taps(card, "Seal"), alice.taps(card, "Seal"))
    assert "already sealed" in card.text
    assert "Your plan is sealed" in (await alice.taps(card, "Back")).text
