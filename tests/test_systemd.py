import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = [
    pytest.mark.full,
    pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze"),
]
ONLY_SINCE_254 = re.compile(r"Unknown key.* '(RestartSteps|RestartMaxDelaySec)'")


@pytest.fixture
def unit(tmp_path):
    """With a program that exists here, which `verify` insists on."""
    text = (ROOT / "deploy" / "grue.service").read_text()
    (tmp_path / "grue.service").write_text(text.replace("/opt/grue/.venv/bin/grue", sys.executable))
    return tmp_path / "grue.service"


def analyze(*arguments):
    done = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_systemd_understands_the_unit(unit):
    remarks = [line for line in analyze("verify", unit).splitlines() if "grue.service" in line]
    assert [line for line in remarks if not ONLY_SINCE_254.search(line)] == []
    assert "\nRestartPreventExitStatus=78\n" in unit.read_text()


def test_the_unit_is_hardened(unit):
    report = analyze("security", "--offline=true", unit)
    assert float(re.search(r"exposure level for grue.service: ([\d.]+)", report)[1]) <= 1.7
