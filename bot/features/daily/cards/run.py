"""A run's card, from its first move to its ending, and the ending as it is shared."""

from discord import ButtonStyle

from bot.core.inbox import today_button
from bot.core.panels import Panel
from bot.core.request import Request
from bot.features.daily import controls
from bot.features.daily.cards import reading
from bot.features.daily.cards.boards import numbered, own_standing
from bot.features.daily.controls import day_of
from bot.features.daily.store.boards import timetable_for
from bot.features.daily.store.runs import Record, SavedRun
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import Press, button
from bot.ui.heights import ROW, SCREEN, fits, height, trimmed
from bot.ui.markup import bold, countdown, escape, small
from game.daily import telling
from game.daily.dungeon import Direction, Go, Move, SlotSwap
from game.daily.review import CLOSER, TRAIL_KEY, share_line, trail
from game.daily.runs import HINT_COST, Play
from game.daily.timetable import Timetable
from game.language.speech import say, say_as, say_count, to_say_as

ARROWS: dict[Direction, str] = {"west": "←", "north": "↑", "south": "↓", "east": "→"}
_INITIALS: dict[Direction, tuple[str, str]] = {
    # Translators: these four are the points of the compass, each as one letter on a button.
    "west": to_say_as("compass", "W"),
    "north": to_say_as("compass", "N"),
    "south": to_say_as("compass", "S"),
    "east": to_say_as("compass", "E"),
}


async def run_card(panel: Panel, run: SavedRun) -> Card:
    """Whatever changes in height is above the buttons, since a chat holds a card by its foot."""
    if run.play.is_over:
        return await ending_card(panel, run)
    play, at, panel.has_footer = run.play, _at(run), False
    puzzle, position, advice = play.puzzle, play.position, play.hint
    setting = None if advice else small(escape(telling.here(play)))
    heading = await _heading(panel, run)
    above = card(
        Colour.LAMP,
        heading,
        None if run.is_first else row(button(say("First try"), controls.first_run(at[0]))),
        reading.picture(puzzle, position),
        None if panel.status.markup and play.run.moves else setting,
        lines(
            panel.status.markup,
            f"💡 {bold(puzzle.in_words(position, advice))}" if advice else None,
            _tally(play),
        ),
        *_swap_rows(play, at, advice),
        row(*(_way_button(play, at, way, advice) for way in ARROWS)),
    )
    # Buttons that lead here are at the foot's left, so a second tap on one buys no hint.
    own = (
        # Translators: Rules, Give up, Hint +2 and Today share a row, with about 28 letters.
        button(say("Rules"), controls.rules(at[0])),
        button(say("Give up"), controls.ask_give_up(*at)),
        button(say("Hint +{cost}", cost=HINT_COST), controls.hint(*at), disabled=bool(advice)),
    )
    foot = row(*own, today_button())
    above = trimmed(above, setting, heading, room=SCREEN - height(foot))
    if height(foot) > ROW and not fits(*above.parts, foot):
        foot = row(*own)  # Today has wrapped, and is the last thing that can go.
    return card(above.colour, *above.parts, foot)


def _at(run: SavedRun) -> tuple[int, int]:
    return day_of(run.number), run.stamp


def _swap_rows(play: Play, at: tuple[int, int], advice: Move | None) -> list[Part]:
    """A row for each slot of the backpack, even if there is nothing to swap it for."""
    puzzle, position = play.puzzle, play.position
    offered = puzzle.dungeon.different_swaps(position)

    def offer(move: SlotSwap) -> Component:
        label, press = (
            telling.swap_label(puzzle, position, move),
            controls.swap(*at, move.slot, move.place),
        )
        return _move_button(label, press, is_advised=move == advice)

    rows = []
    for slot, carried in enumerate(position.backpack, 1):
        held = say("Free slot (lint)")
        if carried is not None:
            held = say_as("puzzle button", "Carrying {thing}", thing=puzzle.short_name(carried))
        idle = button(held, controls.swap(*at, slot, 0), emoji="🎒", disabled=True)
        rows.append(row(*([offer(move) for move in offered if move.slot == slot] or [idle])))
    return rows


def _way_button(play: Play, at: tuple[int, int], way: Direction, advice: Move | None) -> Component:
    dungeon, initial, press = play.puzzle.dungeon, say_as(*_INITIALS[way]), controls.go(*at, way)
    label = f"{ARROWS[way]} {initial}"
    if (passage := dungeon.ways(play.position.room).get(way)) is None:
        return button(label, press, disabled=True)
    if not dungeon.lets_through(passage.gate, play.position):
        return button(f"✕ {initial}", press, style=ButtonStyle.danger)
    return _move_button(label, press, is_advised=Go(way) == advice)


def _move_button(label: str, press: Press, *, is_advised: bool) -> Component:
    return button(label, press, style=ButtonStyle.success if is_advised else ButtonStyle.primary)


def _tally(play: Play) -> str:
    moves = say("Moves **{score}**", score=play.score)
    if hints := len(play.run.hints):
        moves = say_count(
            "Moves **{score}** (with {count} hint)",
            "Moves **{score}** (with {count} hints)",
            hints,
            score=play.score,
        )
    return f"{moves} · {say('Par **{par}**', par=play.puzzle.par)}"


def give_up_card(run: SavedRun) -> Card:
    told = say("You could then see the solution, and play again for a ⭐.")
    if run.is_first:
        told = f"{say('This is your first try, the only one that counts.')} {told}"
    return card(
        Colour.DUEL,
        lines(f"### {say('Give up?')}", told),
        row(
            button(say("Give up"), controls.give_up(*_at(run)), style=ButtonStyle.danger),
            None if run.is_first else button(say("Start again"), controls.play_again(*_at(run))),
        ),
        # Alone in the row that was tapped, so that a second tap does not answer the question.
        row(
            button(
                say("Keep going"),
                controls.latest_run(day_of(run.number)),
                style=ButtonStyle.primary,
            )
        ),
    )


async def ending_card(panel: Panel, run: SavedRun, *, is_latest: bool = True) -> Card:
    play, day, timetable = run.play, day_of(run.number), await timetable_for(panel)
    headline = f"🏁 {say('Solved!')}" if play.is_finished else f"🏳️ {say('Unsolved')}"
    if play.is_perfect:
        headline = f"⭐ {say('Perfect!')}"
    today = timetable.today(panel.app.now())
    first = (
        (say("Share"), controls.share(day))
        if run.is_first
        else (say("First try"), controls.first_run(day))
    )
    return card(
        Colour.VICTORY if play.is_finished else Colour.QUIET,
        await _heading(panel, run),
        escape(play.puzzle.errand.ending) if play.is_finished else None,
        rule(),
        lines(f"## {headline}", escape(telling.verdict(play)), _marks(play)),
        row(
            button(*first, style=ButtonStyle.primary),
            button(say("Solution"), controls.solution(day, not is_latest)),
            button(say_as("daily", "Board"), controls.board(day))
            if panel.request.guild_id
            else None,
        ),
        # This is where the ways were, so a second tap on the last move presses nothing.
        lines(
            await own_standing(panel, run.number, is_first=run.is_first),
            panel.status.markup,
            small(say("Next puzzle: {when}", when=countdown(timetable.ends(today)))),
        ),
        row(
            button(say("Play again"), controls.play_again(*_at(run)))
            if is_latest
            else controls.back_to(run.number),
            button(say("Archive"), controls.archive(day)),
            today_button(),
        ),
        None if run.number == today else row(controls.to_today(controls.puzzle(day_of(today)))),
    )


def _marks(play: Play) -> str:
    """The trail, with a key if the run strayed."""
    shown = trail(play)
    key = [f"{mark} {say(meaning)}" for mark, meaning in TRAIL_KEY.items() if mark in shown]
    return lines(shown, small(" · ".join(key)) if shown.strip(CLOSER) else None)


def shared_card(request: Request, run: SavedRun, record: Record) -> Card:
    """It tells nothing of how the puzzle is solved."""
    play = run.play
    played = say(
        "{who} played {title}", who=bold(request.player.name), title=escape(play.puzzle.title)
    )
    asides = [say("For fun")] * (not run.is_entered)
    asides += [f"⭐ {say('Par on a later try')}"] * (record.has_star and not play.is_perfect)
    return card(
        Colour.VICTORY if play.is_finished else Colour.QUIET,
        lines(
            small(f"🧩 {played}"),
            share_line(play),
            small(" · ".join(asides)) if asides else None,
        ),
        row(
            controls.to_today(
                controls.join_from(request.interaction.id), say("Play today's puzzle")
            )
        ),
    )


async def _heading(panel: Panel, run: SavedRun) -> str:
    timetable, has_boards = await timetable_for(panel), bool(panel.request.guild_id)
    kind = _kind_of(run, timetable, panel.app.now(), has_boards=has_boards)
    return lines(
        f"### 🧩 {escape(run.play.puzzle.title)}",
        small(f"{numbered(run.number)} · {telling.short_date(run.number)} · {kind}"),
    )


def _kind_of(run: SavedRun, timetable: Timetable, now: float, *, has_boards: bool) -> str:
    """Whether it counts here, and if not, why."""
    is_open = timetable.is_open(run.number, now)
    if not run.is_first:
        return say("replay, for fun")
    if not run.is_entered or not (is_open or run.play.is_over):
        return (
            say("for fun")
            if now < timetable.closes(run.number)
            else say("for fun: its board has closed")
        )
    if not has_boards or (run.play.is_over and not run.play.is_finished):
        return say("first try")
    if run.play.is_over or now < timetable.ends(run.number):
        return say("this try counts")
    # Translators: {when} is a countdown, such as "in 3 hours".
    return say("counts until {when}", when=countdown(timetable.closes(run.number)))
