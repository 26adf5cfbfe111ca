"""The panel's controls."""

from collections.abc import Callable

from bot.exploring import steps
from bot.exploring.room_card import shared_card
from bot.exploring.visit import Visit, explore
from bot.ui.cards import Card, note
from bot.ui.controls import Act
from bot.ui.request import FORCED_PRIVATE, Opens, Request, Route, name_of
from game.errors import Refusal
from game.exploring.scene import Scene


def showing(step: Callable[..., Card], opens: Opens = Opens.IN_PLACE) -> Route:
    """For a control that only shows the present, and so is never out of date."""

    async def handler(request: Request, *numbers: int) -> None:
        await explore(request, lambda visit: step(visit, *numbers))

    return Route(handler, opens)


def acting(step: Callable[..., Card]) -> Route:
    """For a control whose first number is the stamp of the scene that it was drawn for."""

    def checked(visit: Visit, stamp: int, *numbers: int) -> Card:
        visit.require_unchanged(stamp)
        return step(visit, *numbers)

    return showing(checked)


async def _share(request: Request, stamp: int) -> None:
    async with request.app.store.transaction() as saves:
        explorer = await saves.explorers.find(request.user.id)
    scene = Scene(request.app.world, explorer) if explorer else None
    if scene is None or scene.stamp != stamp:
        raise Refusal("Things have moved on since then. Type /look, and share where you are now.")
    sent = await request.show(shared_card(scene, name_of(request.user)))
    if sent.private:
        await request.show(note(f"The room was not shared. {FORCED_PRIVATE}"))


ROUTES: dict[str, Route] = {
    Act.LOOK: showing(Visit.room),
    Act.JOIN: showing(Visit.room, Opens.PRIVATE),
    Act.BACKPACK: showing(steps.backpack),
    Act.HELP: showing(steps.show_help),
    Act.EXITS: showing(steps.exits),
    Act.GO: acting(steps.go),
    Act.GRAB: acting(steps.grab),
    Act.SWAP: acting(steps.swap),
    Act.DROP_CHOSEN: acting(lambda visit, place, slot: steps.swap(visit, slot, place)),
    Act.GRAB_CHOSEN: acting(steps.swap),
    Act.SHARE: Route(_share, Opens.PUBLIC),
}
