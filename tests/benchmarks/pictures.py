"""The size of each kind of picture that exploring shows, and the CPU time to draw it."""

import time
from statistics import median

from bot.ui import drawings
from game.pictures.maps.atlas import Atlas
from tests.benchmarks.reporting import detail
from tests.support.saves import walkthrough


async def pictures(options):
    scenes = walkthrough()[:: round(1 / options.fraction)]
    world, atlases = scenes[0].world, [Atlas(scene) for scene in scenes]
    things = [*world.treasures.values(), *world.people.values(), *world.monsters.values()]
    kinds = {
        "rooms": map(drawings.room, scenes),
        "close-ups": (drawings.portrait(world, thing) for thing in things),
        "sheets": (drawings.map_sheet(atlas, atlas.here) for atlas in atlases),
        "overviews": (drawings.map_overview(atlas, atlas.here) for atlas in atlases),
    }
    for kind, every in kinds.items():
        distinct = {drawing.key: drawing for drawing in every}
        sizes, times = zip(*map(_drawn, distinct.values()), strict=True)
        detail(
            f"{len(sizes)} {kind}, each drawn once: median {median(sizes):.1f} KiB and "
            f"{median(times):.1f} ms of CPU; {max(times[1:]):.1f} ms at worst, after the first"
        )


def _drawn(drawing):
    began = time.process_time()
    return len(drawing.draw().png) / 1024, 1000 * (time.process_time() - began)
