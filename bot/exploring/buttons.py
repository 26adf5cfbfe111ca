"""Buttons that several of the panel's cards share."""

from discord import ButtonStyle

from bot.ui.acts import Act
from bot.ui.controls import Control, button
from game.exploring.scene import Scene


def back(label: str = "Back") -> Control:
    return button(label, Act.LOOK, 0)


def onward(label: str) -> Control:
    return button(label, Act.LOOK, 0, style=ButtonStyle.primary)


def swap(scene: Scene) -> Control:
    return button("Swap", Act.SWAP, scene.stamp, 0, 0, 0, disabled=not scene.ground)


def examine() -> Control:
    return button("Examine", Act.THINGS, 0)
