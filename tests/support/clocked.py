"""The real bot, on the clock that LOOPBACK_CLOCK describes."""

import os
from functools import partialmethod

from bot.core.app import App
from tests.support.launch import launch
from tests.support.loopback.clock import Clock

if __name__ == "__main__":
    clock = Clock.parse(os.environ["LOOPBACK_CLOCK"])
    App.__init__ = partialmethod(App.__init__, now=clock.now, sleep=clock.sleep)
    launch()
