"""A player's profile: their own, or a friend's. Other features add their lines."""

from dataclasses import replace

from bot.core.feature import Feature
from bot.core.people import User
from bot.core.titles import show_titles
from bot.core.visits import Visit, back, panel_action
from bot.store import explorers, members
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import escape, small
from game.exploring import telling
from game.exploring.arrival import arrive
from game.exploring.gear import fighter
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.words import titled

BAR_CELLS = 5
STRANGER = -99
"""The id of nobody. Whoever does not play in this server looks like one who has never played."""


@panel_action("profile")
async def show_profile(visit: Visit) -> Card:
    return await profile_of(visit, visit.player)


async def profile_of(visit: Visit, person: User) -> Card:
    scene: Scene | None = visit.scene
    if person.id != visit.player.id:
        if not await members.plays_in(visit.transaction, visit.request.guild_id, person.id):
            person = replace(person, id=STRANGER)
        saved = await explorers.peek(visit.transaction, person.id)
        scene = arrive(visit.scene.world, saved).scene if saved else None
    exploring = _exploring(scene, person.name) if scene else "Has not set out yet."
    return card(
        Colour.LAMP,
        *visit.status,
        lines(f"## 🧭 {escape(person.name)}", exploring),
        *[
            await each.profile(visit, person)
            for each in visit.app.features.all(Feature)
            if each.profile
        ],
        row(
            back(),
            button("Titles", show_titles(), emoji="🎖️") if person.id == visit.player.id else None,
        ),
    )


def tallies(scene: Scene) -> str:
    rows = []
    for tally in progress(scene).tallies:
        filled = max(BAR_CELLS * tally.done // tally.total, min(tally.done, 1))
        bar = "▰" * filled + "▱" * (BAR_CELLS - filled)
        rows.append(f"{bar} {tally.name} **{tally.done}**/{tally.total}")
    return lines(*rows)


def _exploring(scene: Scene, name: str) -> str:
    creature, made = fighter(scene, name), progress(scene)
    endings = "both endings" if made.sequel_finished else "the ending"
    return lines(
        small(escape(titled(creature.name, creature.type))),
        f"**{telling.score(scene)}**" + f" · 🏁 reached {endings}" * made.finished,
        tallies(scene),
    )
