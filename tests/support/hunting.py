"""Hunts for tests, played by the rules alone or through the bot."""

from dataclasses import replace

from bot.features.hunts.stored import HUNTS
from game.dice import SeededDice
from game.hunts import simulation, sorties, tricks, weeks
from game.hunts.model import DAYS, Ending, Kit, Need
from game.hunts.stock import usual_beasts

HOUR, DAY = 3600, 86_400
BEASTS = {beast.trick: beast for beast in usual_beasts().values()}


def called_up(trick="bluffs", *, hunters=2, size=4, day=6, **changes):
    """Its hunters are regulars, so no knight comes."""
    hunt = weeks.call_up(trick, BEASTS[trick], 0, size)
    for _ in range(hunters):
        hunt, _ = sorties.join(hunt)
    regulars = tuple(hunter._replace(sorties=2) for hunter in hunt.hunters)
    return replace(hunt, **{"day": day, "hunters": regulars, **changes})


def right(hunt, seat):
    return tricks.answer_to(hunt.trick, hunt.hunters[seat].sortie.move)


def wrong(hunt, seat):
    move = hunt.hunters[seat].sortie.move
    (stance,) = set(type(right(hunt, seat))) - {
        right(hunt, seat),
        tricks.stance_taken(hunt.trick, move),
    }
    return stance


def sortie(hunt, seat, need=Need.LIGHT, *, pick=right, opening=False, use=True, dice=None):
    beast, dice = BEASTS[hunt.trick], dice or SeededDice(1)
    hunt = sorties.set_out(hunt, beast, seat, Kit(need), dice, use_openings=use)
    while not hunt.ending and hunt.hunters[seat].sortie.move:
        hunt = sorties.exchange(hunt, beast, seat, pick(hunt, seat), dice)
    return hunt if hunt.ending else sorties.finish(hunt, seat, leave_opening=opening)


def wins_with(habit, trick, size, seed, away=1):
    """A week of readers, but for some who have that habit. The rest always roll the same dice."""
    hunt, seats = weeks.call_up(trick, BEASTS[trick], 0, size), {}
    for day in range(DAYS):
        hunt = weeks.caught_up(hunt, 0, day)
        turns = {each: SeededDice(hash((seed, day, each)) % 2**32) for each in range(size)}
        for hunter, dice in sorted(turns.items(), key=lambda turn: turn[1].roll(0, 999)):
            own = habit if hunter < away else "usual"
            comes = dice.roll(1, 100) <= simulation.ATTENDANCE
            comes = {"never": False, "three days": day in (0, 2, 4), "at random": True}.get(
                own, comes
            )
            if comes and not hunt.ending:
                if hunter not in seats:
                    hunt, seats[hunter] = sorties.join(hunt)
                player = (simulation._Presser if own == "at random" else simulation._Reader)(dice)
                kit = Kit(player.part(hunt), "a find" if (seed + hunter) % 2 else None)
                hunt = simulation._after_a_sortie(hunt, BEASTS[trick], seats[hunter], kit, player)
    return weeks.caught_up(hunt, 1, 0).ending is Ending.BEATEN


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
    async with table.app.store.transaction() as saves:
        statement = "UPDATE hunts SET state = ?, checksum = ? WHERE id = ?"
        await saves.write(statement, *HUNTS.encode(replace(hunt, **changes)), hunt_id)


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
    if ending in panel.labels:
        await player.taps(panel, ending)
