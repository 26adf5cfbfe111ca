"""Start here, the public welcome, and the page of /settings for the time."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings, show_settings
from bot.core.app import App
from bot.core.feature import Feature, TodayParts
from bot.core.live import Frame, live_message
from bot.core.panels import Panel
from bot.features.setup import controls
from bot.store import servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row, rows
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, escape, small
from game import time_zones
from game.language.notation import echoed
from game.language.speech import say, say_as, to_say
from game.server_time import HOURS, zone_named

# Translators: also a field's label. At most 45 letters.
QUESTION = to_say("What time is it for you?")
OFFER = to_say("Bring a daily paper, a weekly league and a weekly hunt to this channel.")
TIMES_IN_A_ROW, WAYS_IN_A_ROW = 3, 2


def time_in(zone: str, now: float) -> str:
    # Translators: a button, with the day and time in some time zone.
    return say("{now:EEE HH:mm}", now=datetime.fromtimestamp(now, zone_named(zone)))


@live_message("hello")
async def hello(_: App, transaction: Transaction, message: LiveMessage) -> Frame:
    greeting = f"## 👋 {say('gRUe has moved in')}"
    if await servers.has_started(transaction, message.subject):
        return Frame(card(Colour.LAMP, lines(greeting, say("Type `/today` to play."))), True)
    shown = card(
        Colour.LAMP,
        lines(greeting, say("It is a game for friends who are never online together."), say(OFFER)),
        row(controls.start_button()),
        small(say("That is for an admin. For another channel, type `/settings` there.")),
    )
    return Frame(shown, False, awaits_more=True)


@live_message("welcome")
async def welcome(app: App, transaction: Transaction, message: LiveMessage) -> Frame:
    ways = [feature.welcome() for feature in app.features.all(Feature) if feature.welcome]
    shown = card(
        Colour.LAMP,
        lines(
            f"## 🕯️ {say('The cave is open')}", say("Two minutes a day will do, whenever you like.")
        ),
        lines(*(way.markup for way in ways)),
        *rows([way.button for way in ways], WAYS_IN_A_ROW),
        small(say("A daily paper says who did what. `/today` says what is waiting.")),
    )
    return Frame(shown, message.subject)


def time_question(admin: Admin, typed: str, zones: Sequence[str], *, is_starting: bool) -> Card:
    """For an answer that could mean several times, or none."""
    choose = controls.start_in if is_starting else controls.choose_zone
    again = controls.ask_start if is_starting else controls.ask_zone
    times = [button(time_in(zone, admin.now), choose(controls.code_of(zone))) for zone in zones]
    doubt = (
        to_say("{typed} could be any of these.")
        if zones
        else to_say("{typed} is no place or time that I know.")
    )
    return admin.page(
        lines(f"## 🕰️ {say(QUESTION)}", say(doubt, typed=escape(echoed(typed)))),
        *rows(times, TIMES_IN_A_ROW),
        row(button(say("Type the time"), again(), style=ButtonStyle.primary)),
    )


async def started_card(admin: Admin, caveat: str | None) -> Card:
    hour = await servers.hour(admin.transaction, admin.guild_id)
    return admin.page(
        lines(
            f"## ✅ {say_as('server', 'Started')}",
            say(
                "The paper comes here at {hour:02}:00. The hunt begins now, and the league starts "
                "in a day or so. Both come again each Monday. A season of duels lasts a month.",
                hour=hour,
            ),
            caveat,
        ),
        f"🕰️ {await _clock_summary(admin)}",
        *await _summer_time(admin),
        row(button(say("Settings"), show_settings())),
        colour=Colour.VICTORY,
    )


async def _clock_summary(admin: Admin) -> str:
    zone = await servers.time_zone(admin.transaction, admin.guild_id)
    local, city = datetime.fromtimestamp(admin.now, zone), bold(time_zones.city_of(str(zone)))
    return say("It is **{now:HH:mm} on {now:EEEE}**, as in {city}.", now=local, city=city)


async def _summer_time(admin: Admin) -> list[Part]:
    """The time of day does not say when the clocks next change."""
    zone = str(await servers.time_zone(admin.transaction, admin.guild_id))
    options = [
        Option(
            say("Clocks as in {city}", city=time_zones.city_of(each)),
            controls.choose_zone(controls.code_of(each)),
            say("They change for summer")
            if time_zones.has_summer_time(each, admin.now)
            else say("They never change"),
            each == zone,
        )
        for each in time_zones.alike(zone, admin.now)
    ]
    if len(options) == 1:
        return []
    if time_zones.has_summer_time(zone, admin.now):
        habit = say("Its clocks change for summer. If yours differ, choose another:")
    else:
        habit = say("Its clocks never change. If yours differ, choose another:")
    return [small(habit), row(menu(say("Whose clocks?"), options))]


async def clock_card(admin: Admin) -> Card:
    chosen = await servers.hour(admin.transaction, admin.guild_id)
    hours = (
        Option(f"{each:02}:00", controls.set_hour(each), chosen=each == chosen) for each in HOURS
    )
    return admin.page(
        lines(
            f"## 🕰️ {say(TIME.label)}",
            await _clock_summary(admin),
            small(say("A new puzzle comes at midnight.")),
        ),
        *await _summer_time(admin),
        say("The paper and a league's rounds come at **{hour:02}:00**.", hour=chosen),
        row(menu(say("At what hour?"), hours)),
        row(
            button(say("Change the time zone"), controls.ask_zone(), style=ButtonStyle.primary),
            back_to_settings(),
        ),
    )


async def on_today(panel: Panel) -> TodayParts:
    request = panel.request
    if not request.is_admin or await servers.has_started(panel.transaction, request.guild_id or 0):
        return TodayParts()
    return TodayParts(head=(f"👋 {say(OFFER)}", row(controls.start_button())))


async def _offer(admin: Admin) -> str | None:
    return None if await servers.has_started(admin.transaction, admin.guild_id) else say(OFFER)


async def _start_button(_: Admin) -> list[Part]:
    return [row(controls.start_button())]


START = Setting(0, "👋", to_say("Start here"), _offer, None, _start_button)
# Translators: a page of /settings, for the time zone and the paper's hour.
TIME = Setting(20, "🕰️", to_say("Time"), _clock_summary, controls.clock())
