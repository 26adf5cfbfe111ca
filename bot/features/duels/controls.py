"""The duels' controls, and the buttons that several cards share."""

from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.duels.modes import Mode
from game.fights.tilt.rules import Pace
from game.language.speech import say

LADDER_BOARD = 1

accept = Control[[int]]("accept")
decline = Control[[int]]("decline")
withdraw = Control[[int]]("withdraw")
rearm = Control[[int]]("rearm")
seal = Control[[int]]("seal")
rematch = Control[[int]]("rematch")
practise_again = Control[[int]]("practise-again")

refresh = Control[[int]]("refresh")
open_seat = Control[[int]]("open-duel")
answer_ping = Control[[int]]("answer-ping")
pick_first = Control[[int, int]]("pick")
pick_second = Control[[int, int]]("pick-build")
pick_for_exchange = Control[[int, int, int]]("pick-stance")
open_plan = Control[[int]]("open-plan")
show_plan = Control[[int, int, int]]("plan")
add_pace = Control[[int, int, Pace, int]]("plan-pace")
seal_plan = Control[[int, int]]("seal-plan")
ask_concede = Control[[int]]("ask-concede")
concede = Control[[int]]("concede")

rules = Control[[int]]("duel-rules")
result = Control[[int]]("result")
log = Control[[int]]("log")
log_page = Control[[int, int]]("log-page")
analysis = Control[[int]]("analysis")
replays = Control[[]]("replays")
replay = Control[[int]]("replay")
skip_replay = Control[[int]]("skip-replay")

rivals = Control[[]]("rivals")
rival = Control[[int, Mode]]("rival")
challenge_chosen = Control[[Mode, int]]("challenge-chosen")
challenge_anybody = Control[[Mode]]("challenge-anybody")
knights = Control[[bool, Mode, int]]("knights")
open_knights = Control[[Mode]]("open-knights")
practice_mode = Control[[bool, int, Mode]]("practice-mode")
practise = Control[[bool, Mode, int]]("practise")
open_duels = Control[[int]]("open-duels")
set_pings = Control[[bool]]("duel-pings")

season = Control[[int, int]]("season")
season_settings = Control[[]]("season-settings")
monthly_seasons = Control[[bool]]("monthly-seasons")
ask_end_season = Control[[]]("ask-end-season")
end_season = Control[[int, int]]("end-season")


def refresh_button(duel_id: int) -> Component:
    return button(say("Refresh"), refresh(duel_id))


def rules_button(duel_id: int) -> Component:
    return button(say("Rules"), rules(duel_id))


def concede_button(duel_id: int) -> Component:
    return button(say("Concede"), ask_concede(duel_id), emoji="🏳️")


def listing_button() -> Component:
    return button(say("Your duels"), open_duels(0))


def try_button(mode: Mode) -> Component:
    label = say("Try {event}", event=mode.rules.event)
    return button(label, open_knights(mode), emoji=mode.rules.icon)
