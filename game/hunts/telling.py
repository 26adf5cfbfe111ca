"""A hunt in plain words."""

from collections.abc import Iterable
from typing import NamedTuple

from game.fights import tricks
from game.fights.naming import titled
from game.fights.tactics import Stance
from game.fights.tricks import RULES, Cue, Landing, Tell, Trick, one_of
from game.hunts import sorties
from game.hunts.model import ENDINGS, MARKS, Blow, Ending, Hunt, Hunter, Need
from game.language.nouns import Noun
from game.language.speech import all_of, say, say_as, say_count, to_say, to_say_as
from game.words import without_article
from game.world.beasts import Beast, BeastPart


class Wants(NamedTuple):
    icon: str
    english: str

    @property
    def thing(self) -> str:
        return say(self.english)


class Effect(NamedTuple):
    """What an opening does."""

    icon: str
    state: tuple[str, str]
    brings: str

    @property
    def word(self) -> str:
        return say_as(*self.state)

    @property
    def gift(self) -> str:
        return say(self.brings, bonus=sorties.LURED_BONUS)


WANTS = (
    # Translators: these three are what a hunter brings. They are names that sentences bend.
    Wants("💡", to_say("a light")),
    Wants("🪨", to_say("something heavy")),
    Wants("🍖", to_say("something to eat")),
)
OPENINGS = (
    # Translators: an opening leaves the beast in one of three states, which agree with your word
    # for "beast". Each brings the next hunter a gift, as in "you get a double first hit".
    Effect("✨", to_say_as("opening", "dazzled"), to_say("a double first hit")),
    Effect("📌", to_say_as("opening", "pinned"), to_say("a fourth turn")),
    Effect("🎣", to_say_as("opening", "lured"), to_say("+{bonus} a hit")),
)
"""Both by `Need`."""
_TO_THE_MARKS = (
    # Translators: "it" is the beast. These are the three stars, from the least to the most.
    to_say("**{damage}** more damage to drive it off"),
    to_say("**{damage}** more damage to rout it"),
    to_say("**{damage}** more damage to flatten it"),
)
_TRICKS: dict[Trick, tuple[str, ...]] = {
    "guards": (
        to_say("The part last gone for takes hits at ×½, and the one left longest at ×1½."),
    ),
    "bluffs": (RULES["bluffs"],),
    "lags": (
        RULES["lags"],
        to_say("The first of a sortie is whatever was shown last, to anybody."),
    ),
    "votes": (RULES["votes"],),
    "flips": (RULES["flips"],),
    "dances": (
        to_say(
            "Match the tell to keep in step. One step makes your next hit ×2, two make it "
            "×6, and three ×9. A miss loses the count."
        ),
    ),
}
_OUTCOMES = {
    # Translators: here and in the next two, a stance is reckless, guarded or precise.
    Landing.HIT: to_say("{beast!c} was {stance}, and your {your_stance} blow lands for {damage}."),
    Landing.MISS: to_say("{beast!c} was {stance}, and your {your_stance} blow gets nowhere."),
    Landing.LEVEL: to_say("{beast!c} was {stance}, and so were you. You scrape {damage}."),
}


def trick(hunt: Hunt) -> str:
    return " ".join(map(say, _TRICKS[hunt.trick]))


def next_mark(hunt: Hunt) -> str:
    return say(_TO_THE_MARKS[hunt.mark], damage=hunt.marks[hunt.mark] - hunt.damage)


def stars(mark: int) -> str:
    return "★" * mark + "☆" * (MARKS - mark)


def grade(wins: Iterable[Ending | None]) -> str:
    """The stars of the best. Nothing, if all are from before there were marks."""
    marks = [ENDINGS.index(ending) for ending in wins if ending in ENDINGS]
    return stars(max(marks)) if marks else ""


def tally(hunt: Hunt) -> str:
    """Once it is over."""
    if hunt.mark == MARKS:
        return say("{damage} dealt in all.", damage=hunt.damage)
    return say(
        "{damage} dealt in all, {short} short of {stars}",
        damage=hunt.damage,
        short=hunt.marks[hunt.mark] - hunt.damage,
        stars=stars(hunt.mark + 1),
    )


def title(beast: Beast) -> str:
    name, kind = beast.name, beast.type
    if isinstance(name, Noun) or without_article(name) == name:
        return titled(name, kind)
    return f"{name} ({kind if isinstance(kind, Noun) else without_article(kind)})"


def part(beast: Beast, need: Need) -> BeastPart:
    found: BeastPart = getattr(beast.parts, need.name.lower())
    return found


def broken(beast: Beast, need: Need) -> str:
    lost = part(beast, need)
    return lost.broken or say("So much for {part:the}.", part=lost.name)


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
    told = say(
        _OUTCOMES[exchange.result],
        beast=beast.name,
        stance=taken.label,
        your_stance=exchange.stance.label,
        damage=exchange.damage,
    )
    return f"{tricks.twist(hunt.trick, exchange.move)} {told}".lstrip()


def bluffs(beast: Beast, hunt: Hunt) -> list[str]:
    return list(filter(None, dict.fromkeys(one_of(beast.signs, sign) for sign in hunt.bluffs)))


def remark(beast: Beast, exchange: Blow) -> str:
    lines = {Landing.HIT: beast.yelps, Landing.MISS: beast.gloats}.get(exchange.result, [])
    return one_of(lines, exchange.move.flourish)


def deeds(beast: Beast, hunt: Hunt, seat: int, brought: str | None) -> str:
    """A list, for the closing tale. Everybody has done something."""
    hunter = hunt.hunters[seat]
    done = [_outings(hunter.sorties, brought)]
    if hunter.broke:
        parts = all_of([part(beast, need).name for need in hunter.broke])
        done.append(say_as("deed", "saw to {parts:the}", parts=parts))
    if left := hunter.openings_left:
        # Translators: a deed, in the list of "{who} {deeds}.".
        done.append(say_count("left {count} opening", "left {count} openings", left))
    if notes := sum(note.seat == seat for note in hunt.notes):
        # Translators: a deed, in the list of "{who} {deeds}.".
        done.append(say_count("noted {count} tell", "noted {count} tells", notes))
    if hunt.finisher == seat:
        done.append(say_as("deed", "had the last word"))
    elif not hunter.hits:
        done.append(say_as("deed", "kept it busy"))
    return all_of(done)


def figures(hunter: Hunter) -> str:
    if hunter.assists:
        return say(
            "{damage} dealt, {assists} by openings", damage=hunter.damage, assists=hunter.assists
        )
    return say("{damage} dealt", damage=hunter.damage)


def _outings(count: int, brought: str | None) -> str:
    # Translators: how often a hunter went out.
    times = say_count("once", "{count} times", count)
    if count == 2:
        times = say("twice")
    if not brought:
        # Translators: deeds are listed after a name, as "{who} {deeds}." explains.
        return say_as("deed", "went out {times}", times=times)
    if count == 1:
        return say_as("deed", "went out once with {thing}", thing=brought)
    return say_as("deed", "went out {times}, lately with {thing}", times=times, thing=brought)
