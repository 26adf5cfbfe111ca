"""The great beasts that a server hunts together."""

from game.world.fields import Name
from game.world.things import Table


class Beast(Table):
    name: Name
