"""Load, act, save and draw, in one transaction; then reply."""

from collections.abc import Callable

from bot.exploring import notices
from bot.exploring.room_card import room_card
from bot.ui.cards import Card
from bot.ui.request import Request
from game.errors import Refusal
from game.exploring.actions import Outcome
from game.exploring.scene import Scene


class Visit:
    """An explorer during one request, with whatever has to be told above their next card."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.notices: list[str] = []

    def apply(self, outcome: Outcome) -> None:
        self.scene = outcome.scene
        self.notices += [notices.event(self.scene.world, event) for event in outcome.events]

    def require_unchanged(self, stamp: int) -> None:
        if stamp != self.scene.stamp:
            raise Refusal("Things have moved on since then. Here is where you are now.")

    def room(self, page: int = 0) -> Card:
        return room_card(self.scene, self.notices, page)


Step = Callable[[Visit], Card]


async def explore(request: Request, step: Step) -> None:
    world, player = request.app.world, request.user.id
    async with request.app.store.transaction() as saves:
        explorer, is_new = await saves.explorers.find_or_create(player, world)
        visit = Visit(Scene(world, explorer))
        if is_new:
            visit.notices.append(notices.welcome(world))
        # Drawn before the commit, so that a bug in a card leaves the game unchanged.
        try:
            card = step(visit)
        except Refusal as refusal:
            visit.notices.append(notices.refusal(refusal))
            card = visit.room()
        if visit.scene.explorer is not explorer:
            await saves.explorers.save(player, visit.scene.explorer)
    await request.show(card)
