"""The size of each kind of picture that exploring shows, and the CPU time to draw it."""

import io
import time
from functools import partial
from statistics import median

from PIL import Image

from bot.ui import drawings
from game.pictures.art.sprites import enlarged
from game.pictures.drawing.png import enlarged_png
from game.pictures.drawing.surface import HEIGHT, WIDTH
from game.pictures.maps.atlas import Atlas
from tests.benchmarks.reporting import detail
from tests.support.saves import walkthrough


async def pictures(fraction):
    scenes = walkthrough()[:: round(1 / fraction)]
    world, atlases = scenes[0].world, [Atlas(scene) for scene in scenes]
    things = [*world.treasures.values(), *world.people.values(), *world.monsters.values()]
    kinds = {
        "rooms": map(drawings.room, scenes),
        "close-ups": (drawings.portrait(world, thing) for thing in things),
        "sheets": (drawings.map_sheet(atlas, atlas.here, str) for atlas in atlases),
        "overviews": (drawings.map_overview(atlas, atlas.here, str) for atlas in atlases),
    }
    for kind, every in kinds.items():
        distinct = {drawing.key: drawing for drawing in every}
        sizes, times = zip(*map(_drawn, distinct.values()), strict=True)
        detail(
            f"{len(sizes)} {kind}, each drawn once: median {median(sizes):.1f} KiB and "
            f"{median(times):.1f} ms of CPU; {max(times[1:]):.1f} ms at worst, after the first"
        )
    _compare_writers([drawings.room(scene).draw().png for scene in scenes[::10]])


def _compare_writers(pngs):
    rooms = [Image.open(io.BytesIO(png)).resize((WIDTH, HEIGHT)) for png in pngs]
    writers = {
        "our writer": enlarged_png,
        "Pillow's at level 1": partial(_saved, compress_level=1),
        "Pillow's by default": _saved,
    }
    for name, write in writers.items():
        began = time.process_time()
        size = median(len(write(room, 4)) for room in rooms) / 1024
        each = 1000 * (time.process_time() - began) / len(rooms)
        detail(f"A room by {name}: {size:.1f} KiB and {each:.1f} ms of CPU")


def _saved(image, scale, **options):
    enlarged(image, scale).save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def _drawn(drawing):
    began = time.process_time()
    return len(drawing.draw().png) / 1024, 1000 * (time.process_time() - began)
