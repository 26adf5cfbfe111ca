"""A monster sized up, and a fight with it: taken blow by blow, or fought out and played back."""

import math
from functools import partial

from discord import ButtonStyle

from bot.arena import story_cards, story_text
from bot.arena.replays import Replay, live_replay, log_button
from bot.arena.stances import first_lesson, stance_buttons, what_beats_what
from bot.arena.story_text import BAR_CELLS, SIDES
from bot.core.app import App
from bot.core.feature import thing_buttons
from bot.core.visits import Visit, back, onward
from bot.features.exploring import controls, store
from bot.features.exploring.cards.listings import (
    backpack_menu,
    gear_of,
    question,
)
from bot.features.exploring.controls import code_of, millionths
from bot.features.exploring.store import MonsterFight
from bot.store import explorers
from bot.store.transaction import Transaction
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.heights import trimmed
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import close_up
from bot.ui.status import remarks
from game.duels.entrants import explorer_side
from game.errors import Refusal
from game.exploring import actions, bestiary, describing, fight_telling
from game.exploring.aftermath import Aftermath, told
from game.exploring.arrival import arrive
from game.exploring.events import FrayEnded
from game.exploring.exchanges import IT, YOU
from game.exploring.explorer import Character
from game.exploring.fight_telling import ICONS
from game.exploring.fighting import Facing
from game.exploring.gear import fighter
from game.exploring.reading import reading
from game.exploring.scene import Scene
from game.exploring.snapshots import bout_as_told
from game.exploring.views import monster_side
from game.fights.odds import percent
from game.fights.story import tell_bout
from game.fights.story_parts import Story
from game.fights.tactics import STANCES
from game.fights.views import combat_view
from game.language.speech import say, say_as
from game.words import capitalised, sentence
from game.world.things import LINT_ID

RISKY, SAFE = 0.5, 0.995


def size_up_card(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.monsters) != 1:
        # Translators: asks which monster to fight.
        heading = f"### {say_as('monster', 'Which one?')}"
        return question(visit, heading, scene.monster_menu, partial(controls.size_up, scene.stamp))
    name, monster = list(scene.monsters.items())[scene.monster_menu.index(number or 1)]
    chance, has_begun = actions.chance_against(scene, monster), name in scene.explorer.frays
    facing = say("Carry on") if has_begun else say("Blow by blow")
    fighting_out = controls.fight(scene.stamp, number or 1, millionths(chance))
    outwit = button(say("Outwit"), controls.monster(scene.stamp, number or 1), emoji="🧠")
    below = (
        lines(
            *(f"🔎 {escape(hint)}" for hint in describing.hints_at(monster)),
            small(escape(" ".join(map(sentence, describing.figures(monster))))),
        ),
        rule(),
        lines(
            # Translators: {gear} is like "broom (+2 damage), armor class 6".
            "⚔️ " + say("You: {gear}", gear=gear_of(fighter(scene, ""))),
            small(say("The fight is as you left it, wounds and all.")) if has_begun else None,
            "### " + say("Your chance of winning: {chance}", chance=percent(chance)),
            _stakes(scene, name, chance),
        ),
        visit.status.markup,
        row(
            button(facing, controls.face(code_of(name)), style=ButtonStyle.primary),
            # Translators: a button: the whole fight is played for you, by the dice.
            button(say("Fight it out"), fighting_out, style=ButtonStyle.danger),
        ),
        row(
            back(say("Not now")),
            outwit if monster.ways_past else None,
            *thing_buttons(visit.app, name),
        ),
    )
    return card(Colour.DUEL, close_up(scene, monster, *below), *below)


def _stakes(scene: Scene, name: str, chance: float) -> str:
    """Nothing stops a loser from asking again, so say what a loss does cost."""
    tries, has_begun = scene.explorer.lore_of(name).tries, name in scene.explorer.frays
    # Translators: under the chance of winning. "Fight it out" is the button beneath.
    proviso = say("That is if you fight it out.")
    if chance > SAFE:
        return small(f"{proviso} {say('Blow by blow, you learn to read monsters.')}")
    advice = [say("Better gear would help.")] if chance < RISKY else []
    if tries == has_begun:
        cost = say("Losing costs you a walk, and the 🥇 for a first try.")
    else:
        cost = say("Losing costs you only a walk.")
    who = bold(scene.monsters[name].name)
    if bestiary.can_surprise(scene, name):
        instead = say(
            "Blow by blow, {monster} plays a trick. See through it to do better.", monster=who
        )
    else:
        instead = say("Blow by blow, you can read {monster} and do better.", monster=who)
    return lines(small(" ".join([proviso, *advice, cost])), small(instead))


def facing_card(visit: Visit, now: Facing) -> Card:
    scene, code = visit.scene, code_of(now.id)
    stamp, last = scene.stamp, now.last_exchange(scene.world)
    told = fight_telling.exchange(last) if last else []
    first_blow = len(told) - len(last.beat.blows) if last else 0
    picture, key = _picture(scene, now, None), what_beats_what()
    # Translators: buttons. One ends a practice, and the other runs away from a monster.
    leave = say_as("fight", "Stop") if now.is_practice else say_as("fight", "Run")
    blows = lines(remarks(told[first_blow:]))
    whole = card(
        Colour.DUEL,
        *visit.status,
        _heading(now),
        picture,
        lines(_bars(now, now.hit_points), remarks(told[:first_blow])),
        blows,
        rule(),
        _reading(scene, now),
        stance_buttons(partial(controls.stance, stamp, code)),
        key,
        backpack_menu(
            scene,
            say("Use something…"),
            partial(controls.use, stamp, code),
            now.fray.used | {LINT_ID},
        ),
        row(
            button(leave, controls.run(stamp, code), emoji="🏃"),
            back(say("Look around")) if now.is_practice else _fight_it_out(scene, now),
        ),
    )
    return trimmed(whole, picture, key, blows)


def _fight_it_out(scene: Scene, now: Facing) -> Component:
    chance = actions.chance_against(scene, now.monster)
    press = controls.fight_the_rest(scene.stamp, code_of(now.id), millionths(chance))
    label = say("Fight it out: {chance}", chance=percent(chance))
    return button(label, press, style=ButtonStyle.danger)


def _reading(scene: Scene, now: Facing) -> str:
    """All that there is to go on."""
    its = " ".join(ICONS[beat.theirs] for beat in now.fray.beats)
    # A monster that copies or counters cannot be read without these.
    yours = " ".join(ICONS[beat.yours] if beat.yours else "🎒" for beat in now.fray.beats)
    turn = say_as("fight", "Turn {number}", number=now.fray.count + 1)
    background, tells, notes = reading(scene, now)
    is_novice = sum(len(lore.tells) for lore in scene.explorer.bestiary.values()) < len(STANCES)
    return lines(
        its and small(f"{SIDES[YOU]} {yours}"),
        its and small(f"{SIDES[IT]} {its} · {turn}"),
        *(small(escape(each)) for each in background),
        *(f"👁️ {bold(tell)}" for tell in tells),
        *map(small, notes),
        first_lesson() if is_novice and not (notes or now.intent.ruse) else None,
    )


def result_card(visit: Visit, before: Facing, ended: FrayEnded) -> Card:
    you, it = (
        c.hit_points - hurt
        for c, hurt in zip(before.matchup.creatures, ended.fray.wounds, strict=True)
    )
    entry = bestiary.entry(visit.scene, before.id)
    again = (
        button(say("Again"), controls.face(code_of(before.id)), emoji="⚔️")
        if before.is_practice
        else None
    )
    return card(
        Colour.VICTORY if ended.winner == YOU else Colour.QUIET,
        _heading(before),
        _picture(visit.scene, before, ended.winner),
        _bars(before, (you, it)),
        rule(),
        visit.status.markup,
        lines(
            entry.habit
            and small("📖 " + say("In your bestiary: {habit}", habit=escape(entry.habit))),
            # Translators: of a monster, of any gender.
            entry.trick and small("🎭 " + say("Its trick: {trick}", trick=escape(entry.trick))),
        ),
        row(onward(say("Continue")), again),
    )


def _heading(now: Facing) -> str:
    title = f"### ⚔️ {escape(capitalised(now.monster.title))}"
    # Translators: a noun, after a monster's name.
    return f"{title} · {say('practice')}" if now.is_practice else title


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


async def replay(app: App, transaction: Transaction, fight_id: int, player: int) -> Replay:
    fight = await store.latest_fight(transaction, player)
    if fight is None or fight.id != fight_id:
        raise Refusal(say("That fight is long over. Here is where you are now."))
    story = tell_bout(bout_as_told(fight.combat, app.world))
    explorer = await explorers.peek(transaction, player)
    return Replay(
        _title(story),
        story,
        playing=lambda shown, buttons: card(Colour.DUEL, *_body(fight, story, shown), buttons),
        result=lambda: _fought_card(fight, story, arrive(app.world, explorer).scene),
        skip=controls.fight_result(fight_id),
        log_page=partial(controls.fight_log, fight_id),
        way_back=onward(say("Continue")),
        reader=0,
        is_skipped=explorer is None or explorer.turn != fight.turn,  # They have moved on.
    )


playback = live_replay("bout", replay)


def _title(story: Story) -> str:
    return story_cards.title("⚔️", say("Fighting {monster}", monster=story.fighters[1].name))


def _body(fight: MonsterFight, story: Story, shown: int) -> list[Part]:
    picture = drawings.duel(combat_view(fight.sides, None, over=False))
    return story_cards.playback(_title(story), picture, story, shown, over=False)


def _fought_card(fight: MonsterFight, story: Story, scene: Scene) -> Card:
    kept = fight.aftermath
    nondescript = fight.combat.creatures[0].type == Character.type
    # Translators: a button, for a player who is still a "nondescript creature".
    rename = button(say("Be less nondescript"), controls.character_form(), emoji="🎭")
    return card(
        Colour.VICTORY if story.winner == 0 else Colour.QUIET,
        _title(story),
        drawings.duel(combat_view(fight.sides, story.winner, over=True)),
        story_text.ending(story, reader=0),
        remarks(told(kept, fight.combat, scene) if isinstance(kept, Aftermath) else kept),
        row(
            onward(say("Continue")),
            log_button(controls.fight_log(fight.id, 0)),
            rename if nondescript else None,
        ),
    )
