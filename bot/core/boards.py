"""A server's leaderboards: a tab for each feature that declares one, and Share."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.panels import Panel, begin_panel
from bot.core.posting import note_answer, share_publicly
from bot.core.request import Opens, Request
from bot.core.visits import Visit, back, panel_action
from bot.store import members
from bot.store.members import Restriction
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, small
from bot.ui.paging import Page
from game.errors import Refusal

PLAYERS_A_PAGE = 10
TABS_IN_A_ROW = 3
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class BoardPage:
    """One page of a board."""

    heading: str
    rungs: Page[str]
    own: str | None = None
    """Where the viewer stands, if they are on it."""
    controls: Part = None


@dataclass(frozen=True)
class Board:
    number: int
    """Stands for it in controls, so it never changes. Tabs are in this order."""
    label: str
    colour: Colour
    read: Callable[[Panel, int, int], Awaitable[BoardPage]]
    """Takes the server and the page."""
    way_on: str = ""
    """For a viewer who is not on it, if it is one that ranks players."""


def medal(place: int) -> str:
    return MEDALS.get(place, f"`{place}`")


def page_among(players: int, page: int) -> tuple[int, int]:
    """The index that a page's number stands for, and how many there are."""
    count = max(1, math.ceil(players / PLAYERS_A_PAGE))
    return page % count, count


async def first_board(visit: Visit) -> Card:
    """The first that anybody is on."""
    guild_id, boards = await _server_of(visit), list(visit.app.features.boards.values())
    for board in boards:
        if (sheet := await board.read(visit, guild_id, 0)).rungs.items:
            return await _card(visit, guild_id, board, sheet)
    return await show_board.step(visit, boards[0].number)


@panel_action("board")
async def show_board(visit: Visit, number: int, page: int = 0) -> Card:
    guild_id, board = await _server_of(visit), _numbered(visit, number)
    return await _card(visit, guild_id, board, await board.read(visit, guild_id, page))


@panel_action("open-board", Opens.PRIVATE)
async def open_board(visit: Visit, number: int, post_id: int = 0) -> Card:
    await note_answer(visit.transaction, post_id, visit.player.id)
    return await show_board.step(visit, number)


@action("share-board", Opens.PUBLIC)
async def share_board(request: Request, number: int, page: int) -> None:
    async def shared(transaction: Transaction) -> Card:
        panel = await begin_panel(request, transaction)
        board = _numbered(panel, number)
        sheet = await board.read(panel, await _server_of(panel), page)
        if not sheet.rungs.items:
            raise Refusal("Nobody is on that board now, so there is nothing to share.")
        way_in = button("Where am I?", open_board(number, request.interaction.id), emoji="🏆")
        return card(
            board.colour,
            lines(sheet.heading, *sheet.rungs.items),
            small(f"Shared by {bold(request.player.name)}"),
            row(way_in),
        )

    await share_publicly(request, shared, "The board")


async def _server_of(panel: Panel) -> int:
    if (guild_id := panel.request.guild_id) is None:
        raise Refusal("Each server has boards and a ladder of its own, and a DM has none.")
    await members.unlist_the_absent(panel.transaction, guild_id, panel.request.arrived)
    return guild_id


def _numbered(panel: Panel, number: int) -> Board:
    if board := panel.app.features.boards.get(number):
        return board
    raise Refusal("That board is from another version of the game. Type /leaderboard.")


async def _card(visit: Visit, guild_id: int, board: Board, sheet: BoardPage) -> Card:
    boards = list(visit.app.features.boards.values())
    tabs = [
        button(
            each.label,
            show_board(each.number),
            style=ButtonStyle.primary if each is board else ButtonStyle.secondary,
        )
        for each in boards
    ]
    sharing = button("Share", share_board(board.number, sheet.rungs.index))
    return card(
        board.colour,
        *visit.status,
        lines(sheet.heading, *sheet.rungs.items),
        sheet.controls,
        sheet.rungs.turner(lambda page: show_board(board.number, page)),
        rule(),
        sheet.own or await _elsewhere(visit, guild_id, board, boards),
        row(*tabs[:TABS_IN_A_ROW]),
        row(*tabs[TABS_IN_A_ROW:], sharing if sheet.rungs.items else None, back()),
    )


async def _elsewhere(visit: Visit, guild_id: int, board: Board, boards: Sequence[Board]) -> str:
    """For somebody who is not on the board that is on show."""
    player = visit.player.id
    if await members.is_restricted(visit.transaction, guild_id, player, Restriction.OFF_THE_BOARDS):
        return "An admin has taken you off this server's boards."
    for other in boards:
        if (
            other is not board
            and other.way_on
            and (own := (await other.read(visit, guild_id, 0)).own)
        ):
            return lines(board.way_on, small(f"{other.label}: {own}"))
    return board.way_on
