import pytest

from tests.support.duelling import DAY, stages
from tests.support.table import Answer


async def test_a_challenge_is_public_and_pings_only_the_opponent(alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    assert not challenge.private
    assert challenge.labels == ["Accept", "Decline", "Withdraw", "Rules"]
    assert challenge.pinged == {bob.id}


async def test_a_challenge_as_a_first_command_makes_the_explorer_and_welcomes_them(
    table, alice, bob
):
    (welcome,) = (await alice.types("duel", opponent=bob)).followups
    assert welcome.private
    assert "Welcome to The Yard" in welcome.text
    assert table.query("SELECT user_id FROM explorers") == [(alice.id,)]


async def test_a_challenge_can_be_made_by_tapping(alice, bob):
    panel = await alice.types("look")
    await alice.taps(panel, "More")
    await alice.taps(panel, "Help")
    await alice.taps(panel, "Duel")
    await alice.picks(panel, bob, nth=1)
    await alice.picks(panel, "Joust")
    assert f"Your rival: Bob <@{bob.id}>" in panel.text
    for _ in range(2):
        challenge = await alice.taps(panel, "Challenge")
        assert not challenge.private
        assert "Joust" in challenge.text
        assert challenge.pinged == {bob.id}
        await alice.taps(challenge, "Withdraw")
        assert "their challenge to Bob." in challenge.text


async def test_the_lobby_will_not_choose_a_bot(table, alice):
    panel = await alice.presses(await alice.types("look"), "grue:rivals")
    await alice.picks(panel, table.seat("Robo", bot=True), nth=1)
    assert "hold the coats" in panel.text
    assert "Challenge" not in panel.labels


async def test_an_open_challenge_is_never_said_to_be_to_anybody(table, alice):
    await alice.taps(withdrawn := await alice.types("duel"), "Withdraw")
    assert "Alice withdrew their open challenge." in withdrawn.text
    lapsed = await alice.types("duel")
    assert "You already have an open challenge" in (await alice.types("joust")).text
    await table.wait(2 * DAY + 1)
    assert "Alice's open challenge to combat has lapsed." in lapsed.text


async def test_the_opponent_declines(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    await bob.taps(challenge, "Decline")
    assert "Bob declined Alice's challenge to combat." in challenge.text
    assert stages(table) == ["declined"]
    assert table.query("SELECT * FROM live_messages") == []


async def test_the_challenger_withdraws(alice, bob):
    challenge = await alice.types("joust", opponent=bob)
    await alice.taps(challenge, "Withdraw")
    assert "Alice withdrew their challenge to Bob." in challenge.text


async def test_an_ignored_challenge_lapses_after_two_days(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    await table.wait(2 * DAY - 1)
    assert "Accept" in challenge.labels
    await table.wait(2)
    assert "it has lapsed" in challenge.text
    assert table.query("SELECT * FROM live_messages") == []


@pytest.mark.parametrize(("down_for", "lost"), [(10, 10), (400, 400), (86_400, 0)])
async def test_a_challenge_lapses_across_a_restart(table, alice, bob, down_for, lost):
    challenge = await alice.types("duel", opponent=bob)
    await table.restart(down_for=down_for)
    await table.wait(2 * DAY - lost - 1)
    assert stages(table) == ["challenged"]
    await table.wait(2)
    assert "it has lapsed" in challenge.text
    assert stages(table) == ["lapsed"]


async def test_a_late_accept_starts_nothing(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    before = challenge.frozen()
    await table.wait(2 * DAY + 1)
    await bob.taps_outdated(challenge, before, "Accept")
    assert stages(table) == ["lapsed"]


async def test_challenging_oneself_or_a_bot_gets_a_friendly_private_answer(table, alice):
    for opponent, said in (
        (alice, "square up to yourself"),
        (table.seat("Robo", bot=True), "hold the coats"),
    ):
        answer = await alice.types("duel", opponent=opponent)
        assert answer.private
        assert said in answer.text
    assert stages(table) == []


@pytest.mark.parametrize("label", ["Accept", "Decline", "Withdraw"])
async def test_a_bystander_is_refused_privately(table, alice, bob, carol, label):
    challenge = await alice.types("duel", opponent=bob)
    before = challenge.frozen()
    answer = await carol.taps(challenge, label)
    assert answer.private
    assert "This duel is between Alice and Bob." in answer.text
    assert (challenge.frozen(), stages(table)) == (before, ["challenged"])


async def test_two_accepts_at_once_make_one_fight(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    await table.at_once(bob.taps(challenge, "Accept"), bob.taps(challenge, "Accept"))
    assert stages(table) == ["fought"]
    await table.wait(30)
    assert "is victorious!" in challenge.text
    assert len(table.public_messages()) == 1


async def test_accept_and_withdraw_at_once_agree_on_one_outcome(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    await table.at_once(alice.taps(challenge, "Withdraw"), bob.taps(challenge, "Accept"))
    assert stages(table) == ["withdrawn"]
    assert "withdrew" in challenge.text


async def test_two_players_challenging_each_other_at_once_make_one_duel(table, alice, bob):
    first, second = await table.at_once(
        alice.types("duel", opponent=bob), bob.types("duel", opponent=alice)
    )
    assert stages(table) == ["challenged"]
    assert second.private
    assert "Alice got there first" in second.text
    assert second.buttons[0]["url"].endswith(f"/{table.channel.id}/{first.sent.id}")


async def test_a_deleted_challenge_does_not_block_the_next(table, alice, bob):
    table.delete(await alice.types("duel", opponent=bob))
    assert "Accept" in (await bob.types("duel", opponent=alice)).labels
    assert stages(table) == ["withdrawn", "challenged"]


async def test_a_challenge_that_never_arrived_does_not_block_the_next(table, alice, bob):
    table.env.inject_error("POST", "/interactions/*/callback", times=2)
    lost = await alice.types("duel", opponent=bob)
    del table.env.backend.interactions[lost.result._interaction.id]
    del table.env.backend.interaction_tokens[lost.result._interaction.token]
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


async def test_a_challenge_in_the_bots_own_dm_explains_where_to_make_it(alice, bob):
    answer = Answer(await alice.actor.user.slash("duel", opponent=bob.actor.user))
    assert "Challenge them in a server, or in your DM with them." in answer.text


@pytest.mark.parametrize(
    "name", ["**x** `y`", "@everyone", "<@123456789012345678>", "[a](https://b.example)", "# big"]
)
async def test_names_stay_text_at_every_stage(table, bob, name):
    challenge = await table.seat("mallory", global_name=name).types("duel", opponent=bob)
    assert challenge.pinged == {bob.id}
    await bob.taps(challenge, "Accept")
    await table.restart(down_for=3600)
    log = await bob.taps(challenge, "Full log")
    assert f"{name} is victorious" in challenge.text
    assert f"{name} · bare hands" in log.text
    assert f"{name} the nondescript creature" in log.text
    assert name not in (challenge.markup + log.markup).replace("\\@", "").replace("\\#", "")
    assert all(edit.json["allowed_mentions"] == {"parse": []} for edit in table.edits())


async def test_line_breaks_and_direction_marks_leave_a_name(table, bob):
    challenge = await table.seat("mallory", global_name="a\n\u202eb").types("duel", opponent=bob)
    assert "a b throws down the gauntlet" in challenge.text


async def test_a_members_menu_challenges_them(table, alice, bob):
    opened = await alice.actor.context_menu(table.channel, "Challenge to a duel", bob.actor)
    challenge = Answer(opened)
    assert (challenge.private, challenge.pinged) == (False, {bob.id})
    await bob.taps(challenge, "Accept")
    assert table.query("SELECT stage FROM duels") == [("fought",)]
