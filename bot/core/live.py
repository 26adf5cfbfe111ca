"""A message that catches up with the stored state by itself, whatever feature owns it.

Its owner says only how to draw it now. Hold `app.locks[live_id]` from before `attach` until after
`show`, so that a reply and a job's edit cannot cross.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.core.app import App
from bot.core.editing import Edit, edit_message
from bot.core.jobs import job
from bot.core.pictures import MessagePictures, Sent
from bot.core.request import Request
from bot.core.sending import post_message
from bot.store import live_messages
from bot.store.live_messages import NOT_YET_SENT, LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from game.errors import Refusal

SECONDS_TO_KEEP_A_TOKEN = 10 * 60
RETRY_SECONDS = (2, 5, 15, 30, 60, 120, 300, 400)
"""Together a little longer than a token lives."""


@dataclass(frozen=True)
class Frame:
    card: Card
    key: object
    """Equal keys mean that the message need not be edited."""
    next_change: float | None = None
    """When the card changes by the clock alone."""
    awaits_more: bool = False
    """Whether its owner may yet `refresh` it."""
    on_delivery: Callable[[Transaction, bool], Awaitable[None]] | None = None
    """Is told, in a later transaction, whether Discord took the card."""
    mentioning: int | None = None
    """Whom a new message pings. An edit that left them out would take their highlight away."""


Draw = Callable[[App, Transaction, LiveMessage], Awaitable[Frame | None]]
"""None leaves the message as it is, for good."""


@dataclass(frozen=True)
class LiveKind:
    name: str
    draw: Draw

    async def attach(
        self,
        saves: Transaction,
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
        known, screen = await live_messages.find(saves, live_id), request.app.on_screen.get(live_id)
        # A press's token is dead if its answer is lost, so one that has not failed is kept.
        if (
            known
            and known.token
            and not (screen and screen.obstacle)
            and abs(live.token_issued - known.token_issued) < SECONDS_TO_KEEP_A_TOKEN
        ):
            live = replace(live, token=known.token, token_issued=known.token_issued)
        await live_messages.put(saves, live)
        await refresh(saves, live_id, request.app.now())
        if frame := await self.draw(request.app, saves, live):
            return frame
        raise Refusal("That is no longer on record.")

    async def post(
        self,
        saves: Transaction,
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
        await live_messages.put(saves, replace(live, posting=NOT_YET_SENT))
        await refresh(saves, live_id, now)


def live_message(name: str) -> Callable[[Draw], LiveKind]:
    """The name is stored, so it never changes."""
    return lambda draw: LiveKind(name, draw)


@dataclass
class OnScreen:
    pictures: MessagePictures
    key: object = None
    """Of the frame that the message is known to show."""
    failures: int = 0
    obstacle: Edit | None = None
    """Why there is no use in editing it again."""


async def refresh(saves: Transaction, live_id: int, now: float) -> None:
    """Call when what it shows has changed. It costs no edit if the frame is the same."""
    await keep_up.schedule(saves, live_id, now)


async def show(request: Request, live_id: int, frame: Frame) -> Sent:
    """Answers the request that was attached. If that fails, the job sends the frame."""
    screen = request.app.on_screen[live_id] = OnScreen(request.pictures)
    sent = await request.show(frame.card, frame.mentioning)
    screen.key, screen.pictures.message_id = frame.key, sent.message_id
    return sent


async def is_gone(app: App, live_id: int) -> bool:
    """Finds out by editing it. One that is merely out of reach is taken to be there."""
    if screen := app.on_screen.get(live_id):
        screen.key = None
    await _catch_up(app, live_id)
    return live_id not in app.on_screen or app.on_screen[live_id].obstacle is Edit.GONE


@job("live-message")
async def keep_up(app: App, live_id: int) -> float | None:
    async with app.locks[live_id]:
        wake = await _catch_up(app, live_id)
        if wake is None:
            app.on_screen.pop(live_id, None)
        return wake


async def _catch_up(app: App, live_id: int) -> float | None:
    """Returns when to look again."""
    async with app.store.transaction() as saves:
        if (live := await _addressed(app, saves, live_id)) is None:
            return None
        kind = app.features.live_kinds.get(live.kind)
        frame = await kind.draw(app, saves, live) if kind else None
        if frame is None:
            await live_messages.remove(saves, live_id)
            return None
    screen = app.on_screen.setdefault(
        live_id, OnScreen(MessagePictures(live.may_attach, live.message_id))
    )
    edit = await _update(app, live, screen, frame)
    wake = frame.next_change
    # A passing frame is not tried again: the next one takes its place.
    if wake is None and edit is Edit.FAILED and screen.failures < len(RETRY_SECONDS):
        wake = app.now() + RETRY_SECONDS[screen.failures]
        screen.failures += 1
    is_over = wake is None and not frame.awaits_more
    is_found = not live.message_id and screen.pictures.message_id  # A kill had lost its id.
    if frame.on_delivery or is_over or is_found:
        async with app.store.transaction() as saves:
            if is_found:
                await _addressed(app, saves, live_id)
            if frame.on_delivery:
                await frame.on_delivery(saves, edit is Edit.DONE)
            if is_over:
                await live_messages.remove(saves, live_id)
    return None if is_over else min(filter(None, (wake, live.token_expires)), default=None)


async def _addressed(app: App, saves: Transaction, live_id: int) -> LiveMessage | None:
    """With the message's id once that is known, and without a token that has expired."""
    live = found = await live_messages.find(saves, live_id)
    if live is None:
        return None
    if not live.message_id and (screen := app.on_screen.get(live_id)):
        live = replace(live, message_id=screen.pictures.message_id)
    if live.token_expires and app.now() >= live.token_expires:
        live = replace(live, token=None)
    if live != found:
        await live_messages.put(saves, live)
    return live


async def _update(app: App, live: LiveMessage, screen: OnScreen, frame: Frame) -> Edit:
    if screen.obstacle:
        return screen.obstacle
    if screen.key == frame.key:
        return Edit.DONE
    if live.posting is None:
        edit = await edit_message(app, live, frame.card, screen.pictures, frame.mentioning)
    else:
        edit = await post_message(app, live, frame.card, screen.pictures)
    if edit is Edit.IN_DOUBT:
        # After a kill it has most likely landed, and after errors most likely not.
        screen.obstacle = Edit.GONE
        return Edit.GONE if screen.failures else Edit.DONE
    screen.obstacle = edit if edit in (Edit.IMPOSSIBLE, Edit.GONE) else None
    # An edit that failed may have landed all the same.
    screen.key = frame.key if edit is Edit.DONE else None
    if edit is Edit.DONE or frame.next_change:
        screen.failures = 0
    return edit
