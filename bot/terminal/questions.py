"""Asks for whatever a typed action left out."""

import re

from bot.terminal import screens
from bot.terminal.console import Console
from game.choosing import Menu
from game.errors import Refusal
from game.exploring.scene import Scene

CANCELLED = "Cancelled. Nothing has changed."


def choose(console: Console, menu: Menu, typed: str, heading: str, question: str) -> int:
    if typed:
        return menu.choose(typed)
    menu.require_options()
    console.say(*screens.listing(heading, menu))
    while (answer := _ask(console, question)).casefold() not in ("", "cancel"):
        try:
            return menu.choose(answer)
        except Refusal as refusal:
            console.say(f"{refusal} An empty line cancels.")
    raise Refusal(CANCELLED)


def confirm(console: Console, question: str) -> None:
    if _ask(console, f"{question} (yes/no)").casefold() not in ("y", "yes"):
        raise Refusal(CANCELLED)


def drop_and_grab(scene: Scene, typed: str) -> tuple[str, str]:
    """Divides "2 1", "lint for key" or "tin spoon key". One alone is the drop, if it can be."""
    if numbered := re.fullmatch(r"(\[[0-9]+\] .+) for (\[[0-9]+\] .+)", typed):
        return numbered[1], numbered[2]
    words = typed.split()
    divisions = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    marked = [(typed[: m.start()], typed[m.end() :]) for m in re.finditer(r"(?i) for |, ?", typed)]
    for drop, grab in (*marked, *divisions):
        if _fits(scene.backpack_menu, drop) and _fits(scene.ground_menu, grab):
            return drop, grab
    if (
        not typed.isdigit()
        and _fits(scene.ground_menu, typed)
        and not _fits(scene.backpack_menu, typed)
    ):
        return "", typed
    if not divisions or _fits(scene.backpack_menu, typed):
        return typed, ""
    return (marked or divisions)[0]


def _ask(console: Console, question: str) -> str:
    answer = console.ask(question)
    if answer.casefold() == "quit":
        raise EOFError
    return answer


def _fits(menu: Menu, typed: str) -> bool:
    try:
        menu.choose(typed)
    except Refusal:
        return False
    return True
