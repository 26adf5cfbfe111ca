"""The /settings card, to which any feature can add a line and a page.

Discord hides the command from others, but not its controls, so every press is checked again.
"""

from collections.abc import Awaitable, Callable, Sequence

from discord import ButtonStyle
from msgspec import Struct, field

from bot.core.actions import Step, StepDecorator
from bot.core.app import App
from bot.core.live import redraw_all_in
from bot.core.request import Opens, Request
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows, rule
from bot.ui.controls import Press, button
from bot.ui.heights import squeezed
from game.errors import Refusal
from game.language.speech import say

SECONDS_TO_CONFIRM = 300
BUTTONS_IN_A_ROW = 3


class Admin(Struct):
    """Somebody who can manage the server, during one transaction."""

    request: Request
    app: App
    transaction: Transaction
    guild_id: int
    now: float
    done: list[str] = field(default_factory=list)
    """Markup about what has just changed, for the head of the next page."""

    def page(self, *parts: Part, colour: Colour = Colour.QUIET) -> Card:
        return card(colour, *((lines(*self.done), rule()) if self.done else ()), *parts)

    def ask_again(self, markup: str, label: str, yes: Press, no: Press) -> Card:
        """For anything drastic. `yes` carries the time, for `is_fresh`."""
        keep, go_on = button(say("Cancel"), no), button(label, yes, style=ButtonStyle.danger)
        return self.page(markup, row(keep, go_on), colour=Colour.DUEL)

    def is_fresh(self, asked: int) -> bool:
        return abs(self.now - asked) <= SECONDS_TO_CONFIRM


class Setting(Struct, frozen=True):
    order: int
    emoji: str
    label: str
    summary: Callable[[Admin], Awaitable[str | None]]
    """How it stands, in a line of markup. None leaves out the line and its controls."""
    page: Press | None
    controls: Callable[[Admin], Awaitable[Sequence[Part]]] | None = None
    """To go under that line, for a setting that needs no page."""


class NewsInvited(Struct, frozen=True):
    """An event: an admin wants the news in the request's channel, or not at all."""

    admin: Admin
    is_wanted: bool


def managed_server(request: Request) -> int:
    if request.guild_id is None or not request.is_admin:
        raise Refusal(say("Settings are for members who can manage this server."))
    return request.guild_id


async def set_language(admin: Admin, code: str) -> None:
    await servers.set_language(admin.transaction, admin.guild_id, code)
    await redraw_all_in(admin.app, admin.transaction, admin.guild_id)


async def administer(request: Request, step: Step[Admin, []]) -> None:
    app, guild_id = request.app, managed_server(request)
    async with app.locks[request.replaces or request]:
        async with app.store.transaction() as transaction:
            shown = await step(Admin(request, app, transaction, guild_id, request.arrived))
        await request.show(shown)


admin_action = StepDecorator(administer)


@admin_action("settings")
async def show_settings(admin: Admin) -> Card:
    settings = sorted(admin.app.features.all(Setting), key=lambda each: each.order)
    parts: list[Part] = []
    for each in settings:
        if summary := await each.summary(admin):
            parts.append(f"{each.emoji} {summary}")
            parts += await each.controls(admin) if each.controls else ()
    buttons = [button(say(each.label), each.page) for each in settings if each.page]
    whole = admin.page("## ⚙️ " + say("Settings"), *parts, *rows(buttons, BUTTONS_IN_A_ROW))
    return squeezed(whole, *parts)


@admin_action("open-settings", Opens.PRIVATE)
async def open_settings(admin: Admin) -> Card:
    """For a notice, whose card stays as it is."""
    return await show_settings.step(admin)


def back_to_settings() -> Component:
    return button(say("Back"), show_settings())
