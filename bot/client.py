"""The Discord client: registers the commands, and routes each press to its handler."""

import asyncio
import contextlib
import itertools
import logging
from functools import partial

import discord
from discord import app_commands

from bot.core import installs, live, quick_json
from bot.core.answering import answer, answer_control
from bot.core.app import App, AppClient, Interaction
from bot.core.command_names import Translator
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.erasing import erase_those_restored
from bot.core.feature import Feature
from bot.core.jobs import JobRunner, back_off
from bot.core.languages import language_of, load_choices
from bot.core.registry import Features
from bot.core.request import Request
from bot.store.soundness import TROUBLES, cause
from game.errors import Refusal
from game.language.speech import say, speaking

log = logging.getLogger(__name__)

SECONDS_TO_FINISH_REQUESTS = 1.5
SECONDS_TO_DISCONNECT = 1.5


class Grue(AppClient):
    def __init__(self, app: App, features: Features, shard_count: int | None = None) -> None:
        """With no `shard_count`, Discord says how many connections to make."""
        quick_json.use_in_discord_py()
        super().__init__(
            shard_count=shard_count,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.app, app.client, app.features = app, self, features
        self.has_session: dict[int, bool] = {}
        """For each shard that has ever connected."""
        self.sessions_changed = asyncio.Event()
        app.outages.on_counted = partial(live.redraw_all_in, app)
        self._jobs = JobRunner(app)
        self.tree = _Tree(self)
        for command in features.all(app_commands.Command):
            self.tree.add_command(command)
        for entry in features.all(app_commands.ContextMenu):
            self.tree.add_command(entry)

    async def setup_hook(self) -> None:
        app = self.app
        await app.store.open()
        log.info("Saving to %s", app.settings.database_path.resolve())
        if revived := await erase_those_restored(app.store, app.features, app.now()):
            log.info("A backup had brought back deleted players. Deleted again: %d.", revived)
        await load_choices(app)
        await app.outages.load()
        app.background.start("beating", app.outages.keep_beating(app.sleep))
        for feature in app.features.all(Feature):
            if feature.on_start:
                await feature.on_start(app)
        await self._jobs.start()
        self._log_invitations()
        if not await self._register_commands():
            app.background.start("registering the commands", self._keep_registering())

    async def on_ready(self) -> None:
        log.info("Ready. Type /look in Discord.")
        self.app.background.start("taking stock of servers", self._take_stock())

    async def on_shard_connect(self, shard: int) -> None:
        await self._note_session(shard, up=True)

    async def on_shard_resumed(self, shard: int) -> None:
        await self._note_session(shard, up=True)

    async def on_shard_disconnect(self, shard: int) -> None:
        """One that only falls silent counts too: discord.py drops it after a minute."""
        await self._note_session(shard, up=False)

    async def _note_session(self, shard: int, *, up: bool) -> None:
        self.has_session[shard] = up
        self.sessions_changed.set()
        if all(self.has_session.values()):
            await self.app.outages.connected()
        else:
            self.app.outages.disconnected()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await installs.seen(self.app, guild)
        self._jobs.release()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            await self.on_guild_join(guild)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.app.outages.lose(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await installs.seen(self.app, channel.guild)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        """Any message that is sent to an archived thread reopens it, and so leads here."""
        state = update.data["thread_metadata"]
        if not (state["archived"] or state.get("locked")):
            await live.thread_opened(self.app, update.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await installs.removed(self.app, guild.id)

    async def _take_stock(self) -> None:
        """Servers' jobs wait for this, so a full disk must not be the end of it."""
        for failures in itertools.count():
            try:
                await installs.take_stock(self.app)
                self._jobs.release()
                return
            except TROUBLES as error:
                log.warning("The list of servers could not be saved (%s).", cause(error))
                await self.app.sleep(back_off(failures))

    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            answer_control(interaction)

    async def close(self) -> None:
        try:
            await self.app.background.close()
            await self.app.requests.close(SECONDS_TO_FINISH_REQUESTS)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(super().close(), SECONDS_TO_DISCONNECT)
        finally:
            self.app.painter.close()
            await self.app.store.close()

    def _log_invitations(self) -> None:
        allowed = self.tree.allowed_installs = self._supported_installs()
        invite = f"https://discord.com/oauth2/authorize?client_id={self.application_id}"
        if allowed.guild:
            log.info("Add to a server: %s", installs.invitation(self))
        if allowed.user:
            log.info(
                "Add to your account: %s&scope=applications.commands&integration_type=1", invite
            )
        else:
            log.info("To play in DMs, tick User Install on the portal's Installation page.")

    async def _register_commands(self) -> bool:
        try:
            await self.tree.set_translator(await asyncio.to_thread(Translator, self.app.features))
            registered = await self.tree.sync()
        except DELIVERY_ERRORS as error:
            log.warning(
                "Discord did not take the commands, so they will be sent again. (%s)", error
            )
            return False
        finally:
            await self.tree.set_translator(None)
        self.app.command_ids = {each.name: each.id for each in registered}
        return True

    async def _keep_registering(self) -> None:
        for failures in itertools.count():
            await self.app.sleep(back_off(failures))
            if await self._register_commands():
                log.info("The commands are registered.")
                return

    def _supported_installs(self) -> app_commands.AppInstallationType:
        """Discord allows a command only the kinds of install that the application has ticked."""
        guild = self.application is not None and self.application.guild_integration_config
        user = self.application is not None and self.application.user_integration_config
        return app_commands.AppInstallationType(
            guild=bool(guild or not user), user=bool(user or not guild)
        )


class _Tree(app_commands.CommandTree[AppClient]):
    def __init__(self, client: AppClient) -> None:
        everywhere = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        )
        super().__init__(client, allowed_contexts=everywhere)

    async def _call(self, interaction: Interaction) -> None:
        """Suggestions alone are not answered through `answer`. No public hook encloses them."""
        if interaction.type is not discord.InteractionType.autocomplete:
            return await super()._call(interaction)
        with speaking(await language_of(interaction)):
            return await super()._call(interaction)

    async def on_error(
        self, interaction: discord.Interaction[AppClient], error: app_commands.AppCommandError, /
    ) -> None:
        """Reached only when discord.py fails before a handler starts."""

        async def explain(_: Request) -> None:
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal(say("That command has just changed. Please type it again."))
            raise error

        if interaction.type is discord.InteractionType.application_command:
            answer(interaction, explain)
