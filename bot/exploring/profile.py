"""A player's profile: their own, or a friend's."""

from bot.duels.standings import duel_record
from bot.exploring import buttons
from bot.exploring.notices import above
from bot.exploring.progress_cards import tallies
from bot.exploring.visit import Visit
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.markup import escape, small
from bot.ui.request import Person, name_of
from game.building.contribution import name_in
from game.exploring import telling
from game.exploring.arrival import arrive
from game.exploring.gear import fighter
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.words import counted

MOST_CREATIONS_LISTED = 20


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
        await _creations(visit, person),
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


async def _creations(visit: Visit, person: Person) -> str:
    made = [c for c in visit.request.app.assembly.included.values() if c.author == person.id]
    finders = await visit.saves.contributions.finders(person.id) if made else {}
    made.sort(key=lambda each: -finders.get(each.thing_id, 0))
    unlisted = len(made) - MOST_CREATIONS_LISTED
    listing = (
        f"🔨 {escape(name_in(each.live or {}))} · found by "
        + counted(finders.get(each.thing_id, 0), "explorer")
        for each in made[:MOST_CREATIONS_LISTED]
    )
    return lines(*listing, small(f"and {unlisted} more") if unlisted > 0 else None)
