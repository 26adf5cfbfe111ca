"""A panel that loads and saves the player's explorer."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, Generic, ParamSpec, overload

from discord import ButtonStyle
from msgspec import Struct

from bot.core.actions import Action, StepDecorator, show_panel
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.damage import OwnRecord
from bot.core.events import ExplorerSaved, announce
from bot.core.languages import discords_language
from bot.core.panels import Panel
from bot.core.request import Opens, Request
from bot.core.signatures import Argument, Signature
from bot.store import explorers
from bot.store.explorers import EXPLORERS, Save
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component
from bot.ui.controls import Control, button
from bot.ui.status import welcome
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.exploring.events import Finished, Outcome
from game.language.speech import say, to_say

P = ParamSpec("P")

take_exit = Control[[int, int]]("go")
"""The scene's stamp, and the exit's number."""

Step = Callable[Concatenate["Visit", P], Awaitable[Card]]


class Visit(Panel):
    """An explorer during one transaction."""

    def __init__(self, request: Request, transaction: Transaction, save: Save) -> None:
        super().__init__(request, transaction, save)
        self.is_new = save.explorer is None
        self.has_just_finished = False
        self._save = save
        if self.is_new:
            self.status.add(welcome(self.app.world))
        arrival = arrive(self.app.world, save.explorer)
        self.scene = arrival.scene
        self.came_from = None if self.is_new else arrival.scene.room_id
        self.apply(arrival)

    def apply(self, outcome: Outcome) -> None:
        self.scene = outcome.scene
        self.has_just_finished |= any(isinstance(event, Finished) for event in outcome.events)
        for event in outcome.events:
            self.status.happened(self.scene, event)

    def require_unchanged(self, stamp: int) -> None:
        if stamp != self.scene.stamp:
            raise Refusal(say("Things have moved on since then. Here is where you are now."))

    async def room(self, page: int = 0) -> Card:
        (room_card,) = self.app.features.all(RoomCard)
        return await room_card.draw(self, page)

    async def save(self) -> None:
        if self.scene.explorer is not self._save.explorer:
            rooms = len(self._save.explorer.visited) if self._save.explorer else 0
            await self._save.write(self.scene, self.request.arrived)
            saved = ExplorerSaved(self.player.id, self.scene, self.status.events, rooms)
            await announce(self.app, self.transaction, saved)

    async def conclude(self) -> None:
        await self.save()
        await super().conclude()


class RoomCard(Struct, frozen=True):
    """Where Back leads. Exactly one feature declares it."""

    draw: Callable[[Visit, int], Awaitable[Card]]
    """Takes the page."""


async def begin_visit(request: Request, transaction: Transaction) -> Visit:
    player, guild_id = request.player, request.guild_id
    save = await explorers.load(transaction, player.id, guild_id, request.replaces)
    await save.join(guild_id, player.name, request.arrived)
    await save.note_language(discords_language(request.interaction))
    return Visit(request, transaction, save)


async def show_step(request: Request, step: Step[[]]) -> None:
    """A refusal undoes the whole step, and is told on the room's card."""
    await show_panel(request, begin_visit, step, Visit.room)


def visit_command(interaction: Interaction, step: Step[[]]) -> None:
    """Answers a slash command with a new panel."""
    answer(interaction, lambda request: show_step(request, step))


class SceneAction(Action[Concatenate[int, P]], Generic[P]):
    """For a control whose first argument is the stamp of the scene that it was drawn for."""

    def __init__(self, control: Control[Concatenate[int, P]] | str, step: Step[P]) -> None:
        async def handler(
            request: Request, stamp: int, /, *values: P.args, **named: P.kwargs
        ) -> None:
            async def checked(visit: Visit) -> Card:
                visit.require_unchanged(stamp)
                return await step(visit, *values, **named)

            await show_step(request, checked)

        signature = Signature(step, [Argument("stamp", None)])
        super().__init__(control, Opens.IN_PLACE, handler, signature)
        self.step = step


panel_action = StepDecorator(show_step)
"""For a control that refers to no list, and so is never out of date."""


@overload
def scene_action(control: Control[Concatenate[int, P]]) -> Callable[[Step[P]], SceneAction[P]]: ...
@overload
def scene_action(control: str) -> Callable[[Step[P]], SceneAction[P]]: ...
def scene_action(
    control: Control[Concatenate[int, P]] | str,
) -> Callable[[Step[P]], SceneAction[P]]:
    return lambda step: SceneAction(control, step)


@panel_action("look")
async def look(visit: Visit, page: int = 0) -> Card:
    return await visit.room(page)


def back(label: str | None = None) -> Component:
    return button(label or say("Back"), look(0))


def onward(label: str) -> Component:
    return button(label, look(0), style=ButtonStyle.primary)


# Translators: a noun, for a saved game.
SAVE = OwnRecord(1, EXPLORERS, to_say("save"), look)
