"""Which things a player means: by name, as "it", or as "all".

A name means whatever it fits best of all that is in sight, whatever the verb. The verb only chooses
among things that it fits equally well.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, field

from game import vocabulary
from game.choosing import Candidate, Menu, is_numbered
from game.errors import Refusal
from game.exploring import bestiary, journal
from game.exploring.scene import Scene
from game.language.notation import echoed
from game.language.nouns import Noun
from game.language.retelling import source_of
from game.language.speech import say, to_say
from game.reading.phrasing import Division, divisions
from game.spelling import after, as_named, is_one_of, plain_words
from game.vocabulary import ALL, AND, IT, SOMEBODY, THEM, THEN
from game.words import without_article
from game.world.puzzles import Scenery
from game.world.things import LINT_ID

# Between figures, a mark belongs to the number.
_WORD_OR_MARK = re.compile(r"[.,;!?]+|(?:[^\s.,;!?]|(?<=[0-9])[.,](?=[0-9]))+")


class Mention(NamedTuple):
    thing: Candidate
    is_somebody: bool


class Memory(Struct):
    """What earlier actions named, for the pronouns of this one."""

    latest: list[Mention] = field(default_factory=list)
    objects: list[Mention] = field(default_factory=list)
    beings: list[Mention] = field(default_factory=list)
    heard: list[Mention] = field(default_factory=list)
    """In this action. It counts from the next, so "swap key for it" is not about the key."""

    def next_action(self) -> None:
        heard, self.heard = list(dict.fromkeys(self.heard)), []
        self.latest = heard or self.latest
        self.objects = [each for each in heard if not each.is_somebody] or self.objects
        self.beings = [each for each in heard if each.is_somebody] or self.beings


def no_reply(thing: Candidate) -> str:
    return say("You get no reply from {thing}.", thing=thing.name)


class Names:
    def __init__(self, scene: Scene, memory: Memory | None = None) -> None:
        self.scene = scene
        self._memory = memory or Memory()

    def choose(self, menu: Menu, typed: str) -> int:
        """As `Menu.choose`, and remembers what was meant."""
        try:
            number = self._number(menu, typed)
        except Refusal:
            for thing in found if len(found := self.called(typed)) == 1 else ():
                self.mention(thing)
            raise
        if menu.of_things:
            self.mention(menu.options[number - 1])
        return number

    def choose_listed(self, menu: Menu, typed: str) -> int:
        """In reply to a question, when only the things that it lists can be meant."""
        number = menu.choose(self._spelt_out(menu, typed))
        self.mention(menu.options[number - 1])
        return number

    def mention(self, thing: Candidate) -> None:
        scene = self.scene
        if thing.identity != LINT_ID and thing in scene.examine_menu.options:
            is_somebody = thing in (*scene.people_menu.options, *scene.monster_menu.options)
            self._memory.heard.append(Mention(thing, is_somebody))

    def fits(self, menu: Menu, typed: str) -> bool:
        """Whether it means at least one option."""
        name = self._spelt_out(menu, typed)
        return not self._rival(menu, name) and menu.fits(name)

    def called(self, typed: str, *, in_full: bool = False) -> list[Candidate]:
        """Whatever in sight it fits best."""
        menu = self.scene.examine_menu
        return menu.called(self._spelt_out(menu, typed), in_full=in_full)

    def is_unknown(self, typed: str) -> bool:
        """Whether it is neither a name in sight nor a word that stands for one."""
        return not (self.called(typed) or self._pronoun(typed) or self.is_all(typed))

    def scenery(self, typed: str) -> Scenery | None:
        """None if that names a treasure, a person or a monster, or nothing in particular."""
        scene, found = self.scene, self.called(typed)
        at = scene.examine_menu.options.index(found[0]) - len(scene.things) if found else -1
        return scene.scenery[at] if at >= 0 and len(found) == 1 else None

    def is_plate(self, typed: str) -> bool:
        """As "plate", or as any scenery that the plate's own description speaks of."""
        if not (plate := self.scene.plate) or not (words := plain_words(typed)):
            return False
        if any(is_one_of(each, vocabulary.PLATE) for each in (as_named(typed), words[-1])):
            return True
        if isinstance(plate.name, Noun):
            if Menu((Candidate(plate.name, ""),), "", "").called(typed, in_full=True):
                return True
        elif words[-1:] == plain_words(plate.name)[-1:]:  # An English name ends with its noun.
            return True
        scenery = self.scenery(typed)
        names = (scenery.name, *scenery.also) if scenery else ()
        spoken_of = set(plain_words(f"{source_of(plate.name)} {source_of(plate.description)}"))
        spelt = (plain_words(without_article(source_of(name))) for name in names)
        return any(name and spoken_of.issuperset(name) for name in spelt)

    def is_far(self, typed: str) -> bool:
        """Whether it asks to go to a known room that no exit fits. A number is always an exit's."""
        place, scene = after(typed, vocabulary.TOWARDS), self.scene
        if not place or is_numbered(place) or self.fits(scene.exit_menu, typed):
            return False
        return self.fits(scene.travel_menu, place)

    def all_of(self, menu: Menu, typed: str) -> list[int] | None:
        """The numbers of everything but lint and any exceptions, if "all" is what was typed."""
        if not self.is_all(typed):
            return None
        menu.require_options()
        but = after(after(typed, ALL) or "", vocabulary.EXCEPT)
        spared = {LINT_ID}
        for name in self.each(menu, but) if but else ():
            spelt = self._spelt_out(menu, name)
            meant = [] if is_numbered(name) else menu.called(spelt)
            spared |= {o.identity for o in meant or [menu.options[menu.choose(spelt) - 1]]}
        numbers = [n for n in menu.numbers if menu.options[n - 1].identity not in spared]
        for number in numbers:
            self.mention(menu.options[number - 1])
        return numbers

    def several(self, menu: Menu, typed: str) -> list[int] | None:
        """The numbers meant by "all", by "them" or by a list. None if it names one thing."""
        if len(each := self.each(menu, typed)) == 1:
            return self.all_of(menu, typed)
        return list(dict.fromkeys(self.choose(menu, name) for name in each))

    def is_all(self, typed: str) -> bool:
        rest = after(typed, ALL)
        if rest is None or self._is_a_name(typed):
            return False
        return not rest or bool(after(rest, vocabulary.EXCEPT, vocabulary.PREPOSITIONS))

    def each(self, menu: Menu, typed: str) -> list[str]:
        """The names in "rope, key and lamp", or those that "them" stands for."""
        if self.is_all(typed):
            return [typed]
        if is_one_of(typed, THEM) and (meant := self._recalled(menu, typed)):
            return [thing.name for thing in meant]
        names, rest = [], typed
        while joint := next(self.joints(rest), None):
            names.append(joint.before)
            rest = joint.after
        return [*filter(None, [*names, rest])] or [typed]

    def joints(self, line: str) -> Iterator[Division]:
        """At each mark, "and" or "then" that is not a part of some name."""
        tokens, done = list(_WORD_OR_MARK.finditer(line)), 0
        is_joint = [t[0][0] in ".,;!?" or is_one_of(t[0], AND, THEN) for t in tokens]
        for at, token in enumerate(tokens):
            if is_joint[at] and at >= done:
                done = next((n for n in range(at, len(tokens)) if not is_joint[n]), len(tokens))
                start, end = token.start(), tokens[done - 1].end()
                joint = Division(line[:start].strip(), line[start:end], line[end:].strip())
                if not self._is_within_a_name(joint):
                    yield joint

    def thing_and_target(self, typed: str) -> tuple[str, str]:
        """Divides "soap on clog", "clog with soap" or "the cook a ladle". A name stays whole."""
        backpack = self.scene.backpack_menu
        if self.fits(backpack, typed) or self.called(typed):
            return typed, ""
        marked = [
            (later, first)
            if is_one_of(joint, vocabulary.WITH) and not self._is_used_on(first, later)
            else (first, later)
            for first, joint, later in divisions(typed, vocabulary.PREPOSITIONS)
        ]
        unmarked = [(later, first) for first, _, later in divisions(typed) if self.is_being(first)]
        # Where cases tell who gets what, the thing can come first.
        unmarked += [
            (first, later)
            for first, _, later in divisions(typed)
            if not is_numbered(later) and self.fits(backpack, first) and self.is_being(later)
        ]
        for thing, target in (*marked, *unmarked):
            if self.fits(backpack, thing) and (self.called(target) or is_numbered(target)):
                return thing, target
        carried = (pair for pair in reversed(marked) if self.fits(backpack, pair[0]))
        return next(carried, (*marked, *unmarked, (typed, ""))[0])

    def is_being(self, typed: str) -> bool:
        """An article alone is nobody, though it begins the name of somebody."""
        menus = self.scene.people_menu, self.scene.monster_menu
        return not is_one_of(typed, vocabulary.ARTICLES) and any(self.fits(m, typed) for m in menus)

    def drop_and_grab(self, typed: str) -> tuple[str, str]:
        """Divides "2 1", "lint for key" or "tin spoon key". One alone is the drop, if it can be."""
        backpack, ground = self.scene.backpack_menu, self.scene.ground_menu
        spaced = [(first, later) for first, _, later in divisions(typed)]
        marked = [(first, later) for first, _, later in divisions(typed, vocabulary.IN_EXCHANGE)]
        marked += [(typed[: m.start()], typed[m.end() :]) for m in re.finditer(", ?", typed)]
        alone = [(typed, "")] if typed.isdigit() else [(typed, ""), ("", typed)]
        # "Rubber ring" is one thing, even with a rubber duck in the backpack. "1 cog" is two.
        unmarked = spaced + alone if re.search("[0-9]", typed) else alone + spaced
        for drop, grab in (*marked, *unmarked):
            if (not drop or self.fits(backpack, drop)) and (not grab or self.fits(ground, grab)):
                return drop, grab
        # Nothing fits, so divide it where the refusal will make most sense.
        half_right = [(drop, grab) for drop, grab in spaced if self.fits(backpack, drop)]
        return (marked or half_right[::-1] or unmarked)[0]

    def _is_used_on(self, first: str, later: str) -> bool:
        """As in "use soap with clog", against "wash clog with soap"."""
        backpack = self.scene.backpack_menu
        return self.fits(backpack, first) and (
            self.is_being(later) or not self.fits(backpack, later)
        )

    def _number(self, menu: Menu, typed: str) -> int:
        name = self._spelt_out(menu, typed)
        if rival := self._rival(menu, name):
            raise Refusal(self._why_not(menu, rival))
        menu.require_options()
        if self._pronoun(name):
            # Translators: {word} is a pronoun that was typed, such as "it".
            unknown = to_say("Nothing has been named yet, so {word} could be anything.")
            raise Refusal(say(unknown, word=echoed(name)))
        if self.is_all(name) and not menu.called(name, in_full=True):
            raise Refusal(say("That can be done to only one thing at a time. Name one."))
        return menu.choose(name)

    def _rival(self, menu: Menu, name: str) -> Candidate | None:
        """What the name means, if that is something in sight that this list of things lacks."""
        if not menu.of_things or is_numbered(name) or not (meant := self.called(name)):
            return None
        offered = {option.identity for option in menu.options}
        return None if any(thing.identity in offered for thing in meant) else meant[0]

    def _why_not(self, menu: Menu, thing: Candidate) -> str:
        scene, name = self.scene, thing.name
        if menu == scene.backpack_menu:
            return say("You are not carrying {thing}.", thing=name)
        if menu == scene.people_menu:
            return no_reply(thing)
        if menu == scene.monster_menu:
            return say("You have no quarrel with {thing}.", thing=name)
        if thing not in scene.backpack_menu.options:
            return say("{thing!c} cannot be carried off.", thing=name)
        if thing.identity == LINT_ID:
            return say("There is no lint on the ground.") if menu.options else menu.if_empty
        return say("You are already carrying {thing}.", thing=name)

    def _spelt_out(self, menu: Menu, typed: str) -> str:
        """With a name in place of a pronoun."""
        pronoun = self._pronoun(typed)
        meant = self._recalled(menu, pronoun) if pronoun else []
        return without_article(meant[-1].name) if meant else typed

    def _pronoun(self, typed: str) -> str | None:
        word = after(typed, vocabulary.PREPOSITIONS) or typed
        return word if is_one_of(word, IT, THEM, SOMEBODY) and not self._is_a_name(word) else None

    def _recalled(self, menu: Menu, pronoun: str) -> list[Candidate]:
        """The last named. "Him" looks past things for somebody, and "it" past people if it must."""
        # As they are named now, since the reader may have changed language.
        memory, offered = self._memory, {each.identity: each for each in reversed(menu.options)}
        is_somebody = is_one_of(pronoun, SOMEBODY)
        here = (*self.scene.people_menu.options, *self.scene.monster_menu.options)
        alone = [Mention(here[0], is_somebody=True)] if len(here) == 1 else []
        beings = (memory.beings, memory.latest, alone)
        # Where things have genders, one word can be both.
        objects = (memory.latest, memory.objects) if is_one_of(pronoun, IT, THEM) else ()
        groups = (*objects, *beings) if is_somebody else objects
        for group in groups:
            if meant := [each.thing.identity for each in group if each.thing.identity in offered]:
                return [offered[identity] for identity in meant]
        return [each.thing for each in memory.latest[-1:]]

    def _is_a_name(self, typed: str) -> bool:
        """Whether something here is called just that, as a built treasure "It" could be."""
        words = plain_words(typed)
        return any(plain_words(option.name) == words for option in self.scene.examine_menu.options)

    def _is_within_a_name(self, joint: Division) -> bool:
        last, first = plain_words(joint.before)[-1:], plain_words(joint.after)[:1]
        run = " ".join([*last, *plain_words(joint.joint), *first])
        return bool(last and first) and any(f" {run} " in name for name in self._known)

    @cached_property
    def _known(self) -> list[str]:
        """Every name on any list, as plain words with a space at each end."""
        scene = self.scene
        monsters = bestiary.menu_of(bestiary.entries(scene))
        questions = journal.menu_of(journal.notes(scene))
        return [
            f" {' '.join(plain_words(text))} "
            for menu in (
                scene.examine_menu,
                scene.exit_menu,
                scene.travel_menu,
                monsters,
                questions,
            )
            for option in menu.options
            for text in option.spellings
        ]
