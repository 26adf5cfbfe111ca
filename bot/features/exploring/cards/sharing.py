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
from game.exploring.explorer import Explorer
from game.exploring.progress import progress
from game.exploring.routes import rooms_without_secrets
from game.exploring.scene import Scene
from game.language.speech import say, say_count


def shared_card(scene: Scene, explorer_name: str, post_id: int) -> Card:
    who, world, made = bold(explorer_name), escape(scene.world.title), progress(scene)
    explore = row(button(say("Explore"), controls.join_post(post_id), style=ButtonStyle.primary))
    if _is_at_the_ending(scene):
        feat = say_count(
            "{who} has finished {world}, with **{score} of {count} point**.",
            "{who} has finished {world}, with **{score} of {count} points**.",
            made.best_score,
            who=who,
            world=world,
            score=made.score,
        )
        return card(
            Colour.VICTORY, lines(f"## 🏆 {say('The end!')}", feat), tallies(scene), explore
        )
    so_far = say_count(
        "{score} of {count} point so far",
        "{score} of {count} points so far",
        made.best_score,
        score=made.score,
    )
    exploring = say("{who} is exploring {world}", who=who, world=world)
    above, below = small(f"🧭 {exploring}"), small(so_far)
    return card(Colour.LAMP, above, *_whereabouts(scene, [above, below, explore]), below, explore)


def _is_at_the_ending(scene: Scene) -> bool:
    made = progress(scene)
    goal = scene.world.sequel if made.sequel_finished else scene.world.goal
    last_room = goal.room if goal else scene.explorer.rooms_in(scene.world)[-1]
    return scene.room_id == last_room and made.finished


def _whereabouts(scene: Scene, others: list[Part]) -> list[Part]:
    world, room = scene.world, scene.room_id
    if room not in rooms_without_secrets(world):
        withheld = say("You will have to find it for yourself.")
        return [lines(f"## ✨ {say('Somewhere secret')}", withheld)]
    if any(goal and room == goal.room != world.start for goal in (world.goal, world.sequel)):
        withheld = say("You will have to see it for yourself.")
        return [lines(f"## 🏁 {say('Nearly there')}", withheld)]
    # As a newcomer would find it: nothing is lit, opened, beaten or left on a plate.
    untouched = Scene(world, Explorer(visited={room: 0}))
    ground = lines(*ground_lines(untouched))
    page = reading([heading(untouched), drawings.room(untouched), ground], 0, others)
    return [*page.items, small(say("There is more to see.")) if page.count > 1 else None]
