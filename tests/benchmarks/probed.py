"""The real bot. SIGUSR1 writes the painter's figures, and SIGUSR2 starts or ends a profile."""

import json
import signal
import threading
import time
from pathlib import Path

from bot.ui.painter import Painter
from tests.support.launch import launch

painters, profiles = [], []


def remember(painter, *arguments, make=Painter.__init__, **keywords):
    make(painter, *arguments, **keywords)
    painters.append(painter)


def write_figures(*_):
    threads = (thread for thread in threading.enumerate() if thread.name.startswith("painter"))
    seconds = sum(time.clock_gettime(time.pthread_getcpuclockid(t.ident)) for t in threads)
    draft = Path("painter.draft")
    draft.write_text(json.dumps([painters[-1].hits, painters[-1].misses, seconds]))
    draft.rename("painter.json")


def switch_profile(*_):
    import cProfile

    if profiles:
        profiles.pop().dump_stats("profile.draft")
        Path("profile.draft").rename("profile.pstats")
    else:
        profiles.append(cProfile.Profile())
        profiles[0].enable()


if __name__ == "__main__":
    Painter.__init__ = remember
    signal.signal(signal.SIGUSR1, write_figures)
    signal.signal(signal.SIGUSR2, switch_profile)
    launch()
