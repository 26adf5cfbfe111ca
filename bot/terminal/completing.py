"""What Tab offers: only names that the player can already see."""

from collections.abc import Callable, Iterable, Sequence

from game.choosing import Menu
from game.exploring import bestiary, journal
from game.exploring.scene import Scene
from game.reading.lines import first_action
from game.reading.naming import Names
from game.reading.phrasing import divisions, understand
from game.spelling import after
from game.vocabulary import PREPOSITIONS, TOWARDS
from game.words import without_article

_MenuOf = Callable[[Scene], Menu]


def _known_monsters(scene: Scene) -> Menu:
    return bestiary.menu_of(bestiary.entries(scene))


_OBJECTS: dict[tuple[str, ...], _MenuOf] = {
    ("swap", "drop", "put", "use", "give"): lambda scene: scene.backpack_menu,
    ("grab",): lambda scene: scene.ground_menu,
    ("go",): lambda scene: scene.exit_menu,
    ("travel",): lambda scene: scene.travel_menu,
    ("examine", "open"): lambda scene: scene.examine_menu,
    ("talk",): lambda scene: scene.people_menu,
    ("fight", "face"): lambda scene: scene.monster_menu,
    ("bestiary", "practise"): _known_monsters,
    ("hint",): lambda scene: journal.menu_of(journal.notes(scene)),
}


def for_action(scene: Scene, actions: Iterable[str], line: str) -> list[str]:
    # With a letter more, "look at " and "pick up " are read as the start of something.
    names, line = Names(scene), f"{line}x"
    while (parts := first_action(names, line))[1]:
        line = parts[1]
    line = line.lstrip()
    if " " not in line:
        return [f"{action} " for action in actions if action.startswith(line[:-1].casefold())]
    action, rest = understand(line)
    menus = [menu_of(scene) for verbs, menu_of in _OBJECTS.items() if action in verbs]
    menus += [scene.travel_menu] if action == "go" and after(rest, TOWARDS) else []
    for name in (rest, after(rest, PREPOSITIONS), names.each(scene.examine_menu, rest)[-1]):
        if name and (offers := for_menus(menus, name[:-1])):
            return offers
    later = [each.after[:-1] for each in divisions(rest, PREPOSITIONS)]
    if action in ("swap", "drop") and (later := later or rest[:-1].split(", ")[1:]):
        return for_menus([scene.ground_menu], later[-1])
    if action in ("give", "use") and later:
        return for_menus([scene.people_menu, scene.monster_menu], later[-1])
    return []


def for_menus(menus: Sequence[Menu], typed: str) -> list[str]:
    return for_names([option.name for menu in menus for option in menu.options], typed)


def for_names(names: Iterable[str], typed: str) -> list[str]:
    """The rest of each name that starts so, or else of each with a later word that does."""
    *done, begun = without_article(f"{typed.lower().lstrip()}x")[:-1].split(" ")
    spellings = [without_article(name).lower().split(" ") for name in names]
    for tails in (spellings, [words[at:] for words in spellings for at in range(1, len(words))]):
        rests = (" ".join(words[len(done) :]) for words in tails if words[: len(done)] == done)
        if offers := sorted({rest for rest in rests if rest and rest.startswith(begun)}):
            return offers
    return []
