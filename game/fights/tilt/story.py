"""A tilt in words. What has been said of a pass stays the same as later ones are ridden."""

from game.fights.story_parts import Fighter, Line, Moment, Reserve, Round, Story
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
from game.language.speech import say, say_as, say_count, to_say

_RIDES = {
    # Translators: here and in the next three, a knight of any gender rides at that pace.
    Pace.WALK: to_say("{name} walks."),
    Pace.TROT: to_say("{name} trots."),
    Pace.CANTER: to_say("{name} canters."),
    Pace.GALLOP: to_say("{name} gallops."),
}
_BOTH_RIDE = {
    # Translators: here and in the next three, both knights ride at that pace.
    Pace.WALK: to_say("Both walk."),
    Pace.TROT: to_say("Both trot."),
    Pace.CANTER: to_say("Both canter."),
    Pace.GALLOP: to_say("Both gallop."),
}

# Each list has a line for every pass that could use it, so that none is heard twice in a tilt.
_TWO_WALKS = (
    to_say("No blow. They nod politely in passing."),
    to_say("No blow. The horses stop for a chat."),
    to_say("No blow. A snail overtakes them both."),
    to_say("No blow. Somebody in the stand starts knitting."),
    to_say("No blow. They agree that it looks like rain."),
    to_say("No blow. The king is woken, and told so."),
    to_say("No blow. The grass grows noticeably."),
)
_BY_COIN = (
    # Translators: at equal paces a coin decides. All through, knights are of any gender.
    to_say("The coin spins, and {striker} strikes!"),
    to_say("Nothing in it, but the coin picks {striker}."),
    to_say("Neck and neck. The coin says {striker}!"),
    to_say("Two lances, one coin. {striker} has it."),
    to_say("The coin wobbles, and falls for {striker}."),
    to_say("Heads! {striker} gets there first."),
    to_say("Tails! The blow is {striker}'s."),
)
_NARROWLY = (
    to_say("{striker} strikes, by a nose."),
    to_say("Just fast enough. {striker} lands it."),
    to_say("Clonk! {striker} gets in first."),
    to_say("{striker} lands a tidy blow."),
    to_say("A neat poke from {striker}."),
    to_say("{striker} has the edge, and uses it."),
    to_say("Ding! {striker} rings the helmet."),
)
_EASILY = (
    to_say("Crash! {striker} could hardly miss."),
    to_say("{striker} arrives like a dropped anvil."),
    to_say("Splinters everywhere. {striker} strikes!"),
    to_say("{striker} hits, with speed to spare."),
    to_say("Clang! They heard {striker} in the next county."),
    to_say("{striker} thunders in, and connects."),
    to_say("Wallop! That was {striker}."),
)
_ROCKED = (
    # Translators: this and the next six follow a blow that puts a knight one behind.
    to_say("{struck} wobbles."),
    to_say("{struck} sways."),
    to_say("{struck} loses a stirrup."),
    to_say("{struck} sees stars."),
    to_say("{struck} rattles."),
    to_say("{struck} reels."),
    to_say("{struck} says a short word."),
)
_CLINGING = (
    to_say("{struck} is one blow from the grass!"),
    to_say("{struck} hangs on by the tail!"),
    to_say("{struck} is mostly off the horse!"),
    to_say("{struck} has a fine view of the sky!"),
    to_say("{struck} is held on by one spur!"),
    to_say("{struck} is slipping off the back!"),
    to_say("{struck} is riding lying down!"),
)
_LEVEL = (
    # Translators: this and the next six follow a blow that levels the score.
    to_say("All square."),
    to_say("Level again."),
    to_say("That evens it."),
    to_say("Honours even."),
    to_say("Back to level."),
    to_say("The lead is gone."),
    to_say("Even again."),
)
_RECOVERING = (
    # Translators: this and the next six follow a blow by a knight who was two behind.
    to_say("Back in the saddle, nearly."),
    to_say("That is one back."),
    to_say("The gap is down to one."),
    to_say("Not finished yet!"),
    to_say("The crowd smells a comeback."),
    to_say("Only one behind now."),
    to_say("Still one behind."),
)
_UNHORSED = (
    to_say("{struck} flies, briefly. Unhorsed!"),
    to_say("{struck} is unhorsed, with a noise like a kitchen."),
    to_say("The horse carries on. {struck} does not. Unhorsed!"),
    to_say("{struck} is unhorsed, and meets the grass."),
    to_say("Up, over and down goes {struck}. Unhorsed!"),
)


def costs() -> str:
    each = (say("{pace} {cost}", pace=pace.label, cost=pace.cost) for pace in PACES)
    # Translators: the stamina that each pace costs: "walk 0, trot 1" and so on.
    return say("Costs: {paces}", paces=", ".join(each))


def rules_in_brief() -> tuple[str, str]:
    must_last = say("Your {stamina} stamina must last.", stamina=STAMINA)
    return (
        say("The faster knight lands a blow, and a lead of {lead} unhorses.", lead=LEAD_TO_UNHORSE),
        f"{must_last} {costs()}.",
    )


def tell_tilt(tilt: Tilt) -> Story:
    """Until it is over, its ending says how things stand."""
    figures = say("{stamina} stamina for {turns} turns", stamina=STAMINA, turns=PASSES)
    first, second = (
        Fighter(knight.name, STAMINA, say_as("weapon", "lance"), figures) for knight in tilt.knights
    )
    rounds = tuple(
        Round(after.ridden, _lines(tilt, ridden, after), (after.stamina, after.rival))
        for ridden, after in zip(tilt.passes, tilt.positions[1:], strict=True)
    )
    opening = say("The herald drops the flag.")
    standings = tuple(
        standing(Tilt(tilt.knights, tilt.passes[:at])) for at in range(len(rounds) + 1)
    )
    return Story(
        (first, second),
        Reserve.STAMINA,
        opening,
        rounds,
        standings[-1],
        tilt.winner,
        is_in_turns=True,
        standings=standings,
    )


def standing(tilt: Tilt) -> str:
    """The lead and the passes left, or how it ended."""
    now = tilt.position()
    if now.ending == "draw":
        return say("Level on blows and on stamina. It is a draw.")
    ahead = int(now.lead < 0) if now.winner is None else now.winner
    name, other = tilt.knights[ahead].name, tilt.knights[1 - ahead].name
    match now.ending:
        case "unhorsed":
            return say("{winner} unhorses {loser}!", winner=name, loser=other)
        case "blows":
            more, fewer = tilt.blows(ahead), tilt.blows(1 - ahead)
            return say(
                "{winner} wins on blows, {more} to {fewer}!", winner=name, more=more, fewer=fewer
            )
        case "stamina":
            own = tilt.position(ahead)
            return say(
                "Level on blows. {winner} wins on stamina, {more} to {less}!",
                winner=name,
                more=own.stamina,
                less=own.rival,
            )
    if not now.lead:
        return say_count(
            "Level, with one turn to ride.", "Level, with {count} turns to ride.", now.passes_left
        )
    return say_count(
        "{name} leads by {lead}, with one turn to ride.",
        "{name} leads by {lead}, with {count} turns to ride.",
        now.passes_left,
        name=name,
        lead=abs(now.lead),
    )


def _lines(tilt: Tilt, ridden: Pass, after: Position) -> tuple[Line, ...]:
    # The opening pass picks where the lists start, so that tilts differ from each other too.
    first, second = map(PACES.index, tilt.passes[0].paces)
    turn = after.ridden + len(PACES) * first + second
    paces = Line(Moment.STANCES, _paces(tilt, ridden.paces), short=_meeting(ridden.paces))
    if (side := ridden.striker) is None:
        return paces, Line(Moment.MISS, say(_TWO_WALKS[turn % len(_TWO_WALKS)]))

    def said(lines: tuple[str, ...]) -> str:
        striker, struck = tilt.knights[side].name, tilt.knights[1 - side].name
        return say(lines[turn % len(lines)], striker=striker, struck=struck)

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
    first, second = paces
    if first == second:
        return ""
    return say("{pace!c} meets {other_pace}.", pace=first.label, other_pace=second.label)


def _paces(tilt: Tilt, paces: tuple[Pace, Pace]) -> str:
    if paces[0] == paces[1]:
        return say(_BOTH_RIDE[paces[0]])
    riders = zip(tilt.knights, paces, strict=True)
    return " ".join(say(_RIDES[pace], name=knight.name) for knight, pace in riders)
