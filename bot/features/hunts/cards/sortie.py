"""A sortie, on a private card: the exchanges, the last choice, and what came of it."""

from discord import ButtonStyle

from bot.arena.stances import first_lesson, stance_buttons, what_beats_what
from bot.core.panels import Panel
from bot.features.hunts import controls
from bot.features.hunts.cards.reading import tale_card
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import SavedHunt
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.heights import squeezed, trimmed
from bot.ui.markup import bold, escape, small
from game.errors import Refusal
from game.fights.tricks import Cue, Landing
from game.hunts import sorties, stock, telling, tricks, weeks
from game.hunts.model import Hunter, Sortie
from game.hunts.telling import OPENINGS
from game.hunts.views import sortie_view
from game.language.notation import in_quotes
from game.language.speech import say, say_count, to_say

RESULT_ICONS = {Landing.HIT: "💥", Landing.LEVEL: "🤝", Landing.MISS: "💨"}
_REACHED = {
    1: to_say("**The first star!** The trophy is safe. More damage makes it a better one."),
    2: to_say("**The second star!** It will be a rout, at the very least."),
}
_LEFT = (
    to_say("You leave {beast} **dazzled**."),
    to_say("You leave {beast} **pinned**."),
    to_say("You leave {beast} **lured**."),
)
"""By `Need`."""


async def sortie_card(panel: Panel, saved: SavedHunt, seat: int) -> Card:
    words, hunt = Wording(panel.app, saved), saved.hunt
    hunter = hunt.hunters[seat]
    if (sortie := hunter.sortie) is None:
        raise Refusal(say("That sortie is no longer on record. Type /hunt to set out."))
    happened = await _what_happened(words, sortie)
    if hunt.ending:
        panel.status.add(happened)
        return await tale_card(panel, saved)
    panel.has_footer = sortie.is_over
    if sortie.move:
        ahead = await _exchange(words, seat, sortie, sortie.move)
    elif sortie.is_over:
        ahead = _homecoming(words, sortie, hunt.sorties_left(hunter))
    else:
        ahead = _last_choice(words, hunter, sortie)
    picture = drawings.hunt(sortie_view(panel.app.world, hunt, seat))
    heading = f"### {words.title}"
    whole = card(Colour.DUEL, *panel.status, heading, picture, happened, rule(), *ahead)
    return squeezed(trimmed(whole, picture, heading), happened)


async def _what_happened(words: Wording, sortie: Sortie) -> str:
    beast, hunt = words.beast, words.hunt
    if sortie.left_an_opening:
        need = sortie.kit.need
        told = f"{OPENINGS[need].icon} {say(_LEFT[need], beast=escape(beast.name))}"
    elif sortie.is_over:
        # Translators: one more blow, and its damage.
        told = f"💥 {say('One more, for **{damage}**.', damage=sortie.last_blow)}"
    elif sortie.exchanges:
        last = sortie.exchanges[-1]
        remark = telling.remark(beast, last)
        told = lines(
            f"{RESULT_ICONS[last.result]} {escape(telling.outcome(beast, hunt, last))}",
            remark and small(escape(in_quotes(remark))),
        )
    else:
        told = await _arrival(words, sortie)
    told = lines(told, *(f"🩹 {escape(telling.broken(beast, need))}" for need in sortie.broke))
    if hunt.ending:
        return told
    return lines(
        told,
        small(say("Everybody's hits now deal {bonus} more.", bonus=sorties.PART_BONUS))
        if sortie.broke
        else None,
        f"{telling.stars(sortie.reached)} {say(_REACHED[sortie.reached])}"
        if sortie.reached
        else None,
    )


async def _arrival(words: Wording, sortie: Sortie) -> str:
    beast, thing = words.beast, stock.thing_of(words.world, sortie.kit)
    part = telling.part(beast, sortie.kit.need).name
    told = [say("You go for {part:the} with {thing}.", part=escape(part), thing=escape(thing.name))]
    if sortie.kit.is_soft_spot and beast.soft_spot:
        told.append(f"💘 {escape(beast.soft_spot.text)}")
    for opening in sortie.openings:
        effect = OPENINGS[opening.need]
        places = {"state": effect.word, "gift": effect.gift}
        if words.is_alone:
            # Translators: here and in the next, "it" is the beast, and a state is "dazzled", say.
            gain = say("You left it {state}, so you get {gift}.", **places)
        else:
            who = await words.name(opening.seat)
            gain = say("{who} left it {state}, so you get {gift}.", who=who, **places)
        told.append(f"{effect.icon} {gain}")
    if count := len(sortie.openings):
        blow = say("And a free blow, for **{damage}**.", damage=sortie.damage)
        if count > 1:
            bonus = sorties.COMBINED_BONUS[count]
            blow += " " + say("{number} openings at once added {bonus}.", number=count, bonus=bonus)
        told.append(f"💥 {blow}")
    return lines(*told)


async def _exchange(words: Wording, seat: int, sortie: Sortie, move: Cue) -> list[Part]:
    saved, beast = words.saved, words.beast
    stamp = saved.hunt.hunters[seat].stamp
    times, run = tricks.wind_up(saved.hunt.trick, sortie), sortie.run_of(Landing.HIT)
    earlier = None if sortie.exchanges else move.earlier
    turn = [say("Turn {number} of {turns}", number=len(sortie.exchanges) + 1, turns=sortie.length)]
    if times > 1:
        turn.append(say("next hit ×{times}", times=times))
    if run:
        # Translators: so many hits in a row.
        turn.append(
            say("{hits} in a row: next hit +{bonus}", hits=run, bonus=sorties.RUN_BONUS * run)
        )
    seen = earlier and escape(telling.tell(beast, earlier))
    return [
        lines(
            small(" · ".join(turn)),
            seen and small(say("Last seen, before you came: {tell}", tell=seen)),
            *(f"👁️ {bold(tell)}" for tell in telling.tells(beast, move)),
            await _help_in_reading(words, seat, move),
        ),
        stance_buttons(lambda stance: controls.stance(saved.id, stamp, stance)),
        what_beats_what(),
        row(controls.to_notes(saved.id)),
    ]


async def _help_in_reading(words: Wording, seat: int, move: Cue) -> str | None:
    """It points to the notes and no further, or there would be nothing left to read by Tuesday."""
    hunt = words.hunt
    if not hunt.hunters[seat].exchanges:
        return first_lesson()
    met = [note.seat for note in hunt.notes if note.tell in move.tells]
    if friends := [each for each in met if each is not None and each != seat]:
        # Translators: "this" is a tell. The plural is for more than one hunter.
        told = say_count(
            "{who} met this: see **Notes**.",
            "{who} met this: see **Notes**.",
            len(set(friends)),
            who=await words.names(friends),
        )
        return small(f"📓 {told}")
    return None if met else small(say("Nobody has met this one before."))


def _last_choice(words: Wording, hunter: Hunter, sortie: Sortie) -> list[Part]:
    effect, at = OPENINGS[sortie.kit.need], (words.saved.id, hunter.stamp)
    damage = min(sorties.last_blow(sortie), sum(words.hunt.health))
    blow = f"⚔️ {say('**One more blow**, for {damage}?', damage=damage)}"
    # Translators: this button and the next share a row, with about 32 letters.
    striking = button(say("One more blow"), controls.finish(*at, False), style=ButtonStyle.danger)
    leaving = button(say("Leave an opening"), controls.finish(*at, True), style=ButtonStyle.success)
    gifts = {"damage": sorties.opening_power(sortie), "gift": effect.gift}
    is_back = weeks.has_another_day(words.hunt, hunter, words.ends)
    if words.saved.ground.guild_id:
        # Translators: here and below, the gift is such as "a fourth turn".
        gain = say("The next friend out gets a free blow of {damage} and {gift}.", **gifts)
        if is_back:
            gain += " " + say("If nobody goes, it is yours tomorrow.")
    elif is_back:
        gain = say("Another day, you get a free blow of {damage} and {gift}.", **gifts)
    else:
        return [blow, row(striking)]
    # Translators: "it" is the beast, and the state is such as "dazzled".
    instead = say("Or **leave an opening**, with it {state}?", state=effect.word)
    return [lines(blow, f"{effect.icon} {instead}", small(gain)), row(striking, leaving)]


def _homecoming(words: Wording, sortie: Sortie, left: int) -> list[Part]:
    hunt_id = words.saved.id
    in_hand = say_count("{count} sortie left.", "{count} sorties left.", left)
    return [
        say(
            "You landed {hits} of {turns}, for **{damage}** in all.",
            hits=sortie.hits,
            turns=sortie.length,
            damage=sortie.damage,
        ),
        words.progress,
        lines(words.lore and small(words.lore), small(in_hand if left else words.next_sortie)),
        row(
            controls.to_camp(hunt_id, say("Go again") if left else say("Back")),
            controls.to_notes(hunt_id),
        ),
    ]
