"""The servers, the small world, and the database that the first life finds."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from game.exploring.scene import Scene
from game.language.catalogues import shipped
from game.world.loading import load_world
from tests.soak.languages import TRANSLATED
from tests.support import FIXTURES
from tests.support.databases import sql
from tests.support.loopback.payloads import Server
from tests.support.saves import save_explorers
from tests.support.translations import scrambled, translate
from tests.support.worlds import arrive, walk

SERVERS = (
    Server(700 << 22, 800, members=(1001, 1002, 1003, 1004, 1005), admins=(10**17 + 1009,)),
    Server(701 << 22, 801, members=(2001, 2002, 2003, 2004, 2005), admins=(10**17 + 2009,)),
)
"""One on each shard. The last member of each is the one whom its admin restricts."""
ZONES = {SERVERS[0].id: ZoneInfo("Europe/London"), SERVERS[1].id: ZoneInfo("America/New_York")}
WORKSHOP = "workshop"
"""Builders build there, and explorers keep out, so that their rules need not know what is built."""

_FROM_THE_START = '  { to = "tunnel" },\n'
_ROOM = f"""
[rooms.{WORKSHOP}]
name = "Workshop"
description = "Sawdust."
exits = [{{ to = "green" }}]
"""


def builder_of(server):
    return server.members[-1] + 1


def scribes_of(server):
    """They stay at the start. The first has got past the goose, so can answer the second."""
    return server.members[-1] + 2, server.members[-1] + 3


async def prepare(stage):
    """Returns where an explorer starts. The fair has one of each mechanism within three steps."""
    fair, path = (FIXTURES / "fair.toml").read_text("utf-8"), stage.folder / "world.toml"
    way_in = f'{_FROM_THE_START}  {{ to = "{WORKSHOP}" }},\n'
    path.write_text(fair.replace(_FROM_THE_START, way_in) + _ROOM, "utf-8")
    for code in shipped()[1:]:
        translate(path, code, otherwise=lambda text: TRANSLATED + scrambled(text))
    start = arrive(load_world(path))
    for server in SERVERS:
        stage.loopback.homes[builder_of(server)] = server
        scenes = dict.fromkeys(server.members, start) | {builder_of(server): walk(start, WORKSHOP)}
        ahead = Scene(start.world, replace(start.explorer, beaten=("goose",)))
        scenes |= dict(zip(scribes_of(server), (ahead, start), strict=True))
        stage.loopback.homes.update(dict.fromkeys(scribes_of(server), server))
        await save_explorers(stage.database, scenes, server.id)
        zoning = "UPDATE servers SET time_zone = ? WHERE guild_id = ?"
        sql(stage.database, zoning, ZONES[server.id].key, server.id)
    return start
