"""The checker's thread."""

import asyncio
import sys
from types import SimpleNamespace

import pytest

from bot.core.tasks import KeyedLocks
from bot.features.building.jobs import SWITCH_SECONDS, in_background
from game.errors import Refusal


async def test_checks_give_way_quickly_and_leave_the_interpreter_as_it_was():
    app, usual = SimpleNamespace(locks=KeyedLocks()), sys.getswitchinterval()

    def refuse():
        raise Refusal("No.")

    checks = (in_background(app, check) for check in [sys.getswitchinterval, refuse] * 2)
    first, refusal, second, _ = await asyncio.gather(*checks, return_exceptions=True)
    assert first == second == pytest.approx(SWITCH_SECONDS, abs=1e-5)
    assert isinstance(refusal, Refusal)
    assert sys.getswitchinterval() == usual
