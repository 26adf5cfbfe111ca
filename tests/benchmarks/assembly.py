"""What an approval and a start-up cost when some approved contributions fail the checker."""

import time

from game.building.assembly import assemble, assemble_anew
from game.building.blueprints import Kind
from game.fights import odds
from game.world.loading import load_world
from tests.benchmarks.reporting import report
from tests.support.contributions import FAULTS, approved, heavy_key, mixed

MOST_TO_APPROVE = 0.7
MOST_TO_START = 2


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
