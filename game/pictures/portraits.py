"""Draws one treasure, person or monster close up, for a thumbnail."""

from PIL import Image, ImageDraw

from game.exploring.views import PortraitView
from game.language.speech import say
from game.pictures.art.colours import ink, mixed
from game.pictures.art.sprites import cropped_sprite
from game.pictures.drawing.canvas import Picture, encode

# Each grid with the whole scale that brings it nearest to 128 pixels.
_SCALES = {18: 7, 21: 6, 26: 5, 32: 4, 36: 4}
_GLOWS = {"treasure": "u", "person": "c", "monster": "i"}


def draw_portrait(view: PortraitView) -> Picture:
    sprite = cropped_sprite(view.sprite, view.colour)
    side = min((grid for grid in _SCALES if grid >= max(sprite.size) + 2), default=max(_SCALES))
    glow = mixed(ink(_GLOWS[view.kind]), ink("m"), 0.45)
    image = Image.new("RGB", (side, side), mixed(ink("k"), glow, 0.2))
    pen = ImageDraw.Draw(image)
    for inset, strength in ((-0.08, 0.34), (0.05, 0.5), (0.18, 0.68)):
        edge = round(side * inset)
        box = (edge, edge, side - 1 - edge, side - 1 - edge)
        pen.ellipse(box, mixed(ink("k"), glow, strength))
    left, top = (side - sprite.width) // 2, (side - sprite.height) // 2
    foot = top + sprite.height
    pen.ellipse((left, foot - 3, left + sprite.width - 1, foot), mixed(ink("k"), glow, 0.14))
    image.paste(sprite, (left, top), sprite)
    # Translators: alt text. {name} is a treasure, a person or a monster.
    return Picture(encode(image, _SCALES[side]), say("A close-up of {name}.", name=view.name))
