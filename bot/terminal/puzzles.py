"""The terminal's scenery, riddles, trades, journal and hints."""

from bot.terminal import screens
from bot.terminal.questions import confirm, fits
from bot.terminal.session import Session
from game.choosing import MOST_CHOICES_NAMED
from game.errors import Refusal
from game.exploring import actions, journal, solving, telling
from game.exploring.scene import Scene
from game.words import capitalised, quoted, sentence


class Puzzles:
    def __init__(self, session: Session) -> None:
        self._session, self._say = session, session.console.say

    def examine(self, scene: Scene, rest: str) -> None:
        menu = scene.examine_menu
        if (
            rest
            and scene.scenery
            and len(menu.options) > MOST_CHOICES_NAMED
            and not fits(menu, rest)
        ):
            raise Refusal(f"There is no {quoted(rest)} {menu.where}. Type examine for a list.")
        number = self._session.choose(menu, rest, "Within reach:", "Examine which?")
        if number <= len(scene.things):
            self._say(*screens.thing(scene.world, scene.things[number - 1]))
        else:
            scenery = scene.scenery[number - len(scene.things) - 1]
            self._say(capitalised(scenery.name), f"  {sentence(scenery.description)}")
            scene = self._session.act(scene, lambda now: solving.search(now, scenery))
        if scene.lurker and (warned := telling.warning(self._session.act(scene, actions.linger))):
            self._say(warned)

    def answer(self, scene: Scene, rest: str) -> None:
        number = self._session.target(scene.riddle_menu, "", "Answer which?")
        if not rest:
            self._say(*screens.riddle(scene.riddles[number - 1]))
            return
        self._session.act(scene, lambda now: solving.answer(now, number, rest))

    def offer(self, scene: Scene, thing: str, target: str) -> None:
        person = self._session.target(scene.people_menu, target, "To whom?")
        slot = self._session.slot(scene, thing, "Offer which?")
        self._session.act(scene, lambda now: solving.offer(now, person, slot))

    def journal(self, scene: Scene, _: str) -> None:
        menu = journal.menu_of(journal.notes(scene))
        self._say(telling.aim(scene))
        if menu.options:
            self._say(*screens.listing("Open questions:", menu), "If you are stuck, as in: hint 1")
        else:
            self._say(menu.if_empty)

    def hint(self, scene: Scene, rest: str) -> None:
        notes, session = journal.notes(scene), self._session
        menu = journal.menu_of(notes)
        is_plain = len(notes) == 1 and not rest
        note = notes[0 if is_plain else session.choose(menu, rest, "Open questions:", "Which?") - 1]
        self._say(note.text, *(f"  {n}. {hint}" for n, hint in enumerate(note.hints, 1)))
        if not note.hints_left:
            return
        if note.hints_left == 1:
            confirm(session.console, "Show the answer?")
        note = journal.note_on(session.act(scene, lambda s: journal.take_hint(s, note.id)), note.id)
        self._say(f"  {len(note.hints)}. {note.hints[-1]}")
        if note.next_step:
            self._say(f"Ask again for {note.next_step}.")
