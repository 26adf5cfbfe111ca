"""What an approval and a start-up cost when some approved contributions fail the checker."""

import asyncio
import time
from functools import partial
from statistics import median

from msgspec.structs import replace

from bot.store import contributions
from bot.store.database import Store
from game.building.assembly import assemble, assemble_anew
from game.building.blueprints import Kind
from game.building.contribution import Status
from game.fights import odds
from game.world.loading import load_world
from tests.benchmarks.reporting import detail, report
from tests.benchmarks.rigs import grue
from tests.support.contributions import FAULTS, approved, heavy_key, mixed
from tests.support.loopback.payloads import text_of

MOST_TO_APPROVE = 0.7
MOST_TO_START = 2
MOST_TO_WAIT = 0.1
KEEPER, BYSTANDER = 1, 2


def _timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


async def approvals(fraction):
    base = load_world()
    sound, many = mixed(base, round(200 * fraction)), max(2, round(20 * fraction))
    cases = {"none failing": [], "one heavy key": heavy_key(base, 1)}
    cases |= {fault.__name__.replace("_", " "): fault(base, many) for fault in FAULTS}
    cases["every fault"] = [each for fault in FAULTS for each in fault(base, many)]
    newcomer = approved(Kind.ROOM, "The annexe")
    for case, faulty in cases.items():
        live = [*faulty, *sound]
        odds._race.cache_clear()  # A new process has worked out no odds yet.
        assembly, start = _timed(assemble, base, live)
        _, approval = _timed(assemble_anew, assembly, [*live, newcomer], newcomer)
        report(
            f"{len(live)} contributions, {len(assembly.dormant)} left out ({case})",
            f"approval {approval:.2f} s, start-up {start:.2f} s of CPU",
            f"at most {MOST_TO_APPROVE} s and {MOST_TO_START} s",
            approval <= MOST_TO_APPROVE and start <= MOST_TO_START,
        )
    await _bystander([*cases["every fault"], *sound], newcomer)


async def _bystander(live, newcomer):
    pending = replace(newcomer, status=Status.PENDING, live=None)
    async with grue(partial(_save, [*live, pending]), PICTURES="off") as rig:
        loopback = rig.loopback

        async def move():
            asked = time.perf_counter()
            await loopback.command(BYSTANDER, "go", exit=1)
            wait = 1000 * (time.perf_counter() - asked)
            await asyncio.sleep(0.02)
            return wait

        usual = median([await move() for _ in range(20)])
        shelf, began = await loopback.command(KEEPER, "review"), time.perf_counter()
        approve = f"grue:approve:{pending.id}:{pending.revision}"
        approving, waits = asyncio.create_task(loopback.press(KEEPER, shelf, approve)), []
        while not approving.done():
            waits.append(await move())
        seconds = time.perf_counter() - began
        waits.append(await move())  # The first in the new world.
        assert f"{pending.name} is in the world" in text_of(approving.result())
    report(
        f"A bystander during an approval among {len(live)} contributions",
        f"median of {len(waits)} moves {median(waits):.0f} ms, slowest {max(waits):.0f} ms",
        f"at most {MOST_TO_WAIT} s",
        max(waits) <= 1000 * MOST_TO_WAIT,
    )
    detail(f"A move took {usual:.0f} ms before. The keeper waited {seconds:.2f} s.")


async def _save(things, path):
    store = Store(path)
    await store.open()
    try:
        async with store.transaction() as transaction:
            for each in things:
                await contributions.add(transaction, each)
    finally:
        await store.close()
