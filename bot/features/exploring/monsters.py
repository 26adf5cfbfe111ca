"""Sizing a monster up, and fighting it."""

from functools import partial

from discord import ButtonStyle

from bot.core.visits import Visit, back, scene_action
from bot.features.exploring import bouts
from bot.features.exploring.codes import code_of
from bot.features.exploring.exchanges import face
from bot.features.exploring.questions import backpack_menu, question
from bot.features.exploring.things import gear_of
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up
from game.dice import SeededDice
from game.duels.entrants import explorer_side
from game.errors import Refusal
from game.exploring import actions, fighting, telling
from game.exploring.events import Fought
from game.exploring.gear import fighter
from game.exploring.scene import Scene
from game.fights.odds import percent
from game.pictures.fight_views import monster_side
from game.words import sentence
from game.world.things import LINT_ID

RISKY = 0.5
MILLION = 1_000_000


@scene_action("size-up")
async def size_up(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.monsters) != 1:
        return question(visit, "### Which one?", scene.monster_menu, partial(size_up, scene.stamp))
    name, monster = list(scene.monsters.items())[scene.monster_menu.index(number or 1)]
    chance, has_begun = actions.chance_against(scene, monster), name in scene.explorer.frays
    advice = "Better gear would help. " if chance < RISKY else ""
    facing = "Carry on" if has_begun else "Blow by blow"
    trying = partial(try_on, scene.stamp, number or 1)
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
            f"### Your chance of winning: {percent(chance)}",
            f"⚔️ {gear_of(fighter(scene, ''))}",
            small("The fight is as you left it, wounds and all.") if has_begun else None,
            small(f"That is if you fight it out. {advice}Losing costs you only a walk."),
            small(f"Blow by blow, you can read {bold(monster.name)} and do better."),
        ),
        visit.news.markup,
        row(
            button(facing, face(code_of(name)), style=ButtonStyle.primary),
            fight_it_out(scene, number or 1),
        ),
        backpack_menu(scene, "Try something on it…", trying, {LINT_ID}) if is_curious else None,
        row(back("Not now"), *visit.buttons_for(name)),
    )


@scene_action("try-on")
async def try_on(visit: Visit, number: int, slot: int) -> Card:
    name = list(visit.scene.monsters)[visit.scene.monster_menu.index(number)]
    try:
        visit.apply(fighting.try_on(visit.scene, name, slot))
    except Refusal as refusal:
        visit.news.refused(refusal)
        return await size_up.step(visit, number)
    return await visit.room()


@scene_action("fight")
async def fight(visit: Visit, number: int, millionths_shown: int) -> Card:
    monster = list(visit.scene.monsters.values())[visit.scene.monster_menu.index(number)]
    if millionths_shown != round(MILLION * actions.chance_against(visit.scene, monster)):
        visit.news.refused("Your chances have changed.")
        return await size_up.step(visit, number)
    seed, sides = (
        visit.app.new_seed(),
        (explorer_side(visit.scene), monster_side(visit.scene, monster)),
    )
    outcome = actions.fight(visit.scene, number, visit.player.name, SeededDice(seed))
    (fought,) = (event for event in outcome.events if isinstance(event, Fought))
    visit.scene = scene = outcome.scene
    visit.news.events += outcome.events  # For listeners. The playback tells them.
    aftermath = tuple(told for event in outcome.events for told in telling.tell(scene, event))
    bout_id, turn = visit.request.interaction.id, scene.explorer.turn
    await visit.save()
    await bouts.keep(visit, bouts.Bout(bout_id, seed, fought.combat, sides, aftermath, turn))
    return await visit.play(bouts.playback, bout_id)


def fight_it_out(scene: Scene, number: int) -> Component:
    chance = actions.chance_against(scene, list(scene.monsters.values())[number - 1])
    press = fight(scene.stamp, number, round(MILLION * chance))
    return button("Fight it out", press, style=ButtonStyle.danger)
