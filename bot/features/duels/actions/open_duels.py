"""One card with all of a player's open duels, whose move it is, and the switch for pings."""

from collections.abc import AsyncIterator

from bot.core import inbox
from bot.core.app import App
from bot.core.inbox import Told
from bot.core.visits import Visit, back, panel_action
from bot.features.duels import notices
from bot.features.duels.actions.moves import open_seat
from bot.features.duels.store import calls, stored
from bot.features.duels.store.stored import StoredDuel
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, countdown, isolated, small
from bot.ui.paging import page_of
from game.duels.challenging import MOST_OPEN_DUELS
from game.duels.model import Duel, Stage
from game.duels.telling import known_as
from game.words import counted

DUELS_A_PAGE = 6
PINGS_ON = "You are pinged once, when your move has waited ten minutes."
PINGS_OFF = "Pings are off, so watch your `/today`."
NONE_OPEN = "None is open. A `/duel` waits two days for a friend, who need not be online."


def listing_button() -> Component:
    return button("Your duels", listing(0))


@panel_action("open-duels")
async def listing(visit: Visit, page: int = 0) -> Card:
    app, transaction, player = visit.app, visit.transaction, visit.player.id
    records = await stored.open_for(transaction, player)
    records.sort(key=lambda r: (not _awaits(r.duel, player), r.deadline(app) or 0))
    shown = page_of(records, page, DUELS_A_PAGE)
    await inbox.clear(
        transaction, player, (notices.awaits(each.id).stored_as for each in shown.items)
    )
    first = next((each for each in shown.items if _awaits(each.duel, player)), None)
    pings = await calls.are_wanted(transaction, player)
    switch = button(
        f"Turn pings {'off' if pings else 'on'}",
        set_pings(not pings),
        emoji="🔕" if pings else "🔔",
    )
    return card(
        Colour.DUEL,
        *visit.status,
        lines("## ⚔️ Your duels", *(_entry(app, each, player) for each in shown.items)),
        None if records else NONE_OPEN,
        row(notices.answer_button(first, first.duel.side_of(player))) if first else None,
        row(menu("Open one…", (_option(each, player) for each in shown.items))),
        shown.turner(listing),
        rule(),
        small(f"You can have {MOST_OPEN_DUELS} open. " + (PINGS_ON if pings else PINGS_OFF)),
        row(switch, back()),
    )


@panel_action("duel-pings")
async def set_pings(visit: Visit, wanted: bool) -> Card:
    await calls.set_wanted(visit.transaction, visit.player.id, wanted=wanted)
    return await listing.step(visit)


async def waiting(visit: Visit) -> AsyncIterator[Told]:
    player = visit.player.id
    records = await stored.open_for(visit.transaction, player)
    await inbox.clear(
        visit.transaction, player, (notices.awaits(each.id).stored_as for each in records)
    )
    duels = [each.duel for each in records]
    if theirs := [duel for duel in duels if _awaits(duel, player)]:
        whom = bold(_rival(theirs[0], player)) if len(theirs) == 1 else f"{len(theirs)} rivals"
        yield Told(f"⚔️ It is **your move** against {whom}.", button("Duels", listing(0)))
    elif duels:
        others = f"⚔️ You are waiting for others in {counted(len(duels), 'duel')}."
        yield Told(others, button("Duels", listing(0)))


def _awaits(duel: Duel, player: int) -> bool:
    return duel.side_of(player) in duel.awaited


def _rival(duel: Duel, player: int) -> str:
    return "Anybody" if duel.is_open else known_as(duel, 1 - duel.side_of(player))


def _whose_move(duel: Duel, player: int) -> str:
    if _awaits(duel, player):
        return "Your move"
    return "Unanswered" if duel.stage is Stage.CHALLENGED else "Their move"


def _entry(app: App, record: StoredDuel, player: int) -> str:
    duel = record.duel
    whose = _whose_move(duel, player)
    verb = "challenge lapses" if duel.stage is Stage.CHALLENGED else "time is up"
    return lines(
        f"{duel.rules.icon} {bold(_rival(duel, player))} · "
        + (f"👉 **{whose}**" if _awaits(duel, player) else whose),
        small(f"{duel.rules.title} · {verb} {countdown(record.deadline(app) or 0)}"),
    )


def _option(record: StoredDuel, player: int) -> Option:
    duel = record.duel
    label = f"{duel.rules.icon} {isolated(_rival(duel, player))}"
    return Option(label, open_seat(record.id), f"{_whose_move(duel, player)} · {duel.rules.title}")
