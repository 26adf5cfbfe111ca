"""Takes the README's pictures in the demo: python -m bot.demo.screenshots FOLDER

The clock moves only when told to and the dice are seeded, so every run shows the same cards.
"""

import asyncio
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from bot.demo.browser import Visitor, visit
from bot.demo.head_start import travelled
from bot.demo.simulation import PLAYERS, Simulation, start_simulation
from bot.errors import Failure
from bot.features.hunts import store as hunts
from bot.store import explorers
from game.fights.tactics import Stance
from game.fights.tricks import answer_to

SEED = 1
LANCES = ("curtain pole", "entire pine tree")
PHONE_WIDTH = 480
TALLER_THAN_ANY_CARD = 1600
SCALE = 1.5
MOST_TAKES = 8
ROOMS_ON_THE_MAP = 11
LONGER_THAN_ANY_DUEL = 40
DAY = 86_400
SORTIES = ((0, "Furnace"), (1, "Tail"), (2, "Spectacles"), (0, "Furnace"))
"""Which player goes for which part."""
PICTURES = {
    "hero": ("room", "daily", "hunt"),
    "together": ("tilt", "league", "news"),
    "duel": ("round", "result"),
    "map": ("map",),
    "room": ("deeper",),
    "joust": ("lances",),
    "news": ("news",),
}

Shots = dict[str, Image.Image]
GAP = 24
PADDING = 18
CORNER = 24
CLEAR = 255
"""The palette's last entry, which lets a light or a dark page show between the panels."""


class Shoot:
    def __init__(self, simulation: Simulation, visitor: Visitor) -> None:
        self._simulation = simulation
        self._visitor = visitor
        self.shots: Shots = {}

    async def room(self) -> None:
        await self._visitor.types("settings", news="here")
        await self._visitor.types("look")
        await self._visitor.types("look")  # The first has a greeting on top.
        await self._take("room")

    async def duel(self) -> None:
        visitor = self._visitor
        await visitor.taps("Grab baguette")
        await visitor.becomes(PLAYERS[1])
        await visitor.types("look")
        await visitor.taps("Grab colander")
        await visitor.types("duel")
        await visitor.becomes(PLAYERS[0])
        await visitor.taps("Accept")
        await self._wait(2 * self._simulation.app.settings.round_seconds)
        await self._take("round")
        await self._wait(LONGER_THAN_ANY_DUEL)
        await self._take("result")

    async def joust(self) -> None:
        visitor = self._visitor
        await visitor.types("joust")
        await visitor.becomes(PLAYERS[1])
        await visitor.taps("Accept")
        await self._take("lances", having="Pick your weapon")
        for player, lance in zip(PLAYERS[:2], LANCES, strict=True):
            await visitor.becomes(player)
            await visitor.picks(lance)
        await self._wait(LONGER_THAN_ANY_DUEL)

    async def tilt(self) -> None:
        visitor = self._visitor
        await visitor.types("duel", mode="tilt")
        await visitor.becomes(PLAYERS[0])
        await visitor.taps("Accept")
        for paces in (("Canter", "Trot"), ("Gallop", "Canter")):
            for player, pace in zip(PLAYERS[:2], paces, strict=True):
                await visitor.becomes(player)
                await visitor.taps(pace)
            await self._wait(2 * self._simulation.app.settings.round_seconds)
        await self._take("tilt", having="Gallop")

    async def daily(self) -> None:
        await self._visitor.becomes(PLAYERS[2])
        await self._visitor.skips("day")
        await self._take("news")
        await self._visitor.types("daily")
        await self._take("daily")

    async def hunt(self) -> None:
        """Far enough to pass the first mark."""
        visitor = self._visitor
        await visitor.types("hunt")
        for at, part in SORTIES:
            await visitor.becomes(PLAYERS[at])
            await visitor.types("hunt")
            await visitor.taps(part)
            await visitor.taps("Set out")
            while stance := await self._winning_stance(self._simulation.player_ids[at]):
                await visitor.taps(stance)
            await visitor.taps("Leave an opening")
        await self._wait(LONGER_THAN_ANY_DUEL)
        await self._take("hunt", having="It leaves")

    async def league(self) -> None:
        """To its end. If nobody sealed a plan, it would have no champion."""
        visitor = self._visitor
        await visitor.becomes(PLAYERS[2])
        await visitor.types("tournament", format="league")
        for player in PLAYERS[1::-1]:
            await visitor.becomes(player)
            await visitor.taps("Join")
        for label in ("Start early", "Plan", "Seal"):
            await visitor.taps(label)
        await self._wait(8 * DAY)
        await self._take("league", having="is champion")

    async def map(self) -> None:
        app = self._simulation.app
        async with app.store.transaction() as transaction:
            save = await explorers.load(transaction, self._simulation.player_ids[0])
            await save.write(travelled(app.world, ROOMS_ON_THE_MAP), 0)
        await self._visitor.becomes(PLAYERS[0])
        await self._visitor.types("map")
        await self._visitor.types("map")  # The first has a notice at its foot.
        await self._take("map")
        await self._visitor.types("look")
        await self._take("deeper")
        await self._visitor.becomes(PLAYERS[1])

    async def _winning_stance(self, player: int) -> Stance | None:
        """None once their sortie's exchanges are over."""
        async with self._simulation.app.store.transaction() as transaction:
            saved = await hunts.latest(transaction, hunts.Ground(self._simulation.guild_id))
        assert saved
        sortie = saved.hunt.hunters[saved.seat_of(player) or 0].sortie
        return answer_to(saved.hunt.trick, sortie.move) if sortie and sortie.move else None

    async def _wait(self, seconds: float) -> None:
        await self._simulation.live.pass_time(seconds)
        await self._visitor.refreshes()

    async def _take(self, name: str, having: str = "") -> None:
        await self._visitor.page.mouse.click(0, 0)  # Takes the highlight off the message.
        message = self._visitor.message(having)
        last = None
        # The page may still be scrolling, so a shot counts once it comes out the same twice.
        for _ in range(MOST_TAKES):
            png = await message.screenshot(animations="disabled")
            if png == last:
                self.shots[name] = Image.open(io.BytesIO(png)).convert("RGB")
                return
            last = png
        raise Failure(f"The {name} card would not keep still.")


async def _shoot() -> Shots:
    async with (
        start_simulation(SEED) as simulation,
        visit(
            simulation.live.url, width=PHONE_WIDTH, height=TALLER_THAN_ANY_CARD, scale=SCALE
        ) as guest,
    ):
        shoot = Shoot(simulation, guest)
        for scene in (
            shoot.room,
            shoot.duel,
            shoot.joust,
            shoot.map,
            shoot.tilt,
            shoot.daily,
            shoot.hunt,
            shoot.league,
        ):
            await scene()
        return shoot.shots


def main(folder: Path) -> None:
    shots = asyncio.run(_shoot())
    folder.mkdir(parents=True, exist_ok=True)
    for name, cards in PICTURES.items():
        path = folder / f"{name}.png"
        _save_side_by_side([shots[card] for card in cards], path)
        print(f"{path} ({path.stat().st_size // 1024} KiB)")


def _save_side_by_side(shots: Sequence[Image.Image], path: Path) -> None:
    """As panels of one height, in a small PNG."""
    height = max(shot.height for shot in shots) + 2 * PADDING
    size = (sum(shot.width + GAP for shot in shots) - GAP, height)
    sheet, between = Image.new("RGB", size), Image.new("1", size, 1)
    left = 0
    for shot in shots:
        right = left + shot.width
        sheet.paste(shot.getpixel((2, shot.height // 2)) or 0, (left, 0, right, height))
        sheet.paste(shot, (left, PADDING))
        ImageDraw.Draw(between).rounded_rectangle((left, 0, right - 1, height - 1), CORNER, fill=0)
        left = right + GAP
    indexed = sheet.quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(3 * (CLEAR + 1), b"\0"))
    indexed.paste(CLEAR, mask=between)
    indexed.save(path, optimize=True, transparency=CLEAR)


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except Failure as error:
        sys.exit(str(error))
