"""Buttons that several of the panel's cards share."""

from discord import ButtonStyle

from bot.ui.acts import Act
from bot.ui.cards import Component
from bot.ui.controls import button
from game.exploring.scene import Scene


def back(label: str = "Back") -> Component:
    return button(label, Act.LOOK, 0)


def onward(label: str) -> Component:
    return button(label, Act.LOOK, 0, style=ButtonStyle.primary)


def swap(scene: Scene) -> Component:
    return button("Swap", Act.SWAP, scene.stamp, 0, 0, 0, disabled=not scene.ground)


def examine() -> Component:
    return button("Examine", Act.THINGS, 0)
