"""The controls of authors, of whoever visits or reports a creation, and of keepers."""

import zlib
from enum import IntEnum
from typing import Annotated

from bot.core.app import App
from bot.core.signatures import Numbered
from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game.building.blueprints import Kind
from game.language.speech import (
    say,
)

NumberedKind = Annotated[Kind, Numbered(dict(enumerate(Kind)))]


class Shelf(IntEnum):
    WAITING = 0
    PUBLISHED = 1
    BARRED = 2
    REPORTED = 3


workshop = Control[[int]]("workshop")
start_draft = Control[[Kind]]("start-draft")
make_draft = Control[[Kind]]("make-draft")
turn_draft = Control[[int, int]]("draft")
draft = Control[[int]]("draft")
open_draft_form = Control[[int, int]]("open-draft-form")
edit_draft = Control[[int]]("edit-draft")
draft_menu = Control[[int, int, int]]("draft-menu")
draft_choice = Control[[int, int, int, int]]("draft-choice")
ask_discard = Control[[int]]("ask-discard")
discard = Control[[int, int]]("discard-draft")
submit = Control[[int]]("submit-draft")

visit = Control[[int]]("visit")
visit_from_post = Control[[int]]("visit-post")

ask_report = Control[[int]]("ask-report")
send_report = Control[[int]]("send-report")

review = Control[[]]("review")
shelf = Control[[Shelf, int]]("shelf")
turn_pending = Control[[int, int]]("review-pending")
review_pending = Control[[int]]("review-pending")
turn_live = Control[[int, int]]("review-live")
review_live = Control[[int]]("review-live")
approve = Control[[int, int]]("approve")
ask_reason = Control[[int, int, bool]]("ask-reason")
withdraw = Control[[int, int]]("withdraw-thing")
send_back = Control[[int, int]]("return-draft")
dismiss = Control[[int, int]]("dismiss-reports")
ask_bar = Control[[int, bool]]("ask-bar")
bar = Control[[int]]("bar")
unbar = Control[[int]]("unbar")


def thing_button(app: App, thing_id: str) -> Component | None:
    if thing_id == app.world.lane:
        return button(say("Build here"), start_draft(Kind.ROOM))
    made = app.assembly.included.get(thing_id)
    return button(say("Report"), ask_report(made.id)) if made else None


def code_of(answer: str) -> int:
    """Stands for a menu's answer in a control, however the menu has changed since."""
    return zlib.crc32(answer.encode())
