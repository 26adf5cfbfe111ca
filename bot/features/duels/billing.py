"""What a duel's cards say about the riders: the titles that they wear, and the match so far."""

from dataclasses import replace

from bot.core.app import App
from bot.core.people import Person
from bot.core.titles import worn_by
from bot.store import explorers
from bot.store.transaction import Transaction
from bot.ui.cards import lines
from bot.ui.markup import bold, escape, small
from game.duels.entrants import entrant
from game.duels.model import Duel, Duellist, Stage
from game.exploring.arrival import arrive
from game.tilt.knights import rider_named


async def titled(app: App, saves: Transaction, duellist: Duellist) -> Duellist:
    worn = await worn_by(app, saves, duellist.id)
    return replace(duellist, title=worn.name) if worn else duellist


async def as_known(app: App, saves: Transaction, person: Person) -> Duellist:
    """With the character, gear and title that they have now."""
    scene = arrive(app.world, await explorers.peek(saves, person.id)).scene
    return await titled(app, saves, entrant(person.id, person.name, scene, person.username))


def under_heading(duel: Duel) -> str:
    match = duel.match if _is_about_to_start(duel) else None
    return lines(
        small(f"Best of three · {match.wins}–{match.losses} so far") if match else None,
        *(
            small(f"🎖️ {escape(name)}, {escape(side.title)}")
            for name, side in zip(duel.names, duel.sides, strict=True)
            if side.title
        ),
    )


def opening_hint(duel: Duel) -> str | None:
    rider = rider_named(duel.opponent.name)
    return (
        small(f"💡 {escape(rider.hint)}")
        if rider and duel.match and _is_about_to_start(duel)
        else None
    )


def match_result(duel: Duel) -> str | None:
    if duel.match is None or (rider := rider_named(duel.opponent.name)) is None:
        return None
    match = duel.match.after(duel.winning_side)
    score = f"{match.wins}–{match.losses}"
    if match.is_won:
        return f"🎖️ You take the match {score}, and the title {bold(rider.title)}!"
    if match.is_over:
        return f"He takes the match, {match.losses}–{match.wins}. A rematch starts from nothing."
    if duel.winning_side is None:
        return f"**Best of three: still {score}.** A draw is ridden again."
    outlook = {1: "One more win will do it.", 0: "The next decides.", -1: "Win the next two!"}
    return f"**Best of three: {score}.** {outlook[match.wins - match.losses]}"


def _is_about_to_start(duel: Duel) -> bool:
    """From then on, a phone has no room for more than the pass and the pick."""
    return duel.stage is Stage.PICKING and not duel.exchanges
