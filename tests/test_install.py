"""Installs the project as users do, into a new environment outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.full


def run(*command, cwd, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, input=typed, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of what git would commit here, so that uncommitted work is tested too."""
    clone = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    run("git", "init", "-q", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-qm.", cwd=clone)
    return clone


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_plays_the_bundled_world(clone, tmp_path, way):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    source = f"git+{clone.as_uri()}"
    if way == "wheel":
        run(programs / "pip", "wheel", "--no-deps", clone, cwd=tmp_path)
        (source,) = tmp_path.glob("*.whl")
    run(programs / "pip", "install", "--no-compile", source, cwd=tmp_path)
    played = run(programs / "grue", "play", cwd=tmp_path, typed="swap 1 1\nquit\n")
    assert "The Grand Role-playing Underground Expedition" in played
    assert "You grab" in played
    loaded = "import bot.client, game.fights.armoury as a; print(len(a.load_armoury()))"
    assert int(run(programs / "python", "-c", loaded, cwd=tmp_path)) >= 5
    for package in ("bot", "game"):
        assert list((tmp_path / "venv").glob(f"**/site-packages/{package}/py.typed"))


def test_make_run_sets_itself_up_in_a_fresh_clone(clone, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    assert "There is no Discord token yet" in run("make", "run", cwd=clone, typed="quit\n")
