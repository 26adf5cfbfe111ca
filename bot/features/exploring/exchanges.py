"""A fight with a monster, taken blow by blow."""

import math
from collections.abc import Callable
from functools import partial

from discord import ButtonStyle

from bot.arena.stances import FIRST_LESSON, WHAT_BEATS_WHAT, NumberedStance, stance_buttons
from bot.arena.story_text import BAR_CELLS, SIDES
from bot.core.visits import Visit, back, onward, panel_action
from bot.features.exploring import bouts
from bot.features.exploring.codes import code_of, named
from bot.features.exploring.questions import backpack_menu
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.status import remarks
from game.dice import Dice, SeededDice
from game.duels.entrants import explorer_side
from game.errors import Refusal
from game.exploring import actions, bestiary, fight_telling, fighting
from game.exploring.events import FrayEnded, Outcome
from game.exploring.exchanges import IT, YOU
from game.exploring.fight_telling import ICONS
from game.exploring.fighting import Facing
from game.exploring.scene import Scene
from game.exploring.views import monster_side
from game.fights.odds import percent
from game.fights.tactics import STANCES
from game.fights.views import combat_view
from game.words import capitalised
from game.world.things import LINT_ID


@panel_action("face")
async def face(visit: Visit, monster: int) -> Card:
    """A second press finds the fight as the first left it, so this needs no stamp."""
    name = _monster(visit.scene, monster)
    visit.apply(fighting.face(visit.scene, name, SeededDice(visit.app.new_seed())))
    return await _present(visit, name)


@panel_action("stance")
async def take_stance(visit: Visit, stamp: int, monster: int, stance: NumberedStance) -> Card:
    def move(name: str, dice: Dice) -> Outcome:
        return fighting.strike(visit.scene, name, stance, visit.player.name, dice)

    return await _exchange(visit, stamp, monster, move)


@panel_action("use-in-fight")
async def use(visit: Visit, stamp: int, monster: int, slot: int) -> Card:
    def move(name: str, dice: Dice) -> Outcome:
        return fighting.use(visit.scene, name, slot, visit.player.name, dice)

    return await _exchange(visit, stamp, monster, move)


@panel_action("run")
async def run(visit: Visit, stamp: int, monster: int) -> Card:
    return await _exchange(visit, stamp, monster, lambda name, _: fighting.run(visit.scene, name))


@panel_action("fight-the-rest")
async def fight_the_rest(visit: Visit, stamp: int, monster: int, millionths_shown: int) -> Card:
    scene, name = visit.scene, _monster(visit.scene, monster)
    if not (now := fighting.facing(scene, name, visit.player.name)) or now.is_practice:
        raise Refusal("That fight is not going on here.")
    chance = actions.chance_against(scene, now.monster)
    if (stamp, millionths_shown) != (scene.stamp, bouts.millionths(chance)):
        visit.status.refused("The fight has moved on since then.")
        return _fight_card(visit, now)
    return await bouts.fight_out(visit, list(scene.monsters).index(name) + 1)


async def _exchange(
    visit: Visit, stamp: int, monster: int, move: Callable[[str, Dice], Outcome]
) -> Card:
    name = _monster(visit.scene, monster)
    before = fighting.facing(visit.scene, name, visit.player.name)
    if before and stamp != visit.scene.stamp:
        return _fight_card(visit, before)  # A second tap, or an older card.
    visit.require_unchanged(stamp)
    outcome = move(name, SeededDice(visit.app.new_seed()))
    after = fighting.facing(outcome.scene, name, visit.player.name)
    if before and after and after.fray != before.fray:
        visit.scene = outcome.scene  # The card tells the last exchange from the save.
        return _fight_card(visit, after)
    visit.apply(outcome)
    for ended in (event for event in outcome.events if isinstance(event, FrayEnded)):
        assert before
        return _result_card(visit, before, ended)
    return await visit.room()


async def _present(visit: Visit, name: str) -> Card:
    now = fighting.facing(visit.scene, name, visit.player.name)
    return _fight_card(visit, now) if now else await visit.room()


def _monster(scene: Scene, code: int) -> str:
    return named(code, (*scene.monsters, *scene.explorer.beaten))


def _fight_card(visit: Visit, now: Facing) -> Card:
    scene, code = visit.scene, code_of(now.id)
    stamp, last = scene.stamp, now.last_exchange(scene.world)
    return card(
        Colour.DUEL,
        *visit.status,
        _heading(now),
        _picture(scene, now, None),
        lines(_bars(now, now.hit_points), remarks(fight_telling.exchange(last) if last else ())),
        rule(),
        _reading(scene, now),
        stance_buttons(partial(take_stance, stamp, code)),
        small(WHAT_BEATS_WHAT),
        backpack_menu(
            scene, "Use something…", partial(use, stamp, code), now.fray.used | {LINT_ID}
        ),
        row(
            button("Stop" if now.is_practice else "Run", run(stamp, code), emoji="🏃"),
            back("Look around") if now.is_practice else _fight_it_out(scene, now),
        ),
    )


def _fight_it_out(scene: Scene, now: Facing) -> Component:
    chance = actions.chance_against(scene, now.monster)
    press = fight_the_rest(scene.stamp, code_of(now.id), bouts.millionths(chance))
    return button(f"Fight it out: {percent(chance)}", press, style=ButtonStyle.danger)


def _reading(scene: Scene, now: Facing) -> str:
    """All that there is to go on."""
    its = " ".join(ICONS[beat.theirs] for beat in now.fray.beats)
    # A monster that copies or counters cannot be read without these.
    yours = " ".join(ICONS[beat.yours] if beat.yours else "🎒" for beat in now.fray.beats)
    habit, seen = bestiary.entry(scene, now.id).habit, now.recognised
    is_novice = sum(len(lore.tells) for lore in scene.explorer.bestiary.values()) < len(STANCES)
    return lines(
        its and small(f"{SIDES[YOU]} {yours}"),
        its and small(f"{SIDES[IT]} {its} · Exchange {now.fray.count + 1}"),
        habit and small(f"Habit: {escape(habit)}"),
        f"👁️ {bold(now.tell)}",
        seen and small(fight_telling.recalled(seen)),
        small(fight_telling.KEEPS_TO_HABIT) if now.tell_key is None else None,
        small(FIRST_LESSON) if is_novice and now.tell_key and not seen else None,
    )


def _result_card(visit: Visit, before: Facing, ended: FrayEnded) -> Card:
    you, it = (
        c.hit_points - hurt
        for c, hurt in zip(before.matchup.creatures, ended.fray.wounds, strict=True)
    )
    entry = bestiary.entry(visit.scene, before.id)
    again = button("Again", face(code_of(before.id)), emoji="⚔️") if before.is_practice else None
    return card(
        Colour.VICTORY if ended.winner == YOU else Colour.QUIET,
        _heading(before),
        _picture(visit.scene, before, ended.winner),
        _bars(before, (you, it)),
        rule(),
        visit.status.markup,
        entry.habit and small(f"📖 In your bestiary: {escape(entry.habit)}"),
        row(onward("Continue"), again),
    )


def _heading(now: Facing) -> str:
    return f"### ⚔️ {escape(capitalised(now.monster.title))}" + " · practice" * now.is_practice


def _picture(scene: Scene, now: Facing, winner: int | None) -> Part:
    if scene.room.dark and winner is None and not now.is_practice:
        return drawings.room(scene)  # A cheering crowd would spoil it.
    sides = explorer_side(scene), monster_side(scene, now.monster)
    return drawings.duel(combat_view(sides, winner, over=winner is not None))


def _bars(now: Facing, left: tuple[int, int]) -> str:
    rows = []
    for side, creature in enumerate(now.matchup.creatures):
        filled = math.ceil(BAR_CELLS * left[side] / creature.hit_points)
        rows.append(f"{SIDES[side] * filled}{'⬛' * (BAR_CELLS - filled)} **{left[side]}**")
    return lines(*rows)
