"""Making a plan for a bout, and sealing it.

The tilt's is made in the editor that duels share. The others are menus, whose ids hold the draft.
"""

from dataclasses import replace

from discord import ButtonStyle

from bot.arena.plans import SEALING, OpenTilt, PlanEditor
from bot.core.request import Request
from bot.features.tournaments import store
from bot.features.tournaments.actions.tent import Tent, home, pitch, tent_action
from bot.features.tournaments.cards import links
from bot.store import recent_plans
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import Option, button, menu
from bot.ui.markup import escape, small
from game.dice import SeededDice
from game.duels import plans
from game.duels.contest import Picks
from game.errors import Refusal
from game.fights.story import introduce_creature
from game.fights.tilt.plans import Plan
from game.tournaments import moves


async def _open_tilt(request: Request, transaction: Transaction, bout_id: int) -> OpenTilt:
    tent = await pitch(request, transaction, bout_id)
    tournament, number = tent.tournament, store.bout_number(tent.tournament, bout_id)
    side, duel = (
        moves.side_to_seal(tournament, number, tent.player.id),
        tournament.bouts[number].duel,
    )
    if not tournament.mode.rules.takes_plans:
        raise Refusal(f"There are no paces in {tournament.mode.rules.event}.")
    ridden = Plan(tuple(each.paces[side] for each in duel.tilt.passes) if duel else ())
    return OpenTilt(lambda plan: _sealed(tent, bout_id, Picks(plan=plan)), ridden)


EDITOR = PlanEditor("tournament-", _open_tilt, links.back)
PLAN_ACTIONS = EDITOR.actions


@tent_action("tournament-open-plan")
async def open_plan(tent: Tent, tournament_id: int) -> Card:
    """For the player's bout in whichever round it is."""
    tournament, player = tent.tournament, tent.player.id
    place = tournament.bout_for(player)
    if place is None or place[1] not in tournament.awaited(tournament.bouts[place[0]]):
        return await home(tent)
    bout_id, mode = (await tent.view()).bout_id(place[0]), tournament.mode
    if mode.rules.takes_plans:
        return await EDITOR.opened(tent.request, tent.transaction, bout_id)
    ready = plans.ready(mode, tournament.armoury, SeededDice(tent.app.new_seed()))
    return await _sheet(tent, bout_id, ready)


@tent_action("tournament-change")
async def change(tent: Tent, bout_id: int, _menu: int, draft: int) -> Card:
    return await _sheet(tent, bout_id, _drafted(tent, draft))


@tent_action("tournament-seal-picks")
async def seal(tent: Tent, bout_id: int, draft: int) -> Card:
    plan, mode = _drafted(tent, draft), tent.tournament.mode
    if mode.rules.subjects:
        await recent_plans.add(tent.transaction, tent.player.id, mode, plan)
    return await _sealed(tent, bout_id, plan)


def _drafted(tent: Tent, draft: int) -> Picks:
    mode = tent.tournament.mode
    every = [] if mode.rules.takes_plans else plans.every_plan(mode, tent.tournament.armoury)
    if draft >= len(every):
        raise Refusal("There is no such plan. Start a new one.")
    return every[draft]


async def _sealed(tent: Tent, bout_id: int, plan: Picks) -> Card:
    tournament, rider = tent.tournament, await tent.record.as_they_are(tent.app, tent.player)
    await tent.advance(moves.seal(tournament, store.bout_number(tournament, bout_id), rider, plan))
    return await home(tent)


async def _sheet(tent: Tent, bout_id: int, plan: Picks) -> Card:
    mode, armoury = tent.tournament.mode, tent.tournament.armoury
    every, menus = plans.every_plan(mode, armoury), list[Part]()
    for at, question in enumerate(plans.questions(mode, armoury)):
        options = (
            Option(
                each.name,
                change(bout_id, at, every.index(replace(plan, **{question.subject: each.value}))),
                each.detail,
                each == question.answer_in(plan),
            )
            for each in question.choices
        )
        menus.append(row(menu(f"Pick your {question.subject}…", options)))
    said = "Seal this one, or change it:"
    if mode.rules.uses_gear:
        armed = introduce_creature((await tent.record.as_they_are(tent.app, tent.player)).creature)
        said = escape(f"You fight with what you carry now: {armed.weapon}. {armed.figures}.")
    sealing = button("Seal", seal(bout_id, every.index(plan)), style=ButtonStyle.success)
    return card(
        Colour.DUEL,
        lines("### 🔏 Your plan", mode.rules.briefing and small(mode.rules.briefing), said),
        *menus,
        row(sealing, links.back(bout_id)),
        small(SEALING),
    )
