"""The terminal's scenery, riddles, trades, journal and hints."""

from bot.terminal import screens
from bot.terminal.questions import confirm
from bot.terminal.session import Session
from game.choosing import MOST_CHOICES_NAMED
from game.errors import Refusal
from game.exploring import actions, describing, journal, solving
from game.exploring.scene import Scene
from game.language.notation import echoed
from game.language.speech import say, to_say
from game.reading.naming import no_reply
from game.reading.phrasing import name_of
from game.words import capitalised, sentence


class Puzzles:
    def __init__(self, session: Session) -> None:
        self._session, self._write = session, session.console.write

    def examine(self, scene: Scene, rest: str) -> None:
        self._examine(scene, self._in_sight(scene, rest))

    def address(self, scene: Scene, thing: str) -> None:
        number = self._in_sight(scene, thing)
        self._write(no_reply(scene.examine_menu.options[number - 1]))
        self._examine(scene, number)

    def wonder(self, scene: Scene, thing: str, verb: str) -> None:
        number = self._in_sight(scene, thing)
        excuse = to_say("The game does not know {verb}, so you take a closer look.")
        self._write(say(excuse, verb=echoed(verb)))
        self._examine(scene, number)

    def try_on(self, scene: Scene, thing: str, target: str) -> None:
        """On something that is neither a person nor a monster."""
        slot, number = (
            self._session.slot(scene, thing, say("Use which?")),
            self._in_sight(scene, target),
        )
        scenery = self._session.names.scenery(target)
        handed = scene.world.id_of(scene.backpack[slot - 1])
        if not (scenery and handed in scenery.needs and scene.is_waiting(scenery)):
            self._write(say("Nothing comes of that, so you take a closer look."))
        self._examine(scene, number)

    def _in_sight(self, scene: Scene, typed: str) -> int:
        menu, names = scene.examine_menu, self._session.names
        if any(map(str.isalpha, typed)) and not names.fits(menu, typed):
            if ways := scene.exit_menu.called(typed, in_full=True):
                advice = to_say("The only way to learn more of {exit} is to go there.")
                raise Refusal(say(advice, exit=ways[0].name))
            is_long = scene.scenery and len(menu.options) > MOST_CHOICES_NAMED
            if is_long and names.is_unknown(typed):
                advice = say("Type {action} for a list.", action=name_of("examine"))
                raise Refusal(f"{menu.lacks(typed)} {advice}")
        return self._session.choose(menu, typed, say("Within reach:"), say("Examine which?"))

    def _examine(self, scene: Scene, number: int) -> None:
        if number <= len(scene.things):
            self._write(*screens.thing(scene.world, scene.things[number - 1]))
        else:
            scenery = scene.scenery[number - len(scene.things) - 1]
            self._write(capitalised(scenery.name), f"  {sentence(scenery.description)}")
            scene = self._session.act(scene, lambda now: solving.search(now, scenery))
        if scene.lurker and (
            warned := describing.warning(self._session.act(scene, actions.linger))
        ):
            self._write(warned)

    def answer(self, scene: Scene, rest: str, riddle: str) -> None:
        number = self._session.target(scene.riddle_menu, riddle, say("Answer which?"))
        if not rest:
            self._write(*screens.riddle(scene.riddles[number - 1]))
            return
        self._session.act(scene, lambda now: solving.answer(now, number, rest))

    def offer(self, scene: Scene, thing: str, target: str) -> None:
        person = self._session.target(scene.people_menu, target, say("To whom?"))
        slot = self._session.slot(scene, thing, say("Offer which?"))
        self._session.act(scene, lambda now: solving.offer(now, person, slot))

    def journal(self, scene: Scene, _: str) -> None:
        menu = journal.menu_of(journal.notes(scene))
        self._write(describing.aim(scene))
        if menu.options:
            self._write(
                *screens.listing(say("Open questions:"), menu),
                say("If you are stuck, as in: hint 1"),
            )
        else:
            self._write(menu.if_empty)
        for line in describing.what_is_left(scene):
            self._write(line)

    def hint(self, scene: Scene, rest: str) -> None:
        notes, session = journal.notes(scene), self._session
        menu = journal.menu_of(notes)
        is_plain = len(notes) == 1 and not rest
        note = notes[
            0 if is_plain else session.choose(menu, rest, say("Open questions:"), say("Which?")) - 1
        ]
        self._write(note.text, *(f"  {n}. {hint}" for n, hint in enumerate(note.hints, 1)))
        if not note.hints_left:
            return
        if note.hints_left == 1:
            confirm(session.console, say("Show the answer?"))
        note = journal.note_on(session.act(scene, lambda s: journal.take_hint(s, note.id)), note.id)
        self._write(f"  {len(note.hints)}. {note.hints[-1]}")
        if note.hints_left > 1:
            self._write(say("Ask again for a stronger hint."))
        elif note.hints_left:
            self._write(say("Ask again for the answer."))
