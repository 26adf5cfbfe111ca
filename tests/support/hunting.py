"""Hunts for tests, played by the rules alone or through the bot."""

from msgspec.structs import replace

from bot.features.hunts.store import HUNTS
from game.dice import SeededDice
from game.fights.tricks import answer_to, stance_taken
from game.hunts import sorties, weeks
from game.hunts.marks import marks_for
from game.hunts.model import Kit, Need
from game.hunts.stock import usual_beasts

HOUR, DAY = 3600, 86_400
BEASTS = {beast.trick: beast for beast in usual_beasts().values()}


def called_up(trick="bluffs", *, hunters=2, size=4, day=6, **changes):
    hunt = weeks.call_up(trick, BEASTS[trick], 0, size, marks_for(trick, size))
    for _ in range(hunters):
        hunt, _ = sorties.join(hunt)
    return replace(hunt, day=day, **changes)


def right(hunt, seat):
    return answer_to(hunt.trick, hunt.hunters[seat].sortie.move)


def wrong(hunt, seat):
    move = hunt.hunters[seat].sortie.move
    (stance,) = set(type(right(hunt, seat))) - {
        right(hunt, seat),
        stance_taken(hunt.trick, move),
    }
    return stance


def sortie(hunt, seat, need=Need.LIGHT, *, pick=right, opening=False, dice=None):
    beast, dice = BEASTS[hunt.trick], dice or SeededDice(1)
    hunt = sorties.set_out(hunt, beast, seat, Kit(need), dice)
    while not hunt.ending and hunt.hunters[seat].sortie.move:
        hunt = sorties.exchange(hunt, beast, seat, pick(hunt, seat), dice)
    return hunt if hunt.ending else sorties.finish(hunt, seat, leave_opening=opening)


async def until_day(table, day):
    """Noon UTC of the next such day, with Monday as 0."""
    monday = 4 * DAY  # The first of the epoch.
    await table.wait((monday + day * DAY + 12 * HOUR - table.now()) % (7 * DAY))


def saved(table):
    """The latest hunt's id and state."""
    statement = "SELECT id, CAST(state AS BLOB), checksum FROM hunts ORDER BY called DESC, id DESC"
    row = table.query(statement)[0]
    return row[0], HUNTS.decode(*row)


def hunt_at(table):
    return saved(table)[1]


async def rewrite(table, **changes):
    hunt_id, hunt = saved(table)
    async with table.app.store.transaction() as transaction:
        statement = "UPDATE hunts SET state = ?, checksum = ? WHERE id = ?"
        await transaction.write(statement, *HUNTS.encode(replace(hunt, **changes)), hunt_id)


async def wound(table, damage):
    """Makes that the party's total."""
    hunt = hunt_at(table)
    left = hunt.full_health - damage
    await rewrite(table, health=tuple((left + part) // 3 for part in range(3)))


def best_button(player):
    hunt_id, hunt = saved(player.table)
    statement = "SELECT seat FROM hunters WHERE hunt = ? AND user_id = ?"
    ((seat,),) = player.table.query(statement, hunt_id, player.id)
    return right(hunt, seat).capitalize()


async def camp_from(player, message):
    return (await player.taps(message, "Sortie")).followups[0]


async def set_out(player, panel, part=None):
    part = part or next(each["label"] for each in panel.buttons if not each.get("disabled"))
    await player.taps(panel, part)
    await player.taps(panel, "Set out")


async def fight(player, panel, ending="Leave an opening"):
    """To the end of the sortie, or of the beast."""
    while "Reckless" in panel.labels:
        await player.taps(panel, best_button(player))
    if offered := [label for label in (ending, "One more blow") if label in panel.labels]:
        await player.taps(panel, offered[0])
