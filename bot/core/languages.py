"""Who is answered in which language.

What is private is in the player's: the one that they chose, or else their Discord's. What is public
is in the server's or, where none is set, stays in the language of whoever began it.
Requests, live messages and shares see to that. A job that sends anything else asks here.
"""

import asyncio
import logging
from functools import cache

from bot.core.app import App, Interaction
from bot.store import languages, servers
from bot.store.transaction import Transaction
from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.errors import Refusal
from game.language.catalogues import ENGLISH, nearest, shipped
from game.language.notation import echoed
from game.language.speech import any_of, say, speaking
from game.words import capitalised
from game.world.translating import in_language

log = logging.getLogger(__name__)

OWN_NAMES = {ENGLISH: "English", "de": "Deutsch", "pt-BR": "Português (Brasil)"}
"""Babel knows any other, but loads megabytes of a language that nobody may be using."""

show_languages = Control[[]]("languages")


def language_button() -> Component:
    return button(say("Language"), show_languages(), emoji="🌐")


async def load_choices(app: App) -> None:
    async with app.store.transaction() as transaction:
        chosen = await languages.choices(transaction)
    app.chosen_languages = {who: code for who, code in chosen.items() if code in shipped()}


def discords_language(interaction: Interaction) -> str:
    return nearest(interaction.locale.value)


async def language_of(interaction: Interaction) -> str:
    """It asks nothing of the database."""
    app = interaction.client.app
    chosen = app.chosen_languages.get(interaction.user.id)
    return await _ready(app, chosen or discords_language(interaction))


async def language_of_absent(app: App, transaction: Transaction, player: int) -> str:
    chosen = app.chosen_languages.get(player)
    return await _ready(app, nearest(chosen or await languages.discords(transaction, player)))


async def public_language(
    app: App, transaction: Transaction, guild_id: int | None, begun_in: str | None
) -> str:
    """What nobody began goes by Discord's language for the server, which is seldom set."""
    code = (guild_id and await servers.language(transaction, guild_id)) or begun_in
    if not code and (guild := app.client.get_guild(guild_id or 0)):
        code = guild.preferred_locale.value
    return await _ready(app, nearest(code or None))


@cache
def own_name(code: str) -> str:
    """As its speakers write it, so that they can find it from any other."""
    if code in OWN_NAMES:
        return OWN_NAMES[code]
    from babel import Locale, UnknownLocaleError

    try:
        return capitalised(Locale.parse(code, sep="-").get_display_name() or code)
    except (UnknownLocaleError, ValueError):
        return code


def languages_like(typed: str) -> list[str]:
    """By the start of its code or its own name."""
    start = typed.strip().casefold()
    if exact := [code for code in shipped() if code.casefold() == start]:
        return exact
    return [
        code
        for code in shipped()
        if code.casefold().startswith(start) or own_name(code).casefold().startswith(start)
    ]


def language_meant(typed: str) -> str:
    if len(found := languages_like(typed)) != 1:
        names = any_of([own_name(code) for code in shipped()])
        raise Refusal(
            say(
                "{typed} is no language that I know. Choose {languages}.",
                typed=echoed(typed),
                languages=names,
            )
        )
    return found[0]


async def _ready(app: App, code: str) -> str:
    """Reads it on a thread when it is first wanted. One that cannot be read is English."""
    if code not in app.languages_read:
        async with app.locks["language", code]:
            if code not in app.languages_read:
                app.languages_read[code] = await asyncio.to_thread(_read, app, code)
    return app.languages_read[code]


def _read(app: App, code: str) -> str:
    try:
        with speaking(code):
            in_language(app.source_world)
            return code
    except Exception as error:
        log.warning("The language %s cannot be read, so English takes its place: %s", code, error)
        return ENGLISH
