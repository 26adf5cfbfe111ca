"""A duel's own message: what it shows at any moment, and every control on it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.core import live
from bot.core.actions import action
from bot.core.app import App
from bot.core.live import Frame, live_message
from bot.core.posting import elsewhere_card, note_answer
from bot.core.request import Request
from bot.core.visits import begin_visit
from bot.features.duels import billing, cards, extras, picking, stored
from bot.features.duels.conceding import concede_button
from bot.features.duels.logs import fought, log_button
from bot.features.duels.personal import require_rested
from bot.features.duels.rematches import rematch_button
from bot.features.duels.stored import StoredDuel
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, row
from bot.ui.controls import button
from game.duels import challenging, fighting
from game.duels.entrants import entrant
from game.duels.model import Duel, Stage
from game.duels.telling import story_of
from game.fights.story import Story

Move = Callable[[Transaction, StoredDuel], Awaitable[Duel]]


@live_message(stored.MESSAGE_KIND)
async def duel_message(app: App, saves: Transaction, message: LiveMessage) -> Frame | None:
    record = await stored.caught_up(app, saves, message.subject, app.now())
    return _frame(app, record) if record else None


def _frame(app: App, record: StoredDuel) -> Frame:
    duel, now = record.duel, app.now()
    key, awaits_more = replace(duel, prompted=None, undelivered=None), not duel.is_over
    if story := story_of(duel):
        pacing = record.pacing(app)
        shown = duel.rounds_told + pacing.rounds_shown(now)
        if (next_round := pacing.next_change(now)) is not None:
            skip = button("Show result", show_result(record.id), emoji="⏩")
            controls = row(skip if duel.is_over else _refresh_button(record))
            playing = cards.fight_card(record, story, shown, controls, playing=True)
            return Frame(playing, (key, shown), next_round, awaits_more)
    starts_a_clock = duel.stage is Stage.PICKING and duel.prompted is None
    on_delivery = partial(_note_delivery, app, record.id) if starts_a_clock else None
    return Frame(_standing_card(record, story, now), key, None, awaits_more, on_delivery)


def _standing_card(record: StoredDuel, story: Story | None, now: float) -> Card:
    """The card that stays until somebody does something, or a deadline passes."""
    duel = record.duel
    if duel.stage is Stage.CHALLENGED:
        return cards.challenge_card(duel, _answers(record))
    if duel.stage is Stage.PICKING and story:
        prompt = picking.exchange_prompt(duel, now, partial(pick_for_exchange, record.id))
        controls = row(*extras.while_open(record), concede_button(record.id))
        return cards.fight_card(record, story, len(story.rounds), *prompt, controls)
    if duel.stage is Stage.PICKING:
        menus = (partial(pick_first, record.id), partial(pick_second, record.id))
        return picking.arming_card(
            duel, now, menus, row(_refresh_button(record), concede_button(record.id))
        )
    if story and duel.stage is Stage.FOUGHT:
        controls = row(
            rematch_button(record, "Rematch"), *extras.when_fought(record), log_button(record)
        )
        return cards.fight_card(record, story, len(story.rounds), controls)
    if duel.stage is Stage.FOUGHT:
        return cards.walkover_card(record, row(rematch_button(record, "Rematch")))
    again = "Rematch" if duel.stage is Stage.VOID else "Challenge again"
    return cards.called_off_card(duel, row(rematch_button(record, again)))


async def _note_delivery(app: App, duel_id: int, saves: Transaction, delivered: bool) -> None:
    if record := await stored.find(saves, duel_id):
        await record.advance(
            app, fighting.note_delivery(record.duel, app.now(), delivered=delivered)
        )


@action("accept")
async def accept(request: Request, duel_id: int) -> None:
    async def move(saves: Transaction, record: StoredDuel) -> Duel:
        player = request.player
        await require_rested(saves, player.id, request.arrived)
        scene = (await begin_visit(request, saves)).scene
        taker = entrant(player.id, player.name, scene, player.username)
        taker = await billing.titled(request.app, saves, taker)
        return challenging.accept(record.duel, taker, request.app.now(), record.dice)

    async with request.app.store.transaction() as saves:
        elsewhere = await elsewhere_card(request, saves)
    if elsewhere:
        await request.tell_privately(elsewhere)
    else:
        await _advance(request, duel_id, move)


@action("decline")
async def decline(request: Request, duel_id: int) -> None:
    await _advance_by(request, duel_id, challenging.decline)


@action("withdraw")
async def withdraw(request: Request, duel_id: int) -> None:
    await _advance_by(request, duel_id, challenging.withdraw)


@action("refresh")
async def refresh(request: Request, duel_id: int) -> None:
    await _advance_by(request, duel_id, lambda duel, *_: duel)


@action("pick")
async def pick_first(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 0, choice)


@action("pick-build")
async def pick_second(request: Request, duel_id: int, choice: int) -> None:
    await _pick(request, duel_id, 0, 1, choice)


@action("pick-stance")
async def pick_for_exchange(request: Request, duel_id: int, exchanges: int, choice: int) -> None:
    await _pick(request, duel_id, exchanges, 0, choice)


@action("result")
async def show_result(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as saves:
        record, story = await fought(saves, duel_id)
    if not record.is_playing(request.app):
        # The message was left behind, and this press is the way to reach it again.
        await refresh.run(request, duel_id)
    else:
        await request.tell_privately(cards.result_card(record, story, row(log_button(record))))


async def _pick(request: Request, duel_id: int, exchanges: int, question: int, choice: int) -> None:
    player = request.player.id

    async def move(_: Transaction, record: StoredDuel) -> Duel:
        now = request.app.now()
        return fighting.pick(record.duel, player, exchanges, question, choice, now, record.dice)

    before, after = await _advance(request, duel_id, move)
    if after is before:
        after.side_of(player)  # An onlooker is told whose duel it is instead.
        await request.tell_privately(picking.late_card(after))
    # A pick that started the fight is on the message already.
    elif (after.stage, after.exchanges) == (before.stage, before.exchanges):
        await request.tell_privately(picking.picked_card(after, player))


async def _advance_by(
    request: Request, duel_id: int, rule: Callable[[Duel, int, float], Duel]
) -> None:
    async def move(_: Transaction, record: StoredDuel) -> Duel:
        return rule(record.duel, request.player.id, request.app.now())

    await _advance(request, duel_id, move)


async def _advance(request: Request, duel_id: int, move: Move) -> tuple[Duel, Duel]:
    """Makes a move and redraws the message. Returns the duel before and after."""
    app, player = request.app, request.player
    async with app.locks[duel_id]:
        async with app.store.transaction() as saves:
            record = await stored.required(request, saves, duel_id)
            before = challenging.renamed(record.duel, player.id, player.name, player.username)
            await record.advance(app, before)
            await record.advance(app, await move(saves, record))
            if before.stage is Stage.CHALLENGED and record.duel.stage is not Stage.CHALLENGED:
                await note_answer(saves, duel_id, player.id)
            frame = await duel_message.attach(saves, request, duel_id, duel_id)
        await live.show(request, duel_id, frame)
    return before, record.duel


def _answers(record: StoredDuel) -> list[Component | None]:
    declining = button("Decline", decline(record.id), style=ButtonStyle.danger)
    return [
        button("Accept", accept(record.id), style=ButtonStyle.success),
        None if record.duel.is_open else declining,
        button("Withdraw", withdraw(record.id)),
        *extras.while_open(record),
    ]


def _refresh_button(record: StoredDuel) -> Component:
    return button("Refresh", refresh(record.id))
