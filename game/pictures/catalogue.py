"""Another name for `game.art.catalogue`."""

from game.art.catalogue import (
    ART,
    DEFAULT_BACKDROP,
    Backdrop,
    Palette,
    Sprite,
    backdrop_names,
    backdrops,
    colour_names,
    palette,
    sprite_names,
    sprites,
)

__all__ = [
    "ART",
    "DEFAULT_BACKDROP",
    "Backdrop",
    "Palette",
    "Sprite",
    "backdrop_names",
    "backdrops",
    "colour_names",
    "palette",
    "sprite_names",
    "sprites",
]
