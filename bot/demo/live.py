"""Makes simcord's preview, which shows stills of a stopped clock, behave like a live channel.

This leans on private parts of the preview, so simcord is pinned.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from simcord import Env
from simcord.components import walk_components
from simcord.preview import Preview

TICK_SECONDS = 0.1
STILLS_KEPT = 32

Json = Mapping[str, Any]


class LivePreview:
    def __init__(self, env: Env, preview: Preview) -> None:
        self._env = env
        self._preview = preview
        # simcord refuses to start one operation during another, so ticks and taps take turns.
        self._turn = asyncio.Lock()
        self._requests_shown = 0
        self._replaced: deque[tuple[str, int, Json]] = deque(maxlen=STILLS_KEPT)
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]

    @property
    def url(self) -> str:
        return self._preview.url

    async def keep_time(self, until: Callable[[], bool]) -> None:
        """Also returns if the visitor ends the preview from its menu."""
        clock = asyncio.get_running_loop().time
        last = clock()
        while not (until() or self._preview._closed):
            await asyncio.sleep(TICK_SECONDS)
            before, last = last, clock()
            await self.pass_time(last - before)

    async def pass_time(self, seconds: float) -> None:
        """Moves the bot's clock on, and shows every page whatever the bot has sent."""
        async with self._turn:
            await self._env.advance_time(seconds)
            requests = len(self._env.backend.http_requests)
            if requests != self._requests_shown and not self._preview._closed:
                self._requests_shown = requests
                pages = self._preview._pages.values()
                self._replaced.extend((page.id, page.revision, page.snapshot) for page in pages)
                await self._preview.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Json) -> dict[str, Any]:
        async with self._turn:
            return await self._act(context_id, self._caught_up(context_id, body))

    def _caught_up(self, context_id: str | None, action: Json) -> Json:
        """simcord drops an action from a page that is an edit behind, as pages are during a duel.

        It names controls by position, so a tap is let through only if its control has stayed put.
        """
        page = self._preview._pages.get(context_id or "")
        if page and isinstance(action, Mapping):
            for page_id, revision, seen in self._replaced:
                behind = (page_id, revision) == (page.id, action.get("published_revision"))
                if behind and _pressed(seen, action) == _pressed(page.snapshot, action):
                    return {**action, "published_revision": page.revision}
        return action


def _pressed(still: Json, action: Json) -> list[object]:
    message = still["messages"].get(str(action.get("target_id")), {})
    return [
        part["custom_id"]
        for part in walk_components(message.get("components", []))
        if "custom_id" in part and part.get("control_key") == action.get("control_key")
    ]
