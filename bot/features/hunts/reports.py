"""Hunts in the news, the hall of fame, profiles and /today."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from bot.core.fame import Honour
from bot.core.inbox import Told, clear
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import Person
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.visits import Visit
from bot.features.hunts import links, notices, stored
from bot.features.hunts.stored import Place, SavedHunt, place_of
from bot.features.hunts.wording import Wording
from bot.store import servers
from bot.ui.cards import lines
from bot.ui.markup import bold, dated, escape, shorten, small
from game.hunts import stock, weeks
from game.hunts.model import DAYS, Ending
from game.words import counted, listed

MOST_IN_THE_HALL = 10
"""Named in one entry."""
TROPHIES_ON_A_PROFILE = 3


@reporter("hunt")
async def news(edition: Edition, endings: Sequence[Happening]) -> Items:
    if endings and (saved := await stored.find(edition.saves, endings[-1].subject)):
        yield await _ending(Wording(edition.app, saved, edition.names))
    saved = await stored.latest(edition.saves, Place(edition.guild_id))
    week, day = weeks.week_and_day(edition.until, edition.zone)
    if saved and not saved.hunt.ending:
        yield await _progress(edition, saved)
    elif day == 0 and (not saved or saved.hunt.week < week):
        rumour = f"{links.ICON} Something large has been heard below. Nobody has gone to look."
        yield Item(Weight.SMALL - 1, rumour, button=links.to_this_week(in_private=True))


async def _ending(words: Wording) -> Item:
    hunt, beast = words.saved.hunt, words.beast
    if hunt.ending is Ending.ESCAPED:
        told = f"💨 {bold(beast.name)} has got away, and is expected back with a scar."
        return Item(Weight.NOTABLE, lines(told, words.stand_ins), "Beast at large", beast.sprite)
    party = await words.names(range(len(hunt.hunters)))
    told = lines(
        f"🏆 {bold(beast.name)} has been beaten by {party}.",
        small(f"The trophy is {escape(beast.trophy)}."),
        words.stand_ins,
    )
    return Item(Weight.HUGE, told, "Beast beaten", beast.sprite, picture=words.picture)


async def _progress(edition: Edition, saved: SavedHunt) -> Item:
    words, hunt = Wording(edition.app, saved, edition.names), saved.hunt
    way_in = links.to_this_week(in_private=True)
    if saved.called >= edition.since:
        told = f"{links.ICON} **{words.title}** has been sighted. Hunters are wanted."
        return Item(Weight.BIG, told, "Beast sighted", words.beast.sprite, way_in, words.picture)
    percent = max(1, 100 * sum(hunt.health) // hunt.full_health)
    spare, leaves = len(hunt.openings), dated(await words.week_ends())
    told = lines(
        f"{links.ICON} {bold(words.beast.name)} is at {percent}%, and leaves on {leaves}.",
        small(f"{counted(spare, 'opening')} going spare.") if spare else None,
    )
    weight = Weight.BIG if hunt.day >= weeks.SATURDAY else Weight.NOTABLE - 1
    return Item(weight, told, "The hunt goes on", words.beast.sprite, way_in)


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(hunt_id: int, names: Names) -> str:
        if not (saved := await stored.find(panel.saves, hunt_id)):
            return f"{links.ICON} A beast was beaten, but the moths have had the details."
        party = await Wording(panel.app, saved, names).names(
            range(len(saved.hunt.hunters)), MOST_IN_THE_HALL
        )
        return f"{links.ICON} {party} beat {bold(name_of(saved.hunt.beast))}"

    def name_of(beast_id: str) -> str:
        beast = stock.beast_named(panel.app.world, beast_id)
        return beast.name if beast else "a beast"

    victories = await panel.saves.read(
        "SELECT id, ended, beast FROM hunts WHERE guild_id = ? AND ending = ? AND ended NOTNULL",
        *(guild_id, Ending.BEATEN),
    )
    return [
        Honour(
            ended,
            "The hunt",
            partial(tell, hunt_id),
            links.to_tale(hunt_id, shorten(name_of(beast), 16)),
        )
        for hunt_id, ended, beast in victories
    ]


async def waiting(panel: Panel) -> AsyncIterator[Told]:
    place = place_of(panel.request)
    zone = await servers.time_zone(panel.saves, place.guild_id)
    week, day = weeks.week_and_day(panel.app.now(), zone)
    saved = await stored.latest(panel.saves, place)
    told = "Nobody has called up this week's beast."
    if saved and saved.hunt.week >= week:
        await clear(panel.saves, panel.player.id, [notices.called(saved.id).stored_as])
        hunt, seat = await saved.with_a_seat(panel.player.id)
        if (hunt := weeks.caught_up(hunt, week, day)).ending:
            return
        hunter, name = hunt.hunters[seat], bold(Wording(panel.app, saved).beast.name)
        if hunter.is_out:
            told = f"You are in the middle of a sortie against {name}."
        elif left := hunt.sorties_left(hunter):
            last_call = " It is the last day." * (hunt.day == DAYS - 1)
            told = f"You have {counted(left, 'sortie')} in hand against {name}.{last_call}"
        else:
            return
    yield Told(f"{links.ICON} {told}", links.to_this_week(label="Hunt"))


async def profile_lines(visit: Visit, person: Person) -> str | None:
    statement = "SELECT count(*) FROM hunters WHERE user_id = ?"
    ((joined,),) = await visit.saves.read(statement, person.id)
    if not joined:
        return None
    won = await stored.trophies(visit.saves, person.id)
    beasts = filter(None, (stock.beast_named(visit.app.world, beast) for beast in reversed(won)))
    shown = [escape(beast.trophy) for beast in beasts][:TROPHIES_ON_A_PROFILE]
    more = [f"{len(won) - len(shown)} more"] * (len(won) > len(shown))
    return lines(
        f"{links.ICON} {counted(joined, 'hunt')}, **{sum(won.values())}** won",
        small(f"🏆 {listed(shown + more)}") if shown else None,
    )
