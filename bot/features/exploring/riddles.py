"""A riddle, and the form for its answer."""

from functools import partial

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.feature import thing_buttons
from bot.core.request import Request
from bot.core.visits import Visit, back, begin_visit, panel_action, scene_action
from bot.features.exploring.codes import code_of, named
from bot.features.exploring.questions import question
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, shorten, small
from game.errors import Refusal
from game.exploring import solving
from game.exploring.scene import Scene
from game.words import capitalised

LONGEST_HINT = 100
"""Under a form's label."""


@scene_action("riddle")
async def pose(visit: Visit, number: int) -> Card:
    scene = visit.scene
    if not number and len(scene.riddles) != 1:
        return await list_riddles.step(visit)
    riddle = scene.riddles[scene.riddle_menu.index(number or 1)]
    return card(
        Colour.LAMP,
        lines(f"### ❔ {escape(capitalised(riddle.name))}", escape(riddle.question)),
        visit.status.markup or small("A wrong answer costs nothing, and spelling is forgiven."),
        row(
            button("Answer", open_form(code_of(riddle.id)), emoji="✏️", style=ButtonStyle.primary),
            back(),
            *thing_buttons(visit.app, riddle.id),
        ),
    )


@panel_action("riddles")
async def list_riddles(visit: Visit, page: int = 0) -> Card:
    chosen = partial(pose, visit.scene.stamp)
    return question(visit, "### Which riddle?", visit.scene.riddle_menu, chosen, list_riddles, page)


@action("riddle-form")
async def open_form(request: Request, riddle: int) -> None:
    async with request.app.store.transaction() as transaction:
        scene = (await begin_visit(request, transaction)).scene
    asked = shorten(scene.riddles[_number(scene, riddle) - 1].question, LONGEST_HINT)
    field = text_field(
        "answer", "Your answer", "", solving.LONGEST_ANSWER, hint=asked, required=True
    )
    await request.open_form(form("A riddle", [field], answer(riddle)))


@panel_action("answer")
async def answer(visit: Visit, riddle: int) -> Card:
    number = _number(visit.scene, riddle)
    try:
        visit.apply(solving.answer(visit.scene, number, visit.request.answers.get("answer", "")))
    except Refusal as refusal:
        visit.status.refused(refusal)
        return await pose.step(visit, number)
    return await visit.room()


def _number(scene: Scene, code: int) -> int:
    ids = [riddle.id for riddle in scene.riddles]
    if code not in map(code_of, ids):
        raise Refusal("That riddle is answered already, or is not asked where you are now.")
    return ids.index(named(code, ids)) + 1
