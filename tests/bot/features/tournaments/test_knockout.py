from tests.support.news import editions, invite
from tests.support.tournaments import next_round, opened, posted, saved, seal, under_way


async def plans(player, message, *paces):
    (card,) = (await player.taps(message, "Plan")).followups
    for label in (*paces, "Seal"):
        await player.taps(card, label)
    return card


async def test_a_knockout_is_seeded_and_takes_no_longer_than_its_riders(table, alice, bob, carol):
    async with table.app.store.transaction() as transaction:
        statement = "INSERT INTO ratings (guild_id, user_id, rating, wins, losses, draws) VALUES"
        await transaction.write(f"{statement} (?, ?, 1100, 1, 0, 0)", table.guild.id, carol.id)
    message = await under_way(alice, bob, carol, format="knockout")
    assert "You have a bye" in (await carol.taps(message, "Plan")).followups[0].text
    (guesses,) = (await carol.taps(message, "Predict")).followups
    await carol.picks(guesses, "Bob")
    assert "Your plan is sealed" in (await plans(bob, message, *["Gallop"] * 3)).text
    assert "Bob 🔏" in message.text
    await table.restart()
    assert "You are out" in (await plans(alice, message, *["Walk"] * 7)).text
    await table.wait(1)
    assert "Bob beats Alice" in message.text
    assert "Foreseen by Carol" in message.text
    assert "In the knock-out of 1 Jan, you meet Carol" in (await bob.types("today")).text

    (guesses,) = (await alice.taps(message, "Predict")).followups
    await alice.picks(guesses, "Bob")
    await plans(carol, message, *["Walk"] * 7)
    assert "Bob is champion" in (await plans(bob, message, *["Gallop"] * 3)).text
    await table.wait(1)
    assert "The final: Bob beats Carol.\n🔮 Foreseen by Alice (1 of 1)." in message.text
    assert [each.pinged for each in posted(table)] == [set()] * 3
    assert table.query("SELECT user_id, title FROM titles") == [(bob.id, 602)]
    assert table.query("SELECT user_id, rating FROM ratings") == [(carol.id, 1100)]
    assert table.query("SELECT * FROM live_messages") == []
    assert table.query("SELECT * FROM jobs WHERE kind LIKE 'tournament%'") == []


async def test_one_that_nobody_joins_lapses_and_one_that_nobody_rides_crowns_nobody(
    table, alice, bob
):
    table.configure(pictures=False)
    message = await opened(alice, format="knockout")
    await next_round(table)
    assert ("has lapsed" in message.text, message.labels) == (True, [])
    message = await opened(alice, bob, format="knockout")
    for _ in range(2):
        await next_round(table)
    for card in (message, posted(table)[-1]):
        assert "Nobody sealed a plan, so the knock-out has no champion" in card.text
    assert "Nobody won it" in (await bob.types("today")).text
    assert table.query("SELECT * FROM titles") == []


async def test_it_runs_beside_a_league(table, alice, bob, carol):
    table.configure(pictures=False)
    await invite(table)
    league = await under_way(alice, bob)
    await table.wait(60)
    knockout = await under_way(carol, alice, bob, format="knockout", mode="joust")
    assert {"League", "Knock-out"} <= set((await alice.types("today")).labels)
    rider = next(each for each in (alice, bob) if saved(table).bout_for(each.id))
    assert "Joust knock-out" in (await seal(rider)).text
    card = await rider.types("tournament")
    assert ("tilt league" in card.text, "Plan" in card.labels) == (True, True)
    assert "Your plan is sealed" in (await rider.taps(card, "See the knock-out")).text
    await next_round(table)
    assert ("Round 2 of 6" in league.text, "The final" in knockout.text) == (True, True)
    assert len(editions(table)[-1].menus) == 2
    assert "Show result" in (await carol.picks(editions(table)[-1], "", 1)).labels
