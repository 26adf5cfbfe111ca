"""A gateway and REST server on 127.0.0.1, for what simcord skips: signals, retries and logins."""

from tests.support.loopback.payloads import GUILD_ID, TOKEN
from tests.support.loopback.process import bot_process, ready_bot
from tests.support.loopback.server import Loopback, serve_loopback
from tests.support.loopback.waiting import until

__all__ = ["GUILD_ID", "TOKEN", "Loopback", "bot_process", "ready_bot", "serve_loopback", "until"]
