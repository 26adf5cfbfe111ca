"""Hunts in a player's notices and titles, the paper, the hall of fame, profiles and /today."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from msgspec.structs import replace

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
from bot.ui.markup import bold, dated, escape, shorten, small
from game.hunts import stock, telling, weeks
from game.hunts.model import NEEDS, Ending, Need
from game.hunts.telling import OPENINGS
from game.hunts.weeks import SECONDS_A_DAY
from game.language.speech import all_of, say, say_count, to_say

BEASTS_FOR_A_FULL_WALL = 6
MOST_IN_THE_HALL = 10
"""Named in one entry."""
TROPHIES_ON_A_PROFILE = 3

VICTOR = Title(700, to_say("Was There"), to_say("Take part in a hunt that beats its beast"))
GIVER = Title(701, to_say("No, After You"), to_say("Leave an opening that another player uses"))
COMBINER = Title(702, to_say("All Together Now"), to_say("Use three openings in one sortie"))
COLLECTOR = Title(
    703, to_say("Running Out of Wall"), to_say("Win the trophies of six different beasts")
)

_FOUND = (
    to_say("{who} found {beast} dazzled, thanks to you."),
    to_say("{who} found {beast} pinned, thanks to you."),
    to_say("{who} found {beast} lured, thanks to you."),
)
"""By `Need`."""
_REPORTS = {
    # Translators: each of these four has a headline for the paper, and a sentence.
    Ending.DRIVEN_OFF: (
        to_say("Beast driven off"),
        to_say("{beast} has been driven off by {who}."),
    ),
    Ending.ROUTED: (to_say("Beast routed"), to_say("{beast} has been routed by {who}.")),
    Ending.FLATTENED: (to_say("Beast flattened"), to_say("{beast} has been flattened by {who}.")),
    Ending.BEATEN: (to_say("Beast beaten"), to_say("{beast} has been beaten by {who}.")),
}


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
    told = "🤝 " + say(_FOUND[need], who=await words.name(seat), beast=bold(words.beast.name))
    way_there = controls.to_camp(hunt_id, say("See the hunt"))
    thanks = _told(reader, saved, told, way_there)
    return replace(thanks, is_from_a_friend=thanks.is_local)


@notice("hunt-ended")
async def ended(reader: Reader, hunt_id: int) -> Told | None:
    if not (saved := await store.find(reader.transaction, hunt_id)):
        return None
    words = Wording(reader.app, saved)
    told = f"{words.verdict(bold(words.beast.name))}."
    if saved.hunt.is_won:
        told += " " + say("You have won {trophy}.", trophy=words.trophy)
    return _told(reader, saved, told, controls.to_tale(hunt_id))


def _told(reader: Reader, saved: SavedHunt, markup: str, way_there: Component) -> Told:
    if saved.ground == _ground(reader):
        return Told(markup, way_there, is_local=True, shown_on=saved.id)
    if saved.ground.guild_id:
        where = say("That was in a server's hunt.")
    else:
        where = say("That was in your own hunt, in DMs.")
    return Told(f"{markup} {where}", controls.to_trophies())


@notice("weekly-hunt-stopped")
async def stopped(reader: Reader, is_deleted: bool) -> Told | None:
    if await store.weekly_channel(reader.transaction, reader.guild_id):
        return None
    if is_deleted:
        told = say("The weekly hunt is off, since its channel was deleted.")
    else:
        told = say("The weekly hunt is off, since I may no longer post in its channel.")
    return Told(told, button(say("Settings"), open_settings()))


def welcome() -> Told:
    return Told(
        _marked(say("**The hunt** is all of you against one beast, all week.")),
        button(say("The hunt"), controls.join()),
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
            told = _marked(say("This week's beast is {beast}.", beast=bold(words.beast.name)))
            way_in = controls.to_this_week(in_private=True)
            yield Item(Weight.BIG, told, button=way_in, is_fixture=True)
        else:
            yield await _progress(edition, words)
    elif day == 0 and (not saved or weeks.is_due(saved.hunt, week)):
        rumour = _marked(say("Something large has been heard below. Nobody has gone to look."))
        yield Item(Weight.SMALL - 1, rumour, button=controls.to_this_week(in_private=True))


async def _ending(words: Wording) -> Item:
    hunt, beast = words.hunt, words.beast
    name = bold(beast.name)
    if hunt.ending not in _REPORTS:
        told = say("{beast} has got away, and is expected back with a scar.", beast=name)
        # Translators: a headline in the paper, as are "Beast sighted" and "The hunt goes on".
        return Item(Weight.NOTABLE, f"💨 {told}", say("Beast at large"), beast.sprite)
    headline, sentence = _REPORTS[hunt.ending]
    told = lines(
        f"🏆 {say(sentence, beast=name, who=await words.names(range(len(hunt.hunters))))}",
        small(say("The trophy is {trophy}", trophy=words.trophy)),
    )
    return Item(Weight.HUGE, told, say(headline), beast.sprite, picture=words.picture)


async def _progress(edition: Edition, words: Wording) -> Item:
    hunt, way_in = words.hunt, controls.to_this_week(in_private=True)
    if words.saved.called >= edition.since:
        title = bold(telling.title(words.beast))
        told = _marked(say("{beast!c} has been sighted. Hunters are wanted.", beast=title))
        return Item(
            Weight.BIG, told, say("Beast sighted"), words.beast.sprite, way_in, words.picture
        )
    state = [f"{telling.stars(hunt.mark)} {telling.next_mark(hunt)}."]
    if spare := len(hunt.openings):
        state.append(
            say_count("{count} opening going spare.", "{count} openings going spare.", spare)
        )
    hunters = await words.names(range(len(hunt.hunters)))
    state.append(say("Out so far: {who}.", who=hunters) if hunters else say("Out so far: nobody."))
    leaves = say("{beast} leaves on {date}.", beast=bold(words.beast.name), date=dated(words.ends))
    told = lines(_marked(leaves), small(" ".join(state)))
    weight = Weight.BIG if words.ends - edition.until <= 2 * SECONDS_A_DAY else Weight.NOTABLE - 1
    return Item(weight, told, say("The hunt goes on"), words.beast.sprite, way_in)


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(hunt_id: int, names: Names) -> str:
        if not (saved := await store.find(panel.transaction, hunt_id)):
            return _marked(say("A beast was beaten, but the moths have had the details."))
        hunt, words = saved.hunt, Wording(panel.app, saved, names)
        party = await words.names(range(len(hunt.hunters)), MOST_IN_THE_HALL)
        # Translators: in the hall of fame. The plural is for more than one hunter.
        told = say_count(
            "{who} beat {beast}",
            "{who} beat {beast}",
            len(hunt.hunters),
            who=party,
            beast=bold(name_of(hunt.beast)),
        )
        return _marked(f"{told} {telling.grade([hunt.ending])}").rstrip()

    def name_of(beast_id: str) -> str:
        beast = stock.beast_named(panel.app.world, beast_id)
        # Translators: a name that sentences bend, for a beast that is no longer in the world.
        return beast.name if beast else say("a beast")

    return [
        Honour(
            time,
            say("The hunt"),
            partial(tell, hunt_id),
            controls.to_tale(hunt_id, shorten(name_of(beast), 16)),
        )
        for hunt_id, time, beast in await store.victories(panel.transaction, guild_id)
    ]


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    app, ground, way_in = reader.app, _ground(reader), controls.to_this_week(label=say("Hunt"))
    zone = await servers.time_zone(reader.transaction, ground.guild_id)
    saved = await store.latest(reader.transaction, ground)
    if not saved or weeks.is_due(saved.caught_up(app), weeks.week_and_day(app.now(), zone)[0]):
        told = _marked(say("Nobody has called up this week's beast."))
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
        told = _marked(say("This week's hunt is over."))
        yield Told(told, way_in, is_offer=True)
    elif hunter.is_out:
        told = _marked(say("You are in the middle of a sortie against {beast}.", beast=beast))
        yield here(told, way_in, ends)
    elif left:
        told = say_count(
            "You have {count} sortie left against {beast}.",
            "You have {count} sorties left against {beast}.",
            left,
            beast=beast,
        )
        told = _marked(f"{told} {words.leaving}")
        yield here(told, way_in, ends if is_a_regular else None, is_offer=not is_a_regular)
    else:
        yield Told(_marked(say("You have no sortie left today.")), way_in, is_offer=True)
    for need in NEEDS if left and not hunter.is_out else ():
        gifts = [each for each in hunt.openings if each.need == need and each.seat != seat]
        if givers := sorted({each.seat for each in gifts}):
            told = (
                f"🎁 {_left_for_you(need, len(givers), who=await words.names(givers), beast=beast)}"
            )
            # Translators: a button. The state is such as "dazzled".
            using = controls.to_camp(saved.id, say("Opening: {state}", state=OPENINGS[need].word))
            yield here(told, using, is_from_a_friend=True, serial=gifts[-1])


def _left_for_you(need: Need, givers: int, **places: str) -> str:
    match need:
        case Need.LIGHT:
            return say_count(
                "{who} has left {beast} dazzled for you.",
                "{who} have left {beast} dazzled for you.",
                givers,
                **places,
            )
        case Need.HEAVY:
            return say_count(
                "{who} has left {beast} pinned for you.",
                "{who} have left {beast} pinned for you.",
                givers,
                **places,
            )
        case Need.FOOD:
            return say_count(
                "{who} has left {beast} lured for you.",
                "{who} have left {beast} lured for you.",
                givers,
                **places,
            )


def _marked(markup: str) -> str:
    return f"{controls.ICON} {markup}"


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
    # Translators: ends a list of trophies.
    more = say_count("{count} more", "{count} more", len(won) - len(shown))
    wins = sum(map(len, won.values()))
    return lines(
        _marked(
            say_count(
                "{count} hunt, **{won}** won", "{count} hunts, **{won}** won", joined, won=wins
            )
        ),
        small(f"🏆 {all_of(shown + [more] * (len(won) > len(shown)))}") if shown else None,
    )
