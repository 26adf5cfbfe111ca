"""The manual's examples, installed as it says, and the shared parts that they use."""

import re
from types import ModuleType
from unittest import mock

import pytest

from bot.core.events import DuelEnded, listener
from bot.core.feature import installed
from bot.core.registry import Features
from bot.core.request import Request
from bot.core.visits import panel_action
from bot.features.duels.store import duels
from bot.installed import FEATURES
from game.duels import challenging, fighting
from game.duels.contest import Duellist
from game.duels.model import Stage
from game.duels.modes import Mode
from game.errors import Refusal
from game.exploring import actions
from game.fights.combat import Creature
from tests.support import ROOT
from tests.support.databases import sql
from tests.support.worlds import crowded

PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
KETTLE, BRAWL = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


async def install(table, *declarations):
    table.features = Features(*FEATURES, *declarations)
    await table.restart()


@pytest.fixture
async def kettle(table):
    module = ModuleType("kettle")
    sql(table.settings.database_path, re.search(r"```sql\n(.*?)```", PAGE, re.DOTALL)[1])
    exec(KETTLE, vars(module))
    await install(table, *installed(module))
    return module


def waiting_for(table, player):
    return table.query("SELECT * FROM notices WHERE user_id = ?", player.id)


async def send(table, player, *letters):
    async with table.app.store.transaction() as transaction:
        for order, letter in enumerate(letters):
            await letter.send(transaction, player.id, order)


async def test_the_example_has_a_command_a_button_a_job_a_notice_and_help(
    table, alice, bob, kettle
):
    await alice.taps(await alice.types("kettle"), "Two cups")
    await table.restart(down_for=100)
    assert "📬" not in (await alice.types("look")).text
    await table.wait(80)
    assert "📬" not in (await bob.types("look")).text
    panel = await alice.types("look")
    assert panel.text.endswith("📬 Your 2 cups of tea are ready.")
    await alice.taps(panel, "More tea")
    assert panel.text == "Tea?"
    assert "`/kettle` Make some tea." in (await alice.picks(await alice.types("help"), "Tea")).text


async def test_the_example_mode_is_fought_told_and_rated(table, alice, bob):
    names = {}
    exec(BRAWL, names)
    # An enumeration cannot gain a member, so it stands in for one.
    with mock.patch.dict("game.duels.modes._RULES", {Mode.COMBAT: names["BrawlMode"]()}):
        message = await alice.types("duel", opponent=bob, mode="combat")
        assert "👊 Brawl" in message.text
        await bob.taps(message, "Accept")
        await table.wait(600)
        assert "is victorious!" in message.text
    assert len(table.query("SELECT * FROM ratings")) == 2


async def test_its_table_is_exported_and_erased(table, alice, kettle):
    await alice.taps(await alice.types("kettle"), "Two cups")
    await send(table, alice, kettle.boiled(1))
    copy = await alice.exports()
    assert (copy["kettle"], copy["inbox"][0]["notice"]) == ([{"cups": 2}], "kettle-boiled:1")
    await alice.deletes()
    await table.wait(200)
    assert str(alice.id).encode() not in table.on_disk()


async def test_notices_come_in_order_a_few_at_a_time_and_once_each(table, alice, kettle):
    await send(table, alice, *map(kettle.boiled, (5, 5, 4, 3, 2)))
    cards = [
        *await table.at_once(alice.types("look"), alice.types("look")),
        await alice.types("map"),
    ]
    cards.append(await alice.types("look"))
    assert [re.findall(r"Your (\d) cups", each.text) for each in cards] == [
        ["5", "4", "3"],
        [],
        ["2"],
        [],
    ]


async def test_a_notice_is_not_lost_with_the_card_that_held_it(table, alice, kettle):
    await send(table, alice, kettle.boiled(2))
    table.env.inject_error("POST", "/interactions/*/callback")
    assert "📬" not in (await alice.types("look")).text
    assert "📬" in (await alice.types("look")).text


@pytest.mark.parametrize("world", [crowded(treasures=5, exits=9)])
async def test_a_full_card_takes_only_the_notices_that_fit(table, alice, kettle):
    await send(table, alice, *map(kettle.boiled, range(3)))
    panel = await alice.types("look")
    assert panel.text.count("📬") + len(waiting_for(table, alice)) == 3
    assert len(panel.components) <= 40


async def test_a_notice_of_a_feature_that_has_gone_is_dropped(table, alice, kettle):
    await send(table, alice, kettle.boiled(2))
    table.features = FEATURES
    await table.restart()
    assert "📬" not in (await alice.types("look")).text
    assert waiting_for(table, alice) == []


async def test_a_refusal_undoes_whatever_its_step_had_done(table, alice):
    @panel_action("rash")
    async def rash(visit):
        visit.apply(actions.go(visit.scene, 1))
        await visit.save()
        await visit.transaction.write("INSERT INTO barred_authors VALUES (1, '')")
        raise Refusal("On second thoughts, no.")

    await install(table, rash)
    panel = await alice.presses(await alice.types("look"), rash().id)
    assert "On second thoughts, no." in panel.text
    assert "## Yard" in panel.text
    assert ((await alice.scene()).room_id, table.query("SELECT * FROM barred_authors")) == (
        "yard",
        [],
    )


async def test_a_reply_cannot_come_before_its_commit(table, alice, error_log):
    @panel_action("hasty")
    async def hasty(visit):
        await visit.request.show(await visit.room())

    await install(table, hasty)
    answer = await alice.presses(await alice.types("look"), hasty().id)
    assert "nothing has changed" in answer.text
    assert "inside a transaction" in error_log.take()[0]


async def test_a_duel_needs_no_interaction_keeps_its_deadlines_and_announces_its_end_once(table):
    ended = []

    @listener(DuelEnded)
    async def hear(app, transaction, event):
        ended.append((event.duel_id, event.duel.stage, round(app.now() - start)))

    async def begin():
        app, sides = (
            table.app,
            [Duellist(n, name, Creature(name)) for n, name in enumerate("AB", 1)],
        )
        duel = challenging.challenge(Mode.JOUST, *sides, app.armoury, start)
        async with app.store.transaction() as transaction:
            await duels.start(app, transaction, 1, table.guild.id, 0, duel)
            record = await duels.start(app, transaction, 2, table.guild.id, 0, duel)
            duel = challenging.accept(duel, sides[1], start, record.dice)
            await record.advance(app, fighting.pick(duel, 1, 0, 0, 1, start, record.dice))

    await install(table, hear)
    start = table.now()
    await table.as_the_bot(begin())
    await table.restart()
    await table.wait(3 * 86_400)
    await table.restart()
    assert ended == [(2, Stage.FOUGHT, 86_400), (1, Stage.LAPSED, 2 * 86_400)]
    assert table.query("SELECT count(*) FROM ratings") == [(2,)]


async def test_a_notice_sent_again_while_its_card_is_on_the_way_is_shown_again(
    table, alice, kettle
):
    await send(table, alice, kettle.boiled(2))
    show = Request.show

    async def send_again_first(request, card):
        await send(table, alice, kettle.boiled(2), kettle.boiled(2))
        return await show(request, card)

    with mock.patch.object(Request, "show", send_again_first):
        assert "📬" in (await alice.types("look")).text
    assert "📬" in (await alice.types("look")).text
