"""Things seen up close: the backpack, and one treasure, person or monster."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.exploring import buttons
from bot.exploring.notices import Notice, above, remarks
from bot.exploring.room_card import treasure_line
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Beside, Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from game.exploring import telling
from game.exploring.actions import chance_against
from game.exploring.events import Said
from game.exploring.gear import DUEL_BONUS_CAP, fighter
from game.exploring.scene import Scene, Thing
from game.fights.combat import Creature
from game.fights.odds import percent
from game.fights.story import introduce_creature
from game.words import capitalised, sentence
from game.world.things import LINT

RISKY = 0.5


def backpack_card(scene: Scene, notices: Sequence[Notice], index: int) -> Card:
    entries = [
        lines(
            treasure_line(number, treasure),
            None if treasure is LINT else small(escape(telling.in_full(scene.world, treasure))),
        )
        for number, treasure in enumerate(scene.backpack, 1)
    ]
    page = page_of(entries, index, 10, str, 3000)
    at_large, in_duels = fighter(scene, ""), fighter(scene, "", DUEL_BONUS_CAP)
    return card(
        Colour.LAMP,
        *above(notices),
        lines("## 🎒 Your backpack", *page.items),
        page.turner(Act.BACKPACK),
        rule(),
        lines(
            f"⚖️ {telling.burden(scene)}",
            f"⚔️ {_gear(at_large)}",
            small(f"In a duel: {_gear(in_duels)}") if in_duels != at_large else None,
        ),
        row(buttons.back(), buttons.swap(scene), buttons.examine()),
    )


def examine_card(scene: Scene, notices: Sequence[Notice], number: int) -> Card:
    thing = scene.things[scene.thing_menu.index(number)]
    grab = None
    if number <= len(scene.ground) and thing is not LINT:
        grab = button("Grab", Act.GRAB, scene.stamp, number, style=ButtonStyle.success)
    return card(
        Colour.LAMP,
        *above(notices),
        close_up(scene, thing),
        lines(*(escape(sentence(figure)) for figure in telling.figures(thing))),
        row(buttons.back(), grab, buttons.examine()),
    )


def talk_card(scene: Scene, notices: Sequence[Notice], number: int, said: Said) -> Card:
    return card(
        Colour.LAMP,
        *above(notices),
        close_up(scene, said.person),
        rule(),
        remarks(telling.quotes(said)),
        row(buttons.back(), button("Talk some more", Act.TALK, scene.stamp, number, emoji="💬")),
    )


def sizing_up_card(scene: Scene, notices: Sequence[Notice], number: int) -> Card:
    monster = list(scene.monsters.values())[scene.monster_menu.index(number)]
    chance = chance_against(scene, monster)
    advice = "Better gear would help. " if chance < RISKY else ""
    return card(
        Colour.DUEL,
        *above(notices),
        close_up(scene, monster),
        small(escape(" ".join(map(sentence, telling.figures(monster))))),
        rule(),
        lines(
            f"### Your chance of winning: {percent(chance)}",
            f"⚔️ {_gear(fighter(scene, ''))}",
            small(f"{advice}{bold(monster.name)} strikes first. Losing costs you only a walk."),
        ),
        row(
            button("Fight!", Act.FIGHT, scene.stamp, number, emoji="⚔️", style=ButtonStyle.danger),
            buttons.back("Not now"),
        ),
    )


def close_up(scene: Scene, thing: Thing) -> Part:
    creator = scene.world.credit(thing)
    text = lines(
        f"### {escape(capitalised(telling.name_of(thing)))}",
        escape(sentence(thing.description)),
        creator and small(f"by {escape(creator)}"),
    )
    return Beside(text, drawings.portrait(scene.world, thing))


def _gear(creature: Creature) -> str:
    return f"{escape(introduce_creature(creature).weapon)}, armor class {creature.armor_class}"
