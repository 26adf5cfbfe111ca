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
from bot.ui.markup import bold, escape
from bot.ui.paging import Page
from game.exploring import journal, telling
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.progress import progress, remainder
from game.exploring.scene import Scene
from game.words import counted

FINISHER = Title(100, "Back by Tea", "Reach the ending of the adventure")
SEQUEL_FINISHER = Title(101, "Home by Supper", "Reach the second ending of the adventure")
OUTWITTER = Title(102, "the Plausible", "Outwit four monsters")
FIRST_TRIER = Title(103, "the Unsurprised", "Beat eight monsters at the first try")

ENDINGS = ("the ending", "Explorer found alive"), ("the second ending", "Explorer ends twice")


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    if not (explorer := await explorers.peek(reader.transaction, reader.player)):
        yield Told("🧭 There is a cave to explore.", back("Explore"), is_offer=True)
        return
    scene = arrive(reader.app.world, explorer).scene
    questions = len(journal.notes(scene))
    puzzled = f", with {counted(questions, 'open question')}" if questions else ""
    yield Told(f"🧭 You are in {bold(scene.room.name)}{puzzled}.", back("Explore"), is_offer=True)
    if explorer.finished and progress(scene).is_over:
        left = telling.left_in_brief(scene.world, remainder(scene))
        yield Told(f"🏁 {escape(left)}", controls.what_next_button(), is_offer=True)


def welcome() -> Told:
    return Told(
        "🧭 **The cave** is yours to explore. Mind the dark.", button("Explore", controls.join())
    )


@reporter("ending")
async def endings(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is 1 for a world's second ending, and the detail is the score."""
    for subject, (ending, banner) in enumerate(ENDINGS):
        scores = {each.player: each.detail for each in filed if each.subject == subject}
        names = await edition.names.listed(list(scores))
        if len(scores) == 1:
            aside = edition.one_of(
                "will not say how", "is being modest about it at length", "wants a biscuit"
            )
            feat = f"{names} has reached {ending}, with {max(scores.values()):,} points"
            yield Item(Weight.HUGE + subject, f"🏁 {feat}, and {aside}.", banner, "crown")
        elif scores:
            feat = f"🏁 {names} have reached {ending}, and will not say how."
            yield Item(Weight.HUGE + subject, feat, banner, "crown")


@reporter("first-finds")
async def first_finds(edition: Edition, _: Sequence[Happening]) -> Items:
    """No room is ever named."""
    finders = await store.first_finders(
        edition.transaction, edition.guild_id, edition.app.world.start, edition.since, edition.until
    )
    if finders:
        (first, rooms), *rest = finders
        feat = f"🚩 {await edition.names.markup(first)} was first into {counted(rooms, 'room')}"
        if rest:
            feat += f", and {await edition.names.markup(rest[0][0])} into {rest[0][1]}"
        aside = edition.one_of(
            "Feet were not wiped.", "The dust is said to be shaken.", "Flags have been mentioned."
        )
        yield Item(Weight.SMALL + min(2 * rooms, 25), f"{feat}. {aside}", "More cave found", "flag")
    way_in = button("Explore", controls.join(), emoji="🧭", style=ButtonStyle.secondary)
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
        f"{medal(place)} {await names.markup(who)} · {score:,}" + " 🌟" * (score >= best)
        for who, score, place in rows
    ]
    return BoardPage(
        f"## 🧭 Explorers\n-# Points in the adventure, out of {best:,}",
        Page(rungs, index, count),
        own and f"You are **#{own[1]}** of {players:,}, with {counted(own[0], 'point')}.",
    )


BOARD = Board(
    2, "Exploring", Colour.LAMP, _read_board, "Find a room or two, and you will be on it."
)
