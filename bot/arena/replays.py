"""A fought duel or bout, played again by the clock."""

from collections.abc import Callable

from bot.arena.pacing import Pacing
from bot.core.app import App
from bot.core.live import Frame
from bot.store.live_messages import LiveMessage
from bot.ui.cards import Card, Part, row
from bot.ui.controls import Press, button
from game.duels.model import Duel
from game.fights.story_parts import Story


def replay_frame(
    app: App,
    live: LiveMessage,
    duel: Duel,
    story: Story,
    playing: Callable[[int, Part], Card],
    result: Callable[[], Card],
    skip: Press,
) -> Frame:
    """`playing` takes how many rounds are on show, and the controls."""
    pacing = Pacing(len(story.rounds) + duel.closing_beats, live.since, app.settings.round_seconds)
    shown = pacing.rounds_shown(now := app.now())
    if (next_round := pacing.next_change(now)) is None:
        return Frame(result(), (live.subject, shown))
    controls = row(button("Show result", skip, emoji="⏩"))
    return Frame(playing(shown, controls), (live.subject, shown), next_round)
