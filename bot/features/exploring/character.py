"""Who the explorer is, and starting again."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.request import Request
from bot.core.visits import Visit, back, begin_visit, onward, panel_action, scene_action
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.forms import Answers, choice_field, form, text_field
from bot.ui.markup import escape, small
from game.exploring import actions, telling
from game.exploring.actions import LONGEST_CHARACTER_WORD, PRONOUNS
from game.exploring.explorer import Character
from game.exploring.gear import fighter
from game.fights.combat import Creature
from game.fights.story import attack_sentence
from game.words import titled


@panel_action("character")
async def show_character(visit: Visit) -> Card:
    you = fighter(visit.scene, visit.player.name)
    return card(
        Colour.LAMP,
        *visit.status,
        lines(
            f"### 🎭 {escape(titled(you.name, you.type))}",
            small("This is how you appear in a fight:"),
            escape(attack_sentence(you, Creature("Kevin", "pigeon"), hit=True)),
        ),
        rule(),
        row(button("Change", open_character_form(), style=ButtonStyle.primary), back()),
    )


@action("character-form")
async def open_character_form(request: Request) -> None:
    async with request.app.store.transaction() as transaction:
        was = (await begin_visit(request, transaction)).scene.explorer.character
    longest, kind = LONGEST_CHARACTER_WORD, "" if was.type == Character.type else was.type
    fields = [
        text_field("name", "Name", was.name or "", longest, hint="Empty means your Discord name"),
        text_field("type", "What are you?", kind, longest, example="ratcatcher"),
        choice_field("pronoun", "Pronoun, as in: with her sword", was.pronoun, PRONOUNS),
    ]
    await request.open_form(form("Your character", fields, submit_character_form()))


@panel_action("become")
async def submit_character_form(visit: Visit) -> Card:
    return await become(visit, visit.request.answers)


async def become(visit: Visit, answers: Answers) -> Card:
    """Changes the parts that `answers` has."""
    was = visit.scene.explorer.character
    parts = {"name": was.name or "", "type": was.type, "pronoun": was.pronoun} | answers
    visit.apply(actions.become(visit.scene, visit.player.name, *parts.values()))
    return await show_character.step(visit)


@panel_action("ask-restart")
async def ask_restart(visit: Visit) -> Card:
    score = small(f"You have {telling.score(visit.scene)}.")
    return card(
        Colour.DUEL,
        *visit.status,
        lines("### Start again?", telling.RESTART_WARNING, score),
        row(
            onward("Keep playing"),
            button("Start again", restart(visit.scene.stamp), style=ButtonStyle.danger),
        ),
    )


@scene_action("restart")
async def restart(visit: Visit) -> Card:
    visit.apply(actions.restart(visit.scene))
    return await visit.room()


async def goodbye(visit: Visit) -> Card:
    return card(Colour.QUIET, *visit.status, f"🕯️ {telling.GOODBYE}", row(onward("Play on")))
