"""Showing the channel where one is."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.core.visits import Visit, begin_visit, panel_action
from bot.features.exploring.listings import carried, ground_page
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, lines, note, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.scenes import heading
from game.errors import Refusal
from game.exploring.scene import Scene


@action("share", Opens.PUBLIC)
async def share(request: Request, stamp: int) -> None:
    async with request.app.store.transaction() as saves:
        scene = (await begin_visit(request, saves)).scene
        if scene.stamp != stamp:
            raise Refusal("Things have moved on since then. Type /look, and share that.")
    sent = await request.show(_shared_card(scene, request.player.name))
    if sent.private:
        await request.show(note(f"The room was not shared. {FORCED_PRIVATE}"))


@panel_action("join", Opens.PRIVATE)
async def join(visit: Visit) -> Card:
    return await visit.room()


def _shared_card(scene: Scene, explorer_name: str) -> Card:
    page = ground_page(scene, 0)
    unlisted = len(scene.ground) - len(page.items)
    return card(
        Colour.LAMP,
        small(f"🧭 {bold(explorer_name)} is exploring {escape(scene.world.title)}"),
        heading(scene),
        drawings.room(scene),
        lines(*page.items, small(f"and {unlisted} more") if unlisted else None),
        rule(),
        carried(scene),
        row(button("Explore", join(), style=ButtonStyle.primary)),
    )
