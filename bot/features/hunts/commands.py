"""/hunt, and the week's one public message."""

from dataclasses import replace
from typing import Literal

from discord import app_commands

from bot.core import live
from bot.core.actions import action
from bot.core.answering import answer
from bot.core.app import App, Interaction
from bot.core.live import Frame, live_message
from bot.core.panels import Panel, begin_panel, show_plain
from bot.core.posting import PUBLIC_POSTS, elsewhere_card, join_in, mentions
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.features.hunts import actions, jobs, store
from bot.features.hunts.cards.camp import camp_card
from bot.features.hunts.cards.party import party_card
from bot.features.hunts.cards.wording import Wording
from bot.store import live_messages, servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Drawing, card
from bot.ui.markup import escape, small
from game.errors import Refusal


class _NotPosted(Exception):
    def __init__(self, markup: str) -> None:
        self.markup = markup


@app_commands.command(name="hunt")
@app_commands.describe(show="What is known of the beast, or your trophies, instead of the hunt")
async def command(
    interaction: Interaction, show: Literal["notes", "trophies"] | None = None
) -> None:
    """Hunt this week's great beast with your friends, two minutes a day."""

    async def read(panel: Panel) -> Card:
        if show == "trophies":
            return await actions.show_trophies.step(panel)
        saved = await jobs.this_week(panel.request, panel.transaction)
        return await actions.show_notes.step(panel, saved.id)

    answer(interaction, (lambda request: show_plain(request, read)) if show else _open)


async def _open(request: Request) -> None:
    app = request.app
    async with app.store.transaction() as transaction:
        hunt_id = (await jobs.this_week(request, transaction)).id
    try:
        if await _post(request, hunt_id):
            return
        excuse = None
    except _NotPosted as refusal:
        excuse = refusal.markup

    async def in_private(panel: Panel) -> Card:
        if excuse:
            panel.status.add(small(excuse))
        return await actions.show_camp.step(panel, hunt_id)

    await show_plain(request, in_private)
    # The answer must not wait for Discord to say whether the message is still there.
    if await _forget_if_gone(app, hunt_id):
        await show_plain(request, in_private)


@action("hunt-post", Opens.PUBLIC)
async def post(request: Request, hunt_id: int) -> None:
    try:
        if not await _post(request, hunt_id, is_asked_for=True):
            raise Refusal("That hunt already has its message, or is over.")
    except _NotPosted as refusal:
        await request.tell_privately(card(Colour.QUIET, refusal.markup))


async def _post(request: Request, hunt_id: int, *, is_asked_for: bool = False) -> bool:
    """Whether the answer has become the hunt's message. It has one at most.

    One that a kill made the bot lose track of is still there, so only a player replaces it.
    """
    app = request.app
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            saved = await jobs.here(request, transaction, hunt_id)
            message = await live_messages.find(transaction, hunt_id)
            if saved.hunt.ending or (message and not (is_asked_for and store.is_lost(message))):
                return False
            if await elsewhere_card(request, transaction):
                allowed = mentions(await servers.duel_channels(transaction, request.guild_id or 0))
                raise _NotPosted(f"Type `/hunt` in {allowed} to show everybody.")
            try:
                await PUBLIC_POSTS.spend(transaction, request)
            except Refusal:
                raise _NotPosted("You have posted a lot just now. Show everybody later.") from None
            if not request.open_in_public():
                return False
            frame = await hunt_message.attach(transaction, request, hunt_id, hunt_id)
        if not (await live.show(request, hunt_id, frame)).private:
            return True
        async with app.store.transaction() as transaction:
            await live_messages.remove(transaction, hunt_id)
    raise _NotPosted(escape(FORCED_PRIVATE))


async def _forget_if_gone(app: App, hunt_id: int) -> bool:
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            saved = await store.find(transaction, hunt_id)
            message = await live_messages.find(transaction, hunt_id)
            if not (saved and message) or saved.hunt.ending or store.is_lost(message):
                return False
        if not await live.is_gone(app, hunt_id):
            return False
        async with app.store.transaction() as transaction:
            await live_messages.put(transaction, replace(message, token=None, message_id=None))
        app.on_screen.pop(hunt_id, None)
    return True


@action("hunt-sortie")
async def step_aside(request: Request, hunt_id: int) -> None:
    """It answers by updating the message, which gives a way to edit that where the bot has none."""
    app, pressed = request.app, request.interaction.message
    if pressed and pressed.flags.ephemeral:  # Discord made it private, so it is not the party's.
        return await actions.show_camp.run(request, hunt_id)
    async with app.locks[hunt_id]:
        async with app.store.transaction() as transaction:
            await join_in(request, transaction)
            saved = await jobs.here(request, transaction, hunt_id)
            aside = await camp_card(await begin_panel(request, transaction), saved)
            frame = await hunt_message.attach(transaction, request, hunt_id, hunt_id)
        await live.show(request, hunt_id, frame)
    return await request.tell_privately(aside)


@live_message(store.MESSAGE_KIND)
async def hunt_message(app: App, transaction: Transaction, message: LiveMessage) -> Frame | None:
    if not (saved := await store.find(transaction, message.subject)):
        return None
    shown = await party_card(Wording(app, await jobs.catch_up(app, saved)))
    key = [part.key if isinstance(part, Drawing) else part for part in shown.parts]
    return Frame(shown, key, awaits_more=not saved.hunt.ending)
