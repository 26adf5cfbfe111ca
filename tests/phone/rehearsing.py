"""Plays each request and job in other languages first, on a copy of the database.

A rehearsal has the real one's clock and dice. It never yields to the event loop and reaches no
Discord, so the test goes on in English as if there had been none.
"""

import asyncio
import copy
import itertools
import logging
import sqlite3
import threading
import traceback
import zlib
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from unittest import mock
from zlib import crc32

import discord
from cachetools import LRUCache
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter
from simcord.http.router import RequestContext

from bot.core import answering, languages, live
from bot.core.app import App
from bot.core.jobs import JobRunner
from bot.core.request import Request
from bot.core.screens import Sent
from bot.features.exploring import typed
from bot.store.transaction import Transaction
from bot.ui.painter import Painted
from game.language.catalogues import ENGLISH
from game.language.speech import speaking
from game.pictures.art import lettering

_SHARED = ("assembly", "client", "command_ids", "features", "removed_from")

_AS_SENT = RequestContext.body
"""`forced_private` replaces it."""
_painted = LRUCache(2000)


@dataclass
class Rehearsal:
    """All that came of one."""

    language: str
    cards: list = field(default_factory=list)
    """What each was rendered with: the card, its pictures and any more."""
    forms: list = field(default_factory=list)
    lettered: list = field(default_factory=list)
    """The words in its pictures."""
    stored: list = field(default_factory=list)
    hashed: list = field(default_factory=list)
    """An id holds only numbers, so this is how text reaches one."""
    errors: list = field(default_factory=list)

    async def paint(self, drawing):
        if self.language == ENGLISH:
            return None  # The test itself is about to.
        if (key := (drawing.language, drawing.key)) not in _painted:
            with _noting(lettering, "_stencil", self.lettered), _swapped(zlib, crc32=crc32):
                picture = drawing.draw()
            _painted[key] = Painted(picture.png, picture.alt, f"{hash(picture.png):x}.png")
        return _painted[key]

    def note_error(self, _doing, error):
        self.errors.append("".join(traceback.format_exception(error, limit=-2)))
        return "0"


class _Curtain(BaseException):
    """The rest of it needs Discord, or time to pass."""


class _Unwatched(Transaction):
    """Some tests count statements."""

    _execute = Transaction._execute


class _Scratch:
    """Stands for the store, and for its connection."""

    path = None

    def __init__(self, database, stored):
        self._database, self._stored = database, stored

    async def execute_fetchall(self, statement, values=()):
        if not statement.startswith("SELECT"):
            self._stored += values
        return self._database.execute(statement, values).fetchall()

    @asynccontextmanager
    async def transaction(self):
        self._database.execute("SAVEPOINT whole")
        try:
            yield (transaction := _Unwatched(self))
            await transaction.finish()
        except BaseException:
            self._database.execute("ROLLBACK TO whole")
            raise

    def require_no_transaction(self):
        pass

    async def compact(self, *_):
        return True


class _Understudy(Request):
    def __init__(self, request, forms):
        super().__init__(request.interaction, request._opens)
        self.arrived, self._forms = request.arrived, forms

    async def _show(self, *_):
        is_forced_private = RequestContext.body is not _AS_SENT
        return Sent(self.replaces or 1, self.is_private or is_forced_private)

    async def open_form(self, form):
        self._forms.append(form.to_dict())

    async def _tell_privately(self, *_):
        pass

    send_file = _defer = _tell_privately


@contextmanager
def rehearsing(gathering, review):
    """Calls `review(interaction, database, rehearse)` ahead of each. A job has no interaction."""
    run, attempt = answering._run, JobRunner._attempt

    async def before(app, interaction, play):
        seeds, new_seed = [], app.new_seed

        def dice():
            for at in itertools.count():
                if at == len(seeds):
                    seeds.append(new_seed())
                yield seeds[at]

        def rehearse(language):
            rehearsal = Rehearsal(language)
            with _staged(app, database, dice(), rehearsal), gathering.diverted(rehearsal.cards):
                _at_once(play(rehearsal), rehearsal)
            return rehearsal

        with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
            async with app.store._turn:
                try:
                    database.deserialize(app.store._direct.serialize())
                except sqlite3.Error:
                    return  # The test has locked it, closed it or spoilt it.
            database.execute("PRAGMA foreign_keys = ON")
            review(interaction, database, rehearse)
        if seeds:
            app.new_seed = partial(next, itertools.chain(seeds, iter(new_seed, None)))

    async def run_rehearsed(request, handler):
        async def play(rehearsal):
            understudy = _Understudy(request, rehearsal.forms)
            with speaking(rehearsal.language):
                if excuse := await run(understudy, handler):
                    await understudy.tell_privately(answering.note(excuse))

        await before(request.app, request.interaction, play)
        return await run(request, handler)

    async def attempt_rehearsed(runner, kind, subject):
        await before(runner._app, None, lambda _: attempt(runner, kind, subject))
        return await attempt(runner, kind, subject)

    with _swapped(answering, _run=run_rehearsed), _swapped(JobRunner, _attempt=attempt_rehearsed):
        yield


@contextmanager
def _staged(app, database, seeds, rehearsal):
    """Whoever is addressed reads the rehearsal's language, and whatever it changes is put back."""

    async def its_language(*_):
        return rehearsal.language

    async def curtain(*_, **__):
        raise _Curtain

    async def found(*_):
        return mock.Mock(send=curtain)

    async def is_still_there(_, message):
        there = app.client.http.backend.messages.get(message.channel_id, ())
        return not message.message_id or message.message_id in there

    async def on_the_spot(work, *arguments):
        return work(*arguments)

    store, memory_of = _Scratch(database, rehearsal.stored), typed._memory_of
    spare = App(app.settings, app.source_world, app.armoury, store, app.now, curtain)
    spare.new_seed, spare.painter = partial(next, seeds), rehearsal
    vars(spare).update({name: getattr(app, name) for name in _SHARED})
    spare.outages, spare.chosen_names = copy.copy(app.outages), dict(app.chosen_names)
    vars(spare.outages).update(_store=store, _known=copy.deepcopy(app.outages._known), on_ended=int)
    with ExitStack() as stack:
        for swap in (
            _swapped(app, **vars(spare)),
            _swapped(languages, _ready=its_language),
            _swapped(answering, report_bug=rehearsal.note_error),
            _swapped(live, is_still_there=is_still_there),
            _swapped(typed, _memory_of=cache(lambda who: copy.deepcopy(memory_of(who)))),
            _noting(zlib, "crc32", rehearsal.hashed),
            _swapped(asyncio, to_thread=on_the_spot),
            _swapped(discord.Client, create_dm=found),
            _swapped(discord.Guild, fetch_member=found),
            _swapped(FakeHTTPClient, request=curtain),
            _swapped(FakeWebhookAdapter, request=curtain),
        ):
            stack.enter_context(swap)
        logging.disable()
        stack.callback(logging.disable, logging.NOTSET)
        database.execute("BEGIN")
        stack.callback(database.rollback)
        yield


def _at_once(coroutine, rehearsal):
    with closing(coroutine), suppress(_Curtain):
        try:
            coroutine.send(None)
        except StopIteration:
            pass
        except Exception as error:
            rehearsal.note_error(None, error)


def _noting(owner, name, arguments):
    function = getattr(owner, name)

    def noted(argument):
        if threading.current_thread() is threading.main_thread():  # The real painter's goes on.
            arguments.append(argument)
        return function(argument)

    return _swapped(owner, **{name: noted})


@contextmanager
def _swapped(owner, **new):
    """As `mock.patch.multiple`, which would take longer than the rehearsal."""
    old = {name: getattr(owner, name) for name in new}
    try:
        for name, value in new.items():
            setattr(owner, name, value)
        yield
    finally:
        for name, value in old.items():
            setattr(owner, name, value)
