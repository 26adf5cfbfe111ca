"""Getting about: exits, the map, lingering in the dark, and showing the channel where one is."""

from bot.core.actions import action
from bot.core.posting import note_answer, share_publicly
from bot.core.request import Opens, Request
from bot.core.visits import Visit, begin_visit, panel_action, scene_action
from bot.features.exploring import controls, store
from bot.features.exploring.cards.maps import gates_card, map_card, overview_card
from bot.features.exploring.cards.room import exits_card, more_card, taken_card
from bot.features.exploring.cards.sharing import shared_card
from bot.features.exploring.cards.things import monster_card, riddle_card
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from game.errors import Refusal
from game.exploring import actions
from game.exploring.events import Taken
from game.language.speech import say


@scene_action(controls.go)
async def go(visit: Visit, way: int) -> Card:
    if not way:
        return exits_card(visit, 0)
    scene = visit.scene
    chosen = scene.way_numbered(way)
    if riddle := scene.riddle_behind(chosen):
        return riddle_card(visit, scene.riddles[riddle - 1])
    if guard := chosen.guard:
        visit.status.refused(actions.barred_by(guard))
        return monster_card(visit, list(scene.monsters).index(scene.world.id_of(guard)) + 1)
    visit.apply(actions.go(visit.scene, way))
    return await visit.room()


@panel_action(controls.more)
async def more(visit: Visit) -> Card:
    return await more_card(visit)


@panel_action(controls.exits)
async def exits(visit: Visit, page: int) -> Card:
    return exits_card(visit, page)


@scene_action(controls.travel)
async def travel(visit: Visit, room: int) -> Card:
    if not room:
        return map_card(visit, 0, 0)
    visit.apply(actions.travel(visit.scene, room))
    return await visit.room()


@panel_action(controls.map_regions)
async def show_map(visit: Visit, page: int, regions_page: int = 0) -> Card:
    return map_card(visit, page, regions_page)


@panel_action(controls.gates)
async def gates(visit: Visit, page: int, turns: int) -> Card:
    return gates_card(visit, page, turns)


@panel_action(controls.turn_overview)
async def overview(visit: Visit, page: int, turns: int = 0) -> Card:
    return overview_card(visit, page, turns)


@scene_action(controls.linger)
async def linger(visit: Visit) -> Card:
    return taken_for_lingering(visit) or await visit.room()


def taken_for_lingering(visit: Visit) -> Card | None:
    """Lets whatever lurks come nearer. There is a card only if it strikes."""
    before = visit.scene
    visit.apply(outcome := actions.linger(before))
    if any(isinstance(event, Taken) for event in outcome.events):
        return taken_card(visit, before)
    return None


@action(controls.share, Opens.PUBLIC)
async def share(request: Request, stamp: int) -> None:
    """Once in each channel. It is noted afterwards, so that a share that failed can be repeated."""
    app, key = request.app, (request.player.id, request.interaction.channel_id or 0)

    async def shared(transaction: Transaction) -> Card:
        if await store.is_shared(transaction, *key, stamp):
            raise Refusal(say("You have shared that here already. They saw it."))
        scene = (await begin_visit(request, transaction)).scene
        if scene.stamp != stamp:
            raise Refusal(say("Things have moved on since then. Type /look, and share that."))
        return shared_card(scene, request.player.name, request.interaction.id)

    async with app.locks[controls.share.name, key]:
        if await share_publicly(request, shared):
            async with app.store.transaction() as transaction:
                await store.note_share(transaction, *key, stamp)


@panel_action(controls.join_post, Opens.PRIVATE)
async def join(visit: Visit, post_id: int = 0) -> Card:
    await note_answer(visit.transaction, post_id, visit.player.id)
    return await visit.room()
