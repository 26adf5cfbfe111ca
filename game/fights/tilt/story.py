"""A tilt in words. What has been said of a pass stays the same as later ones are ridden."""

from game.fights.story_parts import Fighter, Line, Moment, Round, Story
from game.fights.tilt.rules import (
    LEAD_TO_UNHORSE,
    PACES,
    PASSES,
    STAMINA,
    Pace,
    Pass,
    Position,
    Tilt,
)

COSTS = "Costs: " + ", ".join(f"{pace} {pace.cost}" for pace in PACES)
RULES = (
    f"The faster knight lands a blow, and a lead of {LEAD_TO_UNHORSE} unhorses.",
    f"Your {STAMINA} stamina must last. {COSTS}.",
)

# Each list has a line for every pass that could use it, so that none is heard twice in a tilt.
_TWO_WALKS = (
    "No blow. They nod politely in passing.",
    "No blow. The horses stop for a chat.",
    "No blow. A snail overtakes them both.",
    "No blow. Somebody in the stand starts knitting.",
    "No blow. They agree that it looks like rain.",
    "No blow. The king is woken, and told so.",
    "No blow. The grass grows noticeably.",
)
_BY_COIN = (
    "The coin spins, and {by} strikes!",
    "Nothing in it, but the coin picks {by}.",
    "Neck and neck. The coin says {by}!",
    "Two lances, one coin. {by} has it.",
    "The coin wobbles, and falls for {by}.",
    "Heads! {by} gets there first.",
    "Tails! The blow is {by}'s.",
)
_NARROWLY = (
    "{by} strikes, by a nose.",
    "Just fast enough. {by} lands it.",
    "Clonk! {by} gets in first.",
    "{by} lands a tidy blow.",
    "A neat poke from {by}.",
    "{by} has the edge, and uses it.",
    "Ding! {by} rings the helmet.",
)
_EASILY = (
    "Crash! {by} could hardly miss.",
    "{by} arrives like a dropped anvil.",
    "Splinters everywhere. {by} strikes!",
    "{by} hits, with speed to spare.",
    "Clang! They heard {by} in the next county.",
    "{by} thunders in, and connects.",
    "Wallop! That was {by}.",
)
_ROCKED = (
    "{of} wobbles.",
    "{of} sways.",
    "{of} loses a stirrup.",
    "{of} sees stars.",
    "{of} rattles.",
    "{of} reels.",
    "{of} says a short word.",
)
_CLINGING = (
    "{of} is one blow from the grass!",
    "{of} hangs on by the tail!",
    "{of} is mostly off the horse!",
    "{of} has a fine view of the sky!",
    "{of} is held on by one spur!",
    "{of} is slipping off the back!",
    "{of} is riding lying down!",
)
_LEVEL = (
    "All square.",
    "Level again.",
    "That evens it.",
    "Honours even.",
    "Back to level.",
    "The lead is gone.",
    "Even again.",
)
_RECOVERING = (
    "Back in the saddle, nearly.",
    "That is one back.",
    "The gap is down to one.",
    "Not finished yet!",
    "The crowd smells a comeback.",
    "Only one behind now.",
    "Still one behind.",
)
_UNHORSED = (
    "{of} flies, briefly. Unhorsed!",
    "{of} is unhorsed, with a noise like a kitchen.",
    "The horse carries on. {of} does not. Unhorsed!",
    "{of} is unhorsed, and meets the grass.",
    "Up, over and down goes {of}. Unhorsed!",
)


def tell_tilt(tilt: Tilt) -> Story:
    """Until it is over, its ending says how things stand."""
    first, second = (
        Fighter(knight.name, STAMINA, "lance", f"{STAMINA} stamina for {PASSES} turns")
        for knight in tilt.knights
    )
    rounds = tuple(
        Round(after.ridden, _lines(tilt, ridden, after), (after.stamina, after.rival))
        for ridden, after in zip(tilt.passes, tilt.positions[1:], strict=True)
    )
    opening = "The herald drops the flag."
    standings = tuple(
        standing(Tilt(tilt.knights, tilt.passes[:at])) for at in range(len(rounds) + 1)
    )
    return Story(
        (first, second), "stamina", opening, rounds, standings[-1], tilt.winner, "Turn", standings
    )


def standing(tilt: Tilt) -> str:
    """The lead and the passes left, or how it ended."""
    now = tilt.position()
    if now.ending == "draw":
        return "Level on blows and on stamina. It is a draw."
    ahead = int(now.lead < 0) if now.winner is None else now.winner
    name, other = tilt.knights[ahead].name, tilt.knights[1 - ahead].name
    match now.ending:
        case "unhorsed":
            return f"{name} unhorses {other}!"
        case "blows":
            return f"{name} wins on blows, {tilt.blows(ahead)} to {tilt.blows(1 - ahead)}!"
        case "stamina":
            own = tilt.position(ahead)
            return f"Level on blows. {name} wins on stamina, {own.stamina} to {own.rival}!"
    lead = f"{name} leads by {abs(now.lead)}" if now.lead else "Level"
    left = "one turn" if now.passes_left == 1 else f"{now.passes_left} turns"
    return f"{lead}, with {left} to ride."


def _lines(tilt: Tilt, ridden: Pass, after: Position) -> tuple[Line, ...]:
    # The opening pass picks where the lists start, so that tilts differ from each other too.
    first, second = map(PACES.index, tilt.passes[0].paces)
    turn = after.ridden + len(PACES) * first + second
    paces = Line(Moment.STANCES, _paces(tilt, ridden.paces), short=_meeting(ridden.paces))
    if (side := ridden.striker) is None:
        return paces, Line(Moment.MISS, _TWO_WALKS[turn % len(_TWO_WALKS)])

    def said(lines: tuple[str, ...]) -> str:
        by, of = tilt.knights[side].name, tilt.knights[1 - side].name
        return lines[turn % len(lines)].format(by=by, of=of)

    gap = abs(PACES.index(ridden.paces[0]) - PACES.index(ridden.paces[1]))
    blow = said({0: _BY_COIN, 1: _NARROWLY}.get(gap, _EASILY))
    if after.ending == "unhorsed":
        return paces, Line(Moment.HIT, blow, side), Line(Moment.UNHORSED, said(_UNHORSED), side)
    if after.ending:
        return paces, Line(Moment.HIT, blow, side)
    lead = -after.lead if side else after.lead
    effect = said({-1: _RECOVERING, 0: _LEVEL, 1: _ROCKED, 2: _CLINGING}[lead])
    return paces, Line(Moment.HIT, f"{blow} {effect}", side)


def _meeting(paces: tuple[Pace, Pace]) -> str:
    return "" if paces[0] == paces[1] else f"{paces[0].capitalize()} meets {paces[1]}."


def _paces(tilt: Tilt, paces: tuple[Pace, Pace]) -> str:
    if paces[0] == paces[1]:
        return f"Both {paces[0]}."
    return " ".join(f"{k.name} {pace}s." for k, pace in zip(tilt.knights, paces, strict=True))
