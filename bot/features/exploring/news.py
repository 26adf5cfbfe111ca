"""The adventure's titles, its leaderboard, and its lines in /today and the paper."""

from collections.abc import AsyncIterator, Sequence

from discord import ButtonStyle

from bot.core.boards import PLAYERS_A_PAGE, Board, BoardPage, medal, page_among
from bot.core.inbox import Reader, Told
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.core.visits import back
from bot.features.exploring import controls, store
from bot.store import explorers
from bot.ui.cards import Colour
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page
from game.exploring import describing, journal
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.progress import progress, remainder
from game.exploring.scene import Scene
from game.language.speech import say, say_count, shown, to_say

# Translators: a title that a player of any gender wears beside their name.
FINISHER = Title(100, to_say("Back by Tea"), to_say("Reach the ending of the adventure"))
# Translators: a title that a player of any gender wears beside their name.
SEQUEL_FINISHER = Title(
    101, to_say("Home by Supper"), to_say("Reach the second ending of the adventure")
)
# Translators: a title that a player of any gender wears after their name.
OUTWITTER = Title(102, to_say("the Plausible"), to_say("Outwit four monsters"))
# Translators: a title that a player of any gender wears after their name.
FIRST_TRIER = Title(103, to_say("the Unsurprised"), to_say("Beat eight monsters at the first try"))

_BANNERS = (
    # Translators: a headline of two to four words, for somebody who has reached the ending.
    to_say("Explorer found alive"),
    # Translators: a headline of two to four words, for somebody who has reached the second ending.
    to_say("Explorer ends twice"),
)


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    explore = back(say("Explore"))
    if not (explorer := await explorers.peek(reader.transaction, reader.player)):
        yield Told(f"🧭 {say('There is a cave to explore.')}", explore, is_offer=True)
        return
    scene = arrive(reader.app.world, explorer).scene
    if questions := len(journal.notes(scene)):
        where = say_count(
            "You are in {room}, with {count} open question.",
            "You are in {room}, with {count} open questions.",
            questions,
            room=bold(scene.room.name),
        )
    else:
        where = say("You are in {room}.", room=bold(scene.room.name))
    yield Told(f"🧭 {where}", explore, is_offer=True)
    if explorer.finished and progress(scene).is_over:
        left = describing.left_in_brief(scene.world, remainder(scene))
        yield Told(f"🏁 {escape(left)}", controls.what_next_button(), is_offer=True)


def welcome() -> Told:
    offer = say("**The cave** is yours to explore. Mind the dark.")
    return Told(f"🧭 {offer}", button(say("Explore"), controls.join()))


@reporter("ending")
async def endings(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a world's second ending, and the detail is the score."""
    for subject, banner in enumerate(_BANNERS):
        scores = {each.player: each.detail for each in filed if each.subject == subject}
        names = await edition.names.listed(list(scores))
        if len(scores) == 1:
            aside = edition.one_of(
                # Translators: in the paper, after the news that a player has reached an ending.
                say("We are not told how."),
                # Translators: in the paper, after the news that a player has reached an ending.
                say("The modesty is expected to go on at length."),
                # Translators: in the paper, after the news that a player has reached an ending.
                say("A biscuit has been requested."),
            )
            feat = f"{_reached(names, max(scores.values()), is_second=bool(subject))} {aside}"
        elif subject:
            feat = say(
                "{players} have reached the second ending, and will not say how.", players=names
            )
        else:
            feat = say("{players} have reached the ending, and will not say how.", players=names)
        if scores:
            yield Item(Weight.HUGE + subject, f"🏁 {feat}", say(banner), "crown")


def _reached(who: str, score: int, *, is_second: bool) -> str:
    if is_second:
        return say_count(
            "{who} has reached the second ending, with {count:,} point.",
            "{who} has reached the second ending, with {count:,} points.",
            score,
            who=who,
        )
    return say_count(
        "{who} has reached the ending, with {count:,} point.",
        "{who} has reached the ending, with {count:,} points.",
        score,
        who=who,
    )


@reporter("first-finds")
async def first_finds(edition: Edition, _: Sequence[Happening]) -> Items:
    """No room is ever named."""
    finders = await store.first_finders(
        edition.transaction, edition.guild_id, edition.app.world.start, edition.since, edition.until
    )
    if finders:
        (first, rooms), *rest = finders
        who = await edition.names.markup(first)
        if rest:
            # Translators: each was the first player to enter so many. {fewer} is a number.
            feat = say_count(
                "{who} was first into {count} room, and {other} into {fewer}.",
                "{who} was first into {count} rooms, and {other} into {fewer}.",
                rooms,
                who=who,
                other=await edition.names.markup(rest[0][0]),
                fewer=rest[0][1],
            )
        else:
            feat = say_count(
                "{who} was first into {count} room.",
                "{who} was first into {count} rooms.",
                rooms,
                who=who,
            )
        aside = edition.one_of(
            # Translators: this and the next two follow the paper's news of rooms that were found.
            say("Feet were not wiped."),
            say("The dust is said to be shaken."),
            say("Flags have been mentioned."),
        )
        # Translators: a headline of two to four words.
        banner = say("More cave found")
        yield Item(Weight.SMALL + min(2 * rooms, 25), f"🚩 {feat} {aside}", banner, "flag")
    way_in = button(say("Explore"), controls.join(), emoji="🧭", style=ButtonStyle.secondary)
    yield Item(0, "", button=way_in, is_fixture=True)


async def _read_board(panel: Panel, guild_id: int, page: int) -> BoardPage:
    transaction, player, world = panel.transaction, panel.player.id, panel.app.world
    await store.rescore(transaction, guild_id, world, player)
    players = await store.count_ranked(transaction, guild_id)
    index, count = page_among(players, page)
    rows = await store.ranked(transaction, guild_id, PLAYERS_A_PAGE, index * PLAYERS_A_PAGE)
    own = await store.score_and_place(transaction, guild_id, player)
    names = Names(transaction, guild_id)
    best = progress(Scene(world, Explorer())).best_score
    rungs = [
        f"{medal(place)} {await names.markup(who)} · {shown(score, ',')}" + " 🌟" * (score >= best)
        for who, score, place in rows
    ]
    out_of = say("Points in the adventure, out of {best:,}", best=best)
    return BoardPage(
        f"## 🧭 {say('Explorers')}\n{small(out_of)}",
        Page(rungs, index, count),
        own
        and say_count(
            "You are **#{place}** of {players:,}, with {count} point.",
            "You are **#{place}** of {players:,}, with {count} points.",
            own[0],
            place=own[1],
            players=players,
        ),
    )


BOARD = Board(
    2,
    # Translators: a tab of the leaderboard.
    to_say("Exploring"),
    Colour.LAMP,
    _read_board,
    # Translators: "it" is the leaderboard.
    to_say("Find a room or two, and you will be on it."),
)
