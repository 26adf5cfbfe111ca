"""Sizing a monster up, and fighting it."""

from functools import partial

from discord import ButtonStyle

from bot.core.feature import thing_buttons
from bot.core.visits import Visit, back, scene_action
from bot.features.exploring import bouts
from bot.features.exploring.codes import code_of
from bot.features.exploring.exchanges import face
from bot.features.exploring.questions import backpack_menu, question
from bot.features.exploring.things import gear_of
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up
from game.errors import Refusal
from game.exploring import actions, fighting, telling
from game.exploring.gear import fighter
from game.exploring.scene import Scene
from game.fights.odds import percent
from game.words import sentence
from game.world.things import LINT_ID

RISKY, SAFE = 0.5, 0.995


@scene_action("size-up")
async def size_up(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.monsters) != 1:
        return question(visit, "### Which one?", scene.monster_menu, partial(size_up, scene.stamp))
    name, monster = list(scene.monsters.items())[scene.monster_menu.index(number or 1)]
    chance, has_begun = actions.chance_against(scene, monster), name in scene.explorer.frays
    facing = "Carry on" if has_begun else "Blow by blow"
    trying = partial(try_on, scene.stamp, number or 1)
    fighting_out = fight(scene.stamp, number or 1, bouts.millionths(chance))
    is_curious = (monster.ways_past or monster.weakness) and not has_begun
    return card(
        Colour.DUEL,
        close_up(scene, monster),
        lines(
            *(f"🔎 {escape(hint)}" for hint in telling.hints_at(monster)),
            small(escape(" ".join(map(sentence, telling.figures(monster))))),
        ),
        rule(),
        lines(
            f"⚔️ You: {gear_of(fighter(scene, ''))}",
            small("The fight is as you left it, wounds and all.") if has_begun else None,
            f"### Your chance of winning: {percent(chance)}",
            _stakes(scene, name, chance),
        ),
        visit.status.markup,
        row(
            button(facing, face(code_of(name)), style=ButtonStyle.primary),
            button("Fight it out", fighting_out, style=ButtonStyle.danger),
        ),
        backpack_menu(scene, "Try something on it…", trying, {LINT_ID}) if is_curious else None,
        row(back("Not now"), *thing_buttons(visit.app, name)),
    )


@scene_action("try-on")
async def try_on(visit: Visit, number: int, slot: int) -> Card:
    name = list(visit.scene.monsters)[visit.scene.monster_menu.index(number)]
    try:
        visit.apply(fighting.try_on(visit.scene, name, slot))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return await size_up.step(visit, number)
    return await visit.room()


@scene_action("fight")
async def fight(visit: Visit, number: int, millionths_shown: int) -> Card:
    monster = list(visit.scene.monsters.values())[visit.scene.monster_menu.index(number)]
    if millionths_shown != bouts.millionths(actions.chance_against(visit.scene, monster)):
        visit.status.refused("Your chances have changed.")
        return await size_up.step(visit, number)
    return await bouts.fight_out(visit, number)


def _stakes(scene: Scene, name: str, chance: float) -> str:
    """Nothing stops a loser from asking again, so say what a loss does cost."""
    tries, has_begun = scene.explorer.lore_of(name).tries, name in scene.explorer.frays
    if chance > SAFE:
        return small("That is if you fight it out. Blow by blow, you learn to read monsters.")
    advice = "Better gear would help. " if chance < RISKY else ""
    cost = "a walk, and the 🥇 for a first try" if tries == has_begun else "only a walk"
    return lines(
        small(f"That is if you fight it out. {advice}Losing costs you {cost}."),
        small(f"Blow by blow, you can read {bold(scene.monsters[name].name)} and do better."),
    )
