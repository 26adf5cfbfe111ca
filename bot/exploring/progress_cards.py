"""The explorer's own story: progress, character, the ending and starting again."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.exploring import buttons
from bot.exploring.notices import Notice, above
from bot.ui import drawings
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.forms import choice_field, form, text_field
from bot.ui.markup import escape, small
from game.exploring import telling
from game.exploring.actions import LONGEST_CHARACTER_WORD, PRONOUNS
from game.exploring.explorer import Character
from game.exploring.gear import fighter
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.fights.combat import Creature
from game.fights.story import attack_sentence

BAR_CELLS = 5


def tallies(scene: Scene) -> str:
    rows = []
    for tally in progress(scene).tallies:
        filled = max(BAR_CELLS * tally.done // tally.total, min(tally.done, 1))
        bar = "▰" * filled + "▱" * (BAR_CELLS - filled)
        rows.append(f"{bar} {tally.name} **{tally.done}**/{tally.total}")
    return lines(*rows)


def ending_card(scene: Scene, notices: Sequence[Notice]) -> Card:
    return card(
        Colour.VICTORY,
        drawings.room(scene),
        *above(notices),
        tallies(scene),
        row(buttons.onward("Keep exploring"), button("Share", Act.SHARE, scene.stamp)),
    )


def character_card(scene: Scene, notices: Sequence[Notice], player_name: str) -> Card:
    you = fighter(scene, player_name)
    return card(
        Colour.LAMP,
        *above(notices),
        lines(
            f"### 🎭 {escape(you.name)} the {escape(you.type)}",
            small("This is how you appear in a fight:"),
            escape(attack_sentence(you, Creature("Kevin", "pigeon"), hit=True)),
        ),
        rule(),
        row(button("Change", Act.CHARACTER_FORM, style=ButtonStyle.primary), buttons.back()),
    )


def character_form(character: Character) -> ui.Modal:
    longest = LONGEST_CHARACTER_WORD
    kind = "" if character.type == Character.type else character.type
    fields = [
        text_field(
            "name", "Name", character.name or "", longest, hint="Empty means your Discord name"
        ),
        text_field("type", "What are you?", kind, longest, example="ratcatcher"),
        choice_field("pronoun", "Pronoun, as in: with her sword", character.pronoun, PRONOUNS),
    ]
    return form("Your character", fields, Act.BECOME)


def restart_card(scene: Scene, notices: Sequence[Notice]) -> Card:
    return card(
        Colour.DUEL,
        *above(notices),
        lines(
            "### Start again?", telling.RESTART_WARNING, small(f"You have {telling.score(scene)}.")
        ),
        row(
            buttons.onward("Keep playing"),
            button("Start again", Act.RESTART, scene.stamp, style=ButtonStyle.danger),
        ),
    )
