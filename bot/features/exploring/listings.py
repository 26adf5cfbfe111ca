"""The ground and the backpack in brief."""

from bot.ui.markup import escape, small
from bot.ui.paging import Page, page_of
from bot.ui.scenes import treasure_line
from game.exploring.scene import Scene
from game.words import clip, without_article

MOST_CARRIED_NAMED = 6


def ground_page(scene: Scene, index: int) -> Page[str]:
    plate = scene.waiting_plate
    listing = [
        treasure_line(number, treasure)
        + (" · on the plate" if plate and plate.place == number else "")
        for number, treasure in enumerate(scene.ground, 1)
    ]
    return page_of(listing, index, 10, str, 900)


def carried(scene: Scene) -> str:
    names = [treasure.name for treasure in scene.backpack]
    if len(names) > MOST_CARRIED_NAMED:
        names.sort(key=lambda name: name == "lint")
    shown = [escape(clip(without_article(name), 40)) for name in names[:MOST_CARRIED_NAMED]]
    if unnamed := len(names) - len(shown):
        shown.append(f"{unnamed} more")
    return small(f"🎒 {' · '.join(shown)}")
