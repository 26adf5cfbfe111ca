"""/tournament: with no options it only shows, and with any it opens one."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.request import Request
from bot.features.tournaments import jobs, store
from bot.features.tournaments.actions import entering
from bot.features.tournaments.cards import own
from bot.features.tournaments.store import StoredTournament
from game.duels.modes import CHOOSABLE, Mode
from game.tournaments.model import Format


@app_commands.command(name="tournament")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.rename(kind="format")
@app_commands.describe(
    kind="Open a league, which takes a week, or a knock-out",
    mode="What kind of duel; the tilt if left out",
)
@app_commands.choices(
    kind=[app_commands.Choice(name=each.value, value=each.value) for each in Format],
    mode=[app_commands.Choice(name=each.value, value=each.value) for each in CHOOSABLE],
)
async def command(
    interaction: Interaction, kind: str | None = None, mode: str | None = None
) -> None:
    """See this server's league or knock-out, or open one."""
    if kind or mode:
        wanted = Format(kind or Format.LEAGUE), Mode(mode) if mode else None
        answer(interaction, lambda request: entering.open_or_show(request, *wanted))
    else:
        answer(interaction, _show_latest)


async def _show_latest(request: Request) -> None:
    def awaits_them(record: StoredTournament) -> bool:
        tournament = record.tournament
        place = tournament.bout_for(request.player.id)
        return bool(place and place[1] in tournament.awaited(tournament.bouts[place[0]]))

    guild_id = entering.server_of(request)
    async with request.app.store.transaction() as transaction:
        records = await jobs.keep_time(request.app, transaction, guild_id)
        present = max(records, key=lambda each: (awaits_them(each), each.id), default=None)
        record = present or await store.find(
            transaction, await store.last(transaction, guild_id) or 0
        )
    await (entering.show(request, record) if record else request.show(own.none_yet()))
