"""/privacy: what is stored, a copy of it, and deleting it. None of this makes an explorer."""

import json

from discord import ButtonStyle

from bot.building.publishing import WORLD_LOCK, republish
from bot.store.personal import copy_of, erase
from bot.ui.acts import Act
from bot.ui.cards import Colour, card, note, row
from bot.ui.controls import button
from bot.ui.request import Request
from game.errors import Refusal

SECONDS_TO_CONFIRM = 300

STORED = """\
## 🔐 Your data
This bot's host stores, under your Discord id:
- your explorer and character, and your latest monster fight
- the servers you have played in, your name there, and rooms you found first
- your duels, with their channels and times, and your ratings
- what you have made with `/create`, and which creations you have found

It is used only to run the game. The bot cannot read your messages."""

WARNING = """\
### Delete everything?
Your explorer, ratings and drafts would be gone for good. Opponents keep their duels, against \
“Somebody”. What you added to the world stays, without your name.
-# Messages already posted stay in Discord, and the host's backups keep a copy until they rotate."""


async def show_privacy(request: Request) -> None:
    controls = row(
        button("Send me a copy", Act.EXPORT_DATA, style=ButtonStyle.primary),
        button("Delete it", Act.ASK_ERASE),
    )
    await request.show(card(Colour.QUIET, STORED, controls))


async def export_data(request: Request) -> None:
    if not request.easel.may_attach:
        raise Refusal("I may not attach files in this channel. Type /privacy in a DM with me.")
    async with request.app.store.transaction() as saves:
        copy = await copy_of(saves, request.user.id)
    await request.send_file("grue-data.json", json.dumps(copy, indent=1).encode())


async def ask_erase(request: Request) -> None:
    controls = row(
        button("Keep it", Act.PRIVACY, style=ButtonStyle.primary),
        button("Delete everything", Act.ERASE, int(request.arrived), style=ButtonStyle.danger),
    )
    await request.show(card(Colour.DUEL, WARNING, controls))


async def erase_data(request: Request, asked: int) -> None:
    app = request.app
    # An old button must not delete what has been played since.
    if request.arrived - asked > SECONDS_TO_CONFIRM:
        await ask_erase(request)
        return
    async with app.locks[WORLD_LOCK], app.store.transaction() as saves:
        published = any(each.live for each in await saves.contributions.by_author(request.user.id))
        await erase(saves, request.user.id, app.now())
    if published:
        await republish(app)
    await request.show(note("Your data is deleted. Playing again starts a new explorer."))
