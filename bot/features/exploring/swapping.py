"""Trading a backpack slot for a ground place, with whatever has to be asked first."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.core.visits import Visit, scene_action
from bot.features.exploring.questions import question
from bot.ui.cards import Card, Component, lines
from bot.ui.controls import button
from bot.ui.markup import bold, escape
from bot.ui.scenes import treasure_line
from game.exploring import actions, telling
from game.exploring.gear import SPENT, spent_first, spent_slots
from game.exploring.scene import Scene
from game.world.things import Treasure


@scene_action("swap")
async def swap(visit: Visit, slot: int, place: int, page: int = 0) -> Card:
    if not slot:
        return _drop_question(visit, place, page)
    if not place:
        return _grab_question(visit, slot, page)
    visit.apply(actions.swap(visit.scene, slot, place))
    return await visit.room()


@scene_action("drop-chosen")
async def drop_chosen(visit: Visit, place: int, slot: int) -> Card:
    return await swap.step(visit, slot, place)


@scene_action("grab-chosen")
async def grab_chosen(visit: Visit, slot: int, place: int) -> Card:
    return await swap.step(visit, slot, place)


@scene_action("grab")
async def grab(visit: Visit, place: int) -> Card:
    return await swap.step(visit, actions.obvious_slot(visit.scene, place) or 0, place)


@scene_action("plate")
async def load_plate(visit: Visit) -> Card:
    plate = visit.scene.plate
    return await swap.step(visit, 0, plate.place if plate else 0)


def swap_button(scene: Scene) -> Component:
    return button("Swap", swap(scene.stamp, 0, 0, 0), disabled=not scene.ground)


def _drop_question(visit: Visit, place: int, page: int) -> Card:
    scene, context, is_making_room = visit.scene, None, False
    scene.ground_menu.require_options()
    if (plate := scene.waiting_plate) and plate.place == place:
        context = escape(f"{plate.description} {telling.plate_state(scene)}".rstrip())
    elif place:
        wanted = scene.ground[scene.ground_menu.index(place)]
        is_making_room = True
        context = f"To make room for {bold(telling.weighed(wanted))}:"
    spent, (line, describe) = spent_slots(scene) if is_making_room else [], _about(scene.backpack)
    return question(
        visit,
        lines("### What will you drop?", context),
        scene.backpack_menu,
        partial(drop_chosen, scene.stamp, place),
        partial(swap, scene.stamp, 0, place),
        page,
        lambda slot: line(slot) + f" · ✔️ {SPENT}" * (slot in spent),
        lambda slot: SPENT.capitalize() if slot in spent else describe(slot),
        spent_first(scene) if spent else (),
    )


def _grab_question(visit: Visit, slot: int, page: int) -> Card:
    scene = visit.scene
    offered = scene.backpack[scene.backpack_menu.index(slot)]
    return question(
        visit,
        lines("### What will you grab?", f"In exchange for {bold(telling.weighed(offered))}:"),
        scene.ground_menu,
        partial(grab_chosen, scene.stamp, slot),
        partial(swap, scene.stamp, slot, 0),
        page,
        *_about(scene.ground),
    )


def _about(treasures: Sequence[Treasure]) -> tuple[Callable[[int], str], Callable[[int], str]]:
    return (
        lambda number: treasure_line(number, treasures[number - 1]),
        lambda number: "; ".join(telling.uses(treasures[number - 1])),
    )
