"""A hunt in plain words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.fights.tactics import Stance
from game.hunts import sorties, tricks
from game.hunts.model import (
    ENDINGS,
    MARKS,
    Blow,
    Cue,
    Ending,
    Hunt,
    Hunter,
    Landing,
    Need,
    Tell,
)
from game.words import capitalised, counted, listed, titled, without_article
from game.world.beasts import Beast, BeastPart, Trick


class Wants(NamedTuple):
    icon: str
    thing: str


class Effect(NamedTuple):
    icon: str
    word: str
    gift: str


WANTS = (Wants("💡", "a light"), Wants("🪨", "something heavy"), Wants("🍖", "something to eat"))
OPENINGS = (
    Effect("✨", "dazzled", "a double first hit"),
    Effect("📌", "pinned", "a fourth turn"),
    Effect("🎣", "lured", f"+{sorties.LURED_BONUS} a hit"),
)
"""Both by `Need`."""
DEEDS = ("drive it off", "rout it", "flatten it")
"""What each mark does to the beast."""
TRICKS: dict[Trick, str] = {
    "guards": "The part last gone for takes hits at ×½, and the one left longest at ×1½.",
    "bluffs": "Some signs mean that the tell is a bluff, aimed at the obvious answer. Then pick "
    "just what the tell shows.",
    "lags": "Each tell comes true one turn late. The first of a sortie is whatever was shown "
    "last, to anybody.",
    "votes": "Three heads give three tells, and two outvote one. If all differ, the first decides.",
    "flips": "Upside down, everything runs backwards: pick what would usually lose.",
    "dances": "Match the tell to keep in step. One step makes your next hit ×2, two make it "
    "×6, and three ×9. A miss loses the count.",
}


def stars(mark: int) -> str:
    return "★" * mark + "☆" * (MARKS - mark)


def grade(wins: Iterable[Ending | None]) -> str:
    """The stars of the best. Nothing, if all are from before there were marks."""
    marks = [ENDINGS.index(ending) for ending in wins if ending in ENDINGS]
    return stars(max(marks)) if marks else ""


def tally(hunt: Hunt) -> str:
    """Once it is over."""
    dealt = f"{hunt.damage} dealt in all"
    if hunt.mark == MARKS:
        return f"{dealt}."
    return f"{dealt}, {hunt.marks[hunt.mark] - hunt.damage} short of {stars(hunt.mark + 1)}"


def title(beast: Beast) -> str:
    if without_article(beast.name) == beast.name:
        return titled(beast.name, beast.type)
    return f"{beast.name} ({without_article(beast.type)})"


def part(beast: Beast, need: Need) -> BeastPart:
    found: BeastPart = getattr(beast.parts, need.name.lower())
    return found


def broken(beast: Beast, need: Need) -> str:
    return part(beast, need).broken or f"So much for the {part(beast, need).name}."


def tell(beast: Beast, shown: Tell) -> str:
    return _one_of(beast.tells.of(shown.stance), shown.number)


def tells(beast: Beast, move: Cue) -> list[str]:
    if len(move.tells) > 1:
        heads = zip(beast.heads, move.tells, strict=True)
        return [f"{head}: {tell(beast, shown)}" for head, shown in heads]
    sign = _one_of(beast.signs if move.is_tricky else beast.decoys, move.flourish)
    return [f"{tell(beast, move.tells[0])} {sign}".rstrip()]


def noted(beast: Beast, hunt: Hunt, stance: Stance) -> dict[str, int | None]:
    """Each tell of that stance that is known, with the seat of whoever met it first."""
    notes = (note for note in reversed(hunt.notes) if note.tell.stance is stance)
    return dict(reversed({tell(beast, note.tell): note.seat for note in notes}.items()))


def outcome(beast: Beast, hunt: Hunt, exchange: Blow) -> str:
    taken = tricks.stance_taken(hunt.trick, exchange.move)
    went = f"{_twist(hunt, exchange.move)}{capitalised(beast.name)} was {taken}, and "
    if exchange.result is Landing.HIT:
        return f"{went}your {exchange.stance} blow lands for {exchange.damage}."
    if exchange.result is Landing.MISS:
        return f"{went}your {exchange.stance} blow gets nowhere."
    return f"{went}so were you. You scrape {exchange.damage}."


def _twist(hunt: Hunt, move: Cue) -> str:
    """Enough to work the trick out from, for whoever meets it first."""
    if move.earlier and move.earlier.stance is not move.tells[0].stance:
        return "That was the tell before! "
    if len({shown.stance for shown in move.tells}) > 1:
        return f"The heads said {listed([shown.stance for shown in move.tells])}. "
    return ("A bluff! " if hunt.trick == "bluffs" else "Upside down! ") * move.is_tricky


def bluffs(beast: Beast, hunt: Hunt) -> list[str]:
    return list(filter(None, dict.fromkeys(_one_of(beast.signs, sign) for sign in hunt.bluffs)))


def remark(beast: Beast, exchange: Blow) -> str:
    lines = {Landing.HIT: beast.yelps, Landing.MISS: beast.gloats}.get(exchange.result, [])
    return _one_of(lines, exchange.move.flourish)


def deeds(beast: Beast, hunt: Hunt, seat: int, brought: str | None) -> str:
    """What follows a hunter's name in the closing tale. Everybody has done something."""
    hunter = hunt.hunters[seat]
    lately = ", lately" * (hunter.sorties > 1)
    done = [f"went out {_times(hunter.sorties)}" + (f"{lately} with {brought}" if brought else "")]
    if hunter.broke:
        done.append(f"saw to the {listed([part(beast, need).name for need in hunter.broke])}")
    if hunter.openings_left:
        done.append(f"left {counted(hunter.openings_left, 'opening')}")
    if notes := sum(note.seat == seat for note in hunt.notes):
        done.append(f"noted {counted(notes, 'tell')}")
    if hunt.finisher == seat:
        done.append("had the last word")
    elif not hunter.hits:
        done.append("kept it busy")
    return f"{listed(done)}."


def figures(hunter: Hunter) -> str:
    return f"{hunter.damage} dealt" + (f", {hunter.assists} by openings" if hunter.assists else "")


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _one_of(lines: Sequence[str], number: int) -> str:
    """The list may have been edited since the number was drawn."""
    return lines[number % len(lines)] if lines else ""
