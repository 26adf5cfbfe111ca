"""Choosing an hour and a time zone, and stopping."""

from bot.core.actions import action, plain_action
from bot.core.inbox import clear
from bot.core.panels import Panel
from bot.core.request import Request
from bot.features.reminders import cards, controls, jobs, news, store
from bot.ui.cards import Card
from bot.ui.forms import form, text_field
from game import reminders, time_zones
from game.language.notation import echoed
from game.language.speech import say, say_as, to_say
from game.reminders import Reminder

LONGEST_ZONE = 60


@plain_action(controls.show)
async def show(panel: Panel) -> Card:
    return cards.reminder_card(panel, await _theirs(panel))


@plain_action(controls.set_hour)
async def set_hour(panel: Panel, hour: int) -> Card:
    if reminder := await _theirs(panel):
        await _set(panel, reminder, hour, reminder.zone)
        await clear(panel.transaction, panel.player.id, [news.undelivered().stored_as])
    return await show.step(panel)


@action(controls.ask_zone)
async def ask_zone(request: Request) -> None:
    field = text_field(
        # Translators: a field's label. At most 45 letters.
        *("zone", say("Your country, or the nearest big city"), "", LONGEST_ZONE),
        hint=say("Or type what time it is for you."),
        # Translators: an example in a form. Name a capital where your language is spoken.
        example=say_as("a city", "London"),
        required=True,
    )
    await request.open_form(form(say("Your time zone"), [field], controls.set_zone()))


@plain_action(controls.set_zone)
async def set_zone(panel: Panel) -> Card:
    typed = panel.request.answers.get("zone", "")
    if len(zones := time_zones.meant(typed, panel.app.now())) == 1:
        reminder = await _theirs(panel) or Reminder(zones[0])
        await _set(panel, reminder, reminder.hour, zones[0])
    else:
        doubt = (
            to_say("{typed} could mean several times.")
            if zones
            else to_say("{typed} is no place that I know.")
        )
        # Translators: write the time as your readers would, such as 19:45.
        advice = say("Try a big city, or the time, as in 7:45 pm.")
        panel.status.refused(f"{say(doubt, typed=echoed(typed))} {advice}")
    return await show.step(panel)


@plain_action(controls.stop)
async def stop(panel: Panel) -> Card:
    if reminder := await store.find(panel.transaction, panel.player.id):
        await _set(panel, reminder, None, reminder.zone)
    panel.status.add("🔕 " + say("Reminders are off. The grue will say no more about it."))
    return await show.step(panel)


async def _theirs(panel: Panel) -> Reminder | None:
    """Until they have one, a server's time zone is offered. UTC is nobody's, so it never is."""
    if reminder := await store.find(panel.transaction, panel.player.id):
        return reminder
    zone = await store.likely_zone(panel.transaction, panel.player.id)
    return Reminder(zone) if zone else None


async def _set(panel: Panel, reminder: Reminder, hour: int | None, zone: str) -> None:
    now = panel.app.now()
    changed = reminders.set_to(reminder, hour, zone, now)
    await jobs.save(panel.transaction, panel.player.id, changed, now)
