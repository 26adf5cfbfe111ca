"""What is wrong with a world, where a builder may have to be told of it."""

from collections.abc import Callable

from game.language.speech import speaking


class Objection(str):
    """It reads as English, for the host. It is found once, and said anew for each other reader."""

    said: Callable[[], str]

    def __new__(cls, said: Callable[[], str], for_the_host: str = "") -> "Objection":
        with speaking(None):
            objection = super().__new__(cls, for_the_host or said())
        objection.said = said
        return objection


def objecting(said: Callable[[], str]) -> ValueError:
    return ValueError(Objection(said))


def words_of(error: BaseException) -> str:
    """Unlike `str`, it leaves an objection whole."""
    return next((each for each in error.args if isinstance(each, Objection)), str(error))
