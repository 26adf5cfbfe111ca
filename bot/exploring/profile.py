"""A player's profile: their own, or a friend's."""

from bot.duels.standings import duel_record
from bot.exploring import buttons
from bot.exploring.notices import above
from bot.exploring.progress_cards import tallies
from bot.exploring.visit import Visit
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import escape, small
from bot.ui.request import Person, name_of
from game.exploring import telling
from game.exploring.arrival import arrive
from game.exploring.gear import fighter
from game.exploring.progress import progress
from game.exploring.scene import Scene


async def profile(visit: Visit, person: Person | None = None) -> Card:
    person = person or visit.request.user
    scene: Scene | None = visit.scene
    if person.id != visit.request.user.id:
        saved = await visit.saves.explorers.find(person.id)
        scene = arrive(visit.scene.world, saved).scene if saved else None
    name = name_of(person)
    return card(
        Colour.LAMP,
        *above(visit.notices),
        lines(
            f"## 🧭 {escape(name)}", _exploring(scene, name) if scene else "Has not set out yet."
        ),
        await duel_record(visit, person),
        row(buttons.back()),
    )


def _exploring(scene: Scene, name: str) -> str:
    creature = fighter(scene, name)
    return lines(
        small(escape(f"{creature.name} the {creature.type}")),
        f"**{telling.score(scene)}**"
        + (" · 🏁 reached the ending" if progress(scene).finished else ""),
        tallies(scene),
    )
