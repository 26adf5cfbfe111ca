from PIL import Image

from game.pictures.sheets import ROOMS_ON_A_SHEET, write_sheets
from game.world.catalogue import sprites
from game.world.model import World


def test_sheets_cover_every_kind_of_sprite_and_a_dark_room_twice(tmp_path):
    rooms = {f"é{n}": {"name": "Cell", "description": "Bare."} for n in range(ROOMS_ON_A_SHEET)}
    rooms["é0"]["dark"] = "Dark."
    world = World.read({"title": "T", "start": "é0", "rooms": rooms})
    folder = tmp_path / "new" / "sheets"

    written = write_sheets(world, folder)

    kinds = {f"sprites-{sprite.kind}" for sprite in sprites().values()}
    assert {path.stem for path in written} == kinds | {"rooms-01", "rooms-02"}
    assert sorted(written) == sorted(folder.iterdir())
    with Image.open(folder / "rooms-01.png") as full, Image.open(folder / "rooms-02.png") as rest:
        assert full.height > 5 * rest.height
