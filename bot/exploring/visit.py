"""Load, act, save and draw, in one transaction; then reply."""

from collections.abc import Awaitable, Callable

from bot.exploring import notices
from bot.exploring.progress_cards import ending_card
from bot.exploring.room_card import room_card
from bot.store.database import Transaction
from bot.store.explorers import Traces
from bot.ui.cards import Card
from bot.ui.request import Request, name_of
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.exploring.belongings import treasure_ids
from game.exploring.events import Finished, Outcome
from game.exploring.explorer import Explorer


class Visit:
    """An explorer during one request, with whatever has to be told on their next card."""

    def __init__(self, request: Request, saves: Transaction, saved: Explorer | None) -> None:
        self.request = request
        self.saves = saves
        self.name = name_of(request.user)
        self.is_new = saved is None
        self.notices: list[notices.Notice] = (
            [notices.welcome(request.app.world)] if self.is_new else []
        )
        self.after_reply: Callable[[], None] | None = None
        self._saved = saved
        self._just_finished = False
        arrival = arrive(request.app.world, saved)
        self.scene = arrival.scene
        self._first_room = None if self.is_new else arrival.scene.room_id
        self.apply(arrival)

    def apply(self, outcome: Outcome) -> None:
        self.scene = outcome.scene
        self._just_finished |= Finished() in outcome.events
        for event in outcome.events:
            self.notices.append(notices.happened(self.scene, event))

    def require_unchanged(self, stamp: int) -> None:
        if stamp != self.scene.stamp:
            raise Refusal("Things have moved on since then. Here is where you are now.")

    async def room(self, page: int = 0) -> Card:
        if self._just_finished:
            return ending_card(self.scene, self.notices)
        guild_id, room_id = self.request.interaction.guild_id, self.scene.room_id
        traces = Traces()
        if guild_id:
            traces = await self.saves.explorers.traces(guild_id, self.request.user.id, room_id)
        return room_card(
            self.scene, self.notices, traces, page, arriving=room_id != self._first_room
        )

    async def save(self) -> None:
        if self.scene.explorer is not self._saved:
            self._saved = self.scene.explorer
            await self.saves.explorers.save(self.request.user.id, self.scene, self.request.arrived)
            await self._note_finds()

    async def _note_finds(self) -> None:
        made, scene, player = self.request.app.assembly.included, self.scene, self.request.user.id
        in_sight = (
            scene.room_id,
            *treasure_ids(scene.ground_places),
            *scene.room.people,
            *scene.room.monsters,
        )
        for thing_id in made.keys() & in_sight if made else ():
            if made[thing_id].author != player:
                await self.saves.contributions.note_find(player, thing_id)


Step = Callable[[Visit], Awaitable[Card]]


async def begin_visit(request: Request, saves: Transaction) -> Visit:
    user, guild_id = request.user, request.interaction.guild_id
    saved, known_as = await saves.explorers.find_with_name(user.id, guild_id)
    visit = Visit(request, saves, saved)
    if guild_id and known_as != visit.name:
        await saves.explorers.join(guild_id, user.id, visit.name)
    return visit


async def explore(request: Request, step: Step) -> None:
    async with request.app.store.transaction() as saves:
        visit = await begin_visit(request, saves)
        # Drawn before the commit, so that a bug in a card leaves the game unchanged.
        try:
            card = await step(visit)
        except Refusal as refusal:
            visit.notices.append(notices.refusal(refusal))
            card = await visit.room()
        await visit.save()
    await request.show(card)
    if visit.after_reply:
        visit.after_reply()
