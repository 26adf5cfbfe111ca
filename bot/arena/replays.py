"""Any settled fight, played by the clock, and then its result, its log and its analysis."""

import math
from collections.abc import Awaitable, Callable

from msgspec import Struct

from bot.arena import story_text
from bot.arena.story_text import SIDES
from bot.core.app import App
from bot.core.live import Frame, LiveKind
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row
from bot.ui.controls import Press, button
from bot.ui.heights import height
from bot.ui.markup import bold, escape, small
from bot.ui.paging import screenful
from game.duels.model import Duel
from game.duels.telling import named_tilt
from game.errors import Refusal
from game.fights.odds import percent
from game.fights.story_parts import Story
from game.fights.tilt.analysis import verdict
from game.fights.tilt.rules import Tilt
from game.fights.tilt.views import AnalysisView, analysis_view
from game.language.speech import say, say_as

LONGEST_PLAYBACK_SECONDS = 27
_CLOCK_SLACK = 0.001  # A timer may wake a hair early.
_CLOCK_GONE_BACK = 1


class Pacing(Struct, frozen=True):
    """How much of a settled fight is on show at any moment.

    It depends on the clock alone. So a slow edit or a restart needs no bookkeeping: the next frame
    simply holds more rounds.
    """

    rounds: int
    started: float
    round_seconds: float

    @property
    def ends(self) -> float:
        return self.started + self._beats * self.round_seconds

    @property
    def _beats(self) -> int:
        if not self.round_seconds:
            return 0
        return min(self.rounds, int(LONGEST_PLAYBACK_SECONDS / self.round_seconds))

    def rounds_shown(self, now: float) -> int:
        beat = self._beat_at(now)
        return self.rounds if beat >= self._beats else math.ceil(self.rounds * beat / self._beats)

    def next_change(self, now: float) -> float | None:
        beat = self._beat_at(now)
        return None if beat >= self._beats else self.started + (beat + 1) * self.round_seconds

    def _beat_at(self, now: float) -> int:
        if not self.round_seconds:
            return 0
        if now < self.started - _CLOCK_GONE_BACK:
            return self._beats  # There is no telling how far it had got, so it ends.
        return int(max(0.0, now - self.started + _CLOCK_SLACK) / self.round_seconds)


class Replay(Struct, frozen=True):
    """One fight as one player may see it. Its feature finds it, and says where its buttons lead."""

    heading: str
    story: Story
    playing: Callable[[int, Part], Card]
    """Takes how many rounds are on show, and the controls."""
    result: Callable[[], Card]
    skip: Press
    log_page: Callable[[int], Press]
    way_back: Component | None = None
    """From the log and the analysis."""
    reader: int | None = None
    """The side of the only player, in a fight that has only one."""
    duel: Duel | None = None
    is_skipped: bool = False

    def frame(self, app: App, live: LiveMessage) -> Frame:
        beats = len(self.story.rounds) + (self.duel.closing_beats if self.duel else 0)
        pacing = Pacing(beats, live.since, 0 if self.is_skipped else app.settings.round_seconds)
        shown = pacing.rounds_shown(now := app.now())
        if (next_round := pacing.next_change(now)) is None:
            return Frame(self.result(), (live.subject, shown))
        playing = self.playing(shown, row(skip_button(self.skip)))
        return Frame(playing, (live.subject, shown), next_round)

    def log(self, index: int) -> Card:
        story = self.story
        entries = [
            lines(story_text.fighters(story.fighters), small(escape(story.opening))),
            *(story_text.logged_round(story, told) for told in story.rounds),
            story_text.ending(story, self.reader),
        ]
        page = screenful(entries, index, str, height(self.heading, row(self.way_back)))
        return card(
            Colour.QUIET,
            self.heading,
            lines(*page.items),
            page.turner(self.log_page),
            row(self.way_back),
        )

    def analysis(self) -> Card:
        if (duel := self.duel) is None:
            raise Refusal(say("There is no analysis of that fight."))
        if not duel.rules.has_analysis:
            raise Refusal(say("There is no analysis of {event}.", event=duel.rules.event))
        return _analysis_card(named_tilt(duel), duel.conceded_by, row(self.way_back))


def live_replay(
    name: str, find: Callable[[App, Transaction, int, int], Awaitable[Replay]]
) -> LiveKind:
    """`find` takes the fight's id and the viewer's. If it refuses, the message stays as it is."""

    async def draw(app: App, transaction: Transaction, live: LiveMessage) -> Frame | None:
        try:
            replay = await find(app, transaction, live.subject, live.viewer_id or 0)
        except Refusal:
            return None
        return replay.frame(app, live)

    return LiveKind(name, draw)


def skip_button(press: Press) -> Component:
    return button(say("Show result"), press, emoji="⏩")


def log_button(press: Press) -> Component:
    return button(say("Full log"), press, emoji="📜")


def analysis_button(duel: Duel, press: Press) -> Component | None:
    has_one = duel.rules.has_analysis and duel.fight
    return button(say("Analysis"), press, emoji="📈") if has_one else None


def _analysis_card(tilt: Tilt, conceded_by: int | None, *controls: Part) -> Card:
    view = analysis_view(tilt, conceded_by)
    knights = (f"{SIDES[side]} {bold(each.name)}" for side, each in enumerate(tilt.knights))
    return card(
        Colour.QUIET,
        lines(f"## 📈 {say('Analysis')}", " · ".join(knights)),
        drawings.tilt_chart(view, lambda: _in_words(view)),
        lines(*map(escape, verdict(tilt, conceded_by))),
        small(
            say("Chances are out of 100, if both ride perfectly. ? is a mistake, and ?? the worst.")
        ),
        *controls,
    )


def _in_words(view: AnalysisView) -> str:
    rows = [f"**{say_as('analysis', 'Start')}** · {_chances(view.chances[0])}"]
    for number, ridden in enumerate(view.passes, 1):
        turn = say_as("fight", "Turn {number}", number=number)
        # Translators: versus, between two duellists or their two paces.
        met = say("{first} v {second}", first=_pick(view, number, 0), second=_pick(view, number, 1))
        rows.append(
            f"**{turn}** · {met}{' 🪙' * ridden.by_coin} · {_chances(view.chances[number])}"
        )
    if view.conceded_by is not None:
        rows.append(f"**{say('Conceded')}** · {_chances(view.chances[-1])}")
    return lines(*rows)


def _pick(view: AnalysisView, number: int, side: int) -> str:
    worst = view.costliest
    marks = (number, side) in view.mistakes
    is_worst = worst is not None and (worst.number, worst.side) == (number, side)
    return view.passes[number - 1].paces[side].label + "?" * (marks + is_worst)


def _chances(first: int) -> str:
    if first == 50:
        return say_as("chances", "even")
    return f"{SIDES[first < 50]} {percent(max(first, 100 - first) / 100)}"
