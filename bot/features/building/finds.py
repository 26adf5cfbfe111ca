"""Who has come across what other players have built."""

from bot.core.app import App
from bot.core.events import ExplorerSaved, listener
from bot.core.people import User
from bot.core.visits import Visit
from bot.store.transaction import Transaction
from bot.ui.cards import lines
from bot.ui.markup import escape, small
from game.exploring.belongings import treasure_ids
from game.words import counted

MOST_CREATIONS_LISTED = 20


@listener(ExplorerSaved)
async def note_finds(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    if not (made := app.assembly.included):
        return
    scene, room = saved.scene, saved.scene.room
    in_sight = scene.room_id, *treasure_ids(scene.ground_places), *room.people, *room.monsters
    for thing_id in made.keys() & in_sight:
        if made[thing_id].author != saved.player:
            await transaction.write(
                "INSERT OR IGNORE INTO finds VALUES (?, ?)", saved.player, thing_id
            )


async def creations(visit: Visit, person: User) -> str | None:
    """For a profile."""
    made = [each for each in visit.app.assembly.included.values() if each.author == person.id]
    if not made:
        return None
    statement = "SELECT thing_id, finders FROM contributions WHERE author_id = ?"
    finders = dict(await visit.transaction.read(statement, person.id))
    made.sort(key=lambda each: -finders.get(each.thing_id, 0))
    unlisted = len(made) - MOST_CREATIONS_LISTED
    listing = (
        f"🔨 {escape(each.live_name)} · found by "
        + counted(finders.get(each.thing_id, 0), "explorer")
        for each in made[:MOST_CREATIONS_LISTED]
    )
    return lines(*listing, small(f"and {unlisted} more") if unlisted > 0 else None)
