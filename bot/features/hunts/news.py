"""Hunts in a player's notices and titles, the paper, the hall of fame, profiles and /today."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial

from bot.core.admin import open_settings
from bot.core.boards import Honour
from bot.core.inbox import Reader, Told, notice
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.core.visits import Visit
from bot.features.hunts import controls, store
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import Ground, SavedHunt
from bot.store import servers
from bot.ui.cards import Component, lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, dated, escape, shorten, small
from game.hunts import stock, telling, weeks
from game.hunts.model import NEEDS, Need
from game.hunts.telling import OPENINGS
from game.hunts.weeks import SECONDS_A_DAY
from game.words import counted, listed

BEASTS_FOR_A_FULL_WALL = 6
MOST_IN_THE_HALL = 10
"""Named in one entry."""
TROPHIES_ON_A_PROFILE = 3

VICTOR = Title(700, "Was There", "Take part in a hunt that beats its beast")
GIVER = Title(701, "No, After You", "Leave an opening that another player uses")
COMBINER = Title(702, "All Together Now", "Use three openings in one sortie")
COLLECTOR = Title(703, "Running Out of Wall", "Win the trophies of six different beasts")


async def announce_ending(saved: SavedHunt, now: float, present: int | None) -> None:
    transaction, hunt = saved.transaction, saved.hunt
    if saved.ground.guild_id and hunt.hunters:
        await report.file(transaction, saved.ground.guild_id, Happening(now, subject=saved.id))
    for player in saved.players.values():
        if player != present:
            await ended(saved.id).send(transaction, player, now)
        if hunt.is_won:
            await VICTOR.award(transaction, player, now)
            if len(await store.trophies(transaction, player)) >= BEASTS_FOR_A_FULL_WALL:
                await COLLECTOR.award(transaction, player, now)


@notice("hunt-opening-used")
async def opening_used(reader: Reader, hunt_id: int, seat: int, need: Need) -> Told | None:
    if not (saved := await store.find(reader.transaction, hunt_id)):
        return None
    words = Wording(reader.app, saved)
    beast, word = bold(words.beast.name), OPENINGS[need].word
    told = f"🤝 {await words.name(seat)} found {beast} {word}, thanks to you"
    way_there = controls.to_camp(hunt_id, "See the hunt")
    thanks = _told(reader, saved, told, way_there)
    return replace(thanks, is_from_a_friend=thanks.is_local)


@notice("hunt-ended")
async def ended(reader: Reader, hunt_id: int) -> Told | None:
    if not (saved := await store.find(reader.transaction, hunt_id)):
        return None
    words = Wording(reader.app, saved)
    beast = bold(words.beast.name)
    told = f"💨 {beast} got away"
    if saved.hunt.is_won:
        told = f"🏆 {beast} is {saved.hunt.ending}, and you have won {words.trophy}"
    return _told(reader, saved, told, controls.to_tale(hunt_id))


def _told(reader: Reader, saved: SavedHunt, markup: str, way_there: Component) -> Told:
    if saved.ground == _ground(reader):
        return Told(f"{markup}.", way_there, is_local=True, shown_on=saved.id)
    where = "a server's hunt" if saved.ground.guild_id else "your own hunt, in DMs"
    return Told(f"{markup} (in {where}).", controls.to_trophies())


@notice("weekly-hunt-stopped")
async def stopped(reader: Reader, is_deleted: bool) -> Told | None:
    if await store.weekly_channel(reader.transaction, reader.guild_id):
        return None
    why = "its channel was deleted" if is_deleted else "I may no longer post in its channel"
    return Told(f"The weekly hunt is off, since {why}.", button("Settings", open_settings()))


def welcome() -> Told:
    return Told(
        f"{controls.ICON} **The hunt** is all of you against one beast, all week.",
        button("The hunt", controls.join()),
    )


@reporter("hunt")
async def report(edition: Edition, endings: Sequence[Happening]) -> Items:
    if endings and (saved := await store.find(edition.transaction, endings[-1].subject)):
        yield await _ending(Wording(edition.app, saved, edition.names))
    saved = await store.latest(edition.transaction, Ground(edition.guild_id))
    week, day = weeks.week_and_day(edition.until, edition.zone)
    if saved and not saved.hunt.ending:
        words = Wording(edition.app, saved, edition.names)
        is_weekly = await store.weekly_channel(edition.transaction, edition.guild_id)
        if is_weekly and saved.called >= edition.since:
            # It has no post of its own, so it must not be crowded out.
            told = f"{controls.ICON} This week's beast is {bold(words.beast.name)}."
            way_in = controls.to_this_week(in_private=True)
            yield Item(Weight.BIG, told, button=way_in, is_fixture=True)
        else:
            yield await _progress(edition, words)
    elif day == 0 and (not saved or weeks.is_due(saved.hunt, week)):
        rumour = f"{controls.ICON} Something large has been heard below. Nobody has gone to look."
        yield Item(Weight.SMALL - 1, rumour, button=controls.to_this_week(in_private=True))


async def _ending(words: Wording) -> Item:
    hunt, beast = words.hunt, words.beast
    if not hunt.is_won:
        told = f"💨 {bold(beast.name)} has got away, and is expected back with a scar."
        return Item(Weight.NOTABLE, told, "Beast at large", beast.sprite)
    party = await words.names(range(len(hunt.hunters)))
    told = lines(
        f"🏆 {bold(beast.name)} has been {hunt.ending} by {party}.",
        small(f"The trophy is {words.trophy}"),
    )
    return Item(Weight.HUGE, told, f"Beast {hunt.ending}", beast.sprite, picture=words.picture)


async def _progress(edition: Edition, words: Wording) -> Item:
    hunt, way_in = words.hunt, controls.to_this_week(in_private=True)
    if words.saved.called >= edition.since:
        told = f"{controls.ICON} **{words.title}** has been sighted. Hunters are wanted."
        return Item(Weight.BIG, told, "Beast sighted", words.beast.sprite, way_in, words.picture)
    hunters = await words.names(range(len(hunt.hunters))) if hunt.hunters else "nobody"
    out = f" Out so far: {hunters}."
    spare = f" {counted(len(hunt.openings), 'opening')} going spare." * bool(hunt.openings)
    told = lines(
        f"{controls.ICON} {bold(words.beast.name)} leaves on {dated(words.ends)}.",
        small(f"{telling.stars(hunt.mark)} {words.next_mark}.{spare}{out}"),
    )
    weight = Weight.BIG if words.ends - edition.until <= 2 * SECONDS_A_DAY else Weight.NOTABLE - 1
    return Item(weight, told, "The hunt goes on", words.beast.sprite, way_in)


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(hunt_id: int, names: Names) -> str:
        if not (saved := await store.find(panel.transaction, hunt_id)):
            return f"{controls.ICON} A beast was beaten, but the moths have had the details."
        hunt, words = saved.hunt, Wording(panel.app, saved, names)
        party = await words.names(range(len(hunt.hunters)), MOST_IN_THE_HALL)
        grade = telling.grade([hunt.ending])
        return f"{controls.ICON} {party} beat {bold(name_of(hunt.beast))} {grade}".rstrip()

    def name_of(beast_id: str) -> str:
        beast = stock.beast_named(panel.app.world, beast_id)
        return beast.name if beast else "a beast"

    return [
        Honour(
            time,
            "The hunt",
            partial(tell, hunt_id),
            controls.to_tale(hunt_id, shorten(name_of(beast), 16)),
        )
        for hunt_id, time, beast in await store.victories(panel.transaction, guild_id)
    ]


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    app, ground, way_in = reader.app, _ground(reader), controls.to_this_week(label="Hunt")
    zone = await servers.time_zone(reader.transaction, ground.guild_id)
    saved = await store.latest(reader.transaction, ground)
    if not saved or weeks.is_due(saved.caught_up(app), weeks.week_and_day(app.now(), zone)[0]):
        told = f"{controls.ICON} Nobody has called up this week's beast."
        yield Told(told, way_in, is_offer=True)
        return
    (hunt, seat), ends = await saved.with_a_seat(reader.player), saved.ends(app)
    hunt, words = weeks.caught_up(hunt, app.now(), ends), Wording(app, saved)
    hunter, beast = hunt.hunters[seat], bold(words.beast.name)
    is_a_regular = seat in saved.players or await store.was_in_the_one_before(
        reader.transaction, saved, reader.player
    )
    left = 0 if hunt.ending else hunt.sorties_left(hunter)
    here = partial(Told, is_local=True, shown_on=saved.id)
    if hunt.ending:
        told = f"{controls.ICON} This week's hunt is over."
        yield Told(told, way_in, is_offer=True)
    elif hunter.is_out:
        told = f"{controls.ICON} You are in the middle of a sortie against {beast}."
        yield here(told, way_in, ends)
    elif left:
        told = f"{controls.ICON} You have {counted(left, 'sortie')} left against {beast}."
        told += f" It leaves {countdown(ends)}."
        yield here(told, way_in, ends if is_a_regular else None, is_offer=not is_a_regular)
    else:
        yield Told(f"{controls.ICON} You have no sortie left today.", way_in, is_offer=True)
    for need in NEEDS if left and not hunter.is_out else ():
        gifts = [each for each in hunt.openings if each.need == need and each.seat != seat]
        if givers := sorted({each.seat for each in gifts}):
            who, word = await words.names(givers), OPENINGS[need].word
            told = f"🎁 {who} {'have' if givers[1:] else 'has'} left {beast} {word} for you."
            using = controls.to_camp(saved.id, f"Opening: {word}")
            yield here(told, using, is_from_a_friend=True, serial=gifts[-1])


def _ground(reader: Reader) -> Ground:
    return Ground(reader.guild_id, None if reader.guild_id else reader.player)


async def profile_lines(visit: Visit, person: User) -> str | None:
    if not (joined := await store.hunts_joined(visit.transaction, person.id)):
        return None
    won = await store.trophies(visit.transaction, person.id)
    shown = [
        f"{escape(beast.trophy)} {telling.grade(wins)}".rstrip()
        for beast_id, wins in reversed(won.items())
        if (beast := stock.beast_named(visit.app.world, beast_id))
    ][:TROPHIES_ON_A_PROFILE]
    more = [f"{len(won) - len(shown)} more"] * (len(won) > len(shown))
    return lines(
        f"{controls.ICON} {counted(joined, 'hunt')}, **{sum(map(len, won.values()))}** won",
        small(f"🏆 {listed(shown + more)}") if shown else None,
    )
