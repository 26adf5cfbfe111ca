"""Who is answered in which language."""

import threading
from contextlib import nullcontext
from dataclasses import replace
from unittest import mock

import discord
import pytest
from babel import localedata
from msgspec.structs import force_setattr

from bot.core import pictures, request
from bot.core.languages import language_meant
from bot.core.posting import forget_posts
from bot.features.duels.jobs import pings
from bot.features.reminders import jobs
from bot.ui.cards import Drawing
from bot.ui.painter import Painter
from game.errors import Refusal
from game.language import speech
from game.language.speech import say, speaking, spoken
from game.pictures.drawing.canvas import Picture
from tests.support import news, reminders
from tests.support.duelling import DAY, accepted, play_out
from tests.support.languages import only_languages
from tests.support.places import in_a_dm

FOR_ADMINS = "Settings are for members who can manage this server."
WORDS = {
    "de": {
        "Language": "Sprache",
        "Back": "Zurück",
        FOR_ADMINS: "Nur für Admins.",
        ("{count} thing waiting in `/today`", "{count} things waiting in `/today`"): (
            "{count} Sache wartet in `/today`",
            "{count} Sachen warten in `/today`",
        ),
    },
    "pt-BR": {"Language": "Idioma", "Back": "Voltar", FOR_ADMINS: "Só para admins."},
}


@pytest.fixture(autouse=True)
def folder(tmp_path):
    with only_languages(tmp_path / "languages", WORDS) as folder:
        yield folder


@pytest.fixture
def table(folder, table):
    """Alice's Discord is in German, Bob's in Portuguese and Carol's in English."""
    table.alice.sets_discord_to("de")
    table.bob.sets_discord_to("pt-BR")
    return table


@pytest.fixture
def marked():
    """Each card shows the language that it was made in, whatever has been translated."""
    render = pictures.render

    def with_its_language(card, *rest):
        marked = replace(card, parts=(*card.parts, f"[{card.language}]"))
        return render(marked, *rest)

    with (
        mock.patch.object(pictures, "render", with_its_language),
        mock.patch.object(request, "render", with_its_language),
        mock.patch.object(pings, "render", with_its_language),
        mock.patch.object(jobs, "render", with_its_language),
    ):
        yield


def language_of(message):
    return message.markup.rpartition("[")[2].rstrip("]")


async def chooses(player, name):
    card = await player.types("profile")
    await player.presses(card, "grue:languages")
    await player.picks(card, name)
    return card


async def set_server_to(table, code):
    return await news.admin(table).types("settings", language=code)


async def test_players_at_the_same_moment_each_get_their_own(table, alice, bob, carol):
    cards = await table.at_once(*(each.types("profile") for each in (alice, bob, carol) * 2))
    for card, label in zip(cards, ["Sprache", "Idioma", "Language"] * 2, strict=True):
        assert label in card.labels


async def test_a_language_that_is_not_shipped_is_english(table, carol):
    carol.sets_discord_to("ja")
    assert "Language" in (await carol.types("profile")).labels
    assert table.query("SELECT * FROM languages") == []


async def test_a_choice_beats_discord_and_outlasts_a_restart(table, alice):
    card = await alice.types("profile")
    await alice.taps(card, "Sprache")
    assert card.options == ["As Discord", "English", "Deutsch", "Português (Brasil)"]
    await alice.picks(card, "Português")
    assert ("Idioma" in card.text, card.labels) == (True, ["Voltar"])
    await table.restart()
    assert "Idioma" in (await alice.types("profile")).labels
    assert (await chooses(alice, "English")).labels == ["Back"]
    assert (await chooses(alice, "As Discord")).labels == ["Zurück"]


async def test_only_ones_own_profile_has_the_button(carol, bob):
    assert "Language" not in (await carol.types("profile", player=bob)).labels


async def test_a_choice_whose_language_has_gone_follows_discord_again(table, alice, tmp_path):
    card = await chooses(alice, "Português")
    with only_languages(tmp_path / "fewer", {"de": WORDS["de"]}):
        await table.restart()
        assert "Sprache" in (await alice.types("profile")).labels
        assert "no longer here" in (await alice.picks(card, "Português")).text


async def test_more_languages_than_a_menu_holds_take_two_pages(table, carol, tmp_path):
    codes = [each.value for each in discord.Locale if not each.value.startswith("en")]
    with only_languages(tmp_path / "all", {code: {} for code in codes}):
        card = await carol.types("profile")
        first = (await carol.taps(card, "Language")).options
        assert len({*first, *(await carol.taps(card, "Next")).options}) == len(codes) + 2


async def test_it_is_exported_and_deleted(table, alice):
    await chooses(alice, "English")
    assert (await alice.exports())["language"] == [{"chosen": "en", "discord": "de"}]
    await alice.deletes()
    assert table.query("SELECT * FROM languages") == []
    assert "Sprache" in (await alice.types("profile")).labels


async def test_a_refusal_and_a_footer_are_in_the_players_own(table, alice, bob, carol):
    await carol.types("duel", opponent=alice)
    card = await alice.types("profile")
    assert "1 Sache wartet in `/today`" in card.text
    assert "</today:" in card.markup
    assert (await alice.presses(card, "grue:settings")).text == "Nur für Admins."


async def test_suggestions_are_made_in_the_players_own(table, alice, carol):
    heard = []
    with mock.patch("bot.core.suggestions.explorers.peek") as peek:
        peek.side_effect = lambda *_: heard.append(spoken())
        for player in alice, carol:
            await player.suggestions("go", "exit")
    assert heard == ["de", "en"]


async def test_a_duel_is_in_the_servers_and_what_is_private_in_the_pressers(
    table, alice, bob, carol, marked
):
    await set_server_to(table, "pt-BR")
    message = await alice.types("duel", opponent=carol, mode="joust")
    assert language_of(message) == "pt-BR"
    assert language_of(await alice.presses(message, "grue:settings")) == "de"
    await carol.taps(message, "Accept")
    assert language_of(message) == "pt-BR"
    (picked,) = (await alice.picks(message, "")).followups
    assert (language_of(message), language_of(picked)) == ("pt-BR", "de")
    await table.wait(11 * 60)
    ping = table.message(table.public_messages()[-1].id)
    assert (carol.id in ping.pinged, language_of(ping)) == (True, "pt-BR")


@pytest.mark.parametrize("place", [nullcontext, in_a_dm])
async def test_with_none_set_a_message_stays_as_it_began(table, alice, bob, marked, place):
    with place():
        message = await accepted(alice, bob)
        assert language_of(message) == "de"
        await table.restart()
        await play_out(message, alice, bob)
        assert language_of(message) == "de"
        await table.wait(DAY)
        assert table.query("SELECT * FROM live_messages") == []
        ((duel_id,),) = table.query("SELECT id FROM duels")
        await bob.presses(message, f"grue:refresh:{duel_id}")
        assert language_of(message) == "de"


async def test_a_change_redraws_what_is_public_and_loses_nothing(table, alice, bob, marked):
    practice = await bob.types("practice", knight="1", mode="joust")
    message = await accepted(alice, bob, "joust")
    await alice.picks(message, "")
    before = table.query("SELECT state FROM duels")
    await set_server_to(table, "English")
    assert (language_of(message), language_of(practice)) == ("en", "pt-BR")
    assert table.query("SELECT state FROM duels") == before
    edits = len(table.edits())
    await set_server_to(table, "en")
    assert len(table.edits()) == edits


async def test_a_practice_plays_on_in_its_players_own(table, alice, marked):
    await set_server_to(table, "pt-BR")
    practice = await alice.types("practice", knight="1", mode="combat")
    first = practice.text
    await table.restart(down_for=120)
    assert (practice.text != first, language_of(practice)) == (True, "de")


async def test_a_share_is_in_the_servers_and_its_refusal_in_the_sharers(table, alice, bob, marked):
    async def shares(player):
        card = await player.types("look")
        return await player.presses(card, f"grue:share:{(await player.scene()).stamp}")

    assert language_of(await shares(bob)) == "pt-BR"
    await set_server_to(table, "en")
    shared = await shares(alice)
    assert (shared.private, language_of(shared)) == (False, "en")

    def refuse(*_):
        raise Refusal(say("Back"))

    with mock.patch("bot.features.exploring.actions.rooms.store.is_shared", refuse):
        assert "Zurück" in (await shares(alice)).text


async def test_start_here_takes_the_admins_for_all_that_is_posted(table, alice, marked):
    manager = news.admin(table)
    await chooses(manager, "Deutsch")
    await manager.fills(
        await manager.presses(await manager.types("settings"), "grue:ask-start"), zone="UTC"
    )
    await table.carol.types("look")
    await table.wait(2 * DAY)
    posts = [table.message(each.id) for each in table.public_messages()]
    assert len(posts) > len(news.editions(table)) > 0
    assert {language_of(each) for each in posts} == {"de"}


async def test_start_here_keeps_one_that_was_chosen(table):
    await set_server_to(table, "de")
    await news.start(news.admin(table))
    assert table.query("SELECT language FROM servers") == [("de",)]


async def test_settings_show_it_and_change_it(table):
    manager = news.admin(table)
    card = await manager.types("settings")
    assert "No language is set" in card.text
    await manager.taps(card, "Language")
    await manager.picks(card, "Deutsch")
    assert "Posts are in Deutsch." in card.text
    assert "Posts are in Deutsch." in (await manager.taps(card, "Back")).text
    assert (
        "admins"
        in (await table.bob.presses(await table.bob.types("look"), "grue:server-language:0")).text
    )
    offered = await manager.suggestions("settings", "language", "p")
    assert [(each["name"], each["value"]) for each in offered] == [("Português (Brasil)", "pt-BR")]


async def test_an_unknown_language_changes_nothing(table):
    refused = await news.admin(table).types("settings", language="Klingon", hour=3)
    assert "Choose English, Deutsch or Português (Brasil)." in refused.text
    assert table.query("SELECT * FROM servers WHERE language NOTNULL OR hour = 3") == []


def test_a_language_goes_by_its_code_or_its_name():
    typed = ["de", "DEUTSCH", "pt", "pt-br", " english "]
    assert list(map(language_meant, typed)) == ["de", "de", "pt-BR", "pt-BR", "en"]


@pytest.mark.parametrize(("choice", "code"), [("As Discord", "de"), ("Português", "pt-BR")])
async def test_a_reminder_is_in_the_players_last(table, bob, carol, marked, choice, code):
    await reminders.ask(carol)
    carol.sets_discord_to("de")
    await chooses(carol, choice)
    await table.restart()
    await bob.types("duel", opponent=carol)
    await table.wait(DAY)
    assert language_of(reminders.dms(carol)[0]) == code


async def test_a_job_does_not_speak_as_whoever_scheduled_it(table, alice, bob):
    heard = []

    async def listen(*_):
        heard.append(spoken())

    real = forget_posts.run
    force_setattr(forget_posts, "run", listen)
    try:
        await alice.types("duel", opponent=bob)
        await table.wait(600)
    finally:
        force_setattr(forget_posts, "run", real)
    assert heard == ["en"]


async def test_a_picture_is_made_and_kept_in_the_language_of_its_card():
    def drawing():
        return Drawing(lambda: "same", lambda _: Picture(b"png", say("Back")), lambda: say("Back"))

    with speaking("de"):
        german, again = drawing(), drawing()
    painter = Painter()
    painted = [await painter.paint(each) for each in (german, drawing(), again)]
    painter.close()
    assert [each.alt for each in painted] == ["Zurück", "Back", "Zurück"]
    assert (painter.hits, german.in_words()) == (1, "Zurück")


async def test_a_language_is_read_once_when_first_used_and_off_the_loop(table, alice, carol):
    threads, translation = [], speech.Translation

    def reading(*arguments):
        threads.append(threading.current_thread())
        return translation(*arguments)

    with mock.patch.object(speech, "Translation", reading):
        await table.restart()
        await carol.types("look")
        assert threads == []
        await table.at_once(alice.types("look"), alice.types("help"))
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


async def test_a_broken_catalogue_gives_way_to_english(table, alice, bob, folder, caplog):
    (folder / "de" / "messages.po").write_text('msgid "a"\nmsgstring "b"\n', "utf-8")
    await set_server_to(table, "de")
    assert "Language" in (await alice.types("profile")).labels
    assert "Accept" in (await alice.types("duel", opponent=bob)).labels
    assert "Idioma" in (await bob.types("profile")).labels
    assert caplog.text.count("The language de cannot be read") == 1


async def test_english_moves_load_no_locale_data(table, carol, tmp_path):
    commands = {"de": {("command", "look"): "umsehen"}}
    with (
        only_languages(tmp_path / "more", WORDS, commands),
        mock.patch.dict(localedata._cache, clear=True),
    ):
        await table.restart()
        for command, options in ("look", {}), ("swap", {"grab": "1"}), ("go", {"exit": "1"}):
            await carol.types(command, **options)
        assert localedata._cache == {}
