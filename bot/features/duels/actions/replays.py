"""Reading about a duel: its rules, its result, its replay, its log and its analysis."""

from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.core.visits import Visit, panel_action
from bot.features.duels import controls
from bot.features.duels.actions import moves
from bot.features.duels.cards import fights, replays
from bot.features.duels.store import duels
from bot.ui.cards import Card, row


@action(controls.rules, Opens.PRIVATE)
async def show_rules(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        record = await duels.find(transaction, duel_id)
    if record is None:
        raise duels.NoSuchDuel
    await request.show(fights.rules_card(record.duel, request.app.world))


@action(controls.result)
async def show_result(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        record, story = await replays.fought(request.app, transaction, duel_id)
    if not record.is_playing(request.app):
        # The message was left behind, and this press is the way to reach it again.
        await moves.refresh.run(request, duel_id)
    else:
        await request.tell_privately(fights.result_card(record, story))


@panel_action(controls.replays)
async def own_replays(visit: Visit) -> Card:
    return await replays.replays_card(visit, visit.player)


@panel_action(controls.replay)
async def replay(visit: Visit, duel_id: int) -> Card:
    record = await duels.find(visit.transaction, duel_id)
    if record and record.duel.winner and not record.duel.fight:
        return fights.walkover_card(record, row(replays.more_button()))
    await replays.fought(visit.app, visit.transaction, duel_id)
    return await visit.play(replays.playback, duel_id)


@panel_action(controls.skip_replay)
async def skip_replay(visit: Visit, duel_id: int) -> Card:
    return (await replays.replay_of(visit.app, visit.transaction, duel_id)).result()


@action(controls.log, Opens.PRIVATE)
async def open_log(request: Request, duel_id: int) -> None:
    await turn_log.run(request, duel_id, 0)


@action(controls.log_page)
async def turn_log(request: Request, duel_id: int, page: int) -> None:
    async with request.app.store.transaction() as transaction:
        replay = await replays.replay_of(request.app, transaction, duel_id)
    await request.show(replay.log(page))


@action(controls.analysis, Opens.PRIVATE)
async def open_analysis(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        replay = await replays.replay_of(request.app, transaction, duel_id)
    await request.show(replay.analysis())
