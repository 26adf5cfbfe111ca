"""Asks for whatever a typed action left out."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.terminal import completing
from bot.terminal.console import Console
from bot.terminal.display import Emphasis
from bot.terminal.keyboard import Completer
from game.choosing import Ambiguous, Menu
from game.errors import Refusal
from game.language.speech import say, to_say
from game.reading.phrasing import bare, is_an_action, name_of, names_of, understand
from game.spelling import entries, is_one_of, spelling
from game.vocabulary import CANCEL, NO, YES

CANCELLED = to_say("Cancelled. Nothing has changed.")


class Interrupted(Refusal):
    """A question was answered with a whole action, which should be done instead."""

    def __init__(self, line: str) -> None:
        super().__init__(say(CANCELLED))
        self.line = line


def ask_for_one(
    console: Console, menu: Menu, question: str, listing: Sequence[str], read: Callable[[str], int]
) -> int:
    console.write(*listing)
    completer = partial(completing.for_menus, [menu])
    while (answer := _ask(console, question, completer)) and not is_one_of(answer, CANCEL):
        try:
            return read(answer)
        except Refusal as refusal:
            if is_an_action(answer) and not isinstance(refusal, Ambiguous):
                raise Interrupted(answer) from None
            advice = say("An empty line cancels.")
            console.write(f"{refusal} {advice}", style=Emphasis.REFUSAL)
    raise Refusal(say(CANCELLED))


def confirm(console: Console, question: str, *others: str) -> str:
    """Refuses any answer but a yes, or one of the `others`, which are actions and are returned."""
    offers = (entries(YES)[0], entries(NO)[0], *map(name_of, others))
    answer = _ask(console, yes_or_no(question), partial(completing.for_names, offers))
    if (action := understand(answer).action) in others:
        return action
    if not is_one_of(answer, YES):
        raise Refusal(say(CANCELLED))
    return ""


def yes_or_no(question: str) -> str:
    return f"{question} ({entries(YES)[0]}/{entries(NO)[0]})"


def _ask(console: Console, question: str, completer: Completer) -> str:
    answer = bare(console.ask(question, completer))
    if spelling(answer) in map(spelling, names_of("quit")):
        raise EOFError
    return answer
