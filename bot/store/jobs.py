"""Work that is due, or will be."""

import math

from msgspec.structs import astuple

from bot.store.transaction import DueJob, Quick, Transaction

NEVER = math.inf
LONGEST_WAIT = 2 * 366 * 86_400


async def schedule(transaction: Transaction, job: DueJob) -> None:
    """Replaces any other of the same kind and subject."""
    await transaction.write(
        Quick("INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?, ?, ?)"), *astuple(job)
    )
    transaction.scheduled.append(job)


async def cancel(transaction: Transaction, kind: str, subject: int) -> None:
    await transaction.write(Quick("DELETE FROM jobs WHERE kind = ? AND subject = ?"), kind, subject)
    transaction.scheduled.append(DueJob(kind, subject, 0, NEVER))


async def find(transaction: Transaction, kind: str, subject: int) -> DueJob | None:
    rows = await transaction.read(
        Quick("SELECT * FROM jobs WHERE kind = ? AND subject = ?"), kind, subject
    )
    return next((DueJob(*row) for row in rows), None)


async def every(transaction: Transaction) -> list[DueJob]:
    """A time that is damaged counts as now."""
    rows = await transaction.read(
        "SELECT kind, subject, CAST(scheduled AS REAL),"
        " iif(due - scheduled BETWEEN 0 AND ?, due, 0), ticket, CAST(failures AS INTEGER)"
        " FROM jobs",
        LONGEST_WAIT,
    )
    return [DueJob(*row) for row in rows]


async def finish(transaction: Transaction, job: DueJob) -> None:
    """Unless it has been scheduled anew, which is also true of `postpone`."""
    await transaction.write(
        Quick("DELETE FROM jobs WHERE kind = ? AND subject = ? AND ticket = ?"),
        *(job.kind, job.subject, job.ticket),
    )


async def postpone(transaction: Transaction, job: DueJob) -> None:
    await transaction.write(
        Quick(
            "UPDATE jobs SET scheduled = ?3, due = ?4, failures = ?6"
            " WHERE kind = ?1 AND subject = ?2 AND ticket = ?5"
        ),
        *astuple(job),
    )
