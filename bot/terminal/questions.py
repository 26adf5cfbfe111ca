"""Asks for whatever a typed action left out."""

import re
from collections.abc import Sequence
from functools import partial

from bot.terminal import completing, screens
from bot.terminal.console import Console
from bot.terminal.display import Emphasis
from bot.terminal.keyboard import Completer
from bot.terminal.phrasing import is_an_action, without_full_stop
from game.choosing import Ambiguous, Menu, plain_words
from game.errors import Refusal
from game.exploring.scene import Scene
from game.world.puzzles import Scenery

CANCELLED = "Cancelled. Nothing has changed."


class Interrupted(Refusal):
    """A question was answered with a whole action, which should be done instead."""

    def __init__(self, line: str) -> None:
        super().__init__(CANCELLED)
        self.line = line


def choose(
    console: Console,
    menu: Menu,
    typed: str,
    heading: str,
    question: str,
    listing: Sequence[str] = (),
) -> int:
    if typed:
        return menu.choose(typed)
    menu.require_options()
    console.say(*(listing or screens.listing(heading, menu)))
    completer = partial(completing.for_menus, [menu])
    while (answer := _ask(console, question, completer)).casefold() not in ("", "cancel"):
        try:
            return menu.choose(answer)
        except Refusal as refusal:
            if is_an_action(answer) and not isinstance(refusal, Ambiguous):
                raise Interrupted(answer) from None
            console.say(f"{refusal} An empty line cancels.", style=Emphasis.REFUSAL)
    raise Refusal(CANCELLED)


def confirm(console: Console, question: str, *others: str) -> str:
    """Refuses any answer but a yes, or one of the `others`."""
    completer = partial(completing.for_names, ("yes", "no", *others))
    answer = _ask(console, f"{question} (yes/no)", completer).casefold()
    if answer not in ("y", "yes", *others):
        raise Refusal(CANCELLED)
    return answer


def thing_and_target(scene: Scene, typed: str) -> tuple[str, str]:
    """Divides "soap on clog" or "ladle to the cook". A thing's own name may hold such a word."""
    marks = re.finditer(r"(?i) (?:on|onto|in|into|to|at|against|with) ", typed)
    divisions = [(typed[: mark.start()], typed[mark.end() :]) for mark in marks]
    for thing, target in divisions:
        is_here = fits(scene.monster_menu, target) or fits(scene.people_menu, target)
        if is_here and fits(scene.backpack_menu, thing):
            return thing, target
    return divisions[-1] if divisions and not fits(scene.backpack_menu, typed) else (typed, "")


def scenery_called(scene: Scene, typed: str) -> Scenery | None:
    """None if that names a treasure, a person or a monster, or nothing in particular."""
    try:
        at = scene.examine_menu.choose(typed) - len(scene.things) - 1 if typed else -1
    except Refusal:
        return None
    return scene.scenery[at] if at >= 0 else None


def names_the_plate(scene: Scene, typed: str) -> bool:
    """As "plate", or as any scenery that the plate's own description speaks of."""
    if not scene.plate or not (words := plain_words(typed)):
        return False
    scenery = scenery_called(scene, typed)
    names = [plain_words(name) for name in (scenery.name, *scenery.also)] if scenery else []
    spoken_of = set(plain_words(f"{scene.plate.name} {scene.plate.description}"))
    is_named = words[-1] in ("plate", *plain_words(scene.plate.name)[-1:])
    return is_named or any(name and spoken_of.issuperset(name) for name in names)


def drop_and_grab(scene: Scene, typed: str) -> tuple[str, str]:
    """Divides "2 1", "lint for key" or "tin spoon key". One alone is the drop, if it can be."""
    if numbered := re.fullmatch(r"(\[[0-9]+\] .+) for (\[[0-9]+\] .+)", typed):
        return numbered[1], numbered[2]
    words = typed.split()
    divisions = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    marks = re.finditer(r"(?i) (?:for|with) |, ?", typed)
    marked = [(typed[: mark.start()], typed[mark.end() :]) for mark in marks]
    alone = [(typed, "")] if typed.isdigit() else [(typed, ""), ("", typed)]
    # "Rubber ring" is one thing, even with a rubber duck in the backpack. "1 cog" is two.
    has_number = re.search("[0-9]", typed)
    unmarked = divisions + alone if has_number else alone + divisions
    for drop, grab in (*marked, *unmarked):
        if (not drop or fits(scene.backpack_menu, drop)) and (
            not grab or fits(scene.ground_menu, grab)
        ):
            return drop, grab
    # Nothing fits, so divide it where the refusal will make most sense.
    half_right = [(drop, grab) for drop, grab in divisions if fits(scene.backpack_menu, drop)]
    return (marked or half_right[::-1] or unmarked)[0]


def fits(menu: Menu, typed: str) -> bool:
    """Whether it names at least one option."""
    try:
        menu.choose(typed)
    except Refusal as refusal:
        return isinstance(refusal, Ambiguous)
    return True


def _ask(console: Console, question: str, completer: Completer) -> str:
    answer = without_full_stop(console.ask(question, completer))
    if answer.casefold() == "quit":
        raise EOFError
    return answer
