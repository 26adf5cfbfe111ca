import subprocess
import sys

from tests.support import ROOT

SCRIPT = """
import importlib, pkgutil, sys
import bot.cli, bot.client, bot.hosting.serving, game
import game.pictures.maps.text, game.pictures.maps.views
from game.world.loading import load_world

for module in pkgutil.walk_packages(game.__path__, "game."):
    if not module.name.startswith("game.pictures.") and not module.name.endswith("__main__"):
        importlib.import_module(module.name)
load_world()
assert "PIL" not in sys.modules
"""


def test_nothing_needs_pillow_until_a_picture_is_drawn():
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=ROOT, check=True)
