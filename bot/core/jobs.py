"""Work for later. It is written in the game's own transaction, so it survives a kill.

A job may run late or twice, and one that asked to run again may then run early. So it
looks at the stored state, and does what is then needed.
"""

import logging
from collections.abc import Awaitable, Callable

from msgspec import Struct
from msgspec.structs import replace

from bot.core.app import App
from bot.core.outages import OutOfReach
from bot.core.pacing import Throttle
from bot.logs import report_bug
from bot.store import jobs as table
from bot.store.jobs import NEVER
from bot.store.transaction import DueJob, Transaction
from game.language.catalogues import ENGLISH
from game.language.speech import speaking

log = logging.getLogger(__name__)

SECONDS_AFTER_FAILURES = (2, 5, 15, 60, 300, 900, 3600)
SECONDS_NOT_WORTH_A_WRITE = 30
"""A job that is wanted again this soon stays overdue on disk, and so runs early after a kill."""
LONGEST_SLEEP = 3600
"""A machine that was suspended has slept longer than its timers know."""
SERVERS_PACE = 12, 8
"""Many share an hour, and players must not wait behind them all."""
SECONDS_OF_A_LIVE_CLOCK = 600
"""Somebody is watching a server's job that was set no further ahead, so it does not queue."""

JobHandler = Callable[[App, int], Awaitable[float | None]]
"""Takes the job's subject, and returns when to run again, if at all."""


class Job(Struct, frozen=True):
    name: str
    run: JobHandler
    is_for_a_server: bool = False

    async def schedule(
        self, transaction: Transaction, subject: int, now: float, due: float | None = None
    ) -> None:
        """There is one for each subject, so this replaces any earlier time."""
        await table.schedule(
            transaction, DueJob(self.name, subject, now, now if due is None else due)
        )

    async def cancel(self, transaction: Transaction, subject: int) -> None:
        await table.cancel(transaction, self.name, subject)

    async def is_scheduled(self, transaction: Transaction, subject: int) -> bool:
        return await table.find(transaction, self.name, subject) is not None


def job(name: str) -> Callable[[JobHandler], Job]:
    """The name is stored, so it never changes."""
    return lambda run: Job(name, run)


def server_job(name: str) -> Callable[[JobHandler], Job]:
    """Its subject is a server. It waits out any outage, and while the bot is removed from there."""
    return lambda run: Job(name, run, is_for_a_server=True)


def back_off(earlier_failures: int) -> float:
    return SECONDS_AFTER_FAILURES[min(earlier_failures, len(SECONDS_AFTER_FAILURES) - 1)]


class JobRunner:
    """Each job waits and runs in a task of its own, so that none holds up another."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._tickets: dict[str, int] = {}
        """Of each job's latest scheduling."""
        self._held: dict[str, DueJob] = {}
        """Overdue, and waiting for an outage to end."""
        self._pace = Throttle(*SERVERS_PACE)
        app.outages.on_ended = self.release

    async def start(self) -> None:
        async with self._app.store.transaction() as transaction:
            self._app.store.on_scheduled = self._take_on
            for stored in await table.every(transaction):
                if stored.kind in self._app.features.named(Job):
                    self._take_on(stored)

    def release(self) -> None:
        """Call when an outage may be over. Jobs for which it is not are held again."""
        held, self._held = self._held, {}
        for name, due in held.items():
            if self._tickets.get(name) == due.ticket:
                self._take_on(due)

    def _take_on(self, due: DueJob) -> None:
        name = _name(due)
        if due.due == NEVER:
            self._tickets.pop(name, None)
            self._app.background.cancel(name)
        else:
            self._tickets[name] = due.ticket
            self._app.background.start(name, self._wait(due))

    async def _wait(self, due: DueJob) -> None:
        app = self._app
        # Never longer than was meant, even if the clock has gone back since.
        left = due.due - due.scheduled
        while (left := min(left, due.due - app.now())) > 0:
            await app.sleep(nap := min(left, LONGEST_SLEEP))
            left -= nap
        if app.features.named(Job)[due.kind].is_for_a_server:
            is_watched = abs(app.now() - due.scheduled) <= SECONDS_OF_A_LIVE_CLOCK
            if not (is_watched or app.is_away_from(due.subject)):
                await self._pace.wait(app.now, app.sleep)
        # Under another name, since scheduling anew cuts off a wait but never a run.
        app.background.start(f"{_name(due)} {due.ticket}", self._run(due))

    async def _run(self, due: DueJob) -> None:
        app, name = self._app, _name(due)
        async with app.locks[name]:
            if self._tickets.get(name) != due.ticket:
                return
            try:
                again = await self._attempt(app.features.named(Job)[due.kind], due.subject)
                following = replace(due, scheduled=app.now(), due=again or NEVER, failures=0)
                await self._store(due, following)
            except OutOfReach:
                self._held[name] = due
                return
            except Exception as error:
                report_bug(f"the job {due.kind}", error)
                following = await self._backed_off(due)
            if self._tickets.get(name) == due.ticket:
                self._take_on(following)

    async def _attempt(self, kind: Job, subject: int) -> float | None:
        if kind.is_for_a_server:
            self._app.outages.require_reach(subject)
            if self._app.is_away_from(subject):
                raise OutOfReach
        with speaking(ENGLISH):  # Its task began with the language of whoever scheduled it.
            return await kind.run(self._app, subject)

    async def _store(self, ran: DueJob, following: DueJob) -> None:
        is_soon = following.due - following.scheduled < SECONDS_NOT_WORTH_A_WRITE
        if self._tickets.get(_name(ran)) == ran.ticket and (ran.failures or not is_soon):
            async with self._app.store.transaction() as transaction:
                await (table.finish if following.due == NEVER else table.postpone)(
                    transaction, following
                )

    async def _backed_off(self, failed: DueJob) -> DueJob:
        now, wait = self._app.now(), back_off(failed.failures)
        following = replace(failed, scheduled=now, due=now + wait, failures=failed.failures + 1)
        try:
            async with self._app.store.transaction() as transaction:
                await table.postpone(transaction, following)
        except Exception as error:
            log.debug("The job %s stays overdue on disk: %s", failed.kind, error)
        return following


def _name(due: DueJob) -> str:
    return f"job {due.kind} {due.subject}"
