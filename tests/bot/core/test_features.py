"""The manual's examples, installed as it says, and the shared parts that they use."""

import re
from types import ModuleType
from unittest import mock

import pytest

from bot.core.events import DuelEnded, listener
from bot.core.feature import installed
from bot.core.registry import Features
from bot.core.visits import panel_action
from bot.features.duels.store import duels
from bot.installed import FEATURES
from bot.ui.cards import MOST_COMPONENTS, Colour, card
from game.duels import challenging, fighting
from game.duels.contest import Duellist
from game.duels.model import Stage
from game.duels.modes import Mode
from game.errors import Refusal
from game.exploring import actions
from game.fights.combat import Creature
from tests.support import ROOT
from tests.support.databases import sql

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
        for order, letter in enumerate(letters, 1):
            await letter.send(transaction, player.id, table.now() + order)


async def test_the_example_has_a_command_a_button_a_job_a_notice_and_help(
    table, alice, bob, kettle
):
    await alice.taps(await alice.types("kettle"), "Two cups")
    await table.restart(down_for=100)
    assert "📬" not in (await alice.types("look")).text
    await table.wait(80)
    assert "📬" not in (await bob.types("look")).text
    assert (await alice.types("look")).text.endswith("📬 1 thing waiting in `/today`")
    panel = await alice.types("today")
    assert "Your 2 cups of tea are ready." in panel.text
    await alice.taps(panel, "More tea")
    assert (panel.text, waiting_for(table, alice)) == ("Tea?", [])
    assert "`/kettle`" in (await alice.picks(await alice.types("help"), "Tea")).text


async def test_the_example_test_passes(table, alice, kettle):
    names = {}
    exec(re.search(r"```py\n(.*?)```", PAGE, re.DOTALL)[1], names)
    await names["test_tea_is_made_and_exported"](table, alice)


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


def cups(panel):
    return "".join(re.findall(r"Your (\d) cup", panel.text))


async def test_notices_stay_latest_first_and_say_how_many_more(table, alice, kettle):
    await send(table, alice, *map(kettle.boiled, (1, 1, 2, 3, 4, 5, 6)))
    for _ in range(2):
        panel = await alice.types("today")
        assert (cups(panel), "6 waiting" in panel.text) == ("6543", True)
        assert len(set(panel.labels)) == len(panel.labels)
        assert cups(await alice.taps(panel, "2 more")) == "21"
        assert cups(await alice.taps(panel, "Previous")) == "6543"


async def test_dismissing_takes_only_the_notices_that_were_seen(table, alice, kettle):
    await send(table, alice, *map(kettle.boiled, range(1, 6)))
    panel = await alice.types("today")
    await table.wait(10)
    await send(table, alice, kettle.boiled(6))
    assert "moved on" in (await alice.taps(panel, "Dismiss")).text
    assert cups(panel) == "6543"
    assert cups(await alice.taps(panel, "Dismiss")) == "21"
    await alice.taps(panel, "Dismiss")
    assert (waiting_for(table, alice), "waiting" in panel.text) == ([], False)


async def test_a_notice_goes_stale_after_four_weeks(table, alice, kettle):
    await send(table, alice, kettle.boiled(2))
    await table.wait(28 * 86_400)
    assert "📬 1" in (await alice.types("look")).text
    await table.wait(2)
    assert "📬" not in (await alice.types("look")).text
    assert waiting_for(table, alice) == []


async def test_a_notice_is_not_lost_with_the_card_that_it_led_to(table, alice, kettle):
    await send(table, alice, kettle.boiled(2))
    panel = await alice.types("today")
    table.env.inject_error("POST", "/interactions/*/callback")
    await alice.taps(panel, "More tea")
    assert cups(await alice.types("today")) == "2"


async def test_a_card_with_no_room_for_a_part_still_has_the_count(table, alice, kettle):
    @panel_action("full")
    async def full(visit):
        return card(Colour.LAMP, *["Full."] * MOST_COMPONENTS)

    table.features = Features(*table.features, full)
    await table.restart()
    await send(table, alice, kettle.boiled(2))
    panel = await alice.presses(await alice.types("look"), full().id)
    assert ("📬 1 thing" in panel.text, len(panel.components)) == (True, 40)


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


async def test_a_notice_sent_again_outlives_the_button_of_the_first(table, alice, kettle):
    await send(table, alice, kettle.boiled(2))
    panel = await alice.types("today")
    await table.wait(10)
    await send(table, alice, kettle.boiled(2))
    assert "📬 1" in (await alice.taps(panel, "More tea")).text
    assert cups(await alice.types("today")) == "2"
