"""Which run a player is shown, and where it is ranked."""

from bot.core.panels import Panel
from bot.features.daily import boards, runs
from bot.features.daily.days import timetable_for
from bot.features.daily.runs import SavedRun
from game.daily.calendar import archive
from game.errors import Refusal


async def find_run(panel: Panel, number: int, *, first: bool = False) -> SavedRun | None:
    """The latest, or else the first."""
    return await runs.find(
        panel.transaction, panel.player.id, number, panel.request.guild_id, first=first
    )


async def open_run(panel: Panel, number: int) -> SavedRun:
    """The latest, or a new one. Opening a puzzle while its board is open enters the first run."""
    transaction, player, now = panel.transaction, panel.player.id, panel.app.now()
    run, timetable = await find_run(panel, number), await timetable_for(panel)
    if run is None:
        _check_is_out(number, timetable.today(now))
    if timetable.is_open(number, now) and not (run and run.is_entered):
        await boards.enter(transaction, player, number, panel.request.guild_id, now)
        await boards.post(panel.app, transaction, player, number)
    return (run and await find_run(panel, number)) or await new_run(panel, number)


async def new_run(panel: Panel, number: int) -> SavedRun:
    await runs.begin(panel.transaction, panel.request.interaction.id, panel.player.id, number)
    run = await find_run(panel, number)
    assert run
    return run


async def left_unfinished(panel: Panel) -> int | None:
    """An earlier puzzle that they have started on, and whose board is still open here."""
    timetable, now = await timetable_for(panel), panel.app.now()
    transaction, player, today = panel.transaction, panel.player.id, timetable.today(now)
    for number in await runs.unended(transaction, player, before=today):
        only = range(number, number + 1)
        if timetable.is_open(number, now) and await runs.under_way(transaction, player, only):
            return number
    return None


def _check_is_out(number: int, today: int) -> None:
    if number > today:
        raise Refusal(f"No peeking: today's puzzle here is #{today}.")
    if number != today and number not in archive(today):
        raise Refusal(f"The archive does not go back to #{number}.")
