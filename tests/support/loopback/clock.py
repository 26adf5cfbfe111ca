"""The time of day that the server and the bot agree on, so that a test can skip or hurry it."""

import asyncio
import time
from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Clock:
    real_start: float = 0
    start: float = 0
    speed: float = 1

    @classmethod
    def parse(cls, text):
        return cls(*map(float, text.split()))

    def __str__(self):
        return " ".join(map(str, astuple(self)))

    def now(self):
        return self.start + (time.time() - self.real_start) * self.speed

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / self.speed)

    def later(self, seconds, speed=1):
        return Clock(time.time(), self.now() + seconds, speed)
