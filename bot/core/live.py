"""A message that catches up with the stored state by itself, whatever feature owns it.

Its owner says only how to draw it now. Hold `app.locks[live_id]` from before `attach` until after
`show`, so that answers arrive in order. The job never holds that lock while it edits, so no press
waits for an edit. If a press overtakes one, the message is put right once the edit has landed.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct

from bot.core.app import App
from bot.core.delivery import edit_message, is_still_there, post_message
from bot.core.discord_errors import Undelivered
from bot.core.jobs import job
from bot.core.languages import language_of_absent, public_language
from bot.core.pacing import is_old
from bot.core.request import Request
from bot.core.screens import Edit, MessagePictures, OnScreen, Sent
from bot.store import live_messages
from bot.store.live_messages import NOT_YET_SENT, LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from game.errors import Refusal
from game.language.speech import say, speaking, spoken

SECONDS_TO_KEEP_A_TOKEN = 10 * 60
RETRY_SECONDS = (2, 5, 15, 30, 60, 120, 300, 400)
"""Together a little longer than a token lives."""
SECONDS_BETWEEN_KNOCKS = 86_400
"""At a closed thread, in case it was reopened while the bot was not listening."""
SECONDS_OF_KNOCKING = 30 * 86_400


class Frame(Struct, frozen=True):
    card: Card
    key: object
    """Equal keys mean that the message need not be edited, if its language is the same."""
    next_change: float | None = None
    """When the card changes by the clock alone."""
    awaits_more: bool = False
    """Whether its owner may yet `refresh` it."""
    on_delivery: Callable[[Transaction, bool], Awaitable[None]] | None = None
    """Is told, in a later transaction, whether Discord took the card."""
    mentioning: int | None = None
    """Whom a new message pings. An edit that left them out would take their highlight away."""

    @property
    def shows(self) -> object:
        return self.card.language, self.key


Draw = Callable[[App, Transaction, LiveMessage], Awaitable[Frame | None]]
"""None leaves the message as it is, for good."""


class LiveKind(Struct, frozen=True):
    name: str
    draw: Draw

    async def frame(self, app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
        with speaking(await language_shown(app, transaction, live)):
            return await self.draw(app, transaction, live)

    async def attach(
        self,
        transaction: Transaction,
        request: Request,
        live_id: int,
        subject: int,
        since: float | None = None,
    ) -> Frame:
        """Makes the request's answer a live message, or gives one a new way to be edited.

        Returns the frame to `show` once the transaction is committed.
        """
        interaction = request.interaction
        live = LiveMessage(
            *(live_id, self.name, subject, since or request.app.now()),
            request.player.id if live_id == request.replaces else None,
            *(request.guild_id, interaction.channel_id or 0, request.replaces),
            *(interaction.token, request.arrived, request.pictures.may_attach),
        )
        known, screen = (
            await live_messages.find(transaction, live_id),
            request.app.on_screen.get(live_id),
        )
        # A press's token is dead if its answer is lost, so one that has not failed is kept.
        if (
            known
            and known.token
            and not (request.is_acknowledged or (screen and screen.obstacle))
            and abs(live.token_issued - known.token_issued) < SECONDS_TO_KEEP_A_TOKEN
        ):
            live = replace(live, token=known.token, token_issued=known.token_issued)
        language = spoken() if request.is_private else await _begun_in(request, transaction, known)
        live = replace(live, language=language, is_private=request.is_private)
        await live_messages.put(transaction, live)
        await refresh(transaction, live_id, request.app.now())
        if frame := await self.frame(request.app, transaction, live):
            return frame
        raise Refusal(say("That is no longer on record."))

    async def post(
        self,
        transaction: Transaction,
        live_id: int,
        subject: int,
        guild_id: int,
        channel_id: int,
        now: float,
    ) -> None:
        """Has the bot post it by itself, where an admin has invited that. It pings nobody.

        It is posted at most once. If Discord refuses, `PostRefused` is announced.
        """
        where = guild_id, channel_id, None
        live = LiveMessage(live_id, self.name, subject, now, None, *where, None, now, True)
        await live_messages.put(transaction, replace(live, posting=NOT_YET_SENT))
        await refresh(transaction, live_id, now)


def live_message(name: str) -> Callable[[Draw], LiveKind]:
    """The name is stored, so it never changes."""
    return lambda draw: LiveKind(name, draw)


async def language_shown(app: App, transaction: Transaction, live: LiveMessage) -> str:
    guild_id = None if live.is_private else live.guild_id
    return await public_language(app, transaction, guild_id, live.language)


async def _begun_in(
    request: Request, transaction: Transaction, known: LiveMessage | None
) -> str | None:
    """A public message does not take the language of whoever presses it."""
    if not (request.replaces and (pressed := request.interaction.message)):
        return spoken()
    if known:
        return known.language
    maker = pressed.interaction_metadata  # It had ended, and its row has gone.
    return await language_of_absent(request.app, transaction, maker.user.id) if maker else None


async def refresh(transaction: Transaction, live_id: int, now: float) -> None:
    """Call when what it shows has changed. It costs no edit if the frame is the same."""
    await keep_up.schedule(transaction, live_id, now)


async def redraw_all_in(app: App, transaction: Transaction, place: int) -> None:
    """For when its deadlines have moved, or its language has changed."""
    for live_id in await live_messages.in_place(transaction, place):
        await refresh(transaction, live_id, app.now())


async def thread_opened(app: App, thread_id: int) -> None:
    """A closed thread takes no edit, so its messages may have fallen behind."""
    async with app.store.transaction() as transaction:
        for live_id in await live_messages.in_channel(transaction, thread_id):
            await refresh(transaction, live_id, app.now())


async def show(request: Request, live_id: int, frame: Frame) -> Sent:
    """Answers the request that was attached. If that fails, the job sends the frame."""
    app, pressed = request.app, request.interaction.message
    screen = app.on_screen[live_id] = OnScreen(request.pictures)
    if pressed and is_old(request.replaces, app.now()):
        # An edit may have to wait its turn, and must not do that under the lock.
        sent = await request.show_unless_deferred(frame.card, frame.mentioning)
    else:
        sent = await request.show(frame.card, frame.mentioning)
    if request.replaces and request.replaces in app.being_edited:
        app.being_edited[request.replaces] = None  # The job draws a frame afresh.
    if sent is None:
        return Sent(request.replaces, bool(pressed and pressed.flags.ephemeral))
    screen.key, screen.pictures.message_id = frame.shows, sent.message_id
    return sent


async def is_gone(app: App, live_id: int) -> bool:
    """Asks Discord, for a moment. One that is merely out of reach is taken to be there.

    Hold its lock, or one that is just being sent looks as if it never arrived.
    """
    async with app.store.transaction() as transaction:
        live = await _addressed(app, transaction, live_id)
    return live is None or (live.posting is None and not await is_still_there(app, live))


@job("live-message")
async def keep_up(app: App, live_id: int) -> float | None:
    async with app.locks[live_id]:
        if (drawn := await _draw(app, live_id)) is None:
            app.on_screen.pop(live_id, None)
            return None
        live, frame = drawn
        screen = app.on_screen.setdefault(
            live_id, OnScreen(MessagePictures(live.may_attach, live.message_id))
        )
        if screen.obstacle in (Edit.IMPOSSIBLE, Edit.GONE) or screen.key == frame.shows:
            return await _conclude(app, live, screen, frame, screen.obstacle or Edit.DONE)
        if turn := _later_turn(app, live, is_passing=frame.next_change is not None):
            return turn  # It is drawn afresh then, so the frames between are skipped.
    address = live.message_id or live_id

    def is_overtaken() -> bool:
        return app.on_screen.get(live_id) is not screen or bool(app.being_edited.get(address))

    app.being_edited[address] = None
    try:
        edit = await _update(app, live, screen, frame, is_overtaken)
        async with app.locks[live_id]:
            if not is_overtaken():
                return await _conclude(app, live, screen, frame, edit)
        await _show_again(app, live, address)
    finally:
        app.being_edited.pop(address, None)
    async with app.locks[live_id]:
        if (latest := app.on_screen.get(live_id)) and latest is not screen:
            latest.key = None
    return app.now()


async def _draw(app: App, live_id: int) -> tuple[LiveMessage, Frame] | None:
    async with app.store.transaction() as transaction:
        if (live := await _addressed(app, transaction, live_id)) is None:
            return None
        kind = app.features.named(LiveKind).get(live.kind)
        if kind and (frame := await kind.frame(app, transaction, live)):
            return live, frame
        await live_messages.remove(transaction, live_id)
    return None


def _later_turn(app: App, live: LiveMessage, *, is_passing: bool = False) -> float | None:
    """When to ask again, if it may not be edited now."""
    if not is_old(live.message_id, app.now()):
        return None
    return app.old_edits.claim(live.channel_id, app.now(), is_passing=is_passing)


async def _show_again(app: App, live: LiveMessage, address: int) -> None:
    """An edit may have landed on top of a card that is no frame, such as a panel's next page."""
    while show_again := app.being_edited.get(address):
        if turn := _later_turn(app, live):
            await app.sleep(turn - app.now())
        else:
            app.being_edited[address] = None
            with suppress(Undelivered):
                await show_again()


async def _conclude(
    app: App, live: LiveMessage, screen: OnScreen, frame: Frame, edit: Edit
) -> float | None:
    """Returns when to look again."""
    wake = frame.next_change
    if edit is Edit.CLOSED:
        is_abandoned = app.now() - live.token_issued > SECONDS_OF_KNOCKING
        wake = None if is_abandoned else app.now() + SECONDS_BETWEEN_KNOCKS
    # A passing frame is not tried again: the next one takes its place.
    elif wake is None and edit is Edit.FAILED and screen.failures < len(RETRY_SECONDS):
        wake = app.now() + RETRY_SECONDS[screen.failures]
        screen.failures += 1
    is_over = wake is None and not frame.awaits_more
    is_found = not live.message_id and screen.pictures.message_id  # A kill had lost its id.
    is_lost = edit is Edit.GONE and (live.message_id or live.token)
    if frame.on_delivery or is_over or is_found or is_lost:
        async with app.store.transaction() as transaction:
            if is_lost:
                screen.pictures.message_id = None
                await live_messages.lose(transaction, live.id)
            elif is_found:
                await _addressed(app, transaction, live.id)
            if frame.on_delivery:
                await frame.on_delivery(transaction, edit is Edit.DONE)
            if is_over:
                await live_messages.remove(transaction, live.id)
    wake = None if is_over else min(filter(None, (wake, live.token_expires)), default=None)
    if wake is None:
        app.on_screen.pop(live.id, None)
    return wake


async def _addressed(app: App, transaction: Transaction, live_id: int) -> LiveMessage | None:
    """With the message's id once that is known, and without a token that has expired."""
    live = found = await live_messages.find(transaction, live_id)
    if live is None:
        return None
    if not live.message_id and (screen := app.on_screen.get(live_id)):
        live = replace(live, message_id=screen.pictures.message_id)
    if live.token_expires and app.now() >= live.token_expires:
        live = replace(live, token=None)
    if live != found:
        await live_messages.put(transaction, live)
    return live


async def _update(
    app: App, live: LiveMessage, screen: OnScreen, frame: Frame, is_overtaken: Callable[[], bool]
) -> Edit:
    if live.posting is None:
        edit = await edit_message(
            app, live, frame.card, screen.pictures, frame.mentioning, is_overtaken
        )
    else:
        edit = await post_message(app, live, frame.card, screen.pictures)
    if edit is Edit.IN_DOUBT:
        # After a kill it has most likely landed, and after errors most likely not.
        screen.obstacle = Edit.GONE
        return Edit.GONE if screen.failures else Edit.DONE
    screen.obstacle = edit if edit in (Edit.IMPOSSIBLE, Edit.GONE, Edit.CLOSED) else None
    # An edit that failed may have landed all the same.
    screen.key = frame.shows if edit is Edit.DONE else None
    if edit is Edit.DONE or frame.next_change:
        screen.failures = 0
    return edit
