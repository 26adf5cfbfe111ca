"""Which language the terminal's games are played in."""

import locale
import os
import sys

from game.language.catalogues import ENGLISH, nearest


def system_language() -> str:
    """By gettext's rules: the first of LANGUAGE's that the game speaks, or else the locale's.

    No standard call tells this without compiled catalogues or an installed locale.
    """
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    chosen = next(filter(None, settings), "") or _of_windows()
    if chosen in ("C", "POSIX"):
        return ENGLISH
    for wanted in os.environ.get("LANGUAGE", "").split(":"):
        if (code := nearest(wanted)) != ENGLISH or wanted.partition("_")[0] == ENGLISH:
            return code
    return nearest(chosen)


def _of_windows() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
