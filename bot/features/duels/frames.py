"""What a duel shows at any moment: its latest rounds while they play, and then a still card."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.core.app import App
from bot.core.live import Frame
from bot.features.duels import cards
from bot.features.duels.actions import moves
from bot.features.duels.actions.challenges import rematch_button
from bot.features.duels.actions.logs import analysis_button, log_button
from bot.features.duels.actions.picks import refresh_button
from bot.features.duels.actions.practice import open_knights, try_button
from bot.features.duels.store.stored import StoredDuel
from bot.ui.cards import Card, Component, Part, row
from bot.ui.controls import button
from game.duels.model import Stage
from game.duels.telling import story_of
from game.fights.story_parts import Story


def frame(app: App, record: StoredDuel, still_card: Callable[[Story | None, float], Card]) -> Frame:
    """`still_card` takes any story so far, and the deadline."""
    duel, now = record.duel, app.now()
    deadline, awaits_more = record.deadline(app) or 0, not duel.is_over
    if story := story_of(duel):
        pacing = record.pacing(app)
        shown = duel.rounds_told + pacing.rounds_shown(now)
        if (next_round := pacing.next_change(now)) is not None:
            skip = button("Show result", moves.show_result(record.id), emoji="⏩")
            controls = row(skip if duel.is_over else refresh_button(record))
            playing = cards.fight_card(record, story, shown, controls, playing=True)
            return Frame(playing, (duel, "playing", shown), next_round, awaits_more)

    return Frame(still_card(story, deadline), (duel, deadline), None, awaits_more)


def final_card(record: StoredDuel, story: Story | None, *foot: Part, again: bool = True) -> Card:
    duel = record.duel
    label = "Rematch" if duel.stage in (Stage.FOUGHT, Stage.VOID) else "Challenge again"
    rematch = rematch_button(record, label) if again else None
    if duel.stage is not Stage.FOUGHT:
        return cards.called_off_card(duel, row(rematch), *foot)
    if story is None:
        return cards.walkover_card(record, row(rematch), *foot)
    controls = row(rematch, *_ways_on(record), log_button(record))
    return cards.fight_card(record, story, len(story.rounds), controls, *foot)


def _ways_on(record: StoredDuel) -> list[Component | None]:
    duel, onward = record.duel, None
    if duel.match and duel.match.after(duel.winning_side).is_won:
        onward = button("Who is next?", open_knights(duel.mode), style=ButtonStyle.success)
    elif duel.mode.sequel and any(side.is_debutant for side in duel.sides):
        onward = try_button(duel.mode.sequel)
    return [onward, analysis_button(record)]
