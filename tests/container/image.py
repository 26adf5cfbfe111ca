"""Builds the image with buildah, and runs it in a chroot, which needs no container engine."""

import asyncio
import json
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from tests.support import ROOT
from tests.support.loopback import TOKEN
from tests.support.loopback.process import BotProcess

NAME = "localhost/grue-trial"


def buildah(*arguments):
    return subprocess.check_output(["buildah", *map(str, arguments)], text=True).strip()


def build(base):
    # The OCI format would drop the health check.
    options = ["--isolation=chroot", "--format=docker", "--layers", "--quiet", f"--tag={NAME}"]
    buildah(
        "build",
        *options,
        f"--build-arg=BASE_IMAGE={base}",
        f"--file={ROOT}/deploy/Dockerfile",
        ROOT,
    )


@contextmanager
def fresh_container(folder, volume):
    name = buildah("from", "--pull-never", NAME)
    try:
        yield Container(name, folder, volume)
    finally:
        buildah("rm", name)


class Container:
    def __init__(self, name, folder, volume):
        self.config = json.loads(buildah("inspect", name))["Docker"]["config"]
        self._name, self._folder = name, folder
        launcher = shutil.copyfile(ROOT / "tests" / "support" / "launch.py", folder / "launch.py")
        launcher.chmod(0o644)
        self._run = ["buildah", "run", "--isolation=chroot", f"--volume={launcher}:/launch.py:ro"]
        if volume:
            if not volume.exists():
                # As Docker fills a new volume: from the image, with its owner and mode.
                subprocess.run(["cp", "-a", f"{buildah('mount', name)}/data", volume], check=True)
            self._run.append(f"--volume={volume}:/data")

    async def run(self, *command, given=b""):
        """As `docker compose exec` does. Returns the exit status and the output."""
        done = await asyncio.to_thread(
            subprocess.run, [*self._run, self._name, *command], input=given, capture_output=True
        )
        return done.returncode, (done.stdout + done.stderr).decode()

    async def health(self):
        kind, command = self.config["Healthcheck"]["Test"]
        assert kind == "CMD-SHELL"
        return await self.run("sh", "-c", command)

    @asynccontextmanager
    async def bot(self, loopback, **settings):
        """The image's own command, but pointed at the loopback server."""
        program, *arguments = self.config["Cmd"]
        assert program == "grue"
        settings = {"DISCORD_TOKEN": TOKEN, **settings}
        log_path = self._folder / "output.log"
        loopback.ready.clear()
        with log_path.open("wb") as log:
            process = await asyncio.create_subprocess_exec(
                *self._run,
                *(f"--env={name}={value}" for name, value in settings.items()),
                *(self._name, "python", "/launch.py", str(loopback.port), *arguments),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        bot = ContainedBot(process, log_path)
        try:
            yield bot
        except BaseException:
            print(bot.output)
            raise
        finally:
            if process.returncode is None:
                bot.signal(9)
                await process.wait()


class ContainedBot(BotProcess):
    @property
    def pid(self):
        """The last in buildah's line of children."""
        pid = self.process.pid
        while children := " ".join(
            file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")
        ).split():
            pid = int(children[0])
        return pid

    def signal(self, number):
        os.kill(self.pid, number)
