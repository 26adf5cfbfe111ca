"""What the tests share: dice, worlds, a simulated Discord and a loopback one."""

from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
