import sys
from pathlib import Path

import pytest

from bot.hosting.disks import disk_risk, read_mounts
from bot.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these hosts run Linux")

TABLE = r"""overlay / overlay rw 0 0
/dev/a /app ext4 rw 0 0
/dev/b /app/my\040saves ext4 rw 0 0
tmpfs /memory tmpfs rw 0 0
"""
DYNO = {"DYNO": "worker.1"}
RAILWAY = {"RAILWAY_PROJECT_ID": "1"}
VOLUME = RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/saves"}


@pytest.mark.parametrize(
    ("environment", "path", "stops"),
    [
        (DYNO, "/app/grue.db", True),
        (DYNO, "/saves/grue.db", True),
        (DYNO, "/memory/grue.db", True),
        (DYNO, "/app/my saves/grue.db", None),
        (RAILWAY, "/saves/grue.db", True),
        (VOLUME, "/saves2/grue.db", True),
        (VOLUME, "/saves/grue.db", None),
        ({}, "/memory/grue.db", False),
        ({}, "/saves/grue.db", False),
        ({}, "/app/grue.db", None),
    ],
)
def test_a_disk_stops_the_bot_or_earns_a_warning_or_is_fine(tmp_path, environment, path, stops):
    (tmp_path / "mounts").write_text(TABLE)
    mounts = read_mounts(tmp_path / "mounts")
    risk = disk_risk(Settings(database_path=Path(path)), environment, mounts)
    assert (risk and risk.stops_the_bot) is stops


def test_the_bot_refuses_before_it_writes_anything(grue, tmp_path):
    run = grue("run", DISCORD_TOKEN="abc", **RAILWAY)
    assert (run.status, list(tmp_path.iterdir())) == (78, [])
    assert "ALLOW_TEMPORARY_DISK=on" in run.err


def test_the_host_can_overrule_it():
    assert not disk_risk(Settings(allow_temporary_disk=True), RAILWAY, {}).stops_the_bot


@pytest.mark.parametrize("root", ["overlay", "fuse.fuse-overlayfs", "btrfs", "ext4"])
@pytest.mark.parametrize(("data", "stops"), [(None, True), ("tmpfs", True), ("ext4", None)])
def test_our_image_needs_a_volume_whatever_the_storage_driver(root, data, stops):
    mounts = {Path("/"): root} | ({Path("/data"): data} if data else {})
    risk = disk_risk(Settings(database_path=Path("/data/grue.db")), {"GRUE_IMAGE": "1"}, mounts)
    assert (risk and risk.stops_the_bot) is stops
