"""Threads and forum posts, which Discord archives when nobody writes in them."""

import pytest

from tests.support.channels import Thread, watching
from tests.support.news import DAY, HOUR, editions, invite
from tests.support.tournaments import next_round, saved, under_way


@pytest.fixture(params=["thread", "forum post"])
async def thread(table, request):
    table.configure(pictures=False)
    thread = Thread(table, in_a_forum=request.param == "forum post")
    await table.env.settle()
    table.tavern, table.channel = table.channel, thread.channel
    with watching(thread.keep_the_rules):
        yield thread


async def test_a_league_goes_on_posting_and_its_card_keeps_up(table, thread, alice, bob, carol):
    message = await under_way(alice, bob, carol)
    while not saved(table).is_over:
        shown, posts = message.text, len(table.public_messages())
        await thread.becomes(archived=True)
        await next_round(table)
        await table.wait(10)
        assert len(table.public_messages()) == posts + 1
        assert message.text != shown
    assert table.query("SELECT * FROM live_messages WHERE viewer_id IS NULL") == []


async def test_the_paper_is_posted_and_brings_a_leagues_card_up_to_date(table, thread, alice, bob):
    await invite(table)
    message = await under_way(alice, bob, table.carol)
    shown = message.text
    await table.wait(saved(table).due - table.now() - HOUR)
    await thread.becomes(archived=True)
    await next_round(table)
    await table.wait(10)
    assert editions(table)
    assert (thread.is_archived, message.text == shown) == (False, False)


@pytest.mark.parametrize("is_heard", [True, False])
async def test_a_hunt_that_ended_meanwhile_says_so_once_it_is_reopened(
    table, thread, alice, is_heard
):
    message = await alice.types("hunt")
    await thread.becomes(archived=True)
    await table.wait(8 * DAY)
    assert "got away" not in message.text
    if is_heard:
        await thread.becomes(archived=False)
    else:
        async with table.stopped():
            await thread.becomes(archived=False)
        await table.wait(DAY)
    assert "got away" in message.text


async def test_a_thread_that_stays_closed_is_given_up(table, thread, alice, bob):
    await alice.types("duel", opponent=bob)
    await thread.becomes(archived=True)
    await table.wait(32 * DAY)
    assert table.query("SELECT * FROM live_messages") == []
    assert thread.refused_edits <= 33


@pytest.mark.parametrize("locked", [False, True])
async def test_only_a_locked_thread_has_its_league_posted_again(table, thread, alice, bob, locked):
    await under_way(alice, bob)
    await table.wait(HOUR)
    await thread.becomes(archived=True, locked=locked)
    table.channel = table.tavern
    answer = await alice.types("tournament")
    assert any("Post it here" in each.labels for each in (answer, *answer.followups)) == locked
