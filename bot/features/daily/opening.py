"""Which run a player is shown, and where it is ranked."""

from bot.core.panels import Panel
from bot.features.daily import boards, runs
from bot.features.daily.days import Today
from bot.features.daily.runs import SavedRun
from game.daily.calendar import archive
from game.errors import Refusal


async def latest_run(panel: Panel, number: int) -> SavedRun | None:
    return await runs.find(panel.saves, panel.player.id, number, panel.request.guild_id)


async def open_run(panel: Panel, number: int, today: Today) -> SavedRun:
    """The latest, or a new one. Opening today's puzzle is what ranks its first run in a server."""
    saves, player, guild_id = panel.saves, panel.player.id, panel.request.guild_id
    run = await latest_run(panel, number)
    if number == today.number:
        if not (run and run.is_ranked):
            await boards.enter(saves, player, number, guild_id)
            await boards.post(panel.app, saves, player, number)
    elif run is None:
        _check_in_archive(number, today)
    elif run.is_first and run.play.is_untouched:  # They had only looked at it.
        await boards.withdraw(saves, player, number, panel.request.arrived)
    return (run and await latest_run(panel, number)) or await new_run(panel, number)


async def new_run(panel: Panel, number: int) -> SavedRun:
    await runs.begin(panel.saves, panel.request.interaction.id, panel.player.id, number)
    run = await latest_run(panel, number)
    assert run
    return run


async def is_behind(panel: Panel, today: Today) -> bool:
    """Whether midnight came during their run of yesterday's, and they have yet to open today's."""
    saves, player, yesterday = panel.saves, panel.player.id, today.number - 1
    if await runs.has_opened(saves, player, today.number):
        return False
    return bool(await runs.under_way(saves, player, range(yesterday, today.number)))


def _check_in_archive(number: int, today: Today) -> None:
    if number > today.number:
        raise Refusal(f"No peeking: today's puzzle here is #{today.number}.")
    if number not in archive(today.number):
        raise Refusal(f"The archive does not go back to #{number}.")
