"""Serves simcord's page with the demo's additions, which are in page.js and page.css."""

import json
from collections.abc import Iterable
from pathlib import Path

from aiohttp import web
from simcord.preview import Preview

SKIPS = {"hour": 60 * 60, "day": 24 * 60 * 60}
CLOCK = "/clock"


def extend_page(preview: Preview, channels: Iterable[str]) -> None:
    """Call it before the preview starts."""
    server, here = preview._server, Path(__file__)
    offered = json.dumps({"channels": list(channels), "skips": list(SKIPS), "clock": CLOCK})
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
