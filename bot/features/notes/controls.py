"""The controls of notes. One that is about a room or a question has its code first."""

import zlib

from bot.ui.controls import Control
from game import notes
from game.errors import Refusal
from game.exploring.scene import Scene
from game.language.speech import say
from game.notes import Place

unfold = Control[[int]]("notes")
turn = Control[[int, int]]("turn-notes")
write = Control[[int]]("write-note")
leave = Control[[int]]("leave-note")
leave_from_command = Control[[int]]("leave-note-anew")
ask = Control[[int]]("ask-a-friend")
unask = Control[[int]]("unask-a-friend")

# These take a note's id.
find = Control[[int]]("find-note")
thank = Control[[int]]("thank-note")
ask_report = Control[[int]]("ask-report-note")
report = Control[[int]]("report-note")
ask_remove = Control[[int, bool]]("ask-remove-note")
remove = Control[[int, bool]]("remove-note")
remove_chosen = Control[[int]]("remove-chosen-note")

own = Control[[int]]("own-notes")
questions = Control[[int]]("friends-questions")

reports = Control[[int]]("reported-notes")
judge = Control[[int, bool]]("judge-note")


def code_of(place: Place) -> int:
    return zlib.crc32(place.id.encode()) * 2 + place.is_question


def known_place(scene: Scene, code: int) -> Place:
    for place in notes.places_in(scene.world):
        if code_of(place) == code and notes.knows(scene.world, scene.explorer, place):
            return place
    raise Refusal(say("Things have moved on since then. Here is where you are now."))
