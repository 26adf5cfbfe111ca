"""What the controls of today, help, the boards and titles do."""

from bot.core import inbox, titles
from bot.core.actions import action, plain_action
from bot.core.boards import Board, turn_board
from bot.core.feature import Feature, show_help
from bot.core.inbox import Reader
from bot.core.panels import Panel, begin_panel
from bot.core.posting import note_answer, share_publicly
from bot.core.request import Opens, Request
from bot.core.titles import put_on
from bot.core.visits import Visit, panel_action
from bot.features.home import cards, controls
from bot.store import members
from bot.store.transaction import Transaction
from bot.ui.cards import Card, note
from game.errors import Refusal
from game.language.speech import say


@plain_action(controls.turn_today)
async def show_today(panel: Panel, page: int = 0) -> Card:
    panel.has_footer = False
    return cards.today_card(panel, await _today(panel, page))


@plain_action(controls.dismiss)
async def dismiss(panel: Panel, page: int, stamp: int) -> Card:
    """Only the notices that were on the card, so none goes unseen."""
    today = await _today(panel, page)
    if today.stamp == stamp:
        for kept in today.notices:
            await kept.clear(panel.transaction)
    else:
        panel.status.refused(say("Things have moved on."))
    return await show_today.step(panel, page)


async def _today(panel: Panel, page: int) -> cards.Today:
    adders = filter(None, (feature.today_parts for feature in panel.app.features.all(Feature)))
    added = [await add(panel) for add in adders]
    reader = Reader.of(panel.request, panel.transaction)
    return cards.Today(await inbox.open_inbox(reader), added, page)


read_help = plain_action(show_help)(cards.help_card)


async def first_board(visit: Visit) -> Card:
    """The first that anybody is on."""
    guild_id, boards = await _server_of(visit), cards.boards_in_order(visit.app)
    for board in boards:
        if (shown := await board.read(visit, guild_id, 0)).rungs.items:
            return await cards.board_card(visit, guild_id, board, shown)
    return await read_board.step(visit, boards[0].number, 0)


@panel_action(turn_board)
async def read_board(visit: Visit, number: int, page: int = 0) -> Card:
    guild_id, board = await _server_of(visit), _numbered(visit, number)
    return await cards.board_card(visit, guild_id, board, await board.read(visit, guild_id, page))


@panel_action(controls.open_board, Opens.PRIVATE)
async def open_board(visit: Visit, number: int, post_id: int = 0) -> Card:
    await note_answer(visit.transaction, post_id, visit.player.id)
    return await read_board.step(visit, number, 0)


@action(controls.share_board, Opens.PUBLIC)
async def share_board(request: Request, number: int, page: int) -> None:
    async def shared(transaction: Transaction) -> Card:
        panel = await begin_panel(request, transaction)
        board = _numbered(panel, number)
        shown = await board.read(panel, await _server_of(panel), page)
        if not shown.rungs.items:
            raise Refusal(say("Nobody is on that board now, so there is nothing to share."))
        return cards.shared_board(request, board, shown)

    await share_publicly(request, shared)


async def _server_of(panel: Panel) -> int:
    if (guild_id := panel.request.guild_id) is None:
        raise Refusal(say("Each server has boards of its own, and a DM has none."))
    await members.unlist_the_absent(panel.transaction, guild_id, panel.request.arrived)
    return guild_id


def _numbered(panel: Panel, number: int) -> Board:
    if board := panel.app.features.numbered(Board).get(number):
        return board
    raise Refusal(say("That board is from another version of the game. Type /leaderboard."))


show_titles = panel_action(controls.turn_titles)(cards.titles_card)


@panel_action(controls.wear_title)
async def wear(visit: Visit, number: int) -> Card:
    await put_on(visit.transaction, visit.player.id, number)
    return await cards.titles_card(visit)


@action(titles.wear_at_once, Opens.PRIVATE)
async def wear_at_once(request: Request, number: int) -> None:
    """It leaves the card that brought the news as it is, and starts no adventure."""
    async with request.app.store.transaction() as transaction:
        await put_on(transaction, request.player.id, number)
    await request.show(
        # Translators: "it" is a title.
        note(say("You are wearing it, and your duels will show it. /profile changes it."))
    )
