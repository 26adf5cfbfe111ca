"""Asks Discord about the token and its application, without using up a gateway login."""

import asyncio
from collections.abc import Iterator

import aiohttp
import discord

from bot.hosting.findings import Finding, ok, problem, warning
from bot.serving import WRONG_TOKEN

PATIENCE_SECONDS = 15


def check_token(token: str) -> Iterator[Finding]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        application = asyncio.run(_application(token))
    except discord.LoginFailure:
        yield problem(WRONG_TOKEN)
    except discord.HTTPException as error:
        yield problem(
            f"Discord answered with HTTP {error.status}, so the token was not checked. "
            "Try again later, and check any proxy between here and Discord."
        )
    except (aiohttp.ClientError, OSError) as error:
        yield problem(
            "Discord cannot be reached, so the token was not checked. "
            f"Check the network. ({str(error) or 'no answer in time'})"
        )
    else:
        yield ok(f"Discord accepts it, for the application {application.name}.")
        if application.interactions_endpoint_url:
            yield problem(
                "Discord sends every command to the Interactions Endpoint URL instead of this "
                "bot. Clear that field on the developer portal's General Information page."
            )
        if application.bot_require_code_grant:
            yield problem(
                "The invite link will not add the bot to a server. Turn off Requires OAuth2 "
                "Code Grant on the developer portal's Bot page."
            )
        if not application.user_integration_config:
            yield warning(
                "Friends cannot duel in their DMs. To allow it, tick User Install on the "
                "developer portal's Installation page, and restart the bot."
            )


async def _application(token: str) -> discord.AppInfo:
    async with (
        discord.Client(intents=discord.Intents(guilds=True)) as client,
        asyncio.timeout(PATIENCE_SECONDS),
    ):
        await client.login(token)
        return client.application or await client.application_info()
