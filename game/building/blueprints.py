"""What each kind of contribution asks its author, and how the answers become world data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from game.fights.combat import HIGHEST_ARMOR_CLASS, HIGHEST_SKILL
from game.files.columns import Whole, read_pounds
from game.world.fields import LONGEST_DESCRIPTION, LONGEST_URL, LONGEST_WORD, KeyPath, Mistakes

BEST_WEAPON = 10
BEST_ARMOUR = 9
"""The bundled world's best gear, which no contribution may outdo."""
MOST_PHRASES = 8

Answers = Mapping[str, str]


class Kind(StrEnum):
    """Controls name a kind by its position, so add new ones at the end."""

    ROOM = "room"
    TREASURE = "treasure"
    WEAPON = "weapon"
    ARMOUR = "armour"
    PERSON = "person"
    MONSTER = "monster"


@dataclass(frozen=True)
class Prompt:
    key: str
    """The path of its answer in the world file's table, with full stops between the parts."""
    label: str
    longest: int = LONGEST_WORD
    example: str | None = None
    default: str = ""
    required: bool = False
    parse: Callable[[str], object] = str


@dataclass(frozen=True)
class Blueprint:
    table: str
    forms: Mapping[str, tuple[Prompt, ...]]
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
                    found.append((path, f"{error}."))
        if found:
            raise Mistakes(found)
        if self.table == "rooms":
            table["treasures"] = ["lint"]  # Somewhere to put things down.
        return table

    def label(self, path: KeyPath) -> str:
        key = ".".join(part for part in path if isinstance(part, str))
        return next((q.label for q in self.questions if q.key == key), key)


def _phrases(text: str) -> list[str]:
    phrases = [line for line in text.splitlines() if line.strip()]
    if len(phrases) > MOST_PHRASES:
        raise ValueError(f"there are {len(phrases)} lines, and the limit is {MOST_PHRASES}")
    return phrases


def _figure(key: str, label: str, low: int, high: int, default: int) -> Prompt:
    parse = Whole(key, low, high).parse
    return Prompt(key, f"{label} ({low} to {high})", 6, default=str(default), parse=parse)


def _tell(stance: str, label: str, example: str) -> Prompt:
    return Prompt(f"tells.{stance}", label, 200, example, parse=_phrases)


def _name(example: str) -> Prompt:
    return Prompt("name", "Name", example=example, required=True)


def _description(example: str) -> Prompt:
    return Prompt("description", "Description", LONGEST_DESCRIPTION, example, required=True)


_WEIGHT = Prompt("weight", "Weight in lbs", 12, default="1", parse=read_pounds)
_PICTURE = Prompt("image_url", "Your own picture (https link)", LONGEST_URL)
_VERBS = (
    Prompt("weapon.hit_verb", "When it hits, it…", example="clobbers"),
    Prompt("weapon.miss_verb", "When it misses, it…", example="waves at"),
)
_DAMAGE = _figure("weapon.damage_modifier", "Damage bonus", -5, BEST_WEAPON, 1)
_PLACED = (Prompt("room", "Place"), Prompt("sprite", "Sprite"), Prompt("colour", "Colour"))

BLUEPRINTS = {
    Kind.ROOM: Blueprint(
        "rooms",
        {
            "Words": (
                _name("The broom cupboard"),
                _description("Forty brooms stop talking as you come in."),
                Prompt("entrance.description", "The way in looks like…", example="a tiny door"),
                Prompt("entrance.locked", "A hint, if you give it a lock", 200),
            ),
            "Riddle": (
                Prompt(
                    "entrance.question",
                    "A riddle that must be answered to get in",
                    LONGEST_DESCRIPTION,
                    "What has a neck and no head?",
                ),
                Prompt(
                    "entrance.answers", "Its answers, one a line", 300, "a bottle", parse=_phrases
                ),
            ),
        },
        (
            Prompt("entrance.room", "Place"),
            Prompt("backdrop", "Backdrop"),
            Prompt("colour", "Colour"),
            Prompt("props", "Scenery", parse=lambda name: [name]),
            Prompt("entrance.needs", "Lock"),
        ),
    ),
    Kind.TREASURE: Blueprint(
        "treasures",
        {"Words": (_name("a jar of bees"), _description("Do not shake."), _WEIGHT, _PICTURE)},
        _PLACED,
    ),
    Kind.WEAPON: Blueprint(
        "treasures",
        {
            "Words": (_name("a wet haddock"), _description("Fresh last week."), *_VERBS, _DAMAGE),
            "Details": (_WEIGHT, _PICTURE),
        },
        _PLACED,
    ),
    Kind.ARMOUR: Blueprint(
        "treasures",
        {
            "Words": (
                _name("a dustbin lid"),
                _description("Tuesdays only."),
                _figure("armour", "Armour bonus", 1, BEST_ARMOUR, 1),
                _WEIGHT,
                _PICTURE,
            )
        },
        _PLACED,
    ),
    Kind.PERSON: Blueprint(
        "people",
        {
            "Words": (
                _name("the lodger"),
                _description("He came for one night."),
                Prompt(
                    "phrases", "What they say, a phrase a line", 1000, required=True, parse=_phrases
                ),
            )
        },
        _PLACED,
    ),
    Kind.MONSTER: Blueprint(
        "monsters",
        {
            "Words": (
                _name("Derek"),
                Prompt("type", "What it is", example="angry wardrobe", required=True),
                _description("He has had enough of coats."),
                Prompt("pronoun", "His, her, their or its", 5, default="its", parse=str.casefold),
            ),
            "Figures": (
                _figure("hit_points", "Hit points", 1, 500, 40),
                _figure("strength", "Strength", 0, 100, 12),
                _figure("skill", "Skill", 0, HIGHEST_SKILL, 15),
                _figure("armor_class", "Armor class", 0, HIGHEST_ARMOR_CLASS, 5),
            ),
            "Attack": (
                Prompt("weapon.name", "It fights with its…", example="doors"),
                *_VERBS,
                _DAMAGE,
            ),
            "Tells": (
                _tell("reckless", "When it is reckless, it…", "Derek flings both doors wide."),
                _tell("guarded", "When it is guarded, it…", "Derek locks himself."),
                _tell("precise", "When it is precise, it…", "Derek peers through his keyhole."),
            ),
        },
        _PLACED,
    ),
}
