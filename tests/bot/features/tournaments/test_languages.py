"""A league and its paper in the server's language, and each rider's cards in their own."""

from unittest import mock

import pytest

from game.duels.modes import CHOOSABLE
from game.language.grammar import Translation
from game.language.speech import speaking
from game.tournaments import telling
from tests.support import news, reminders
from tests.support.languages import only_languages
from tests.support.tournaments import next_round, played, posted, seal, started, under_way

KIND, MARK = "kind of tournament", "ж"
WORDS = {
    "de": {
        (KIND, "a league"): "eine Liga | gender=f | the=die Liga | the_dat=der Liga | bare=Liga",
        "{kind} of {day:d MMM}": "{kind} vom {day:d. MMMM}",
        "In {tournament:the}, you meet {rival} {when}.": (
            "In {tournament:the_dat} triffst du {when} auf {rival}."
        ),
        "A polite cough": "Ein höfliches Hüsteln",
        "You meet {rival}": "Du triffst auf {rival}",
        "Play in {server}": "In {server} spielen",
    },
    "pt-BR": {
        "{mode} league": "Liga: {mode}",
        "Round {number} of {rounds}": "Rodada {number} de {rounds}",
        "The Daily Lint": "O Fiapo Diário",
        "No. {number} · {day:EEE d MMM}": "Nº {number} · {day:EEEE}",
        "My duel": "Meu duelo",
        "Top of the Table": "No Topo da Tabela",
    },
}


@pytest.fixture(autouse=True)
def folder(tmp_path):
    with only_languages(tmp_path / "languages", WORDS) as folder:
        yield folder


@pytest.fixture
def table(folder, table):
    return table


@pytest.fixture
def all_marked():
    """Whatever is said in another language ends with a mark."""
    with mock.patch.object(Translation, "look_up", lambda _, __, text: text + MARK):
        yield


async def test_a_league_and_its_paper_follow_the_server(table, alice, bob):
    alice.sets_discord_to("de")
    await news.invite(table, language="pt-BR")
    message = await under_way(alice, bob)
    assert "Liga: The tilt" in message.text
    assert "Rodada 1 de 6" in message.text
    assert "Meu duelo" in message.labels
    assert "Du triffst auf" in (await alice.types("tournament")).text
    assert "You meet" in (await bob.types("tournament")).text

    await next_round(table)
    await table.wait(5)
    paper = posted(table)[-1]
    assert "O Fiapo Diário · Nº" in paper.text
    assert "Rodada 1 de 6" in paper.text
    assert any(day in paper.text for day in ("-feira", "sábado", "domingo"))


async def test_a_reminder_follows_the_player_and_bends_the_leagues_name(table, alice, bob):
    await news.admin(table).types("settings", language="pt-BR")
    await reminders.ask(alice)
    alice.sets_discord_to("de")
    await under_way(alice, bob)
    await next_round(table)
    await table.wait(news.DAY)
    reminder = reminders.dms(alice)[-1]
    assert "Ein höfliches Hüsteln" in reminder.text
    assert "In der Liga vom " in reminder.text


@pytest.mark.parametrize("mode", CHOOSABLE)
def test_a_league_is_ridden_the_same_in_any_language(all_marked, mode):
    in_english = played(started("league", 3, mode))
    with speaking("de"):
        assert played(started("league", 3, mode)) == in_english
        assert sum(name.endswith(MARK) for name in telling.names(in_english)) == 1


async def test_nothing_said_is_stored_or_exported(table, alice, bob, all_marked):
    await news.invite(table, language="de")
    await reminders.ask(bob)
    message = await under_way(alice, bob)
    await seal(alice)
    for each in alice, bob:
        each.sets_discord_to("de")
    for _ in range(7):
        await bob.types("today")
        await next_round(table)
    await table.wait(5)
    assert f"is champion!{MARK}" in message.text
    assert MARK in posted(table)[-1].text
    assert MARK in reminders.dms(bob)[-1].text
    answer = await alice.presses(await alice.types("privacy"), "grue:export-data")
    copy = table.env.backend.cdn.get(answer.sent.attachments[0].url)
    for kept in copy, table.on_disk():
        assert b"Alice" in kept
        assert MARK.encode() not in kept
        assert MARK.encode("unicode_escape") not in kept
