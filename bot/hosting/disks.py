"""Whether the disk under the database will still be there after a restart. No test is certain."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from bot.errors import BadSetup
from bot.settings import Settings

log = logging.getLogger(__name__)

MOUNT_TABLE = Path("/proc/self/mounts")
_IN_MEMORY = ("tmpfs", "ramfs")
_WIPED_ON_A_DYNO = (Path("/"), Path("/app"), Path("/tmp"))


class Risk(Struct, frozen=True):
    text: str
    stops_the_bot: bool


def require_lasting_disk(settings: Settings, environment: Mapping[str, str]) -> None:
    if risk := disk_risk(settings, environment, read_mounts()):
        if risk.stops_the_bot:
            raise BadSetup(risk.text)
        log.warning("%s", risk.text)


def disk_risk(
    settings: Settings, environment: Mapping[str, str], mounts: Mapping[Path, str]
) -> Risk | None:
    database = settings.database_path.resolve()
    mount = next((place for place in (database, *database.parents) if place in mounts), Path("/"))
    kind = mounts.get(mount)
    volume = environment.get("RAILWAY_VOLUME_MOUNT_PATH")
    if environment.get("RAILWAY_PROJECT_ID"):
        if volume and database.is_relative_to(Path(volume).resolve()):
            return None
        cure = (
            f"Set DATABASE_PATH={Path(volume, 'grue.db')}, which is on your volume."
            if volume
            else "Attach a volume to this Railway service, and set DATABASE_PATH to a file on it."
        )
    elif environment.get("DYNO") and (mount in _WIPED_ON_A_DYNO or kind in _IN_MEMORY):
        cure = (
            "On Dokku, add a folder with storage:mount and set DATABASE_PATH to a file in it. "
            "Heroku has no disk that lasts."
        )
    elif environment.get("GRUE_IMAGE") and (mount == Path("/") or kind in _IN_MEMORY):
        # Not by its kind: with some storage drivers, a container's own files are on ext4 or btrfs.
        cure = "Mount a volume at /data, as compose.yaml does, and keep DATABASE_PATH inside it."
    elif kind in (*_IN_MEMORY, "overlay"):
        loss = "the machine restarts" if kind in _IN_MEMORY else "its container is replaced"
        return Risk(
            f"{database} is on {kind}, so the saves may be lost when {loss}. "
            "Set DATABASE_PATH to a file on a real disk or a volume.",
            stops_the_bot=False,
        )
    else:
        return None
    text = f"This host will wipe {database}, and every save, at the next restart or deploy. {cure}"
    if settings.allow_temporary_disk:
        return Risk(text, stops_the_bot=False)
    return Risk(f"{text} To start anyway, set ALLOW_TEMPORARY_DISK=on.", stops_the_bot=True)


def read_mounts(table: Path = MOUNT_TABLE) -> dict[Path, str]:
    """The kind of file system at each mount point. Only Linux says."""
    try:
        rows = [line.split(" ") for line in table.read_text("utf-8", "replace").split("\n") if line]
    except OSError:
        return {}
    # A space in a path is written \040.
    return {
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place)): kind
        for _, place, kind, *_ in rows
    }
