"""What Tab offers: only names that the player can already see."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.terminal.phrasing import understand
from game.choosing import Menu
from game.exploring import bestiary, journal
from game.exploring.scene import Scene
from game.words import without_article

_MenuOf = Callable[[Scene], Menu]
_JOINT = re.compile(r"(?i) (?:for|with|to|on|at|against) |, ")


def _known_monsters(scene: Scene) -> Menu:
    return bestiary.menu_of(bestiary.entries(scene))


_OBJECTS: dict[tuple[str, ...], _MenuOf] = {
    ("swap", "drop", "plate", "use", "give"): lambda scene: scene.backpack_menu,
    ("grab",): lambda scene: scene.ground_menu,
    ("go",): lambda scene: scene.exit_menu,
    ("travel", "head for"): lambda scene: scene.travel_menu,
    ("examine",): lambda scene: scene.examine_menu,
    ("talk",): lambda scene: scene.people_menu,
    ("fight", "face"): lambda scene: scene.monster_menu,
    ("bestiary", "practise"): _known_monsters,
    ("hint",): lambda scene: journal.menu_of(journal.notes(scene)),
}


def for_action(scene: Scene, actions: Iterable[str], line: str) -> list[str]:
    line = line.lstrip()
    if " " not in line:
        return [f"{action} " for action in actions if action.startswith(line.casefold())]
    # With a letter more, "look at " and "pick up " are read as the start of something.
    action, rest = understand(f"{line}x")
    rest = rest[:-1]
    menus = [menu_of(scene) for verbs, menu_of in _OBJECTS.items() if action in verbs]
    if offers := for_menus(menus, rest):
        return offers
    first, *later = _JOINT.split(rest)
    if later and first and action in ("swap", "drop"):
        return for_menus([scene.ground_menu], later[-1])
    if later and first and action in ("give", "use"):
        return for_menus([scene.people_menu, scene.monster_menu], later[-1])
    return []


def for_menus(menus: Sequence[Menu], typed: str) -> list[str]:
    return for_names([option.name for menu in menus for option in menu.options], typed)


def for_names(names: Iterable[str], typed: str) -> list[str]:
    """The rest of each name that starts so, or else of each with a later word that does."""
    *done, begun = re.sub(r"^\s*(?:(?:an?|the|some) )?", "", typed.lower()).split(" ")
    spellings = [without_article(name).lower().split(" ") for name in names]
    for tails in (spellings, [words[at:] for words in spellings for at in range(1, len(words))]):
        rests = (" ".join(words[len(done) :]) for words in tails if words[: len(done)] == done)
        if offers := sorted({rest for rest in rests if rest and rest.startswith(begun)}):
            return offers
    return []
