"""Choosing a language: a player's own under /profile, and a server's in /settings."""

import zlib
from collections.abc import Callable, Sequence

from bot.core.actions import action, plain_action, show_plain
from bot.core.admin import Admin, Setting, admin_action, back_to_settings, set_language
from bot.core.app import App
from bot.core.events import ServerStarted, listener
from bot.core.feature import Feature, Help
from bot.core.languages import (
    discords_language,
    language_button,
    language_of,
    own_name,
    show_languages,
)
from bot.core.live import redraw_all_in
from bot.core.panels import Panel
from bot.core.personal import own_rows
from bot.core.request import Request
from bot.core.visits import back
from bot.store import languages, servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Control, Option, Press, menu
from bot.ui.markup import bold, small
from bot.ui.paging import page_of
from game.errors import Refusal
from game.language.catalogues import shipped
from game.language.speech import say, speaking, spoken, to_say

AS_DISCORD = 0

turn_languages = Control[[int]]("languages")
choose_own = Control[[int]]("choose-language")
server_page = Control[[int]]("server-language")
choose_servers = Control[[int]]("choose-server-language")


def _help(_: App) -> str:
    return lines(
        say("What only you can see is in your Discord's language, unless you choose another."),
        say("What everybody sees is in the server's. An admin can change that in `/settings`."),
    )


FEATURE = Feature(
    order=82,
    help=Help(
        11,
        to_say("🌐 Language"),
        to_say("Yours, and the server's"),
        _help,
        lambda: [language_button()],
    ),
)
PERSONAL_DATA = own_rows("languages", "language", "chosen, discord")


@plain_action(show_languages)
async def own_card(panel: Panel, page: int = 0) -> Card:
    chosen = panel.app.chosen_languages.get(panel.player.id)
    discords = own_name(discords_language(panel.request.interaction))
    # Translators: an option, to follow the language that the player has set in Discord.
    following = Option(say("As Discord"), choose_own(AS_DISCORD), discords, chosen is None)
    return card(
        Colour.LAMP,
        *panel.status,
        lines(
            "## 🌐 " + say("Language"),
            say("Your own cards and reminders are in {language}.", language=_bold(spoken())),
            small(say("What everybody sees is in the server's language.")),
        ),
        *_menu([following, *_options(choose_own, chosen)], page, turn_languages),
        row(back()),
    )


@action(choose_own)
async def choose(request: Request, number: int) -> None:
    app, player = request.app, request.player.id
    code = None if number == AS_DISCORD else _code_of(number)
    async with app.store.transaction() as transaction:
        await languages.choose(transaction, player, code)
    app.chosen_languages.pop(player, None)
    if code:
        app.chosen_languages[player] = code
    with speaking(await language_of(request.interaction)):
        await show_plain(request, own_card.step)


@admin_action(server_page)
async def server_card(admin: Admin, page: int) -> Card:
    chosen = await servers.language(admin.transaction, admin.guild_id)
    until_then = say("Until one is, a post stays in the language of whoever began it.")
    return admin.page(
        lines(
            "## 🌐 " + say("Language"),
            await _summary(admin),
            None if chosen else until_then,
            small(say("Each player's own cards are in their own language. See `/profile`.")),
        ),
        *_menu(_options(choose_servers, chosen), page, server_page),
        row(back_to_settings()),
    )


@admin_action(choose_servers)
async def choose_for_the_server(admin: Admin, number: int) -> Card:
    await set_language(admin, _code_of(number))
    return await server_card.step(admin, 0)


@listener(ServerStarted)
async def take_the_admins(app: App, transaction: Transaction, started: ServerStarted) -> None:
    """Unless they have already chosen one for the server."""
    if await servers.language(transaction, started.guild_id) is None:
        await servers.set_language(transaction, started.guild_id, spoken())
        await redraw_all_in(app, transaction, started.guild_id)


async def _summary(admin: Admin) -> str:
    if code := await servers.language(admin.transaction, admin.guild_id):
        return say("Posts are in {language}.", language=_bold(code))
    return say("No language is set.")


SETTING = Setting(25, "🌐", to_say("Language"), _summary, server_page(0))


def _bold(code: str) -> str:
    return bold(own_name(code))


def _options(choice: Callable[[int], Press], chosen: str | None) -> list[Option]:
    return [
        Option(own_name(code), choice(_number_of(code)), chosen=code == chosen)
        for code in shipped()
    ]


def _menu(options: Sequence[Option], page: int, to_page: Callable[[int], Press]) -> list[Part]:
    """Discord has more languages than a menu holds."""
    shown = page_of(options, page, MOST_OPTIONS)
    return [row(menu(say("Which language?"), shown.items)), shown.turner(to_page)]


def _number_of(code: str) -> int:
    """By its code, since the list of languages changes under old cards."""
    return zlib.crc32(code.encode())


def _code_of(number: int) -> str:
    for code in shipped():
        if _number_of(code) == number:
            return code
    raise Refusal(say("That language is no longer here."))
