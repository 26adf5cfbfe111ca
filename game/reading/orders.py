"""What a typed action comes to, in the room where it is typed."""

from collections.abc import Callable
from typing import NamedTuple

from game import vocabulary
from game.choosing import Candidate, Menu, is_numbered
from game.exploring.scene import Scene
from game.exploring.solving import answer_meant
from game.reading.naming import Names
from game.reading.phrasing import bare, direction_of, divisions, understand
from game.spelling import after, as_named, entries, firsts, is_one_of, plain_words
from game.vocabulary import PREPOSITIONS

_NEVER_AN_ANSWER = ("examine", "hint", "bestiary", "help", "quit")
"""Asking about a word is not saying it."""
_FIGURES_IN_A_CODE = 3
_MENUS: dict[str, Callable[[Scene], Menu]] = {
    "grab": lambda scene: scene.ground_menu,
    "examine": lambda scene: scene.examine_menu,
    "talk": lambda scene: scene.people_menu,
    "fight": lambda scene: scene.monster_menu,
    "face": lambda scene: scene.monster_menu,
    "go": lambda scene: scene.exit_menu,
    "travel": lambda scene: scene.travel_menu,
}


class Order(NamedTuple):
    """One thing to do. Its names are as typed, and any that is missing can be asked for."""

    action: str
    """One of the vocabulary's, or one that the room makes of it. Empty if none is known."""
    thing: str = ""
    target: str = ""


def orders(names: Names, typed: str, *, is_fighting: bool = False) -> list[Order]:
    """One for each thing that the action names."""
    scene, text = names.scene, bare(typed)
    action, rest = understand(text)
    if action == "answer":
        listener = None if scene.riddles else next(iter(things_in(names, rest)), None)
        return [Order("talk", listener) if listener else Order(action, rest)]
    if answer := riddle_answered(names, text) or _guess(names, text):
        return [answer]
    if action in ("drop", "put", "give", "use"):
        things, target = names.thing_and_target(rest)
        if action == "drop" and (swap := _drop_as_swap(names, rest, target)):
            return [swap]
        each = names.each(scene.backpack_menu, things)
        return [_handling(names, action, thing, target, is_fighting) for thing in each]
    if menu := _menu_for(scene, action):
        each = names.each(menu, _first_name(names, menu, rest))
        return [order_for(names, action, thing) for thing in each]
    if action == "swap":
        drop, grab = names.drop_and_grab(rest)
        is_bargain = names.fits(scene.people_menu, grab) and not names.fits(scene.ground_menu, grab)
        return [Order("offer" if is_bargain else "swap", drop, grab)]
    if action == "back":
        return [order_for(names, "go", _to(entries(vocabulary.BACK)[0]))]
    if action == "open":
        return [_opening(names, rest, is_fighting)]
    return [Order(action, rest) if action else _unknown(names, text, rest, is_fighting)]


def order_for(names: Names, action: str, typed: str) -> Order:
    """For an action that takes one name."""
    scene = names.scene
    if is_numbered(typed) and action != "talk":
        return Order(action, typed)
    if action == "go" and (way := direction_of(as_named(typed))):
        # The exits may be in English, whatever the reader's language.
        words = (typed, *firsts(vocabulary.COMPASS[way]))
        typed = next(filter(scene.exit_menu.fits, words), typed)
    thing = _first_name(names, _menu_for(scene, action) or scene.examine_menu, typed)
    if action in ("go", "travel"):
        return Order(
            "travel" if names.is_far(thing) else action, after(thing, vocabulary.TOWARDS) or thing
        )
    is_mute = action == "talk" and not names.fits(scene.people_menu, thing) and names.called(thing)
    return Order("address" if is_mute else action, thing)


def riddle_answered(names: Names, typed: str) -> Order | None:
    """If the words are an answer that a riddle here knows, right or near, whatever their verb."""
    scene, text = names.scene, bare(typed)
    action, rest = understand(text)
    if not scene.riddles or _has_its_own_use(names, action, rest):
        return None
    verb = text.removesuffix(rest)
    for number, riddle in enumerate(scene.riddles, 1):
        is_hedged = after(verb, vocabulary.DOUBTS) is not None or any(
            set(plain_words(verb)) & set(plain_words(near)) for near in riddle.near
        )
        for said in [text] if is_hedged and not action else [rest, typed]:
            if answer_meant(scene, riddle, said):
                return Order("answer", said, str(number))
    return None


def things_in(names: Names, typed: str) -> list[str]:
    """The one or two things in sight that some words name, each by whole words."""

    def is_known(name: str) -> bool:
        return bool(names.called(name, in_full=True))

    if is_known(typed):
        return [typed]
    marked = [(first, later) for first, _, later in divisions(typed, PREPOSITIONS)]
    spaced = [(first, later) for first, _, later in divisions(typed)]
    if both := next((pair for pair in marked + spaced if all(map(is_known, pair))), None):
        return list(both)
    return [name for pair in marked for name in pair if is_known(name)][:1]


def _has_its_own_use(names: Names, action: str, rest: str) -> bool:
    """Whether a known verb has something here to act on, or needs nothing."""
    if action in ("", "answer"):
        return False
    if action in _NEVER_AN_ANSWER:
        return True
    scene = names.scene
    menu = _menu_for(scene, action) or scene.backpack_menu
    return not rest or names.fits(menu, rest) or bool(names.called(rest, in_full=True))


def _guess(names: Names, text: str) -> Order | None:
    """A wrong answer, given as "set dials to 1234" or in words that could be nothing else."""
    scene, (action, rest) = names.scene, understand(text)
    if not scene.riddles or _has_its_own_use(names, action, rest):
        return None
    if entered := after(text, vocabulary.ENTERING):
        things = things_in(names, entered)
        is_handled = action == "put" and things and names.fits(scene.backpack_menu, things[0])
        is_talk = action == "talk" and any(map(names.is_being, things))
        if things == [entered] or len(things) == 2 or is_handled or is_talk:
            return None
        values = (value for _, _, value in divisions(entered, vocabulary.TOWARDS))
        return Order("answer", next(values, entered))
    if (code := text.rpartition(" ")[2]).isdigit() and len(code) >= _FIGURES_IN_A_CODE:
        return Order("answer", code)
    is_idle = not (action or things_in(names, rest) or names.called(text, in_full=True))
    is_a_way = scene.exit_menu.called(text, in_full=True)
    return Order("answer", text) if is_idle and not is_a_way and len(scene.riddles) == 1 else None


def _menu_for(scene: Scene, action: str) -> Menu | None:
    return _MENUS[action](scene) if action in _MENUS else None


def _first_name(names: Names, menu: Menu, typed: str) -> str:
    """Without what the verb has no use for: "cook about soup", "rat with sword"."""
    if names.fits(menu, typed) or names.is_all(typed) or names.is_far(typed):
        return typed
    if is_one_of(typed, PREPOSITIONS):
        return typed if menu == names.scene.exit_menu else ""
    if menu == names.scene.people_menu and after(typed, vocabulary.TOPIC):
        return ""
    starts = [first for first, _, _ in divisions(typed, PREPOSITIONS)]
    known = (name for name in reversed(starts) if names.fits(menu, name) or names.called(name))
    return next((name for name in known if not is_one_of(name, PREPOSITIONS)), typed)


def _to(place: str) -> str:
    return f"{entries(vocabulary.TOWARDS)[0]} {place}"


def _drop_as_swap(names: Names, typed: str, target: str) -> Order | None:
    """As in "drop 2 1" and "drop rope for key"."""
    drop, grab = names.drop_and_grab(typed)
    is_a_list = len(names.each(names.scene.backpack_menu, typed)) > 1
    if drop and grab and not is_a_list and not names.is_plate(target) and not names.is_all(typed):
        return Order("swap", drop, grab) if names.fits(names.scene.ground_menu, grab) else None
    return None


def _handling(names: Names, action: str, thing: str, target: str, is_fighting: bool) -> Order:
    """Something from the backpack, and perhaps what it is meant for."""
    scene = names.scene
    has_trader = any(map(scene.trades_of, scene.people.values()))
    is_put = action in ("drop", "put")
    if names.is_plate(target) or (is_put and is_one_of(as_named(target), vocabulary.PLATE)):
        return Order("plate", thing)
    if action == "drop":
        return Order("drop", thing)
    if names.is_being(target):
        is_person = names.fits(scene.people_menu, target)
        # A bare number counts monsters, if there are any.
        is_monster = names.fits(scene.monster_menu, target) and (
            not is_person or action != "give" or not has_trader
        )
        return Order("use" if is_monster else "offer", thing, target)
    if scenery := names.scenery(target):
        if scenery.needs and scene.is_waiting(scenery):
            return Order("try", thing, target)
        if has_trader:  # Whoever trades here answers for the fixtures.
            return Order("offer", thing)
    locks = {way.link.key for way in scene.ways if way.unlocks}
    if door := next((way for way in _ways(names, target) if way.identity in locks), None):
        return Order("unlock", thing, door.name)
    if is_put:
        return Order("drop", thing)
    if target:
        return Order("try" if names.called(target) or action == "use" else "offer", thing, target)
    if action == "give":
        is_for_a_person = not is_fighting and (has_trader or not scene.monsters)
        return Order("offer" if is_for_a_person else "use", thing)
    is_carried = names.fits(scene.backpack_menu, thing)
    is_curious = any(m.ways_past or m.weakness for m in scene.monsters.values())
    if is_fighting or (is_curious and is_carried):
        return Order("use", thing)
    if not is_carried and _ways(names, thing):
        return Order("go", thing)
    return Order("examine" if names.scenery(thing) else "carry", thing)


def _ways(names: Names, typed: str) -> list[Candidate]:
    """The exits that go by that name, or by that of the scenery that it means."""
    scenery = names.scenery(typed)
    exits = names.scene.exit_menu
    return exits.called(typed, in_full=True) or exits.called(scenery.name if scenery else "")


def _opening(names: Names, typed: str, is_fighting: bool) -> Order:
    """A door is opened by going through it, and most other things by looking inside."""
    scene = names.scene
    thing, target = names.thing_and_target(typed)
    opened = target or thing
    is_a_thing = names.called(opened) and not names.scenery(opened)
    if not is_a_thing and (ways := _ways(names, opened)):
        return Order("go", ways[0].name if len(ways) == 1 else opened)
    if target or (names.fits(scene.backpack_menu, thing) and (scene.monsters or is_fighting)):
        return _handling(names, "use", thing, target, is_fighting)
    return Order("examine", thing)


def _unknown(names: Names, text: str, rest: str, is_fighting: bool) -> Order:
    """One thing is tried on another, and a thing by itself is examined."""
    scene, verb = names.scene, text.removesuffix(rest).strip()
    if not is_numbered(text):
        if names.called(text, in_full=True):
            return Order("examine", text)
        if scene.exit_menu.called(text, in_full=True):
            return Order("go", text)
    things = things_in(names, rest)
    if len(things) == 2:
        # What follows "with" is the likelier tool, and what is carried likelier than what is not.
        pairs = (names.thing_and_target(rest), things, things[::-1])
        for menu in (scene.backpack_menu, scene.ground_menu):
            for thing, target in pairs:
                if target and names.fits(menu, thing):
                    return _handling(names, "use", thing, target, is_fighting)
    for target, _, tool in divisions(rest, vocabulary.WITH):
        if [target] == things:  # The tool is not here, and trying it says so.
            return _handling(names, "use", tool, target, is_fighting)
    return Order("wonder", things[0], verb) if things else Order("", verb)
