"""Today, help, a board and the list of titles."""

import zlib
from collections import Counter
from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.app import App
from bot.core.boards import Board, BoardPage, show_board, turn_board
from bot.core.feature import FRONT_PAGE, Feature, Help, TodayParts, front_page, show_help
from bot.core.inbox import Inbox, Told, today_button
from bot.core.panels import Panel
from bot.core.request import Request
from bot.core.titles import NO_TITLE, Title, held_by
from bot.core.visits import Visit, back
from bot.features.home import controls
from bot.store import members
from bot.store.members import Restriction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, menu, plain
from bot.ui.heights import fits
from bot.ui.markup import bold, escape, shorten, small
from bot.ui.paging import page_of
from bot.ui.status import where_to_report
from game.language.speech import say, say_as, say_count

BUTTONS_IN_A_ROW = 3
MOST_WAITING_A_PAGE = 4
LONGEST_LABEL = 24
TITLES_A_PAGE = MOST_OPTIONS // 2


class Today:
    """One page of what waits. A page holds as many as a phone's screen does."""

    def __init__(self, inbox: Inbox, added: Sequence[TodayParts], page: int) -> None:
        self.inbox, self.added = inbox, added
        pages: list[list[Told]] = [[]]
        for told in inbox.waiting:
            fuller = [*pages[-1], told]
            widest_turner = _turner(1, len(inbox.waiting), 0)
            if len(fuller) > 1 and (
                len(fuller) > MOST_WAITING_A_PAGE or not fits(*self.parts(fuller, widest_turner))
            ):
                pages.append([])
            pages[-1].append(told)
        self.index = min(page, len(pages) - 1)
        self.shown = pages[self.index]
        self.more = sum(map(len, pages[self.index + 1 :]))
        self.notices = [told.kept for told in self.shown if told.kept]
        self.stamp = zlib.crc32(repr(self.notices).encode())

    def parts(self, shown: Sequence[Told], turner: Part, *offers: str) -> list[Part]:
        total = len(self.inbox.waiting)
        counts = [say_count("{count} waiting", "{count} waiting", total)] if total else []
        buttons = _each_its_own([plain(told.button) for told in (*shown, *self.inbox.offers)])
        answers = [each | {"style": ButtonStyle.primary.value} for each in buttons[: len(shown)]]
        last = [
            *(each for added in self.added for each in added.buttons),
            button(say("Help"), front_page()),
        ]
        return [
            *(part for added in self.added for part in added.head),
            lines(
                " · ".join([f"## ☀️ {say('Today')}", *counts]),
                *(told.markup for told in shown),
            ),
            *rows(answers, 2),
            turner,
            rule() if shown else None,
            lines(*offers),
            *rows([*buttons[len(shown) :], *last], BUTTONS_IN_A_ROW),
        ]


def today_card(panel: Panel, today: Today) -> Card:
    """What there always is to play keeps its buttons, but gives up its lines to what waits."""
    turner = _turner(today.index, today.more, today.stamp if today.notices else None)
    offers = [told.markup for told in today.inbox.offers]
    while offers and not fits(*panel.status, *today.parts(today.shown, turner, *offers)):
        offers.pop(0)
    return card(Colour.LAMP, *panel.status, *today.parts(today.shown, turner, *offers))


def _turner(page: int, more: int, stamp: int | None) -> Part:
    # Translators: a button, for the next page of what is waiting.
    onward = say_count("{count} more", "{count} more", more)
    return row(
        button(say_as("page", "Previous"), controls.turn_today(page - 1)) if page else None,
        button(onward, controls.turn_today(page + 1)) if more else None,
        None if stamp is None else button(say("Dismiss news"), controls.dismiss(page, stamp)),
    )


def _each_its_own(buttons: Sequence[Component]) -> list[Component]:
    """Two may be for the same rival, or lead to the same card, and Discord allows no id twice."""
    labels, ids, made = Counter[str](), Counter[str](), []
    for each in buttons:
        label, key = shorten(each["label"], LONGEST_LABEL), each["custom_id"]
        labels[label] += 1
        ids[key] += 1
        label += f" ({labels[label]})" * (labels[label] > 1)
        made.append(each | {"label": label, "custom_id": key + f"#{ids[key]}" * (ids[key] > 1)})
    return made


async def help_card(panel: Panel, page: int = FRONT_PAGE) -> Card:
    pages = [(each.help, each) for each in panel.app.features.all(Feature) if each.help]
    topics = (
        Option(say(topic.title), show_help(topic.number), say(topic.summary), topic.number == page)
        for topic, _ in pages
    )
    chosen = next((pair for pair in pages if pair[0].number == page), None)
    return card(
        Colour.LAMP,
        *panel.status,
        *(_page(panel, *chosen) if chosen else _front_page([topic for topic, _ in pages])),
        row(menu(say("Read about…"), topics)),
        None if chosen else where_to_report(panel.app.settings),
    )


def _front_page(topics: list[Help]) -> list[Part]:
    main = [topic for topic in topics if topic.in_brief]
    return [
        lines(
            f"## {say('How to play')}", *(say(each.in_brief) for each in topics if each.in_brief)
        ),
        small(say("Nobody need be online together. `/today` keeps whatever is waiting for you.")),
        *rows([*(plain(topic.shortcuts()[0]) for topic in main), today_button()], BUTTONS_IN_A_ROW),
    ]


def _page(panel: Panel, topic: Help, feature: Feature) -> list[Part]:
    """A tap on a command's name shows what it does."""
    names = (*topic.also_lists, *(each.name for each in feature.commands))
    ways_on = [*map(plain, topic.shortcuts()), button(say("Back"), show_help(FRONT_PAGE))]
    return [
        lines(f"## {say(topic.title)}", topic.text(panel.app)),
        small(" ".join(f"`/{name}`" for name in names)) if names else None,
        *rows(ways_on, BUTTONS_IN_A_ROW),
    ]


def boards_in_order(app: App) -> list[Board]:
    return sorted(app.features.all(Board), key=lambda each: each.number)


async def board_card(visit: Visit, guild_id: int, board: Board, shown: BoardPage) -> Card:
    boards = boards_in_order(visit.app)
    tabs = [
        button(
            say(each.label),
            show_board(each.number),
            style=ButtonStyle.primary if each is board else ButtonStyle.secondary,
        )
        for each in boards
    ]
    sharing = button(say("Share"), controls.share_board(board.number, shown.rungs.index))
    return card(
        board.colour,
        *visit.status,
        lines(shown.heading, *shown.rungs.items),
        shown.controls,
        shown.rungs.turner(lambda page: turn_board(board.number, page)),
        rule(),
        shown.own or await _elsewhere(visit, guild_id, board, boards),
        row(*tabs[:BUTTONS_IN_A_ROW]),
        row(*tabs[BUTTONS_IN_A_ROW:], sharing if shown.rungs.items else None, today_button()),
    )


async def _elsewhere(visit: Visit, guild_id: int, board: Board, boards: Sequence[Board]) -> str:
    """For somebody who is not on the board that is on show."""
    player = visit.player.id
    if await members.is_restricted(visit.transaction, guild_id, player, Restriction.OFF_THE_BOARDS):
        return say("An admin has taken you off this server's boards.")
    for other in boards:
        if (
            other is not board
            and other.way_on
            and (own := (await other.read(visit, guild_id, 0)).own)
        ):
            return lines(say(board.way_on), small(f"{say(other.label)}: {own}"))
    return say(board.way_on)


def shared_board(request: Request, board: Board, shown: BoardPage) -> Card:
    way_in = controls.open_board(board.number, request.interaction.id)
    return card(
        board.colour,
        lines(shown.heading, *shown.rungs.items),
        small(say("Shared by {name}", name=bold(request.player.name))),
        # Translators: a button, for the reader's own place on a leaderboard.
        row(button(say_as("leaderboard", "Where am I?"), way_in, emoji="🏆")),
    )


async def titles_card(visit: Visit, page: int = 0) -> Card:
    held = await held_by(visit.transaction, visit.player.id)
    shown = page_of(
        sorted(visit.app.features.all(Title), key=lambda each: each.number not in held),
        page,
        TITLES_A_PAGE,
    )
    # Translators: beside the one title that the player is wearing.
    worn = f" · {say_as('title', 'worn')}"
    listing = (
        f"🎖️ {bold(say(each.name))}" + worn * held[each.number]
        if each.number in held
        else small(f"🔒 {escape(say(each.name))}: {escape(say(each.deed))}")
        for each in shown.items
    )
    options = [
        Option(say(each.name), controls.wear_title(each.number), say(each.deed), held[each.number])
        for each in shown.items
        if each.number in held
    ]
    bare = Option(say("No title"), controls.wear_title(NO_TITLE), chosen=not any(held.values()))
    return card(
        Colour.VICTORY,
        *visit.status,
        lines(f"## 🎖️ {say('Titles')}", say("The one that you wear is shown on your duels.")),
        lines(*listing),
        row(menu(say_as("title", "Wear…"), [*options, bare])) if options else None,
        shown.turner(controls.turn_titles),
        row(back()),
    )
