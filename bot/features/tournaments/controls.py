"""A tournament's controls, and the buttons that several cards share.

The first number of each is the id of a tournament, or of one of its bouts.
"""

from typing import Annotated

from discord import ButtonStyle

from bot.core.signatures import Numbered
from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.duels.modes import Mode
from game.fights.tilt.rules import Pace
from game.language.speech import say, say_as, shown
from game.tournaments.model import Format, Tournament
from game.tournaments.telling import format_name
from game.words import capitalised

NumberedFormat = Annotated[Format, Numbered({0: Format.LEAGUE, 1: Format.KNOCKOUT})]

home = Control[[int]]("tournament-home")
open_home = Control[[int]]("tournament-open")
post_again = Control[[int]]("tournament-post")
rules = Control[[int]]("tournament-rules")
join = Control[[int]]("tournament-join")
start = Control[[int]]("tournament-start")
leave = Control[[int, bool]]("tournament-leave")
cancel = Control[[int, bool]]("tournament-cancel")

open_plan = Control[[int]]("tournament-open-plan")
show_plan = Control[[int, int, int]]("tournament-plan")
add_pace = Control[[int, int, Pace, int]]("tournament-plan-pace")
seal_plan = Control[[int, int]]("tournament-seal-plan")
change_picks = Control[[int, int, int]]("tournament-change")
seal_picks = Control[[int, int]]("tournament-seal-picks")
study = Control[[int]]("tournament-study")
predictions = Control[[int]]("tournament-predictions")
predict = Control[[int, int, int]]("tournament-predict")

results = Control[[int, int]]("tournament-results")
results_page = Control[[int, int, int]](results.name)
replay = Control[[int]]("tournament-replay")
open_replay = Control[[int]]("tournament-open-replay")
result = Control[[int]]("tournament-result")
log = Control[[int, int]]("tournament-log")
analysis = Control[[int]]("tournament-analysis")

# These belong to no tournament.
latest = Control[[]]("tournament-latest")
new = Control[[Format]]("tournament-new")
join_league = Control[[]]("join-league")
weekly = Control[[]]("weekly-league")
weekly_day = Control[[int]]("weekly-league-day")
weekly_mode = Control[[Mode]]("weekly-league-mode")
weekly_off = Control[[]]("weekly-league-off")


def label_of(kind: Format) -> str:
    return capitalised(shown(format_name(kind), "bare"))


def back_button(any_id: int, label: str = "") -> Component:
    return button(label or say("Back"), home(any_id))


def open_button(any_id: int, label: str) -> Component:
    """For a message that must stay as it is."""
    return button(label, open_home(any_id), style=ButtonStyle.primary)


def new_button(kind: Format) -> Component:
    # Translators: a button that opens one.
    return button(say("New {kind:bare}", kind=format_name(kind)), new(kind))


def join_button(any_id: int) -> Component:
    return button(say("Join"), join(any_id), style=ButtonStyle.success)


def start_button(any_id: int) -> Component:
    return button(say("Start early"), start(any_id))


def plan_button(any_id: int) -> Component:
    return button(say_as("tilt", "Plan"), open_plan(any_id), emoji="🔏", style=ButtonStyle.primary)


def leave_button(any_id: int) -> Component:
    return button(say_as("tournament", "Leave"), leave(any_id, False))


def cancel_button(any_id: int) -> Component:
    return button(say("Call it off"), cancel(any_id, False))


def rules_button(any_id: int) -> Component:
    return button(say("Rules"), rules(any_id))


def predict_button(any_id: int) -> Component:
    # Translators: a button, for saying who will win other people's duels.
    return button(say("Predict"), predictions(any_id))


def replays_button(any_id: int, tournament: Tournament) -> Component | None:
    has_any = any(map(tournament.is_public, tournament.bouts))
    return button(say("Replays"), results(any_id, 0)) if has_any else None
