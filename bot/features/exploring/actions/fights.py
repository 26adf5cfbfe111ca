"""Sizing a monster up, and getting past it: by a trick, blow by blow, or by fighting it out."""

from collections.abc import Callable

from bot.arena.stances import NumberedStance
from bot.core.visits import Visit, panel_action, scene_action
from bot.features.exploring import controls, store
from bot.features.exploring.cards.fights import (
    facing_card,
    playback,
    replay,
    result_card,
    size_up_card,
)
from bot.features.exploring.cards.things import monster_card
from bot.features.exploring.controls import millionths, named
from bot.features.exploring.store import MonsterFight
from bot.ui.cards import Card
from game.dice import Dice, SeededDice
from game.duels.entrants import explorer_side
from game.errors import Refusal
from game.exploring import actions, fighting
from game.exploring.aftermath import aftermath_of
from game.exploring.events import Fought, FrayEnded, Outcome
from game.exploring.scene import Scene
from game.exploring.snapshots import bout_as_stored
from game.exploring.views import monster_side
from game.language.speech import say


@scene_action(controls.size_up)
async def size_up(visit: Visit, number: int) -> Card:
    return size_up_card(visit, number)


@scene_action(controls.try_on)
async def try_on(visit: Visit, number: int, slot: int) -> Card:
    name = list(visit.scene.monsters)[visit.scene.monster_menu.index(number)]
    try:
        visit.apply(fighting.try_on(visit.scene, name, slot))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return monster_card(visit, number)
    return await visit.room()


@scene_action(controls.fight)
async def fight(visit: Visit, number: int, millionths_shown: int) -> Card:
    monster = list(visit.scene.monsters.values())[visit.scene.monster_menu.index(number)]
    if millionths_shown != millionths(actions.chance_against(visit.scene, monster)):
        visit.status.refused(say("Your chances have changed."))
        return size_up_card(visit, number)
    return await _fight_out(visit, number)


@panel_action(controls.face)
async def face(visit: Visit, monster: int) -> Card:
    """A second press finds the fight as the first left it, so this needs no stamp."""
    name = _monster(visit.scene, monster)
    visit.apply(fighting.face(visit.scene, name, SeededDice(visit.app.new_seed())))
    now = fighting.facing(visit.scene, name, visit.player.name)
    return facing_card(visit, now) if now else await visit.room()


@panel_action(controls.stance)
async def take_stance(visit: Visit, stamp: int, monster: int, stance: NumberedStance) -> Card:
    def move(name: str, dice: Dice) -> Outcome:
        return fighting.strike(visit.scene, name, stance, visit.player.name, dice)

    return await _exchange(visit, stamp, monster, move)


@panel_action(controls.use)
async def use(visit: Visit, stamp: int, monster: int, slot: int) -> Card:
    def move(name: str, dice: Dice) -> Outcome:
        return fighting.use(visit.scene, name, slot, visit.player.name, dice)

    return await _exchange(visit, stamp, monster, move)


@panel_action(controls.run)
async def run(visit: Visit, stamp: int, monster: int) -> Card:
    return await _exchange(visit, stamp, monster, lambda name, _: fighting.run(visit.scene, name))


@panel_action(controls.fight_the_rest)
async def fight_the_rest(visit: Visit, stamp: int, monster: int, millionths_shown: int) -> Card:
    scene, name = visit.scene, _monster(visit.scene, monster)
    if not (now := fighting.facing(scene, name, visit.player.name)) or now.is_practice:
        raise Refusal(say("That fight is not going on here."))
    chance = actions.chance_against(scene, now.monster)
    if (stamp, millionths_shown) != (scene.stamp, millionths(chance)):
        visit.status.refused(say("The fight has moved on since then."))
        return facing_card(visit, now)
    return await _fight_out(visit, list(scene.monsters).index(name) + 1)


async def _exchange(
    visit: Visit, stamp: int, monster: int, move: Callable[[str, Dice], Outcome]
) -> Card:
    name = _monster(visit.scene, monster)
    before = fighting.facing(visit.scene, name, visit.player.name)
    if before and stamp != visit.scene.stamp:
        return facing_card(visit, before)  # A second tap, or an older card.
    visit.require_unchanged(stamp)
    outcome = move(name, SeededDice(visit.app.new_seed()))
    after = fighting.facing(outcome.scene, name, visit.player.name)
    if before and after and after.fray != before.fray:
        visit.scene = outcome.scene  # The card tells the last exchange from the save.
        return facing_card(visit, after)
    visit.apply(outcome)
    for ended in (event for event in outcome.events if isinstance(event, FrayEnded)):
        assert before
        return result_card(visit, before, ended)
    return await visit.room()


def _monster(scene: Scene, code: int) -> str:
    return named(code, (*scene.monsters, *scene.explorer.beaten))


async def _fight_out(visit: Visit, number: int) -> Card:
    monster = list(visit.scene.monsters.values())[visit.scene.monster_menu.index(number)]
    seed = visit.app.new_seed()
    sides = explorer_side(visit.scene), monster_side(visit.scene, monster)
    outcome = actions.fight(visit.scene, number, visit.player.name, SeededDice(seed))
    (fought,) = (event for event in outcome.events if isinstance(event, Fought))
    visit.scene = scene = outcome.scene
    visit.status.events += outcome.events  # For listeners. The playback tells them.
    fight_id, turn = visit.request.interaction.id, scene.explorer.turn
    await visit.save()
    combat = bout_as_stored(fought.combat, visit.app.world)
    kept = MonsterFight(fight_id, seed, combat, sides, aftermath_of(outcome), turn)
    await store.keep_fight(visit.transaction, visit.player.id, kept, visit.request.arrived)
    return await visit.play(playback, fight_id)


@panel_action(controls.fight_result)
async def skip_to_result(visit: Visit, fight_id: int) -> Card:
    return (await replay(visit.app, visit.transaction, fight_id, visit.player.id)).result()


@panel_action(controls.fight_log)
async def full_log(visit: Visit, fight_id: int, page: int) -> Card:
    return (await replay(visit.app, visit.transaction, fight_id, visit.player.id)).log(page)
