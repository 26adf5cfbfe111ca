"""The real bot. SIGUSR1 writes the painter's figures."""

import json
import signal
import threading
import time
from pathlib import Path

from bot.ui.painter import Painter
from tests.support.launch import launch

painters = []


def remember(painter, *arguments, make=Painter.__init__, **keywords):
    make(painter, *arguments, **keywords)
    painters.append(painter)


def write_figures(*_):
    threads = (thread for thread in threading.enumerate() if thread.name.startswith("painter"))
    seconds = sum(time.clock_gettime(time.pthread_getcpuclockid(t.ident)) for t in threads)
    draft = Path("painter.draft")
    draft.write_text(json.dumps([painters[-1].hits, painters[-1].misses, seconds]))
    draft.rename("painter.json")


if __name__ == "__main__":
    Painter.__init__ = remember
    signal.signal(signal.SIGUSR1, write_figures)
    launch()
