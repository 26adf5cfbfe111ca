"""Sealing orders for a bout, and keeping standing orders, in any mode.

The tilt's are plans, made in the duels' editor. The rest are menus, whose ids hold the draft.
"""

from discord import ButtonStyle

from bot.arena.plans import NO_TILT, Desk, OpenTilt, PlanEditor
from bot.core.actions import action
from bot.core.request import Request
from bot.features.tournaments import links, stored
from bot.features.tournaments.own_cards import own_card
from bot.features.tournaments.panels import Tent, as_they_are, home, serve, tent_action
from bot.store import standing_orders
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import Option, button, menu
from bot.ui.markup import escape, small
from game.dice import SeededDice
from game.errors import Refusal
from game.tilt.plans import MOST_ORDERS, Plan
from game.tournaments import moves
from game.tournaments.model import Orders
from game.tournaments.orders import Sheet, blank_sheet, by_lot, planned

SEALING = "Sealed orders are secret and final. Keep makes them standing orders."


async def _open_tilt(request: Request, saves: Transaction, bout_id: int) -> OpenTilt:
    record, player = await stored.required(request.app, saves, bout_id), request.player.id
    number = record.bout_number(bout_id)
    moves.side_to_seal(record.tournament, number, player)
    if not record.tournament.mode.rules.takes_plans:
        raise Refusal(f"There are no plans in {record.tournament.mode.rules.event}.")

    async def seal(plan: Plan) -> Card:
        rider = await as_they_are(request, saves, record)
        sealed = moves.seal(record.tournament, number, rider, planned(plan))
        await record.advance(request.app, sealed)
        return await own_card(
            saves, await record.as_seen(bout_id, player), player, runs_it=False, brief=True
        )

    return OpenTilt(bout_id, seal, SEALING)


def _way_out(desk: Desk) -> Component:
    return links.back(desk.subject) if desk.tilt else button("Back", back_to_latest())


EDITOR = PlanEditor("tournament-", _open_tilt, _way_out)


@action("tournament-latest")
async def back_to_latest(request: Request) -> None:
    """Standing orders belong to no tournament, so this leads to the player's latest."""
    async with request.app.store.transaction() as saves:
        rows = await saves.read(
            "SELECT id FROM tournament_players JOIN tournaments ON id = tournament"
            " WHERE user_id = ? ORDER BY guild_id IS ? DESC,"
            f" {stored.UNFINISHED} DESC, id DESC LIMIT 1",
            *(request.player.id, request.guild_id),
        )
    await serve(request, stored.from_the_news(rows[0][0] if rows else 0), home)


@tent_action("tournament-give-orders")
async def give_orders(tent: Tent, bout_id: int) -> Card:
    rules = tent.tournament.mode.rules
    moves.side_to_seal(tent.tournament, tent.record.bout_number(bout_id), tent.player.id)
    if rules.takes_plans:
        return EDITOR.plan_card(await EDITOR.desk(tent.request, tent.saves, bout_id), Plan())
    return await (
        _sheet_card(tent, bout_id, _blank(tent)) if rules.subjects else seal.step(tent, bout_id, 0)
    )


@tent_action("tournament-standing")
async def show_standing(tent: Tent, tournament_id: int) -> Card:
    if tent.tournament.mode.rules.takes_plans:
        return EDITOR.orders_card(await EDITOR.desk(tent.request, tent.saves, NO_TILT))
    return await _sheet_card(tent, tournament_id, _blank(tent))


@tent_action("tournament-fill")
async def fill(tent: Tent, any_id: int, draft: int, blank: int, choice: int) -> Card:
    return await _sheet_card(tent, any_id, _blank(tent).numbered(draft).answered(blank, choice))


@tent_action("tournament-seal")
async def seal(tent: Tent, bout_id: int, draft: int) -> Card:
    return await _sealed(tent, bout_id, _blank(tent).numbered(draft).orders)


@tent_action("tournament-seal-kept")
async def seal_by_lot(tent: Tent, bout_id: int) -> Card:
    tournament, lot = tent.tournament, SeededDice(tent.app.new_seed())
    kept = await stored.standing_orders_of(tent.saves, tournament, tent.player.id)
    return await _sealed(tent, bout_id, by_lot(kept, tournament.mode, tournament.armoury, lot))


@tent_action("tournament-keep")
async def keep(tent: Tent, any_id: int, draft: int) -> Card:
    sheet, kept = _blank(tent).numbered(draft), await _kept(tent)
    if sheet.orders and sheet not in kept:
        if len(kept) < MOST_ORDERS:
            await _save(tent, [*kept, sheet])
        else:
            tent.news.refused(f"You can keep {MOST_ORDERS}. Drop one first.")
    return await _sheet_card(tent, any_id, sheet)


@tent_action("tournament-drop")
async def drop(tent: Tent, any_id: int, draft: int, dropped: int) -> Card:
    await _save(tent, [each for each in await _kept(tent) if each.number != dropped])
    return await _sheet_card(tent, any_id, _blank(tent).numbered(draft))


def _blank(tent: Tent) -> Sheet:
    if tent.tournament.mode.rules.takes_plans:
        raise Refusal("Orders for the tilt are a plan. Press Give orders.")
    return blank_sheet(tent.tournament.mode, tent.tournament.armoury)


async def _kept(tent: Tent) -> list[Sheet]:
    return await stored.kept_sheets(tent.saves, tent.tournament, tent.player.id)


async def _save(tent: Tent, kept: list[Sheet]) -> None:
    names = (sheet.names for sheet in kept)
    await standing_orders.save_picks(tent.saves, tent.player.id, tent.tournament.mode, names)


async def _sealed(tent: Tent, bout_id: int, orders: Orders) -> Card:
    rider = await as_they_are(tent.request, tent.saves, tent.record)
    await tent.advance(moves.seal(tent.tournament, tent.record.bout_number(bout_id), rider, orders))
    return await home(tent)


async def _sheet_card(tent: Tent, any_id: int, sheet: Sheet) -> Card:
    """With a bout's id the orders can be sealed, and with the tournament's only kept."""
    rules, kept, draft = sheet.mode.rules, await _kept(tent), sheet.number
    is_for_a_bout, is_kept = any_id != (await tent.seen()).id, sheet in kept
    sealing = button(
        "Seal", seal(any_id, draft), style=ButtonStyle.success, disabled=not sheet.is_complete
    )
    keeping = button(
        "Kept" if is_kept else "Keep",
        keep(any_id, draft),
        disabled=is_kept or not sheet.is_complete,
    )
    lot = button("Seal by lot", seal_by_lot(any_id), emoji="🎲") if is_for_a_bout and kept else None
    drops = (button(f"Drop {at}", drop(any_id, draft, s.number)) for at, s in enumerate(kept, 1))
    repeats = "After the last, your stances start over." * (rules.exchanges_ordered > 1)
    advice = (rules.briefing, *{blank.hint for blank in sheet.blanks}, repeats)
    return card(
        Colour.DUEL,
        *tent.news,
        lines(
            "### 🔏 Your orders" if is_for_a_bout else "### 📜 Standing orders",
            *map(small, filter(None, advice)),
        ),
        *(_menu(any_id, sheet, at) for at in range(len(sheet.blanks))),
        row(sealing if is_for_a_bout else None, keeping, links.back(any_id)),
        small(SEALING) if is_for_a_bout else None,
        rule(),
        lines(
            small(f"Keep up to {MOST_ORDERS}. When you are silent, one is drawn by lot."),
            *(f"`{at}` {escape(', '.join(each.names))}" for at, each in enumerate(kept, 1)),
        ),
        row(*drops, lot),
    )


def _menu(any_id: int, sheet: Sheet, at: int) -> Part:
    blank, rules = sheet.blanks[at], sheet.mode.rules
    turn = f"{rules.exchange_name.capitalize()} {at + 1}: " * (rules.exchanges_ordered > 1)
    options = (
        Option(
            f"{turn}{choice.icon} {choice.name}".strip(),
            fill(any_id, sheet.number, at, number),
            choice.detail,
            choice == sheet.answers[at],
        )
        for number, choice in enumerate(blank.choices, 1)
    )
    return row(menu(f"{turn or 'Pick your '}{blank.subject}…", options))
