"""The Discord client: registers the commands, and routes each press to its handler."""

import asyncio
import contextlib
import logging

import discord
from discord import app_commands

from bot.accounts import commands as accounts
from bot.app import App
from bot.building import commands as building
from bot.building.publishing import load_contributions
from bot.duels import commands as duel_commands
from bot.duels import presses as duel_presses
from bot.duels.director import resume_duels
from bot.exploring import commands as exploring_commands
from bot.exploring import presses as exploring_presses
from bot.ui.controls import Control
from bot.ui.forms import dispatch_form
from bot.ui.request import DELIVERY_ERRORS, Host, Interaction, Request, answer
from game.errors import Refusal

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(view_channel=True, attach_files=True)
SECONDS_TO_FINISH_REQUESTS = 1.5
SECONDS_TO_DISCONNECT = 1.5


class Grue(Host):
    def __init__(self, app: App, shard_count: int | None = None) -> None:
        """With no `shard_count`, Discord says how many connections to make."""
        super().__init__(
            shard_count=shard_count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.app = app
        self.routes = (
            exploring_presses.ROUTES | duel_presses.ROUTES | building.ROUTES | accounts.ROUTES
        )
        self.tree = _Tree(self)
        for feature in (exploring_commands, duel_commands, building, accounts):
            for command in feature.COMMANDS:
                self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.app.store.open()
        log.info("Saving to %s", self.app.settings.database_path.resolve())
        await load_contributions(self.app)
        self.add_dynamic_items(Control)
        await self._register_commands()
        await resume_duels(self)

    async def on_ready(self) -> None:
        log.info("Ready. Type /look in Discord.")

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            dispatch_form(interaction)

    async def close(self) -> None:
        try:
            await self.app.background.close()
            await self.app.requests.close(SECONDS_TO_FINISH_REQUESTS)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(super().close(), SECONDS_TO_DISCONNECT)
        finally:
            self.app.painter.close()
            await self.app.store.close()

    async def _register_commands(self) -> None:
        installs = self.tree.allowed_installs = self._supported_installs()
        invite = f"https://discord.com/oauth2/authorize?client_id={self.application_id}"
        if installs.guild:
            scope = f"scope=bot+applications.commands&permissions={PERMISSIONS.value}"
            log.info("Add to a server: %s&%s", invite, scope)
        if installs.user:
            log.info(
                "Add to your account: %s&scope=applications.commands&integration_type=1", invite
            )
        else:
            log.info("To play in DMs, tick User Install on the portal's Installation page.")
        try:
            await self.tree.sync()
        except DELIVERY_ERRORS as error:
            log.warning("The commands were not registered; restart if any are missing. (%s)", error)

    def _supported_installs(self) -> app_commands.AppInstallationType:
        """Discord allows a command only the kinds of install that the application has ticked."""
        guild = self.application is not None and self.application.guild_integration_config
        user = self.application is not None and self.application.user_integration_config
        return app_commands.AppInstallationType(
            guild=bool(guild or not user), user=bool(user or not guild)
        )


class _Tree(app_commands.CommandTree[Host]):
    def __init__(self, client: Host) -> None:
        everywhere = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        )
        super().__init__(client, allowed_contexts=everywhere)

    async def on_error(
        self, interaction: discord.Interaction[Host], error: app_commands.AppCommandError, /
    ) -> None:
        """Reached only when discord.py fails before a handler starts."""

        async def explain(_: Request) -> None:
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal("That command has just changed. Please type it again.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            answer(interaction, explain)
