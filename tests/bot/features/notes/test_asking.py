"""Ask a friend."""

from bot.store import members
from bot.store.members import Restriction
from tests.support import news
from tests.support.notes import (
    GOOSE,
    Elsewhere,
    answers,
    asks,
    beats_the_goose,
    begins_an_answer,
    has,
    hints,
    today,
)
from tests.support.worlds import edited, fair

BUN = "Try the bun."


async def test_an_answer_reaches_the_asker_and_stays_for_the_next(table, alice, bob, carol):
    await beats_the_goose(alice)
    await carol.types("look")
    assert "You have asked Alice." in (await asks(bob)).text
    assert "1 thing waiting" in (await alice.types("look")).text
    assert f"Bob asks: “{GOOSE}”" in await today(alice)
    assert "goose" not in await today(carol)
    assert "asks" not in await today(bob)

    assert "Your answer goes to Bob" in (await answers(alice)).text
    assert "asks" not in await today(alice)
    home = await bob.types("today")
    assert f"Alice has answered “{GOOSE}”" in home.text
    assert BUN not in home.text
    assert BUN in (await bob.taps(home, "Read answer")).text
    await bob.taps(home, "Thanks!")
    assert "answered" not in await today(bob)
    assert "Thanks for your note, from Bob." in await today(alice)

    assert "answered" not in await today(carol)
    stuck = await hints(carol)
    assert BUN not in stuck.text
    assert BUN in (await carol.taps(stuck, "New note")).text
    assert table.public_messages() == []


async def test_with_nobody_ahead_it_waits_for_the_first_who_is(alice, bob):
    assert "Nobody in this server has solved that yet" in (await asks(bob)).text
    assert "goose" not in await today(alice)
    await beats_the_goose(alice)
    assert "Bob asks" in await today(alice)


async def test_a_helper_who_has_looked_is_not_nagged_nor_asked_twice(table, alice, bob):
    await beats_the_goose(alice)
    await asks(bob)
    await alice.taps(await alice.types("today"), "Questions")
    card = await bob.taps(await hints(bob), "You have asked")
    home = await alice.types("today")
    assert "waiting" not in home.text
    assert "Questions" in home.labels
    await bob.taps(card, "Stop asking")
    assert "Questions" not in (await alice.types("today")).labels
    assert table.query("SELECT * FROM notes") == table.query("SELECT * FROM note_readers") == []


async def test_one_answer_serves_all_who_asked_and_either_may_ask_again(table, alice, bob, carol):
    dave = table.seat("Dave")
    await beats_the_goose(alice, dave)
    await asks(bob)
    await asks(carol)
    slower = await begins_an_answer(dave)
    assert "goes to Bob and Carol" in (await answers(alice)).text
    assert "asks" not in await today(dave)
    assert "goes to Bob and Carol" in (await dave.fills(slower, text="Buns.")).text
    home = await carol.types("today")
    assert "And 1 more." in home.text
    await carol.taps(await carol.taps(home, "Read answer"), "Ask a friend")
    card = await alice.taps(await alice.types("today"), "Questions")
    assert "Asked by Carol\n" in card.text
    assert "New note" in card.labels


async def test_whoever_gets_there_first_lets_the_others_off(table, alice, bob):
    await news.invite(table)
    await beats_the_goose(alice)
    stale = await hints(bob)
    await asks(bob)
    form = await begins_an_answer(alice)
    await beats_the_goose(bob)
    assert "asks" not in await today(alice)
    assert "Nobody is stuck on that any more" in (await alice.fills(form, text=BUN)).text
    assert "answer" not in await today(bob)
    assert "settled that one yourself" in (await bob.taps(stale, "Ask a friend")).text
    assert "helped" not in (await news.next_edition(table)).text


async def test_an_answer_that_was_not_needed_can_still_be_read(alice, bob):
    await beats_the_goose(alice)
    await asks(bob)
    await answers(alice)
    await beats_the_goose(bob)
    home = await bob.types("today")
    assert "You got there by yourself, but Alice did answer" in home.text
    assert "Ask a friend" not in (await bob.taps(home, "Read answer")).labels


async def test_a_question_is_closed_to_those_who_have_not_met_or_settled_it(alice, bob, carol):
    await has(alice, solved=("password",))
    await bob.types("go", exit="tunnel")
    await bob.taps(await bob.types("hint", question="booth"), "Ask a friend")
    card = await alice.taps(await alice.types("today"), "Questions")
    writing = card.control("Answer")
    await answers(alice, "Big ears.")
    reading = (await bob.types("hint", question="booth")).control("New note")
    for control in (reading, writing):
        refused = await carol.presses(await carol.types("look"), control)
        assert "Things have moved on" in refused.text
    assert "who has settled" in (await bob.presses(await bob.types("look"), writing)).text


async def test_an_ask_keeps_to_its_server_its_world_and_four_weeks(table, alice, bob):
    await beats_the_goose(alice)
    await asks(bob)
    assert "asks" not in await today(Elsewhere(alice))
    await table.restart(world=edited(fair(), lambda world: world["questions"].pop("goose")))
    assert "asks" not in await today(alice)
    await table.restart(world=fair(), down_for=27 * news.DAY)
    assert "Bob asks" in await today(alice)
    await table.wait(news.DAY)
    assert "asks" not in await today(alice)
    await asks(bob)
    assert "1 waiting" in await today(alice)


async def bar(table, player):
    async with table.app.store.transaction() as transaction:
        await members.restrict(transaction, table.guild.id, player.id, Restriction.BARRED, True)


async def test_the_barred_neither_ask_nor_are_asked_and_their_answers_do_not_count(
    table, alice, bob, carol
):
    await news.invite(table)
    await beats_the_goose(alice, carol)
    await asks(bob)
    await answers(alice)
    await bar(table, alice)
    assert "answered" not in await today(bob)
    assert ["asks" in await today(each) for each in (alice, carol)] == [False, True]
    assert "helped" not in (await news.next_edition(table)).text
    await bar(table, bob)
    assert "asks" not in await today(carol)
    assert "barred you" in (await bob.taps(await hints(bob), "You have asked")).text


async def test_the_paper_credits_who_helped_whom_and_nothing_else(table, alice, bob, carol):
    dave = table.seat("Dave")
    await news.invite(table)
    await beats_the_goose(alice)
    for player in (bob, carol, dave):
        await asks(player)
    await answers(alice)
    await carol.taps(await carol.types("privacy"), "Keep my name out")
    await dave.deletes()
    paper = await news.next_edition(table)
    assert "Alice helped Bob, Somebody and Somebody out of a tight spot." in paper.text
    assert [
        word for word in ("goose", "bun", "Carol", "Dave") if word in str(paper.components)
    ] == []


async def test_an_ending_leads_on_to_friends_questions(table, alice, bob):
    await asks(bob)
    await has(alice, beaten=("goose",), solved=("password", "prize"))
    await alice.types("swap", drop="lint", grab="coconut")
    ending = await alice.types("go", exit="flap")
    assert "Bob asks" in ending.text
    assert "Answer" in (await alice.taps(ending, "Questions")).labels
