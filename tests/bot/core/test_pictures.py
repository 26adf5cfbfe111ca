import asyncio
import threading
from unittest import mock

import discord
import pytest

from bot.ui.cards import Drawing
from bot.ui.painter import BYTES_OF_OVERHEAD, MOST_WAITING, Painter
from game.pictures.drawing.canvas import Picture
from tests.support.channels import watching
from tests.support.duelling import pick_once
from tests.support.worlds import YARD_PATH, crowded, crypt


@pytest.fixture
def uploads():
    """How many files each request carried."""
    counts = []
    with watching(lambda method, path, body, files: counts.append(len(files))):
        yield counts


async def test_the_panel_shows_the_room_as_it_is_now(alice):
    panel = await alice.types("look")
    ((before, alt),) = panel.pictures.items()
    assert "a broom" in alt
    await alice.taps(panel, "Grab broom")
    assert before not in panel.pictures
    assert ["lint" in alt for alt in panel.pictures.values()] == [True]
    await alice.taps(panel, "More")
    assert (panel.pictures, panel.sent.attachments) == ({}, [])


@pytest.mark.parametrize("world", [crypt()])
async def test_a_treasures_own_picture_is_handed_to_discord(table, alice):
    for command, options in (
        ("swap", {"drop": "1", "grab": "candle"}),
        ("go", {"exit": "1"}),
        ("go", {"exit": "2"}),
    ):
        await alice.types(command, **options)
    await alice.taps(await alice.types("fight", target="rat"), "Fight it out")
    assert (await alice.types("examine", target="bell")).pictures == {"bell.png": "a bell"}


async def test_the_map_names_what_it_numbers_and_gives_nothing_away(alice):
    panel = await alice.types("map")
    first = panel.pictures
    assert "You are in [1] Yard." in str(first)
    await alice.types("go", exit="shed")
    panel = await alice.types("map")
    assert panel.options == ["[1] Yard 🔒", "[2] Shed 📍❓"]
    assert panel.pictures.keys() != first.keys()
    assert "Loft" not in panel.text + str(panel.pictures)


@pytest.mark.parametrize(("mode", "pictures"), [("combat", 2), ("joust", 3)])
async def test_a_duel_uploads_its_fighters_and_its_outcome_but_not_each_round(
    table, alice, bob, uploads, mode, pictures
):
    message = await alice.types("duel", opponent=bob, mode=mode)
    await bob.taps(message, "Accept")
    seen = set(message.pictures)
    for player in (alice, bob):
        await pick_once(player, message)
    while "Rematch" not in message.labels:
        seen.update(message.pictures)
        await table.wait(1.5 if "Show result" in message.labels else 15)
    assert len(seen | set(message.pictures)) == sum(uploads) == pictures


async def test_a_press_does_not_name_a_picture_that_went_while_it_waited(table, alice):
    panel, named = await alice.types("look"), []
    elsewhere = panel.control("More")
    await alice.taps(panel, "More")
    back = panel.control("Back")
    await alice.taps(panel, "Back")
    with watching(lambda _, __, body, ___: named.append(body.get("data", body))):
        await table.at_once(alice.presses(panel, elsewhere), alice.presses(panel, back))
    assert [each["id"] for body in named for each in body.get("attachments", ())] == [0]
    assert len(panel.pictures) == 1


async def test_one_refusal_to_keep_a_picture_changes_nothing_for_later_edits(
    table, alice, bob, uploads
):
    message = await alice.types("duel", opponent=bob)
    await bob.taps(message, "Accept")
    table.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await table.wait(30)
    assert "is victorious!" in message.text
    assert sum(uploads) == 3  # The fighters, the same again, and the outcome.


async def play_everything(table, alice, bob):
    panel = await alice.types("swap", drop="1", grab="broom")
    duel = await alice.types("duel", opponent=bob)
    await bob.taps(duel, "Accept")
    await table.wait(2)
    await table.restart()
    await table.wait(30)
    messages = [panel, duel, await alice.types("map"), await alice.types("examine", target="1")]
    assert "You grab a broom" in panel.text
    assert "is victorious!" in duel.text
    assert [message.pictures for message in messages] == [{}] * 4


async def test_the_game_is_whole_with_pictures_off(table, alice, bob, uploads):
    await table.restart(pictures=False)
    await play_everything(table, alice, bob)
    assert sum(uploads) == 0


async def test_the_game_is_whole_without_permission_to_attach(table, alice, bob, uploads):
    with mock.patch.object(discord.Interaction, "app_permissions", discord.Permissions.none()):
        await play_everything(table, alice, bob)
    assert sum(uploads) == 0


async def test_the_game_is_whole_if_drawing_fails(table, alice, bob, error_log):
    with mock.patch("PIL.Image.Image.resize", side_effect=MemoryError):
        await play_everything(table, alice, bob)
    assert all("drawing a picture" in entry for entry in error_log.take() or [""])


async def test_a_picture_that_discord_refuses_is_left_out(table, alice):
    table.env.inject_error("POST", "/interactions/*/callback", status=403, code=50013)
    panel = await alice.types("look")
    assert ("## Yard" in panel.text, panel.pictures) == (True, {})


@pytest.mark.parametrize("world", [crowded(treasures=173, exits=100)])
async def test_a_crowded_room_still_has_its_picture(alice):
    assert len((await alice.types("look")).pictures) == 1


def drawing(key, draw=None):
    return Drawing(lambda: key, draw or (lambda _: Picture(bytes([key]) * 100, "alt")))


async def test_the_painter_keeps_only_the_latest_pictures():
    painter = Painter(most_bytes=2 * (100 + BYTES_OF_OVERHEAD))
    for key in (1, 2, 1, 3, 1, 2):
        await painter.paint(drawing(key))
    painter.close()
    assert (painter.hits, painter.misses) == (2, 4)


async def test_a_slow_drawing_holds_up_neither_cached_pictures_nor_a_crowd():
    painter, release = Painter(), threading.Event()
    cached = await painter.paint(drawing(255))
    slow = drawing(0, lambda _: release.wait() and Picture(b"slow", "alt"))
    queue = [
        asyncio.create_task(painter.paint(each))
        for each in (slow, slow, *map(drawing, range(1, MOST_WAITING)))
    ]
    await asyncio.sleep(0)
    try:
        assert await painter.paint(drawing(255)) is cached
        assert await painter.paint(drawing(254)) is None
    finally:
        release.set()
    first, twin, *_ = await asyncio.gather(*queue)
    painter.close()
    assert first is twin


def test_the_sheets_command_writes_pngs(grue, tmp_path):
    written = grue("sheets", "sheets", WORLD_PATH=YARD_PATH).out.split()
    assert len(written) >= 2
    assert all((tmp_path / name).read_bytes().startswith(b"\x89PNG") for name in written)
