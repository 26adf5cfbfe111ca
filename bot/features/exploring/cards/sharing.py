"""Showing the channel how far one has got, and nothing of how one got there."""

from discord import ButtonStyle

from bot.features.exploring import controls
from bot.features.exploring.cards.explorer import tallies
from bot.features.exploring.cards.listings import ground_lines
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.paging import reading
from bot.ui.scenes import heading
from game.exploring import telling
from game.exploring.explorer import Explorer
from game.exploring.progress import progress
from game.exploring.routes import rooms_without_secrets
from game.exploring.scene import Scene


def shared_card(scene: Scene, explorer_name: str, post_id: int) -> Card:
    who, world, score = bold(explorer_name), scene.world, telling.score(scene)
    explore = row(button("Explore", controls.join_post(post_id), style=ButtonStyle.primary))
    if _is_at_the_ending(scene):
        feat = f"{who} has finished {escape(world.title)}, with **{score}**."
        return card(Colour.VICTORY, lines("## 🏆 The end!", feat), tallies(scene), explore)
    above, below = small(f"🧭 {who} is exploring {escape(world.title)}"), small(f"{score} so far")
    return card(Colour.LAMP, above, *_whereabouts(scene, [above, below, explore]), below, explore)


def _is_at_the_ending(scene: Scene) -> bool:
    made = progress(scene)
    goal = scene.world.sequel if made.sequel_finished else scene.world.goal
    last_room = goal.room if goal else scene.explorer.rooms_in(scene.world)[-1]
    return scene.room_id == last_room and made.finished


def _whereabouts(scene: Scene, others: list[Part]) -> list[Part]:
    world, room = scene.world, scene.room_id
    if room not in rooms_without_secrets(world):
        return [lines("## ✨ Somewhere secret", "You will have to find it for yourself.")]
    if any(goal and room == goal.room != world.start for goal in (world.goal, world.sequel)):
        return [lines("## 🏁 Nearly there", "You will have to see it for yourself.")]
    # As a newcomer would find it: nothing is lit, opened, beaten or left on a plate.
    untouched = Scene(world, Explorer(visited={room: 0}))
    ground = lines(*ground_lines(untouched))
    page = reading([heading(untouched), drawings.room(untouched), ground], 0, others)
    return [*page.items, small("There is more to see.") if page.count > 1 else None]
