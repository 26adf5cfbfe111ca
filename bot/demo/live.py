"""Makes simcord's preview, which shows one channel at a stopped clock, behave like a live server.

This leans on private parts of the preview, so simcord is pinned.
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from aiohttp import web
from simcord import ChannelHandle, Env
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page

TICK_SECONDS = 0.1
SECONDS_WORTH_SHOWING = 1
STILLS_KEPT = 32

Json = Mapping[str, Any]
SKIPS = {"hour": 60 * 60, "day": 24 * 60 * 60}
CLOCK = "/clock"
DMS = "DMs"
"""Offered beside the channels. Each viewer has their own."""


class LivePreview:
    def __init__(self, env: Env, preview: Preview, channels: Mapping[str, ChannelHandle]) -> None:
        self._env = env
        self._preview = preview
        self._channels = channels
        # simcord refuses to start one operation during another, so ticks and taps take turns.
        self._turn = asyncio.Lock()
        self._requests_shown = 0
        self._replaced: deque[tuple[str, int, Json]] = deque(maxlen=STILLS_KEPT)
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]
        _extend_page(preview, channels)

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
            await self._pass_time(seconds)

    async def _pass_time(self, seconds: float) -> None:
        await self._env.advance_time(seconds)
        self._preview._advance_presentation_time()
        requests = len(self._env.backend.http_requests)
        news = requests != self._requests_shown or seconds >= SECONDS_WORTH_SHOWING
        if news and not self._preview._closed:
            self._requests_shown = requests
            pages = self._preview._pages.values()
            self._replaced.extend((page.id, page.revision, page.snapshot) for page in pages)
            await self._preview.refresh()

    async def _act_in_turn(self, context_id: str | None, body: Json) -> dict[str, Any]:
        async with self._turn:
            page = self._preview._get_page(context_id)
            # simcord acts in the preview's one channel, whichever the page is showing.
            home = self._preview.channel
            self._preview.channel = self._channel_of(page) or page.viewer.dm_channel
            try:
                receipt = await self._act(context_id, self._caught_up(page, body))
            finally:
                self._preview.channel = home
            if not receipt["rejected"]:
                await self._grant_extras(page, body)
            return receipt

    async def _grant_extras(self, page: _Page, action: Json) -> None:
        """Does what page.js has asked for, and simcord has ignored."""
        if seconds := SKIPS.get(str(action.get("skip"))):
            await self._pass_time(seconds)
        if action["kind"] == "viewer":
            wanted = action.get("channel")
            channel = self._channels.get(str(wanted)) if wanted else self._channel_of(page)
            if channel is None:  # In simcord a member acts only in their server.
                page.viewer = page.viewer.user
            page.channel_id = (channel or page.viewer.dm_channel).id
            page.target_id = page.window_end_id = None  # Opens at the latest message.
            self._preview._publish(page, reason="navigation")

    def _channel_of(self, page: _Page) -> ChannelHandle | None:
        """None while it shows DMs."""
        return next((each for each in self._channels.values() if each.id == page.channel_id), None)

    def _caught_up(self, page: _Page, action: Json) -> Json:
        """simcord drops an action from a page that is an edit behind, as pages are during a duel.

        It names controls by position, so a tap is let through only if its control has stayed put.
        """
        if isinstance(action, Mapping):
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


def _extend_page(preview: Preview, channels: Mapping[str, ChannelHandle]) -> None:
    """Serves simcord's page with page.js and page.css added. Call it before the preview starts."""
    server, here = preview._server, Path(__file__).with_name("page")
    names = {channel.id: name for name, channel in channels.items()}
    offered = json.dumps({"channels": names, "dms": DMS, "skips": list(SKIPS), "clock": CLOCK})
    additions = {
        "/app.js": f"const demo = {offered};\n{here.with_suffix('.js').read_text('utf-8')}",
        "/preview.css": here.with_suffix(".css").read_text("utf-8"),
    }
    serve_plain = server._static

    async def serve(request: web.Request) -> web.Response:
        response: web.Response = await serve_plain(request)
        if request.path == CLOCK:
            response.text = json.dumps(preview.env.now().isoformat())
        elif request.path in additions:
            response.text = f"{response.text}\n{additions[request.path]}"
        return response

    # simcord routes only the paths in this table, so the clock borrows a file's checks and type.
    files = server._STATIC_FILES | {CLOCK: "backend-diagnostics.json"}
    vars(server).update(_STATIC_FILES=files, _static=serve)
