"""What comes for those who linger in the dark.

A move only ever brings a warning, and it is lingering that brings the blow. That ends as a lost
fight does. So no proof of a world need know of it.
"""

from dataclasses import replace

from game.exploring import events
from game.exploring._steps import moved_to, next_turn
from game.exploring.consequences import conclude
from game.exploring.events import Outcome
from game.exploring.routes import waking_room
from game.exploring.scene import Scene


def linger(scene: Scene) -> Outcome:
    """Looking about, examining something, or waiting. Where nothing lurks, it changes nothing."""
    if not (lurker := scene.lurker):
        return Outcome(scene)
    explorer = next_turn(scene)
    if explorer.dread < len(lurker.warnings):
        return conclude(scene.world, replace(explorer, dread=explorer.dread + 1))
    explorer = moved_to(waking_room(scene), replace(explorer, dread=0))
    return conclude(scene.world, explorer, events.Taken(lurker))
