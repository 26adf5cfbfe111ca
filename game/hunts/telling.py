"""A hunt in plain words."""

from collections.abc import Iterable
from typing import NamedTuple

from game.fights import tricks
from game.fights.naming import titled
from game.fights.tactics import Stance
from game.fights.tricks import RULES, Cue, Landing, Tell, Trick, one_of
from game.hunts import sorties
from game.hunts.model import ENDINGS, MARKS, Blow, Ending, Hunt, Hunter, Need
from game.words import capitalised, counted, listed, without_article
from game.world.beasts import Beast, BeastPart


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
    "bluffs": RULES["bluffs"],
    "lags": f"{RULES['lags']} The first of a sortie is whatever was shown last, to anybody.",
    "votes": RULES["votes"],
    "flips": RULES["flips"],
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
    return one_of(beast.tells.of(shown.stance), shown.number)


def tells(beast: Beast, move: Cue) -> list[str]:
    words = [tell(beast, shown) for shown in move.tells]
    return tricks.in_words(move, words, beast.heads, beast.signs, beast.decoys)


def noted(beast: Beast, hunt: Hunt, stance: Stance) -> dict[str, int | None]:
    """Each tell of that stance that is known, with the seat of whoever met it first."""
    notes = (note for note in reversed(hunt.notes) if note.tell.stance is stance)
    return dict(reversed({tell(beast, note.tell): note.seat for note in notes}.items()))


def outcome(beast: Beast, hunt: Hunt, exchange: Blow) -> str:
    taken = tricks.stance_taken(hunt.trick, exchange.move)
    twist = tricks.twist(hunt.trick, exchange.move)
    went = f"{twist} {capitalised(beast.name)} was {taken}, and ".lstrip()
    if exchange.result is Landing.HIT:
        return f"{went}your {exchange.stance} blow lands for {exchange.damage}."
    if exchange.result is Landing.MISS:
        return f"{went}your {exchange.stance} blow gets nowhere."
    return f"{went}so were you. You scrape {exchange.damage}."


def bluffs(beast: Beast, hunt: Hunt) -> list[str]:
    return list(filter(None, dict.fromkeys(one_of(beast.signs, sign) for sign in hunt.bluffs)))


def remark(beast: Beast, exchange: Blow) -> str:
    lines = {Landing.HIT: beast.yelps, Landing.MISS: beast.gloats}.get(exchange.result, [])
    return one_of(lines, exchange.move.flourish)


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
