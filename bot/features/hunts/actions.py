"""What the controls of a hunter's private card do."""

from collections.abc import Callable

from bot.core.panels import Panel, plain_action
from bot.core.posting import join_in
from bot.core.request import Opens
from bot.core.stances import NumberedStance
from bot.features.hunts import jobs, news, store
from bot.features.hunts.cards.camp import camp_card, code_of, kit_card
from bot.features.hunts.cards.reading import notes_card, tale_card, wall_card
from bot.features.hunts.cards.sortie import sortie_card
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import SavedHunt
from bot.store import explorers
from bot.ui.cards import Card
from game.dice import SeededDice
from game.errors import Refusal
from game.hunts import sorties, stock
from game.hunts.model import NEEDS, Hunt, Hunter, Kit, Need, Opening
from game.world.beasts import Beast


@plain_action("hunt")
async def open_this_week(panel: Panel) -> Card:
    return await camp_card(panel, await jobs.this_week(panel.request, panel.transaction))


@plain_action("hunt-join", Opens.PRIVATE)
async def join_this_week(panel: Panel) -> Card:
    return await open_this_week.step(panel)


@plain_action("hunt-camp")
async def show_camp(panel: Panel, hunt_id: int) -> Card:
    return await camp_card(panel, await _load(panel, hunt_id))


@plain_action("hunt-kit")
async def show_kit(panel: Panel, hunt_id: int, need: Need, page: int = 0, code: int = 0) -> Card:
    saved = await _load(panel, hunt_id)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    hunter, words = hunt.hunters[seat], Wording(panel.app, saved)
    if hunter.is_out or not (hunt.sorties_left(hunter) and hunt.health[need]):
        return await camp_card(panel, saved)
    kits = await _kits(panel, words.beast, need)
    kit = next((each for each in kits if code_of(each) == code), _usual(kits, hunt, hunter))
    return kit_card(panel, words, hunter, kits, kit, page)


@plain_action("hunt-set-out")
async def set_out(panel: Panel, hunt_id: int, stamp: int, need: Need, code: int) -> Card:
    await join_in(panel.request, panel.transaction)
    app, player, saved = panel.app, panel.player.id, await _load(panel, hunt_id)
    hunt, seat = await saved.with_a_seat(player)
    if hunt.ending or stamp != hunt.hunters[seat].stamp:
        return await camp_card(panel, saved)
    beast, used = stock.beast_in(app.world, hunt), hunt.openings_for(seat)
    kit = next((each for each in await _kits(panel, beast, need) if code_of(each) == code), None)
    if kit is None:
        panel.status.refused("That is no longer to be had. Choose again.")
        return await show_kit.step(panel, hunt_id, need)
    try:
        hunt = sorties.set_out(hunt, beast, seat, kit, SeededDice(app.new_seed()))
    except Refusal as refusal:
        panel.status.refused(refusal)
        return await camp_card(panel, saved)
    if seat not in saved.players:
        await saved.seat(player, seat)
    await jobs.record(app, saved, hunt, player)
    await _give_credit(panel, saved, seat, used)
    return await sortie_card(panel, saved, seat)


@plain_action("hunt-stance")
async def take_stance(panel: Panel, hunt_id: int, stamp: int, stance: NumberedStance) -> Card:
    def step(hunt: Hunt, seat: int) -> Hunt:
        beast, dice = stock.beast_in(panel.app.world, hunt), SeededDice(panel.app.new_seed())
        return sorties.exchange(hunt, beast, seat, stance, dice)

    return await _take_step(panel, hunt_id, stamp, step)


@plain_action("hunt-finish")
async def finish(panel: Panel, hunt_id: int, stamp: int, leave_opening: bool) -> Card:
    def step(hunt: Hunt, seat: int) -> Hunt:
        return sorties.finish(hunt, seat, leave_opening=leave_opening)

    return await _take_step(panel, hunt_id, stamp, step)


@plain_action("hunt-notes")
async def show_notes(panel: Panel, hunt_id: int) -> Card:
    return await notes_card(panel, await _load(panel, hunt_id))


@plain_action("hunt-notes-aside", Opens.PRIVATE)
async def show_notes_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_notes.step(panel, hunt_id)


@plain_action("hunt-tale")
async def show_tale(panel: Panel, hunt_id: int, page: int = 0) -> Card:
    return await tale_card(panel, await _load(panel, hunt_id), page)


@plain_action("hunt-tale-aside", Opens.PRIVATE)
async def show_tale_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_tale.step(panel, hunt_id, 1)


@plain_action("hunt-trophies")
async def show_trophies(panel: Panel, page: int = 0) -> Card:
    return wall_card(
        panel.app.world, await store.trophies(panel.transaction, panel.player.id), page
    )


async def _load(panel: Panel, hunt_id: int) -> SavedHunt:
    return await jobs.here(panel.request, panel.transaction, hunt_id)


async def _take_step(
    panel: Panel, hunt_id: int, stamp: int, step: Callable[[Hunt, int], Hunt]
) -> Card:
    await join_in(panel.request, panel.transaction)
    saved, player = await _load(panel, hunt_id), panel.player.id
    if (seat := saved.seat_of(player)) is None:
        raise Refusal("That sortie is no longer on record. Type /hunt to set out.")
    before = saved.hunt
    if before.ending and before.finisher != seat:
        if before.hunters[seat].is_out:
            panel.status.add(
                "⏱️ It ended while you were out. Every blow that you struck has counted."
            )
        return await tale_card(panel, saved)
    if not before.ending and stamp == before.hunters[seat].stamp:
        await jobs.record(panel.app, saved, step(before, seat), player)
        if len(saved.hunt.openings) > len(before.openings):
            for friend in set(saved.players.values()) - {player}:
                await news.opening_left(saved.id).send(panel.transaction, friend, panel.app.now())
    return await sortie_card(panel, saved, seat)


async def _give_credit(
    panel: Panel, saved: SavedHunt, seat: int, used: tuple[Opening, ...]
) -> None:
    transaction, now = panel.transaction, panel.app.now()
    for opening in used:
        if opening.seat != seat and (giver := saved.players.get(opening.seat)):
            await news.opening_used(saved.id, seat, opening.need).send(transaction, giver, now)
            await news.GIVER.award(transaction, giver, now)
    if len(used) == len(NEEDS):
        await news.COMBINER.award(transaction, panel.player.id, now)


async def _kits(panel: Panel, beast: Beast, need: Need) -> list[Kit]:
    explorer = await explorers.peek(panel.transaction, panel.player.id)
    return stock.kits(panel.app.world, explorer, beast, need)


def _usual(kits: list[Kit], hunt: Hunt, hunter: Hunter) -> Kit:
    """Whatever they would most likely choose."""
    known = (each for each in kits if each.treasure and each.treasure == hunt.soft_spot)
    last = hunter.sortie.kit if hunter.sortie else None
    return next(known, last if last and last.treasure and last in kits else kits[0])
