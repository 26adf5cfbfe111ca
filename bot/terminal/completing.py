"""What Tab offers: only names that the player can already see."""

from collections.abc import Callable, Iterable, Sequence

from game.choosing import Alias, Menu
from game.exploring import bestiary, journal
from game.exploring.scene import Scene
from game.reading.lines import first_action
from game.reading.naming import Names
from game.reading.phrasing import divisions, understand
from game.spelling import after, fold
from game.vocabulary import ARTICLES, PREPOSITIONS, TOWARDS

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
        return [f"{action} " for action in actions if fold(action).startswith(fold(line[:-1]))]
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
    """By the names as they are shown, or else by the other forms that their language gives them."""
    names = [option.name for menu in menus for option in menu.options]
    others = (text for name in names for text in Alias(name).own_spellings)
    return for_names(names, typed) or for_names(others, typed)


def for_names(names: Iterable[str], typed: str) -> list[str]:
    """The rest of each name that starts so, or else of each with a later word that does."""
    *done, begun = map(fold, _unarticled(f"{typed}x")[:-1].split(" "))
    spellings = [_unarticled(name).lower().split(" ") for name in names]
    for tails in (spellings, [words[at:] for words in spellings for at in range(1, len(words))]):
        rests = (" ".join(w[len(done) :]) for w in tails if [*map(fold, w[: len(done)])] == done)
        if offers := sorted({rest for rest in rests if rest and fold(rest).startswith(begun)}):
            return offers
    return []


def _unarticled(name: str) -> str:
    return after(name, ARTICLES) or name.lstrip()
