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
from bot.ui.heights import trimmed
from bot.ui.markup import bold, escape, small
from game.errors import Refusal
from game.fights.tricks import Cue, Landing
from game.hunts import sorties, stock, telling, tricks, weeks
from game.hunts.model import Hunter, Sortie
from game.hunts.telling import OPENINGS
from game.hunts.views import sortie_view
from game.language.notation import in_quotes
from game.words import counted

RESULT_ICONS = {Landing.HIT: "💥", Landing.LEVEL: "🤝", Landing.MISS: "💨"}
_REACHED = {
    1: "**The first star!** The trophy is safe. More damage makes it a better one.",
    2: "**The second star!** It will be a rout, at the very least.",
}


async def sortie_card(panel: Panel, saved: SavedHunt, seat: int) -> Card:
    words, hunt = Wording(panel.app, saved), saved.hunt
    hunter = hunt.hunters[seat]
    if (sortie := hunter.sortie) is None:
        raise Refusal("That sortie is no longer on record. Type /hunt to set out.")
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
    return trimmed(whole, picture, heading)


async def _what_happened(words: Wording, sortie: Sortie) -> str:
    beast, hunt = words.beast, words.hunt
    if sortie.left_an_opening:
        icon, word, _ = OPENINGS[sortie.kit.need]
        told = f"{icon} You leave {escape(beast.name)} **{word}**."
    elif sortie.is_over:
        told = f"💥 One more, for **{sortie.last_blow}**."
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
        small(f"Everybody's hits now deal {sorties.PART_BONUS} more.") if sortie.broke else None,
        f"{telling.stars(sortie.reached)} {_REACHED[sortie.reached]}" if sortie.reached else None,
    )


async def _arrival(words: Wording, sortie: Sortie) -> str:
    beast, thing = words.beast, stock.thing_of(words.world, sortie.kit)
    part = telling.part(beast, sortie.kit.need).name
    told = [f"You go for the {escape(part)} with {escape(thing.name)}."]
    if sortie.kit.is_soft_spot and beast.soft_spot:
        told.append(f"💘 {escape(beast.soft_spot.text)}")
    for opening in sortie.openings:
        icon, word, gift = OPENINGS[opening.need]
        told.append(f"{icon} {await words.name(opening.seat)} left it {word}, so you get {gift}.")
    if count := len(sortie.openings):
        bonus = f" {count} openings at once added {sorties.COMBINED_BONUS[count]}."
        told.append(f"💥 And a free blow, for **{sortie.damage}**.{bonus * (count > 1)}")
    return lines(*told)


async def _exchange(words: Wording, seat: int, sortie: Sortie, move: Cue) -> list[Part]:
    saved, beast = words.saved, words.beast
    stamp = saved.hunt.hunters[seat].stamp
    times, run = tricks.wind_up(saved.hunt.trick, sortie), sortie.run_of(Landing.HIT)
    earlier = None if sortie.exchanges else move.earlier
    return [
        lines(
            small(f"Turn {len(sortie.exchanges) + 1} of {sortie.length}")
            + f" · next hit ×{times}" * (times > 1)
            + f" · {run} in a row: next hit +{sorties.RUN_BONUS * run}" * bool(run),
            earlier
            and small(f"Last seen, before you came: {escape(telling.tell(beast, earlier))}"),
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
        return small(f"📓 {await words.names(friends)} met this: see **Notes**.")
    return None if met else small("Nobody has met this one before.")


def _last_choice(words: Wording, hunter: Hunter, sortie: Sortie) -> list[Part]:
    icon, word, gift = OPENINGS[sortie.kit.need]
    at = words.saved.id, hunter.stamp
    blow = f"⚔️ **One more blow**, for {min(sorties.last_blow(sortie), sum(words.hunt.health))}?"
    striking = button("One more blow", controls.finish(*at, False), style=ButtonStyle.danger)
    leaving = button("Leave an opening", controls.finish(*at, True), style=ButtonStyle.success)
    gifts = f"a free blow of {sorties.opening_power(sortie)} and {gift}"
    is_back = weeks.has_another_day(words.hunt, hunter, words.ends)
    if words.saved.ground.guild_id:
        gain = (
            f"The next friend out gets {gifts}."
            + " If nobody goes, it is yours tomorrow." * is_back
        )
    elif is_back:
        gain = f"Another day, you get {gifts}."
    else:
        return [blow, row(striking)]
    return [
        lines(blow, f"{icon} Or **leave an opening**, with it {word}?", small(gain)),
        row(striking, leaving),
    ]


def _homecoming(words: Wording, sortie: Sortie, left: int) -> list[Part]:
    hunt_id = words.saved.id
    return [
        f"You landed {sortie.hits} of {sortie.length}, for **{sortie.damage}** in all.",
        words.progress,
        lines(
            words.lore and small(words.lore),
            small(f"{counted(left, 'sortie')} left." if left else words.next_sortie),
        ),
        row(
            controls.to_camp(hunt_id, "Go again" if left else "Back"),
            controls.to_notes(hunt_id),
        ),
    ]
