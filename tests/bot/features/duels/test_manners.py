import pytest

from bot.store import servers
from tests.support.duelling import accepted, stages


async def test_five_unanswered_challenges_in_five_minutes_is_the_limit(table, alice):
    friends = [table.seat(f"P{n}") for n in range(9)]
    answers = await table.at_once(*(alice.types("duel", opponent=each) for each in friends))
    assert [answer.private for answer in answers] == [False] * 5 + [True] * 4
    assert "Give it 5 minutes" in answers[-1].text

    await alice.taps(answers[0], "Withdraw")
    await friends[0].presses(answers[0], f"grue:decline:{answers[0].result._interaction.id}")
    await table.restart()
    assert (await alice.types("duel")).private
    await friends[1].taps(answers[1], "Accept")
    await friends[2].taps(answers[2], "Decline")
    later = [await alice.types("duel", opponent=each) for each in friends[5:8]]
    assert [answer.private for answer in later] == [False, False, True]

    await table.wait(300)
    assert table.query("SELECT * FROM recent_posts") == []
    assert not (await alice.types("duel")).private


@pytest.mark.full
async def test_practice_has_an_allowance_of_its_own(table, alice):
    await table.restart(round_seconds=0, pictures=False)
    answers = await table.at_once(*(alice.types("practice", knight="1") for _ in range(61)))
    assert len(stages(table)) == 60
    assert sum("the knights need a rest" in answer.text for answer in answers) == 1
    assert "Accept" in (await alice.types("duel")).labels


async def snub(challenger, opponent, times):
    for _ in range(times):
        await opponent.taps(await challenger.types("duel", opponent=opponent), "Decline")


async def test_three_snubs_in_a_row_bring_half_an_hour_of_peace(table, alice, bob, carol):
    await snub(alice, bob, 2)
    await alice.taps(await alice.types("duel", opponent=bob), "Withdraw")
    await snub(alice, bob, 1)
    await accepted(alice, carol)
    refused = await alice.types("joust", opponent=bob)
    assert refused.private
    assert "3 challenges to Bob were not taken up. Give it 30 minutes" in refused.text
    await table.wait(30 * 60)
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


async def test_withdrawing_is_no_snub(alice, bob):
    for _ in range(3):
        await alice.taps(await alice.types("duel", opponent=bob), "Withdraw")
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


@pytest.mark.parametrize("how", ["his challenge", "her earlier open challenge"])
async def test_having_fought_clears_the_snubs(table, alice, bob, how):
    standing = await alice.types("duel")
    await snub(alice, bob, 3)
    await table.wait(1)
    await (accepted(bob, alice) if how == "his challenge" else bob.taps(standing, "Accept"))
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels


async def test_an_accepted_open_challenge_starts_the_count_again(table, alice, bob):
    async def ignored(times):
        for _ in range(times):
            assert "Accept" in (await alice.types("duel")).labels
            await table.wait(301)
            table.channel = table.guild.create_text_channel("another")

    await ignored(2)
    await bob.taps(await alice.types("duel"), "Accept")
    await ignored(3)
    await alice.types("practice", knight="1")
    assert "Your last 3 open challenges were not" in (await alice.types("duel")).text


async def test_a_challenge_cannot_be_accepted_in_a_channel_since_barred(table, alice, bob):
    challenge = await alice.types("duel", opponent=bob)
    lists = table.guild.create_text_channel("lists")
    async with table.app.store.transaction() as transaction:
        await servers.set_duel_channels(transaction, table.guild.id, [lists.id])
    answer = await bob.taps(challenge, "Accept")
    assert answer.private
    assert f"duels are held in <#{lists.id}>" in answer.text
    await bob.taps(challenge, "Decline")
    assert stages(table) == ["declined"]


async def test_challenges_and_shares_are_counted_together(alice, bob):
    for _ in range(5):
        await alice.taps(await alice.taps(await alice.types("go", exit="1"), "More"), "Share")
    assert "your last 5 challenges and shares" in (await alice.types("duel", opponent=bob)).text
