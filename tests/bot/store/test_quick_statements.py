"""A `Quick` statement holds up the event loop, so none may grow slow with the database."""

import re

from bot.store.transaction import Quick, Transaction
from tests.support.duelling import accepted


async def test_none_reads_a_whole_table(table, alice, bob, monkeypatch):
    run, execute = {}, Transaction._execute

    def noting(transaction, statement, values=()):
        if isinstance(statement, Quick):
            run[statement] = values
        return execute(transaction, statement, values)

    monkeypatch.setattr(Transaction, "_execute", noting)
    await accepted(alice, bob, "combat")
    await table.wait(600)
    await alice.types("look")

    tables = {name for (name,) in table.query("SELECT name FROM sqlite_master")}
    scanned = [
        (step, statement)
        for statement, values in run.items()
        for *_, step in table.query(f"EXPLAIN QUERY PLAN {statement}", *values)
        if (scan := re.match(r"SCAN (\w+)", step)) and scan[1] in tables
    ]
    assert len(run) > 20
    assert scanned == []
