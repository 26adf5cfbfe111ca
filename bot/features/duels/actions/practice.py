"""Choosing a practice knight, the way up the knights' ladder, and the offer to try it."""

from functools import partial

from discord import ButtonStyle

from bot.arena.modes import NumberedMode, mode_menu
from bot.core.actions import action
from bot.core.app import App
from bot.core.events import DuelEnded, listener
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.request import Opens, Request
from bot.core.visits import Visit, back, panel_action
from bot.features.duels.actions import challenges
from bot.features.duels.actions.challenges import Terms
from bot.features.duels.store.duellists import has_fought
from bot.features.duels.store.matches import climb_of
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import bold, escape, small
from game.duels.modes import Mode, or_successor
from game.duels.roster import roster, roster_menu
from game.fights.tilt.knights import LADDER, Climb


@panel_action("knights")
async def knights(visit: Visit, even: bool, mode: NumberedMode, knight: int = 0) -> Card:
    mode = or_successor(mode)
    rules = mode.rules
    if rules.has_knights_ladder:
        climb = await climb_of(visit.transaction, visit.player.id)
        knight = knight or climb.next_rung or len(LADDER)
        listing = _ladder(climb)
    else:
        listing = lines(
            "### Practice",
            "Each of these knights has habits. Learn them, and win.",
            small(" · ".join(escape(each.name) for each in roster())),
        )
    options = (
        Option(each.name, knights(even, mode, number), rules.hint(each), number == knight)
        for number, each in enumerate(roster(), 1)
    )
    chosen = roster()[roster_menu().index(knight)] if knight else None
    fight = button("Fight!", practise(even, mode, knight), emoji="⚔️", style=ButtonStyle.primary)
    return card(
        Colour.DUEL,
        *visit.status,
        listing,
        mode_menu(mode, partial(choose_practice_mode, even, knight)),
        row(menu("Choose a knight…", options)),
        lines(small(escape(chosen.fame)), f"💡 {escape(rules.hint(chosen))}") if chosen else None,
        row(fight if chosen else None, back()),
    )


@panel_action("open-knights", Opens.PRIVATE)
async def open_knights(visit: Visit, mode: NumberedMode) -> Card:
    """From a message that must stay as it is."""
    return await knights.step(visit, False, mode)


@panel_action("practice-mode")
async def choose_practice_mode(visit: Visit, even: bool, knight: int, mode: NumberedMode) -> Card:
    return await knights.step(visit, even, mode, knight)


@action("practise", Opens.PRIVATE)
async def practise(request: Request, even: bool, mode: NumberedMode, knight: int) -> None:
    await challenges.practise(request, roster()[roster_menu().index(knight)], Terms(mode, even))


def try_button(mode: Mode) -> Component:
    return button(f"Try {mode.rules.event}", open_knights(mode), emoji=mode.rules.icon)


async def on_profile(visit: Visit, person: User) -> str | None:
    if not (beaten := (await climb_of(visit.transaction, person.id)).beaten):
        return None
    names = (escape(rider.name) for rung, rider in enumerate(LADDER, 1) if rung in beaten)
    return lines(
        f"🐎 Has beaten **{len(beaten)}** of the {len(LADDER)} knights", small(", ".join(names))
    )


def _ladder(climb: Climb) -> str:
    return lines(
        f"### 🐎 The knights' ladder · {len(climb.beaten)}/{len(LADDER)}",
        "Best of three, for a title each."
        if climb.next_rung
        else "You have beaten them all. They would like another go.",
        *(_rung(climb, rung, rider.name) for rung, rider in enumerate(LADDER, 1)),
    )


def _rung(climb: Climb, rung: int, name: str) -> str:
    match = climb.under_way.get(rung)
    score = f" · {match.wins}–{match.losses}" if match else ""
    if rung == climb.next_rung:
        return f"👉 {bold(name)}{score or ' · next'}"
    return f"{'✅' if rung in climb.beaten else '▫️'} {escape(name)}{score}"


@listener(DuelEnded)
async def offer_the_sequel(app: App, transaction: Transaction, ended: DuelEnded) -> None:
    for side in ended.duel.sides:
        if side.is_debutant and (sequel := ended.duel.mode.sequel):
            await offered(sequel).send(transaction, side.id, app.now())


@notice("try-mode")
async def offered(panel: Panel, mode: NumberedMode) -> Told | None:
    if await has_fought(panel.transaction, panel.player.id, mode):
        return None
    return Told(f"Ready for **{mode.rules.event}**? {mode.rules.pitch}", try_button(mode))
