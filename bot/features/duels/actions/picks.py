"""The controls for secret picks, and the card that holds them while a duel is under way."""

from functools import partial

from bot.core.actions import action
from bot.core.request import Request
from bot.features.duels import cards
from bot.features.duels.actions import moves
from bot.features.duels.actions.answers import concede_button
from bot.features.duels.planning import plan_button
from bot.features.duels.store.stored import StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, Part, row
from bot.ui.controls import button
from game.duels import challenging, fighting
from game.duels.model import Duel, Stage
from game.fights.story_parts import Story


@action("pick")
async def pick_first(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 0, choice)


@action("pick-build")
async def pick_second(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 1, choice)


@action("pick-stance")
async def pick_for_exchange(request: Request, duel_id: int, exchanges: int, choice: int) -> None:
    await _pick(request, duel_id, exchanges, 0, choice)


def asking_card(
    record: StoredDuel, story: Story | None, deadline: float, *foot: Part, refresh: bool = True
) -> Card:
    duel = record.duel
    # Without the channel, only a press can reach a message that has been left behind.
    nudge = refresh_button(record) if refresh and not duel.is_practice else None
    foot = (row(nudge, concede_button(record.id)), *foot)
    if story:
        prompt = cards.exchange_prompt(
            duel, deadline, partial(pick_for_exchange, record.id), *while_open(record)
        )
        return cards.fight_card(record, story, len(story.rounds), *prompt, *foot)
    menus = (partial(pick_first, record.id), partial(pick_second, record.id))
    return cards.arming_card(duel, deadline, menus, *foot)


def refresh_button(record: StoredDuel) -> Component:
    return button("Refresh", moves.refresh(record.id))


async def _pick(request: Request, duel_id: int, exchanges: int, question: int, choice: int) -> None:
    player = request.player.id

    async def move(_: Transaction, record: StoredDuel) -> Duel:
        now = request.app.now()
        if record.duel.stage is Stage.CHALLENGED:
            return challenging.seal(record.duel, player, question, choice, now)
        return fighting.pick(record.duel, player, exchanges, question, choice, now, record.dice)

    before, after = await moves.advance(request, duel_id, move)
    # A pick that started the fight is on the card already, as is any pick on a private one.
    is_secret = (after.stage, after.exchanges) == (before.stage, before.exchanges)
    if after is before:
        after.side_of(player)  # An onlooker is told whose duel it is instead.
        await request.tell_privately(cards.late_card(after))
    elif is_secret and not moves.is_from_a_seat(request, after):
        await request.tell_privately(cards.picked_card(after, player))


def while_open(record: StoredDuel) -> list[Component | None]:
    """For a challenge, and beside each pick."""
    return [plan_button(record.id) if record.duel.rules.takes_plans else None]
