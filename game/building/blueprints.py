"""What each kind of contribution asks its author, and how the answers become world data."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct, field

from game.building.weights import in_any_language, read_pounds
from game.fights.combat import HIGHEST_ARMOR_CLASS, HIGHEST_SKILL
from game.files.columns import Whole
from game.language.notation import echoed
from game.language.speech import (
    say_as,
    say_count,
    to_say_as,
)
from game.world.fields import LONGEST_DESCRIPTION, LONGEST_URL, LONGEST_WORD
from game.world.objections import objecting, words_of
from game.world.tables import KeyPath, Mistakes

BEST_WEAPON = 10
BEST_ARMOUR = 9
"""The bundled world's best gear, which no contribution may outdo."""
MOST_PHRASES = 8
PRONOUN = "pronoun"
"""The key of the one answer in a form that is picked from a list."""

Answers = Mapping[str, str]
Unsaid = tuple[str, str]
"""From `to_say_as`."""


class Kind(StrEnum):
    """Controls name a kind by its position, so add new ones at the end."""

    ROOM = "room"
    TREASURE = "treasure"
    WEAPON = "weapon"
    ARMOUR = "armour"
    PERSON = "person"
    MONSTER = "monster"


class Prompt(Struct, frozen=True):
    key: str
    """The path of its answer in the world file's table, with full stops between the parts."""
    asks: Unsaid
    longest: int = LONGEST_WORD
    example: Unsaid | None = None
    default: str = ""
    required: bool = False
    parse: Callable[[str], object] = str
    limits: Mapping[str, int] = field(default_factory=dict)
    """For the places in what it asks."""

    @property
    def label(self) -> str:
        return say_as(*self.asks, **self.limits)


class Blueprint(Struct, frozen=True):
    table: str
    forms: Mapping[Unsaid, tuple[Prompt, ...]]
    """By title. The first is all that a new draft needs."""
    choices: tuple[Prompt, ...]
    """Answered from menus. The first says where it goes."""

    @property
    def questions(self) -> list[Prompt]:
        return [*(question for form in self.forms.values() for question in form), *self.choices]

    @property
    def place_key(self) -> str:
        return self.choices[0].key

    def data(self, answers: Answers) -> dict[str, Any]:
        """The table, for the world's validator. Raises `Mistakes` for what cannot be read."""
        table: dict[str, Any] = {"creator": answers["creator"], "built": True}
        found: list[tuple[KeyPath, str]] = []
        for question in self.questions:
            *parents, key = path = tuple(question.key.split("."))
            if text := answers.get(question.key, "").strip() or question.default:
                inner = table.setdefault(parents[0], {}) if parents else table
                try:
                    inner[key] = question.parse(text)
                except ValueError as error:
                    found.append((path, words_of(error)))
        if found:
            raise Mistakes(found)
        if self.table == "rooms":
            table["treasures"] = ["lint"]  # Somewhere to put things down.
        return table

    def label(self, path: KeyPath) -> str:
        key = ".".join(part for part in path if isinstance(part, str))
        return next((q.label for q in self.questions if q.key == key), key)


def as_stored(typed: Answers) -> dict[str, str]:
    """A form's answers, which must mean the same whoever reads them next."""
    return {
        key: in_any_language(text) if key == _WEIGHT.key else text for key, text in typed.items()
    }


def _phrases(text: str) -> list[str]:
    phrases = [line for line in text.splitlines() if line.strip()]
    if len(phrases) > MOST_PHRASES:
        raise objecting(
            # Translators: follows the label of a form's field and a colon.
            lambda: say_count(
                "there is {count} line, and the limit is {most}.",
                "there are {count} lines, and the limit is {most}.",
                len(phrases),
                most=MOST_PHRASES,
            )
        )
    return phrases


def _figure(key: str, asks: Unsaid, low: int, high: int, default: int) -> Prompt:
    column, limits = Whole(key, low, high), {"low": low, "high": high}

    def parse(text: str) -> object:
        try:
            return column.parse(text)
        except ValueError:
            raise objecting(
                lambda: say_as(
                    "objection",
                    "{typed} is not a whole number from {low} to {high}.",
                    typed=echoed(text),
                    **limits,
                )
            ) from None

    return Prompt(key, asks, 6, default=str(default), parse=parse, limits=limits)


def _tell(stance: str, asks: Unsaid, example: Unsaid) -> Prompt:
    return Prompt(f"tells.{stance}", asks, 200, example, parse=_phrases)


def _name(example: Unsaid) -> Prompt:
    # Translators: every "form label" has at most 45 characters, with its places filled.
    return Prompt("name", to_say_as("form label", "Name"), example=example, required=True)


def _description(example: Unsaid) -> Prompt:
    asks = to_say_as("form label", "Description")
    return Prompt("description", asks, LONGEST_DESCRIPTION, example, required=True)


# Translators: every "draft button" is a noun, which opens a form or a menu of a builder's draft.
# Five share a row on a phone, so keep each to one short word. This one is for the name and such.
_WORDS = to_say_as("draft button", "Words")
# Translators: the room where it goes.
_PLACE = to_say_as("draft button", "Place")
_COLOUR = to_say_as("draft button", "Colour")
_WEIGHT = Prompt(
    "weight", to_say_as("form label", "Weight in lbs"), 12, default="1", parse=read_pounds
)
_PICTURE = Prompt(
    "image_url", to_say_as("form label", "Your own picture (https link)"), LONGEST_URL
)
_VERBS = (
    # Translators: every "form example" is grey text in an empty field, of at most 100 characters,
    # or 40 for a name or a verb. Builders copy its grammar. These verbs take a direct object, as in
    # "Maud clobbers Derek".
    Prompt(
        "weapon.hit_verb",
        to_say_as("form label", "When it hits, it…"),
        example=to_say_as("form example", "clobbers"),
    ),
    Prompt(
        "weapon.miss_verb",
        to_say_as("form label", "When it misses, it…"),
        example=to_say_as("form example", "waves at"),
    ),
)
_DAMAGE = _figure(
    "weapon.damage_modifier",
    to_say_as("form label", "Damage bonus ({low} to {high})"),
    -5,
    BEST_WEAPON,
    1,
)
_PLACED = (
    Prompt("room", _PLACE),
    Prompt("sprite", to_say_as("draft button", "Sprite")),
    Prompt("colour", _COLOUR),
)

BLUEPRINTS = {
    Kind.ROOM: Blueprint(
        "rooms",
        {
            _WORDS: (
                _name(to_say_as("form example", "The broom cupboard")),
                _description(
                    to_say_as("form example", "Forty brooms stop talking as you come in.")
                ),
                Prompt(
                    "entrance.description",
                    to_say_as("form label", "The way in looks like…"),
                    example=to_say_as("form example", "a tiny door"),
                ),
                Prompt(
                    "entrance.locked", to_say_as("form label", "A hint, if you give it a lock"), 200
                ),
            ),
            to_say_as("draft button", "Riddle"): (
                Prompt(
                    "entrance.question",
                    to_say_as("form label", "A riddle that must be answered to get in"),
                    LONGEST_DESCRIPTION,
                    to_say_as("form example", "What has a neck and no head?"),
                ),
                Prompt(
                    "entrance.answers",
                    to_say_as("form label", "Its answers, one a line"),
                    300,
                    to_say_as("form example", "a bottle"),
                    parse=_phrases,
                ),
            ),
        },
        (
            Prompt("entrance.room", _PLACE),
            Prompt("backdrop", to_say_as("draft button", "Backdrop")),
            Prompt("colour", _COLOUR),
            Prompt("props", to_say_as("draft button", "Scenery"), parse=lambda name: [name]),
            Prompt("entrance.needs", to_say_as("draft button", "Lock")),
        ),
    ),
    Kind.TREASURE: Blueprint(
        "treasures",
        {
            _WORDS: (
                _name(to_say_as("form example", "a jar of bees")),
                _description(to_say_as("form example", "Do not shake.")),
                _WEIGHT,
                _PICTURE,
            )
        },
        _PLACED,
    ),
    Kind.WEAPON: Blueprint(
        "treasures",
        {
            _WORDS: (
                _name(to_say_as("form example", "a wet haddock")),
                _description(to_say_as("form example", "Fresh last week.")),
                *_VERBS,
                _DAMAGE,
            ),
            to_say_as("draft button", "Details"): (_WEIGHT, _PICTURE),
        },
        _PLACED,
    ),
    Kind.ARMOUR: Blueprint(
        "treasures",
        {
            _WORDS: (
                _name(to_say_as("form example", "a dustbin lid")),
                _description(to_say_as("form example", "Tuesdays only.")),
                _figure(
                    "armour",
                    to_say_as("form label", "Armour bonus ({low} to {high})"),
                    1,
                    BEST_ARMOUR,
                    1,
                ),
                _WEIGHT,
                _PICTURE,
            )
        },
        _PLACED,
    ),
    Kind.PERSON: Blueprint(
        "people",
        {
            _WORDS: (
                _name(to_say_as("form example", "the lodger")),
                _description(to_say_as("form example", "He came for one night.")),
                Prompt(
                    "phrases",
                    to_say_as("form label", "What they say, a phrase a line"),
                    1000,
                    required=True,
                    parse=_phrases,
                ),
            )
        },
        _PLACED,
    ),
    Kind.MONSTER: Blueprint(
        "monsters",
        {
            _WORDS: (
                _name(to_say_as("form example", "Derek")),
                Prompt(
                    "type",
                    to_say_as("form label", "What it is"),
                    example=to_say_as("form example", "angry wardrobe"),
                    required=True,
                ),
                _description(to_say_as("form example", "He has had enough of coats.")),
                Prompt(
                    PRONOUN,
                    to_say_as("form label", "Pronoun, as in: with her sword"),
                    5,
                    default="its",
                    parse=str.casefold,
                ),
            ),
            to_say_as("draft button", "Figures"): (
                _figure(
                    "hit_points",
                    to_say_as("form label", "Hit points ({low} to {high})"),
                    1,
                    500,
                    40,
                ),
                _figure(
                    "strength", to_say_as("form label", "Strength ({low} to {high})"), 0, 100, 12
                ),
                _figure(
                    "skill",
                    to_say_as("form label", "Skill ({low} to {high})"),
                    0,
                    HIGHEST_SKILL,
                    15,
                ),
                _figure(
                    "armor_class",
                    to_say_as("form label", "Armor class ({low} to {high})"),
                    0,
                    HIGHEST_ARMOR_CLASS,
                    5,
                ),
            ),
            to_say_as("draft button", "Attack"): (
                # Translators: a weapon, in the form that fits "hits Maud with its doors".
                Prompt(
                    "weapon.name",
                    to_say_as("form label", "It fights with its…"),
                    example=to_say_as("form example", "doors"),
                ),
                *_VERBS,
                _DAMAGE,
            ),
            to_say_as("draft button", "Tells"): (
                _tell(
                    "reckless",
                    to_say_as("form label", "When it is reckless, it…"),
                    to_say_as("form example", "Derek flings both doors wide."),
                ),
                _tell(
                    "guarded",
                    to_say_as("form label", "When it is guarded, it…"),
                    to_say_as("form example", "Derek locks himself."),
                ),
                _tell(
                    "precise",
                    to_say_as("form label", "When it is precise, it…"),
                    to_say_as("form example", "Derek peers through his keyhole."),
                ),
            ),
        },
        _PLACED,
    ),
}
