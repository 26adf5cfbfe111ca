"""The hunt's controls, which name it by its id, and the buttons that several cards share."""

import zlib

from discord import ButtonStyle

from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.fights.tactics import Stance
from game.hunts.model import Kit, Need
from game.language.speech import say, say_as

ICON = "🐉"

this_week = Control[[]]("hunt")
join = Control[[]]("hunt-join")
post = Control[[int]]("hunt-post")
sortie = Control[[int]]("hunt-sortie")
camp = Control[[int]]("hunt-camp")
part = Control[[int, Need]]("hunt-kit")
kit = Control[[int, Need, int, int]](part.name)
set_out = Control[[int, int, Need, int]]("hunt-set-out")
stance = Control[[int, int, Stance]]("hunt-stance")
finish = Control[[int, int, bool]]("hunt-finish")
notes = Control[[int]]("hunt-notes")
notes_page = Control[[int, int]](notes.name)
notes_aside = Control[[int]]("hunt-notes-aside")
tale = Control[[int]]("hunt-tale")
tale_page = Control[[int, int]](tale.name)
tale_aside = Control[[int]]("hunt-tale-aside")
trophies = Control[[]]("hunt-trophies")
trophies_page = Control[[int]](trophies.name)
weekly = Control[[]]("weekly-hunt")
set_weekly = Control[[bool]]("set-weekly-hunt")


def code_of(kit: Kit) -> int:
    """By its id, since an edit of the world may reorder the list under an open card. Never 0."""
    return 1 + zlib.crc32((kit.treasure or "").encode())


def to_camp(hunt_id: int, label: str = "") -> Component:
    return button(label or say("Back"), camp(hunt_id))


def to_this_week(*, in_private: bool = False, label: str = "") -> Component:
    control = join if in_private else this_week
    return button(label or say("The hunt"), control(), emoji=ICON, style=ButtonStyle.primary)


def to_notes(hunt_id: int) -> Component:
    return button(say_as("hunt", "Notes"), notes(hunt_id), emoji="📓")


def to_tale(hunt_id: int, label: str = "") -> Component:
    return button(label or say("How it ended"), tale(hunt_id), emoji="📜")


def to_trophies() -> Component:
    return button(say("Trophies"), trophies(), emoji="🏆")
