"""The puzzle's card, and all that can be done on it."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Concatenate, ParamSpec

from discord import ButtonStyle

from bot.core.actions import Action
from bot.core.events import DailyRunEnded, announce
from bot.core.panels import Panel
from bot.core.posting import note_answer
from bot.core.request import Opens, Request
from bot.core.signatures import Argument, Numbered, Signature
from bot.features.daily import boards, links, opening, panels, records, runs, wording
from bot.features.daily.archive import show_archive
from bot.features.daily.days import day_of, number_of, timetable_for, today_for
from bot.features.daily.panels import daily_action
from bot.features.daily.reading import show_rules, show_solution
from bot.features.daily.runs import SavedRun
from bot.features.daily.sharing import share
from bot.features.daily.standings import own_standing, show_board
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import Press, button
from bot.ui.markup import bold, countdown, escape, small
from game.daily import telling
from game.daily.dungeon import Direction, Go, Move, SlotSwap
from game.daily.runs import HINT_COST, Play
from game.errors import Refusal

P = ParamSpec("P")

RunStep = Callable[Concatenate[Panel, SavedRun, P], Awaitable[Card]]
Way = Annotated[Direction, Numbered({0: "north", 1: "west", 2: "east", 3: "south"})]

ARROWS: dict[Direction, str] = {"west": "←", "north": "↑", "south": "↓", "east": "→"}


def run_action(name: str) -> Callable[[RunStep[P]], Action[Concatenate[int, int, P]]]:
    """For a control that starts with the day and the stamp of the run that it was drawn for."""

    def declare(step: RunStep[P]) -> Action[Concatenate[int, int, P]]:
        async def handler(
            request: Request, day: int, stamp: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            async def checked(panel: Panel) -> Card:
                run = await opening.find_run(panel, number_of(day))
                if run is None or run.stamp != stamp:
                    raise Refusal("Things have moved on since then. Here is where you are now.")
                return await step(panel, run, *values, **named)

            await panels.show(request, checked, lambda panel: show_run.step(panel, day))

        signature = Signature(step, [Argument("day", None), Argument("stamp", None)], context=2)
        return Action(name, Opens.IN_PLACE, handler, signature)

    return declare


@daily_action("daily")
async def open_today(panel: Panel) -> Card:
    """A run that can still count is offered first, until they have opened today's."""
    today, unfinished = await today_for(panel), None
    if not await runs.has_opened(panel.transaction, panel.player.id, today):
        unfinished = await opening.left_unfinished(panel)
    if unfinished is None:
        return await open_puzzle.step(panel, day_of(today))
    which = "yesterday's" if unfinished == today - 1 else "this one"
    panel.status.add(f"🌙 You had not finished {which}. Carry on, or leave it.")
    moving_on = button("Today's puzzle", open_puzzle(day_of(today)), emoji="🧩")
    behind = await open_puzzle.step(panel, day_of(unfinished))
    return card(behind.colour, *behind.parts, row(moving_on))


@daily_action("daily-join", Opens.PRIVATE)
async def join(panel: Panel, post_id: int = 0) -> Card:
    await note_answer(panel.transaction, post_id, panel.player.id)
    return await open_puzzle.step(panel, day_of(await today_for(panel)))


@daily_action("daily-open")
async def open_puzzle(panel: Panel, day: int) -> Card:
    run = await opening.open_run(panel, number_of(day))
    is_new = run.play.is_untouched and not await records.has_any(panel.transaction, panel.player.id)
    if is_new and not panel.status.markup:
        panel.status.add(
            small("Each step or swap is a move. A way with ✕ is shut: tap to see why.")
        )
    return await _run_card(panel, run)


@daily_action("daily-show")
async def show_run(panel: Panel, day: int) -> Card:
    """As it was left, or today's if they have no run of it."""
    has_run = await runs.has_opened(panel.transaction, panel.player.id, number_of(day))
    return await open_puzzle.step(panel, day if has_run else day_of(await today_for(panel)))


@daily_action("daily-result")
async def show_first_run(panel: Panel, day: int) -> Card:
    """How it ended, whatever has been played since."""
    first = await opening.find_run(panel, number_of(day), first=True)
    if not (first and first.play.is_over):
        raise Refusal("That run is no longer on record.")
    return await _ending_card(panel, first, is_latest=False)


@run_action("daily-go")
async def go(panel: Panel, run: SavedRun, way: Way) -> Card:
    return await _make(panel, run, Go(way))


@run_action("daily-swap")
async def swap(panel: Panel, run: SavedRun, slot: int, place: int) -> Card:
    return await _make(panel, run, SlotSwap(slot, place))


@run_action("daily-hint")
async def hint(panel: Panel, run: SavedRun) -> Card:
    return await _advance(panel, run, run.play.ask_for_hint())


@run_action("daily-ask-give-up")
async def ask_give_up(panel: Panel, run: SavedRun) -> Card:
    if run.play.is_over:
        return await _run_card(panel, run)
    cost = "This is your first run, the only one that can be ranked. " if run.is_first else ""
    return card(
        Colour.DUEL,
        lines("### Give up?", f"{cost}You could then see the solution, and play again for a ⭐."),
        row(
            button("Give up", give_up(*_at(run)), style=ButtonStyle.danger),
            None if run.is_first else button("Start again", play_again(*_at(run))),
        ),
        # Alone in the row that was tapped, so that a second tap does not answer the question.
        row(button("Keep going", show_run(day_of(run.number)), style=ButtonStyle.primary)),
    )


@run_action("daily-give-up")
async def give_up(panel: Panel, run: SavedRun) -> Card:
    return await _advance(panel, run, run.play.give_up())


@run_action("daily-again")
async def play_again(panel: Panel, run: SavedRun) -> Card:
    if run.is_first and not run.play.is_over:
        raise Refusal("Finish your first run, or give it up, before you start another.")
    return await _run_card(panel, await opening.new_run(panel, run.number))


async def _make(panel: Panel, run: SavedRun, move: Move) -> Card:
    play, outcome = run.play.move(move)
    if not play.is_over and (happened := telling.aftermath(outcome)):
        panel.status.add(small(escape(happened)))
    return await _advance(panel, run, play)


async def _advance(panel: Panel, run: SavedRun, play: Play) -> Card:
    transaction, player = panel.transaction, panel.player.id
    await run.write(play)
    if play.is_over:
        if run.is_first:
            await boards.withdraw_if_late(panel.app, transaction, player, run.number)
        await records.note(transaction, player, play)
        await boards.post(panel.app, transaction, player, run.number)
        await announce(panel.app, transaction, DailyRunEnded(player, play, run.is_first))
        run = await opening.find_run(panel, run.number) or run  # It may have left this board.
    return await _run_card(panel, run)


def _at(run: SavedRun) -> tuple[int, int]:
    return day_of(run.number), run.stamp


async def _run_card(panel: Panel, run: SavedRun) -> Card:
    """Whatever changes in height is above the buttons, since a chat holds a card by its foot."""
    if run.play.is_over:
        return await _ending_card(panel, run)
    play, at = run.play, _at(run)
    puzzle, position, advice = play.puzzle, play.position, play.hint
    setting = None if advice else small(escape(telling.here(play)))
    return card(
        Colour.LAMP,
        await _heading(panel, run),
        None if run.is_first else row(button("First run", show_first_run(at[0]))),
        drawings.dungeon(puzzle, position, lambda: wording.dungeon(puzzle, position)),
        lines(
            None if panel.status.markup and play.run.moves else setting,
            panel.status.markup,
            f"💡 {bold(puzzle.in_words(position, advice))}" if advice else None,
            wording.tally(play),
        ),
        *_swap_rows(play, at, advice),
        row(*(_way_button(play, at, way, advice) for way in ARROWS)),
        # Buttons that lead here are at the foot's left, so a second tap on one buys no hint.
        row(
            button("Rules", show_rules(at[0])),
            button("Give up", ask_give_up(*at)),
            button(f"Hint +{HINT_COST}", hint(*at), disabled=bool(advice)),
        ),
    )


def _swap_rows(play: Play, at: tuple[int, int], advice: Move | None) -> list[Part]:
    """A row for each slot of the backpack, even if there is nothing to swap it for."""
    puzzle, position = play.puzzle, play.position
    offered = puzzle.dungeon.different_swaps(position)

    def offer(move: SlotSwap) -> Component:
        label, press = telling.swap_label(puzzle, position, move), swap(*at, move.slot, move.place)
        return _move_button(label, press, is_advised=move == advice)

    rows = []
    for slot, carried in enumerate(position.backpack, 1):
        held = "Free slot (lint)" if carried is None else f"Carrying {puzzle.short_name(carried)}"
        idle = button(held, swap(*at, slot, 0), emoji="🎒", disabled=True)
        rows.append(row(*([offer(move) for move in offered if move.slot == slot] or [idle])))
    return rows


def _way_button(play: Play, at: tuple[int, int], way: Direction, advice: Move | None) -> Component:
    dungeon, label, press = play.puzzle.dungeon, f"{ARROWS[way]} {way[0].upper()}", go(*at, way)
    if (passage := dungeon.ways(play.position.room).get(way)) is None:
        return button(label, press, disabled=True)
    if not dungeon.lets_through(passage.gate, play.position):
        return button(f"✕ {way[0].upper()}", press, style=ButtonStyle.danger)
    return _move_button(label, press, is_advised=Go(way) == advice)


def _move_button(label: str, press: Press, *, is_advised: bool) -> Component:
    return button(label, press, style=ButtonStyle.success if is_advised else ButtonStyle.primary)


async def _heading(panel: Panel, run: SavedRun) -> str:
    timetable, has_boards = await timetable_for(panel), bool(panel.request.guild_id)
    return wording.heading(
        run, wording.kind_of(run, timetable, panel.app.now(), has_boards=has_boards)
    )


async def _ending_card(panel: Panel, run: SavedRun, *, is_latest: bool = True) -> Card:
    play, day, timetable = run.play, day_of(run.number), await timetable_for(panel)
    headline = (
        "⭐ Perfect!" if play.is_perfect else "🏁 Solved!" if play.is_finished else "🏳️ Unsolved"
    )
    today = timetable.today(panel.app.now())
    first = ("Share", share(day)) if run.is_first else ("First run", show_first_run(day))
    return card(
        Colour.VICTORY if play.is_finished else Colour.QUIET,
        await _heading(panel, run),
        escape(play.puzzle.errand.ending) if play.is_finished else None,
        rule(),
        lines(f"## {headline}", escape(telling.verdict(play)), wording.marks(play)),
        row(
            button(*first, style=ButtonStyle.primary),
            button("Solution", show_solution(day, not is_latest)),
            button("Board", show_board(day)) if panel.request.guild_id else None,
        ),
        # This is where the ways were, so a second tap on the last move presses nothing.
        lines(
            await own_standing(panel, run.number, is_first=run.is_first),
            panel.status.markup,
            small(f"Next puzzle: {countdown(timetable.ends(today))}"),
        ),
        row(
            None
            if run.number == today
            else button("Today", open_puzzle(day_of(today)), style=ButtonStyle.primary),
            button("Play again", play_again(*_at(run))) if is_latest else links.back_to(run.number),
            button("Archive", show_archive(day)),
        ),
    )
