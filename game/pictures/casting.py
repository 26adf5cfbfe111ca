"""Another name for `game.world.casting`."""

from game.world.casting import Casting, look_for, sprite_for

__all__ = ["Casting", "look_for", "sprite_for"]
