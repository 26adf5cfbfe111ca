"""What the pictures of every kind of duel are put together with."""

from random import Random

from PIL import Image, ImageOps

from game.fights.views import COLOURS
from game.pictures.art.colours import ink
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.surface import UNLIT, WIDTH, Surface
from game.pictures.fights.grounds import MIDDLE
from game.world.catalogue import palette

NEAR_LANE, FAR_LANE = 69, 61
"""Where the hooves fall: in front of the tilt, and behind it."""
BUTT = 6
"""How much of a lance sticks out behind the hand."""
BADGE = 11
"""Its width, with its outline."""

# Where each figure's hand is in its image.
HANDS = {
    "explorer": (13, 12),
    "explorer_cheering": (13, 3),
    "rider": (21, 12),
    "rider_cheering": (22, 3),
}


class Half:
    """Places things as if for the left side, and mirrors them for the right."""

    def __init__(self, surface: Surface, side: int) -> None:
        self._surface = surface
        self._mirrored = side == 1
        self.colour = COLOURS[side]

    def put(self, image: Image.Image, x: int, y: int, *, mirror: bool = True) -> None:
        if self._mirrored:
            image, x = ImageOps.mirror(image) if mirror else image, WIDTH - x - image.width
        self._surface.paint.paste(image, (x, y), image)
        self._surface.shine.paste(UNLIT, (x, y), image)

    def stand(self, image: Image.Image, x: int, foot: int, hop: int = 0) -> tuple[int, int]:
        """Centred on x, over a shadow. Returns the image's corner."""
        self._surface.shadow(WIDTH - x if self._mirrored else x, foot, image.width - 2)
        corner = x - image.width // 2, foot - image.height - hop
        self.put(image, *corner)
        return corner


def put_badge(image: Image.Image, x: int, y: int, side: int) -> None:
    """A square for the left side and a disc for the right, as in the card's text."""
    badge = sprite_image(("arena.square", "arena.disc")[side], COLOURS[side])
    image.paste(badge, (x, y), badge)


def put_up_badges(image: Image.Image) -> None:
    for side, x in enumerate((2, WIDTH - 2 - BADGE)):
        put_badge(image, x, 2, side)


def raise_lance(lance: Image.Image, run: int) -> Image.Image:
    """Climbs a pixel in every `run`. Shearing keeps the pixels crisp, as rotating would not."""
    rise = lance.width // run
    raised = Image.new("RGBA", (lance.width, lance.height + rise))
    for x in range(0, lance.width, run):
        raised.paste(lance.crop((x, 0, x + run, lance.height)), (x, rise - x // run))
    return raised


def throw_confetti(image: Image.Image, winner: int) -> None:
    dice = Random(winner)
    letters = palette().colours[COLOURS[winner]][1:] + "yw"
    for _ in range(36):
        x, y = winner * MIDDLE + dice.randrange(MIDDLE - 1), dice.randrange(36)
        wide = dice.randint(1, 2)
        image.paste(ink(dice.choice(letters)), (x, y, x + wide, y + 3 - wide))
