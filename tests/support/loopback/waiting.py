import asyncio

PATIENCE_SECONDS = 60


async def until(condition, seconds=PATIENCE_SECONDS):
    """Fails with TimeoutError if it never comes true."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
