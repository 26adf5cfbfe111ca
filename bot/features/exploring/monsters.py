"""Sizing a monster up, and fighting it."""

from functools import partial

from discord import ButtonStyle

from bot.core.visits import Visit, back, scene_action
from bot.features.exploring import bouts
from bot.features.exploring.questions import question
from bot.features.exploring.things import gear_of
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up
from game.dice import SeededDice
from game.duels.entrants import explorer_side
from game.exploring import actions, telling
from game.exploring.events import Fought
from game.exploring.gear import fighter
from game.exploring.scene import Scene
from game.fights.odds import percent
from game.pictures.fight_views import monster_side
from game.words import sentence
from game.world.things import Monster

RISKY = 0.5
MILLION = 1_000_000


@scene_action("size-up")
async def size_up(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.monsters) != 1:
        return question(visit, "### Which one?", scene.monster_menu, partial(size_up, scene.stamp))
    monster, chance = _against(scene, number or 1)
    advice = "Better gear would help. " if chance < RISKY else ""
    fighting = fight(scene.stamp, number or 1, round(MILLION * chance))
    return card(
        Colour.DUEL,
        *visit.news,
        close_up(scene, monster),
        small(escape(" ".join(map(sentence, telling.figures(monster))))),
        rule(),
        lines(
            f"### Your chance of winning: {percent(chance)}",
            f"⚔️ {gear_of(fighter(scene, ''))}",
            small(f"{advice}{bold(monster.name)} strikes first. Losing costs you only a walk."),
        ),
        row(
            button("Fight!", fighting, emoji="⚔️", style=ButtonStyle.danger),
            back("Not now"),
            *visit.buttons_for(scene.world.id_of(monster)),
        ),
    )


@scene_action("fight")
async def fight(visit: Visit, number: int, millionths_shown: int) -> Card:
    monster, chance = _against(visit.scene, number)
    if millionths_shown != round(MILLION * chance):
        visit.news.refused("Your chances have changed.")
        return await size_up.step(visit, number)
    seed, sides = (
        visit.app.new_seed(),
        (explorer_side(visit.scene), monster_side(visit.scene, monster)),
    )
    outcome = actions.fight(visit.scene, number, visit.player.name, SeededDice(seed))
    (fought,) = (event for event in outcome.events if isinstance(event, Fought))
    visit.scene = scene = outcome.scene
    aftermath = tuple(told for event in outcome.events for told in telling.tell(scene, event))
    bout_id, turn = visit.request.interaction.id, scene.explorer.turn
    await visit.save()
    await bouts.keep(visit, bouts.Bout(bout_id, seed, fought.combat, sides, aftermath, turn))
    return await visit.play(bouts.playback, bout_id)


def _against(scene: Scene, number: int) -> tuple[Monster, float]:
    monster = list(scene.monsters.values())[scene.monster_menu.index(number)]
    return monster, actions.chance_against(scene, monster)
