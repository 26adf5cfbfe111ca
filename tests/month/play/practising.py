"""The knights' ladder, climbed by somebody who has read about their habits."""

from tests.month.model.checks import agree
from tests.month.model.titles import KNIGHTS
from tests.month.play.duelling import open_paces
from tests.month.play.reading import find

TILTS_A_SITTING = 3
OPENINGS = dict(
    zip(
        KNIGHTS,
        (
            "Walk Trot Walk Trot Walk Trot Gallop",
            "Trot Gallop Gallop",
            "Trot Canter Gallop",
            "Gallop Walk Trot Canter Gallop",
            "Walk Walk Gallop Gallop Trot Trot Canter",
            "Canter Canter Canter Canter Canter Trot Trot",
        ),
        strict=True,
    )
)
_HOW = {"🏆": "won", "💀": "lost", "🤝": "drawn"}


async def practise(month, name):
    player, climb = month.players[name], month.books.climbs[name]
    for _ in range(TILTS_A_SITTING):
        if not (knight := climb.next_knight):
            return
        card = await player.taps(await _ladder(month, name), "Fight!")
        opening = iter(OPENINGS[knight].split())
        while paces := open_paces(card):
            pace = next(opening, None)
            await player.taps(card, pace if pace in paces else paces[-1])
        how = _HOW[find("^### (🏆|💀|🤝)", card.text)[1]]
        month.books.titles[name] |= climb.enter(knight, how)
        month.tally["tilts against knights"] += 1
    await _ladder(month, name)


async def _ladder(month, name):
    card = await month.players[name].types("practice", mode="tilt")
    shown = [line for line in card.text.splitlines() if line.startswith(("✅", "👉", "▫️"))]
    agree("The knights' ladder", shown, month.books.climbs[name].rungs())
    month.tally["boards read"] += 1
    return card
