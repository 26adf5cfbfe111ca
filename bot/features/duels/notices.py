"""A duel in the inbox: that it awaits a player, or that it ended without them."""

from discord import ButtonStyle

from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.features.duels.actions.moves import open_seat
from bot.features.duels.actions.replays import replay
from bot.features.duels.store import stored
from bot.features.duels.store.stored import StoredDuel
from bot.ui.cards import Component
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, escape, isolated, shorten
from game.duels.model import Duel, Stage
from game.duels.telling import known_as, outcome

LONGEST_NAME_ON_A_BUTTON = 28


@notice("duel-awaits")
async def awaits(panel: Panel, duel_id: int) -> Told | None:
    record, side = await _theirs(panel, duel_id)
    if record is None or side not in record.duel.awaited:
        return None
    duel = record.duel
    rival, event, ends = (
        bold(known_as(duel, 1 - side)),
        duel.rules.event,
        record.deadline(panel.app),
    )
    if duel.stage is Stage.CHALLENGED:
        said = f"{rival} challenges you to {event}. It lapses {countdown(ends or 0)}."
    else:
        said = f"It is your move against {rival}, in {event}."
        said += f" Time is up {countdown(ends or 0)}."
    return Told(said, answer_button(record, side))


@notice("duel-ended")
async def ended(panel: Panel, duel_id: int) -> Told | None:
    record, side = await _theirs(panel, duel_id)
    if record is None:
        return None
    duel = record.duel
    rival, event, name = (
        bold(known_as(duel, 1 - side)),
        duel.rules.event,
        _short_name(duel, 1 - side),
    )
    if duel.stage is Stage.FOUGHT:
        result = "It is playing now." if record.is_playing(panel.app) else escape(outcome(duel))
        said = f"Your duel with {rival}, in {event}, is settled. {result}"
        if duel.fight and duel.fight.rounds:
            return Told(said, button(f"Replay with {name}", replay(duel_id), emoji="▶️"))
    else:
        challenge = "open challenge" if duel.is_open else f"challenge to {rival}"
        said = {
            Stage.DECLINED: f"{rival} declined your challenge to {event}.",
            Stage.VOID: f"Your duel with {rival}, in {event}, is void.",
        }.get(duel.stage, f"Your {challenge} has lapsed.")
    return Told(said, button("See the duel", open_seat(duel_id), emoji=duel.rules.icon))


def answer_button(record: StoredDuel, side: int) -> Component:
    duel = record.duel
    label, press = f"Answer {_short_name(duel, 1 - side)}", open_seat(record.id)
    return button(label, press, emoji=duel.rules.icon, style=ButtonStyle.primary)


def _short_name(duel: Duel, side: int) -> str:
    return isolated(shorten(known_as(duel, side), LONGEST_NAME_ON_A_BUTTON))


async def _theirs(panel: Panel, duel_id: int) -> tuple[StoredDuel | None, int]:
    record = await stored.find(panel.transaction, duel_id)
    if record and panel.player.id in (side.id for side in record.duel.sides):
        return record, record.duel.side_of(panel.player.id)
    return None, 0
