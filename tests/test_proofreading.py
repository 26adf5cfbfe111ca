"""Plants each fault that `make heights` looks for in other languages, and sees it found."""

import zlib

import pytest

from bot.core import inbox
from bot.features.reminders import actions as reminder_actions
from bot.features.reminders import cards as reminder_cards
from bot.store import explorers
from bot.ui.controls import Control, button
from game.language.speech import say, spoken
from game.pictures import room_alt
from tests.phone import rehearsing
from tests.phone.gathering import Gathering
from tests.phone.proofreading import Proofreader
from tests.phone.pseudo import PSEUDO
from tests.support import reminders

DAY = 86_400
PLANTED = "Stray literal"

pytestmark = pytest.mark.full


@pytest.fixture
def faults(table, request):
    gathering = Gathering()
    proofreader = Proofreader([PSEUDO], gathering)
    with gathering.during("planted"), proofreader.during(request.node):
        yield lambda: [fault.removeprefix("pseudo: ") for fault in proofreader.faults]


def plant(monkeypatch, module, english, instead):
    def said(message, **places):
        return instead() if message == english else say(message, **places)

    monkeypatch.setattr(module, "say", said)


async def test_what_players_wrote_is_no_fault_and_a_rehearsal_changes_nothing(table, alice, faults):
    await alice.types("character", name="Old Иван", type="tax inspector")
    assert "Old Иван" in (await alice.types("profile")).text
    await alice.types("note", text="Mind the step")
    assert table.query("SELECT count(*) FROM notes") == [(1,)]
    assert faults() == []


@pytest.mark.parametrize("label", [lambda: PLANTED, lambda: say(PLANTED)])
async def test_a_literal_and_a_message_that_no_template_has(alice, faults, monkeypatch, label):
    plant(monkeypatch, inbox, "Today", label)
    await alice.types("look")
    assert faults() == ["not translated: literal stray"]


async def test_english_in_alt_text(alice, faults, monkeypatch):
    plant(monkeypatch, room_alt, "Exits: {exits}.", lambda: PLANTED)
    monkeypatch.setattr(rehearsing, "_painted", {})
    await alice.types("go", exit="tunnel")
    assert faults() == ["not translated: literal stray"]


async def test_english_in_a_reminder(table, alice, bob, faults, monkeypatch):
    await reminders.ask(alice)
    plant(monkeypatch, reminder_cards, "Stop reminders", lambda: PLANTED)
    await bob.types("duel", opponent=alice)
    await table.wait(DAY)
    assert "not translated: literal stray" in faults()


async def test_a_form_in_english_or_too_long(alice, faults, monkeypatch):
    card = await alice.taps(await alice.types("today"), "Remind me")
    plant(monkeypatch, reminder_actions, "Your time zone", lambda: PLANTED)
    await alice.taps(card, "Say where")
    assert faults() == ["not translated: literal stray"]
    plant(monkeypatch, reminder_actions, "Your time zone", lambda: "?" * (45 + (spoken() != "en")))
    await alice.taps(card, "Say where")
    assert faults()[1].endswith("title: must be 45 or fewer characters")


async def test_a_translation_in_the_database(alice, faults, monkeypatch):
    join = explorers.Presence.join
    monkeypatch.setattr(
        explorers.Presence, "join", lambda it, guild, _, now: join(it, guild, say("Today"), now)
    )
    await alice.types("look")
    assert faults() == ["a translation is stored: тодаы"]


async def test_a_translation_in_an_id(alice, faults, monkeypatch):
    by_label = Control[[int]]("today")
    monkeypatch.setattr(
        inbox, "button", lambda label, _: button(label, by_label(zlib.crc32(label.encode())))
    )
    await alice.types("look")
    assert faults() == ["a translation is hashed for an id: тодаы"]
