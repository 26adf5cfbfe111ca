"""The panel's controls."""

from collections.abc import Awaitable, Callable

from bot.exploring import bouts, steps
from bot.exploring.profile import profile
from bot.exploring.progress_cards import character_form
from bot.exploring.room_card import shared_card
from bot.exploring.visit import Visit, begin_visit, explore
from bot.ui.acts import Act
from bot.ui.cards import Card, note
from bot.ui.request import FORCED_PRIVATE, Opens, Request, Route
from game.errors import Refusal

AnyStep = Callable[..., Awaitable[Card]]


def showing(step: AnyStep, opens: Opens = Opens.IN_PLACE) -> Route:
    """For a control that refers to no list, and so is never out of date."""

    async def handler(request: Request, *given: object) -> None:
        # One press at a time for each panel, so that its cards arrive in order.
        async with request.app.locks[request.interaction.message or request]:
            await explore(request, lambda visit: step(visit, *given))

    return Route(handler, opens)


def acting(step: AnyStep) -> Route:
    """For a control whose first number is the stamp of the scene that it was drawn for."""

    async def checked(visit: Visit, stamp: int, *numbers: int) -> Card:
        visit.require_unchanged(stamp)
        return await step(visit, *numbers)

    return showing(checked)


async def _share(request: Request, stamp: int) -> None:
    async with request.app.store.transaction() as saves:
        visit = await begin_visit(request, saves)
        if visit.scene.stamp != stamp:
            raise Refusal("Things have moved on since then. Type /look, and share that.")
    sent = await request.show(shared_card(visit.scene, visit.name))
    if sent.private:
        await request.show(note(f"The room was not shared. {FORCED_PRIVATE}"))


async def _character_form(request: Request) -> None:
    async with request.app.store.transaction() as saves:
        visit = await begin_visit(request, saves)
    await request.open_form(character_form(visit.scene.explorer.character))


ROUTES: dict[str, Route] = {
    Act.LOOK: showing(Visit.room),
    Act.JOIN: showing(Visit.room, Opens.PRIVATE),
    Act.BACKPACK: showing(steps.backpack),
    Act.HELP: showing(steps.show_help),
    Act.EXITS: showing(steps.exits),
    Act.GO: acting(steps.go),
    Act.MAP: showing(steps.show_map),
    Act.TRAVEL: acting(steps.travel),
    Act.GRAB: acting(steps.grab),
    Act.SWAP: acting(steps.swap),
    Act.DROP_CHOSEN: acting(lambda visit, place, slot: steps.swap(visit, slot, place)),
    Act.GRAB_CHOSEN: acting(steps.swap),
    Act.PLATE: acting(steps.load_plate),
    Act.THINGS: showing(steps.things),
    Act.EXAMINE: acting(steps.examine),
    Act.TALK: acting(steps.talk),
    Act.SIZE_UP: acting(steps.size_up),
    Act.FIGHT: acting(bouts.fight),
    Act.BOUT_RESULT: Route(bouts.skip_to_result),
    Act.BOUT_LOG: showing(bouts.full_log),
    Act.PROFILE: showing(profile),
    Act.CHARACTER: showing(steps.character),
    Act.CHARACTER_FORM: Route(_character_form),
    Act.BECOME: showing(steps.become),
    Act.ASK_RESTART: showing(steps.ask_restart),
    Act.RESTART: acting(steps.restart),
    Act.SHARE: Route(_share, Opens.PUBLIC),
}
