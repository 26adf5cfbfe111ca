"""What the daily puzzle's controls do."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Concatenate, ParamSpec

from bot.core.actions import Action, Draw, StepDecorator, action, show_panel
from bot.core.damage import OwnRecord
from bot.core.panels import Panel, begin_panel
from bot.core.posting import note_answer, share_publicly
from bot.core.request import Opens, Request
from bot.core.signatures import Argument, Numbered, Signature
from bot.features.daily import controls, news
from bot.features.daily.cards.boards import archive_card, board_card
from bot.features.daily.cards.reading import rules_card, solution_card, step_card
from bot.features.daily.cards.run import ending_card, give_up_card, run_card, shared_card
from bot.features.daily.controls import day_of, number_of
from bot.features.daily.store import boards, runs
from bot.features.daily.store.boards import timetable_for, today_for
from bot.features.daily.store.runs import SavedRun
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, row
from bot.ui.controls import Control, button
from bot.ui.markup import escape, small
from game.daily import telling
from game.daily.boards import Span
from game.daily.calendar import check_is_out
from game.daily.dungeon import Direction, Go, Move, SlotSwap
from game.daily.runs import Play
from game.errors import Refusal
from game.language.speech import say, to_say

P = ParamSpec("P")

RunStep = Callable[Concatenate[Panel, SavedRun, P], Awaitable[Card]]
Way = Annotated[Direction, Numbered({0: "north", 1: "west", 2: "east", 3: "south"})]


async def _way_back(panel: Panel) -> Card:
    return card(Colour.QUIET, panel.status.markup, row(controls.to_today(controls.today())))


async def show(request: Request, step: Draw[Panel], present: Draw[Panel] = _way_back) -> None:
    await show_panel(request, begin_panel, step, present)


daily_action = StepDecorator(show)


def run_action(
    control: Control[Concatenate[int, int, P]],
) -> Callable[[RunStep[P]], Action[Concatenate[int, int, P]]]:
    """For a control that starts with the day and the stamp of the run that it was drawn for."""

    def declare(step: RunStep[P]) -> Action[Concatenate[int, int, P]]:
        async def handler(
            request: Request, day: int, stamp: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            async def checked(panel: Panel) -> Card:
                run = await _find_run(panel, number_of(day))
                if run is None or run.stamp != stamp:
                    raise Refusal(
                        say("Things have moved on since then. Here is where you are now.")
                    )
                return await step(panel, run, *values, **named)

            await show(request, checked, lambda panel: show_run.step(panel, day))

        signature = Signature(step, [Argument("day", None), Argument("stamp", None)], context=2)
        return Action(control, Opens.IN_PLACE, handler, signature)

    return declare


@daily_action(controls.today)
async def open_today(panel: Panel) -> Card:
    """A run that can still count is offered first, until they have opened today's."""
    timetable, now = await timetable_for(panel), panel.app.now()
    today, unfinished = timetable.today(now), None
    if not await runs.has_opened(panel.transaction, panel.player.id, today):
        unfinished = await runs.left_unfinished(panel.transaction, panel.player.id, timetable, now)
    if unfinished is None:
        return await open_puzzle.step(panel, day_of(today))
    if unfinished == today - 1:
        told = say("You had not finished yesterday's. Carry on, or leave it.")
    else:
        told = say("You had not finished this one. Carry on, or leave it.")
    panel.status.add(f"🌙 {told}")
    moving_on = button(say("Today's puzzle"), controls.puzzle(day_of(today)), emoji="🧩")
    behind = await open_puzzle.step(panel, day_of(unfinished))
    return card(behind.colour, *behind.parts, row(moving_on))


DAMAGED_RUN = OwnRecord(3, runs.RUNS, to_say("try at this puzzle"), open_today)


@daily_action(controls.join_from, Opens.PRIVATE)
async def join(panel: Panel, post_id: int = 0) -> Card:
    await note_answer(panel.transaction, post_id, panel.player.id)
    return await open_puzzle.step(panel, day_of(await today_for(panel)))


@daily_action(controls.puzzle)
async def open_puzzle(panel: Panel, day: int) -> Card:
    run = await _open_run(panel, number_of(day))
    is_new = run.play.is_untouched and not await runs.has_ended_any(
        panel.transaction, panel.player.id
    )
    if is_new and not panel.status.markup:
        panel.status.add(
            small(say("Each step or swap is a move. A way with ✕ is shut: tap to see why."))
        )
    return await run_card(panel, run)


@daily_action(controls.latest_run)
async def show_run(panel: Panel, day: int) -> Card:
    """As it was left, or today's if they have no run of it."""
    has_run = await runs.has_opened(panel.transaction, panel.player.id, number_of(day))
    return await open_puzzle.step(panel, day if has_run else day_of(await today_for(panel)))


@daily_action(controls.first_run)
async def show_first_run(panel: Panel, day: int) -> Card:
    """How it ended, whatever has been played since."""
    first = await _find_run(panel, number_of(day), first=True)
    if not (first and first.play.is_over):
        raise Refusal(say("That try is no longer on record."))
    return await ending_card(panel, first, is_latest=False)


@run_action(controls.go)
async def go(panel: Panel, run: SavedRun, way: Way) -> Card:
    return await _make(panel, run, Go(way))


@run_action(controls.swap)
async def swap(panel: Panel, run: SavedRun, slot: int, place: int) -> Card:
    return await _make(panel, run, SlotSwap(slot, place))


@run_action(controls.hint)
async def hint(panel: Panel, run: SavedRun) -> Card:
    return await _advance(panel, run, run.play.ask_for_hint())


@run_action(controls.ask_give_up)
async def ask_give_up(panel: Panel, run: SavedRun) -> Card:
    return await run_card(panel, run) if run.play.is_over else give_up_card(run)


@run_action(controls.give_up)
async def give_up(panel: Panel, run: SavedRun) -> Card:
    return await _advance(panel, run, run.play.give_up())


@run_action(controls.play_again)
async def play_again(panel: Panel, run: SavedRun) -> Card:
    if run.is_first and not run.play.is_over:
        raise Refusal(say("Finish your first try, or give it up, before you start another."))
    return await run_card(panel, await _new_run(panel, run.number))


@daily_action(controls.rules_page)
async def show_rules(panel: Panel, day: int, page: int = 0) -> Card:
    run = await _opened(panel, day)
    return rules_card(run.play.puzzle, page, has_boards=bool(panel.request.guild_id))


@daily_action(controls.solution_page)
async def show_solution(panel: Panel, day: int, first: bool = False, page: int = 0) -> Card:
    """For the latest run, or else the first."""
    return solution_card(await _ended(panel, day, first), first, page)


@daily_action(controls.step)
async def step_through(panel: Panel, day: int, made: int, first: bool = False) -> Card:
    return step_card(await _ended(panel, day, first), made, first)


@daily_action(controls.board_of)
async def show_board(panel: Panel, day: int, span: Span = Span.DAY, earlier: int = 0) -> Card:
    return await board_card(panel, day, span, earlier)


@daily_action(controls.archive_page)
async def show_archive(panel: Panel, day: int, page: int = 0) -> Card:
    return await archive_card(panel, day, page)


@action(controls.share, Opens.PUBLIC)
async def share(request: Request, day: int) -> None:
    """Once in each channel. It is noted afterwards, so that a share that failed can be repeated."""
    app, player, number = request.app, request.player.id, number_of(day)
    key = player, number, request.interaction.channel_id or 0

    async def draw(transaction: Transaction) -> Card:
        if await runs.is_shared(transaction, *key):
            raise Refusal(say("You have shared that result here already. They heard you."))
        run = await runs.find(transaction, player, number, request.guild_id, first=True)
        record = await runs.record(transaction, player, number)
        if not (run and record):
            raise Refusal(say("That try is no longer on record. Type /daily for today's puzzle."))
        return shared_card(request, run, record)

    async with app.locks[controls.share.name, key]:
        if await share_publicly(request, draw):
            async with app.store.transaction() as transaction:
                await runs.note_share(transaction, *key)


async def _make(panel: Panel, run: SavedRun, move: Move) -> Card:
    play, outcome = run.play.move(move)
    if not play.is_over and (happened := telling.aftermath(outcome)):
        panel.status.add(small(escape(happened)))
    return await _advance(panel, run, play)


async def _advance(panel: Panel, run: SavedRun, play: Play) -> Card:
    transaction, player, now = panel.transaction, panel.player.id, panel.app.now()
    if run.play.is_untouched or play.is_over:
        transaction.stir(player)
    await run.write(play)
    if play.is_over:
        if run.is_first:
            await boards.withdraw_if_late(panel.app, transaction, player, run.number)
            await news.award_titles(transaction, player, play, now)
        await runs.note_ending(transaction, player, play)
        await boards.post(transaction, player, run.number, now)
        run = await _find_run(panel, run.number) or run  # It may have left this board.
    return await run_card(panel, run)


async def _find_run(panel: Panel, number: int, *, first: bool = False) -> SavedRun | None:
    """The latest, or else the first."""
    return await runs.find(
        panel.transaction, panel.player.id, number, panel.request.guild_id, first=first
    )


async def _open_run(panel: Panel, number: int) -> SavedRun:
    """The latest, or a new one. Opening a puzzle while its board is open enters the first run."""
    transaction, player, now = panel.transaction, panel.player.id, panel.app.now()
    run, timetable = await _find_run(panel, number), await timetable_for(panel)
    if run is None:
        check_is_out(number, timetable.today(now))
    if timetable.is_open(number, now) and not (run and run.is_entered):
        await boards.enter(transaction, player, number, panel.request.guild_id, now)
        await boards.post(transaction, player, number, now)
    return (run and await _find_run(panel, number)) or await _new_run(panel, number)


async def _new_run(panel: Panel, number: int) -> SavedRun:
    await runs.begin(panel.transaction, panel.request.interaction.id, panel.player.id, number)
    run = await _find_run(panel, number)
    assert run
    return run


async def _ended(panel: Panel, day: int, first: bool) -> Play:
    play = (await _opened(panel, day, first)).play
    if not play.is_over:
        raise Refusal(say("The solution is for when your try is over."))
    return play


async def _opened(panel: Panel, day: int, first: bool = False) -> SavedRun:
    run = await _find_run(panel, number_of(day), first=first)
    if run is None:
        raise Refusal(say("That try is no longer on record."))
    return run
