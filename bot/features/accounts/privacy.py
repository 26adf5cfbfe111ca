"""/privacy: what is stored, a copy of it, and deleting it. None of this makes an explorer."""

from discord import ButtonStyle, app_commands

from bot.core import erasing, exporting
from bot.core.actions import action
from bot.core.admin import SECONDS_TO_CONFIRM
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.help import where_to_report
from bot.core.request import Opens, Request
from bot.ui.cards import Colour, card, note, row
from bot.ui.controls import button
from game.errors import Refusal

STORED = """\
## 🔐 Your data
This bot's host stores, under your Discord id:
-# 🧭 Your explorer, character, monster fights and first finds
-# 👥 The servers that you play in, when, under what name, and any restriction there
-# ⚔️ Duels, with their channels and times; ratings, seasons, orders, and whether you take pings
-# 🧩 Daily puzzles, tournaments, predictions, hunts and titles
-# 🔨 What you have made, found and reported
-# 📬 Notices and news that are still to be shown
It is used only to run the game. The bot cannot read your messages."""

WARNING = """\
### Delete everything?
Your explorer, puzzle record, ratings and drafts would be gone for good. Opponents keep their \
duels, against “Somebody”. What you added to the world stays, without your name. \
If you have duelled, you cannot again until tomorrow. \
If you have played today's puzzle, another run will be unranked. \
If you play again, the news can name you again.
-# Messages already posted stay in Discord. The host's backups keep a copy for a while, so a \
scrambled form of your id is kept to delete you again if one is restored."""

DELETED = "Your data is deleted. Playing again starts a new explorer."
NOT_YET_WIPED = (
    "You are out of the game, and playing again starts a new explorer. The host's disk is busy, "
    "so the last traces will be wiped from it at the next quiet moment."
)


@app_commands.command(name="privacy")
async def command(interaction: Interaction) -> None:
    """See what is stored about you, get a copy, or delete it."""
    answer(interaction, show_privacy.run)


@action("privacy")
async def show_privacy(request: Request) -> None:
    async with request.app.store.transaction() as transaction:
        ((is_unnamed,),) = await transaction.read("SELECT ? IN unnamed_in_news", request.player.id)
    naming = row(
        button("Name me in the news again", be_named(True))
        if is_unnamed
        else button("Keep my name out of the news", be_named(False))
    )
    controls = row(
        button("Send me a copy", export_data(), style=ButtonStyle.primary),
        button("Delete it", ask_erase()),
    )
    standing = "📰 In every server's news, you are “Somebody”." if is_unnamed else None
    reporting = where_to_report(request.app.settings)
    await request.show(card(Colour.QUIET, STORED, reporting, controls, standing, naming))


@action("be-named")
async def be_named(request: Request, is_named: bool) -> None:
    async with request.app.store.transaction() as transaction:
        await transaction.write(
            "DELETE FROM unnamed_in_news WHERE user_id = ?"
            if is_named
            else "INSERT OR IGNORE INTO unnamed_in_news VALUES (?)",
            request.player.id,
        )
    await show_privacy.run(request)


@action("export-data", Opens.PRIVATE)
async def export_data(request: Request) -> None:
    app, player = request.app, request.player.id
    if not request.pictures.may_attach:
        raise Refusal("I may not attach files in this channel. Type /privacy in a DM with me.")
    most_bytes = min(exporting.MOST_BYTES, request.interaction.filesize_limit)
    # One at a time, so that memory stays bounded however many ask.
    async with app.locks["export"]:
        part = 1
        async for file in exporting.export_files(
            app.store, app.features.personal_data, player, most_bytes
        ):
            await request.send_file(f"grue-data{f'-{part}' if part > 1 else ''}.json", file)
            part += 1


@action("ask-erase")
async def ask_erase(request: Request) -> None:
    controls = row(
        button("Keep it", show_privacy(), style=ButtonStyle.primary),
        button("Delete everything", erase(int(request.arrived)), style=ButtonStyle.danger),
    )
    await request.show(card(Colour.DUEL, WARNING, controls))


@action("erase")
async def erase(request: Request, asked: int) -> None:
    # An old button must not delete what has been played since.
    if abs(request.arrived - asked) > SECONDS_TO_CONFIRM:
        await ask_erase.run(request)
    else:
        is_wiped = await erasing.erase(request.app, request.player.id)
        await request.show(note(DELETED if is_wiped else NOT_YET_WIPED))
