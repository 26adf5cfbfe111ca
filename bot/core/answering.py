"""The one way in for commands, presses and forms. Whatever goes wrong, the player is answered."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.core import inbox
from bot.core.actions import Action
from bot.core.app import App, Interaction
from bot.core.damage import OwnRecord
from bot.core.discord_errors import Undelivered
from bot.core.events import PlayerReturned, announce
from bot.core.languages import language_of
from bot.core.request import Opens, Request
from bot.core.signatures import WrongArguments
from bot.logs import report_bug
from bot.store.database import has_saved
from bot.store.soundness import TROUBLES, trouble_behind
from bot.store.states import DamagedRow
from bot.ui.cards import note
from game.errors import Refusal
from game.language.speech import say, speaking

log = logging.getLogger(__name__)

SECONDS_OF_A_LONG_TURN = 1

Handler = Callable[[Request], Awaitable[None]]

_CONTROL_ID = re.compile(r"grue:([a-z-]+)((?::[0-9]{1,19})*)(?:#\w+)?")


def answer(interaction: Interaction, handler: Handler, opens: Opens = Opens.PRIVATE) -> None:
    app = interaction.client.app
    if interaction.id not in app.arrivals:
        app.arrivals[interaction.id] = True
        request = Request(interaction, opens)
        app.requests.start(f"interaction {interaction.id}", _answer(request, handler))
        if (player := request.player.id) in app.missed:
            app.requests.start(f"return {interaction.id}", _announce_return(app, player))


async def _announce_return(app: App, player: int) -> None:
    with suppress(*TROUBLES):  # Their next tap tries again.
        async with app.store.transaction() as transaction:
            await announce(app, transaction, PlayerReturned(player))
        app.missed.discard(player)


def answer_control(interaction: Interaction) -> None:
    """Goes by the id alone, so a control works even if it has since left its message."""
    data = dict(interaction.data or {})
    control_id = str(data.get("custom_id"))
    if data.get("component_type") == discord.ComponentType.select.value:
        chosen = data.get("values")
        choices = chosen if isinstance(chosen, list) else []
        control_id = ":".join([control_id.partition("#")[0], *map(str, choices)])
    parts = _CONTROL_ID.fullmatch(control_id)
    action = parts and interaction.client.app.features.named(Action).get(parts[1])
    try:
        if parts and action:
            handler = action.handler_for([int(number) for number in parts[2].split(":")[1:]])
            return answer(interaction, handler, action.opens)
    except WrongArguments:
        pass
    return answer(interaction, _from_another_version, Opens.IN_PLACE)


async def _from_another_version(_: Request) -> None:
    raise Refusal(say("That control is from another version of the game. Type /look to carry on."))


async def _answer(request: Request, handler: Handler) -> None:
    turns, has_begun = request.app.turns, asyncio.Event()

    async def watch() -> None:
        await request.defer_if_slow()
        await has_begun.wait()
        await request.app.sleep(SECONDS_OF_A_LONG_TURN)
        turns.give_up(request)

    deferral = asyncio.create_task(watch())
    try:
        await _let_the_card_settle(request)
        await turns.take(request, request.acknowledge)
        has_begun.set()
        with speaking(await language_of(request.interaction)):
            if excuse := await _run(request, handler):
                await request.tell_privately(note(excuse))
    except Undelivered as error:
        log.warning("A player could not be answered: %s", error)
    finally:
        deferral.cancel()
        turns.give_up(request)


async def _let_the_card_settle(request: Request) -> None:
    """Whatever made a private card may yet send it again, and so undo what a press shows on it.

    It cannot hold the card's lock, since it learns the card's id only from Discord's reply.
    """
    pressed = request.interaction.message
    if pressed and pressed.flags.ephemeral and (maker := pressed.interaction_metadata):
        await request.app.requests.until_over(f"interaction {maker.id}")


async def _run(request: Request, handler: Handler) -> str | None:
    """What to tell the player, if the handler did not finish."""
    doing = str(request.data.get("custom_id") or f"/{request.data.get('name')}")
    log.debug("User %s: %s", request.player.id, doing)
    has_saved.set(False)  # A task starts with its parent's value.
    try:
        if request.guild_id:
            await request.app.outages.regain(request.guild_id)
        await handler(request)
        await inbox.clear_pressed(request)
    except Refusal as refusal:
        return str(refusal)
    except DamagedRow as damaged:
        records = request.app.features.all(OwnRecord)
        await next(each for each in records if each.table.name == damaged.table).tell(request)
    except Undelivered as error:
        log.warning("Discord did not take the reply to %s: %s", doing, error)
        return say("Discord would not show the answer, but whatever you did is saved.")
    except Exception as error:
        reference = say("Reference: {code}", code=report_bug(doing, error))
        return f"{_apology(error)} {reference}"
    return None


def _apology(error: Exception) -> str:
    sorry = (
        say("Sorry, something went wrong, but what was done by then is saved.")
        if has_saved.get()
        else say("Sorry, something went wrong, and nothing has changed.")
    )
    if trouble := trouble_behind(error):
        advice = say("Try again later, or tell whoever hosts gRUe.")
        return f"{sorry} {say(trouble.for_players)} {advice}"
    return sorry
