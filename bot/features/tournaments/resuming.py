"""A restart costs a knock-out's riders no pick."""

from bot.core.app import App
from bot.features.tournaments import calling, stored
from game.tournaments import running


async def on_start(app: App) -> None:
    """Runs before any job or press, either of which would find the picks overdue."""
    async with app.store.transaction() as saves:
        now = app.now()
        statement = f"SELECT id FROM tournaments WHERE {stored.UNFINISHED} AND format = 'knockout'"
        for (found,) in await saves.read(statement):
            if record := await stored.find(saves, found):
                await record.rewrite(running.resumed(record.tournament, now), now)
                if not record.tournament.is_under_way:
                    await calling.call_soon(saves, found, now)
