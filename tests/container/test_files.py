"""What the container's files must keep to. `make container-trial` builds and runs the image."""

import json
import re
import tomllib

from bot import client
from tests.support import ROOT

DOCKERFILE = (ROOT / "deploy" / "Dockerfile").read_text("utf-8")
COMPOSE = (ROOT / "compose.yaml").read_text("utf-8")


def arguments_of(instruction):
    return re.findall(rf"(?m)^{instruction} (.*)", DOCKERFILE)


def setting(key):
    return re.search(rf"(?m)^ +{key}:\s+(?:- )?(.*)", COMPOSE)[1]


def test_the_image_takes_any_base_drops_root_and_opens_no_port():
    assert {line.split()[0] for line in arguments_of("FROM")} == {"${BASE_IMAGE}"}
    (user,) = arguments_of("USER")
    assert min(map(int, user.split(":"))) >= 1000
    assert (arguments_of("EXPOSE"), "ports:" in COMPOSE) == ([], False)


def test_the_saves_are_on_a_named_volume_and_the_bot_can_tell_if_not():
    assert setting("volumes") == f"saves:{arguments_of('WORKDIR')[-1]}"
    assert arguments_of("VOLUME") == []
    assert "GRUE_IMAGE=1" in arguments_of("ENV")[-1]


def test_the_bot_is_supervised_checked_and_given_time_to_stop(grue):
    # As a list, it runs with no shell in between to swallow SIGTERM.
    assert json.loads(arguments_of("CMD")[0]) == ["grue", "run", "--supervised"]
    check = re.search(r"CMD grue (\w+) \|\| exit 1$", arguments_of("HEALTHCHECK")[0])[1]
    assert grue(check).err.startswith("No bot is running")
    assert (setting("restart"), setting("env_file")) == ("unless-stopped", ".env")
    needed = client.SECONDS_TO_FINISH_REQUESTS + client.SECONDS_TO_DISCONNECT
    assert int(setting("stop_grace_period").removesuffix("s")) > 2 * needed


def test_the_builder_is_sent_what_the_package_needs_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    first, *rules = re.findall(r"(?m)^[^#\n].*", (ROOT / ".dockerignore").read_text("utf-8"))
    assert first == "*"
    sent = {rule[1:] for rule in rules if rule.startswith("!")}
    assert sent == {*packages, project["project"]["readme"], "pyproject.toml", "requirements.txt"}
