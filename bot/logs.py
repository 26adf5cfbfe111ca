"""The log, with tokens kept out of it."""

import logging
import re
import secrets

from bot.errors import Failure
from bot.store.soundness import trouble_behind
from game.words import without_controls

log = logging.getLogger(__name__)

_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/[0-9]+/)[^/\s?'\"]+")
_TOKEN_SHAPED = re.compile(r"[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}")


def looks_like_a_token(text: str) -> bool:
    return _TOKEN_SHAPED.search(text) is not None


def redact(text: str, token: str | None = None) -> str:
    if token:
        text = text.replace(token, "[token]")
    return without_controls(_TOKEN_SHAPED.sub("[token]", _TOKEN_IN_URL.sub(r"\1[token]", text)))


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._token)


def start_logging(level: int, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    # Libraries stay quiet: their debug lines quote payloads and SQL values, tokens included.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _without_traceback(record: logging.LogRecord) -> bool:
    """A dropped connection is not a bug, so its cause in a few words is enough."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg = f"{record.getMessage()} ({str(error) or type(error).__name__})"
        record.args = record.exc_info = None
    return True


def report_bug(doing: str, error: Exception) -> str:
    """Logs the error, and returns a reference by which to find it."""
    reference = secrets.token_hex(4)
    if trouble := trouble_behind(error):
        log.error("%s failed because %s Reference: %s", doing, trouble, reference)
    elif isinstance(error, Failure):
        log.error("%s (In %s, reference %s)", error, doing, reference)
    else:
        log.error("Unexpected error in %s, reference %s", doing, reference, exc_info=error)
    return reference
