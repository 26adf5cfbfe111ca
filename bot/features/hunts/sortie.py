"""A sortie, on a private card: the exchanges, the last choice, and what came of it."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.core.panels import Panel, plain_action
from bot.core.posting import join_in
from bot.core.stances import FIRST_LESSON, WHAT_BEATS_WHAT, NumberedStance, stance_buttons
from bot.features.hunts import course, links, notices, reading
from bot.features.hunts.stored import SavedHunt
from bot.features.hunts.wording import Wording, drawing
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game.dice import SeededDice
from game.errors import Refusal
from game.hunts import sorties, stock, telling, tricks
from game.hunts.model import DAYS, KNIGHT, Hunt, Move, Result, Sortie
from game.hunts.telling import OPENINGS
from game.pictures.hunt_view import sortie_view
from game.words import counted, in_quotes

RESULT_ICONS = {Result.HIT: "💥", Result.LEVEL: "🤝", Result.MISS: "💨"}


@plain_action("hunt-stance")
async def take_stance(panel: Panel, hunt_id: int, stamp: int, stance: NumberedStance) -> Card:
    def step(words: Wording, seat: int) -> Hunt:
        dice = SeededDice(panel.app.new_seed())
        return sorties.exchange(words.saved.hunt, words.beast, seat, stance, dice)

    return await _take_step(panel, hunt_id, stamp, step)


@plain_action("hunt-finish")
async def finish(panel: Panel, hunt_id: int, stamp: int, leave_opening: bool) -> Card:
    def step(words: Wording, seat: int) -> Hunt:
        return sorties.finish(words.saved.hunt, seat, leave_opening=leave_opening)

    return await _take_step(panel, hunt_id, stamp, step)


async def _take_step(
    panel: Panel, hunt_id: int, stamp: int, step: Callable[[Wording, int], Hunt]
) -> Card:
    await join_in(panel.request, panel.saves)
    saved, player = await course.here(panel.request, panel.saves, hunt_id), panel.player.id
    seat = saved.seat_of(player)
    if saved.hunt.ending:
        panel.news.add("⏱️ It ended while you were out. Every blow that you struck has counted.")
        return await reading.tale_card(panel, saved)
    if seat is None:
        raise Refusal("That sortie is no longer on record. Type /hunt to set out.")
    if stamp == saved.hunt.hunters[seat].stamp:
        waiting = len(saved.hunt.openings)
        await course.record(panel.app, saved, step(Wording(panel.app, saved), seat), player)
        if len(saved.hunt.openings) > waiting:
            for friend in set(saved.players.values()) - {player}:
                await notices.opening_left(saved.id).send(panel.saves, friend, panel.app.now())
    return await sortie_card(panel, saved, seat)


async def sortie_card(panel: Panel, saved: SavedHunt, seat: int) -> Card:
    words, hunt = Wording(panel.app, saved), saved.hunt
    hunter = hunt.hunters[seat]
    if (sortie := hunter.sortie) is None:
        raise Refusal("That sortie is no longer on record. Type /hunt to set out.")
    happened = await _what_happened(words, sortie)
    if hunt.ending:
        panel.news.add(happened)
        return await reading.tale_card(panel, saved)
    if sortie.move:
        ahead = await _exchange(words, seat, sortie, sortie.move)
    elif sortie.is_over:
        ahead = await _homecoming(words, sortie, hunt.sorties_left(hunter))
    else:
        ahead = _last_choice(words, sortie, hunter.stamp)
    picture = drawing(sortie_view(panel.app.world, hunt, seat))
    return card(Colour.DUEL, *panel.news, f"### {words.title}", picture, happened, rule(), *ahead)


async def _what_happened(words: Wording, sortie: Sortie) -> str:
    beast, hunt = words.beast, words.saved.hunt
    if sortie.left_an_opening:
        icon, word, _ = OPENINGS[sortie.kit.need]
        told = f"{icon} You leave {escape(beast.name)} **{word}**, for whoever comes next."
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
    return lines(told, *(f"🩹 {escape(telling.broken(beast, need))}" for need in sortie.broke))


async def _arrival(words: Wording, sortie: Sortie) -> str:
    beast, thing = words.beast, stock.thing_of(words.world, sortie.kit)
    part = telling.part(beast, sortie.kit.need).name
    knight = await words.name(KNIGHT)
    soft_spot = beast.soft_spot if sortie.kit.is_soft_spot else None
    return lines(
        f"You go for the {escape(part)} with {escape(thing.name)}.",
        f"💘 {escape(soft_spot.text)}" if soft_spot else None,
        f"🐴 {knight} takes the opening that you left: **{sortie.knights_blow}**."
        if sortie.knights_blow
        else None,
        await words.openings(sortie.openings, with_gifts=True),
        f"💥 A free blow, for **{sortie.damage}**." if sortie.openings else None,
    )


async def _exchange(words: Wording, seat: int, sortie: Sortie, move: Move) -> list[Part]:
    saved, beast = words.saved, words.beast
    stamp = saved.hunt.hunters[seat].stamp
    times, run = tricks.wind_up(saved.hunt.trick, sortie), sortie.run_of(Result.HIT)
    earlier = None if sortie.exchanges else move.earlier
    return [
        lines(
            small(f"Exchange {len(sortie.exchanges) + 1} of {sortie.length}")
            + f" · next hit ×{times}" * (times > 1)
            + f" · on a run, +{sorties.RUN_BONUS * run}" * bool(run),
            earlier
            and small(f"Last seen, before you came: {escape(telling.tell(beast, earlier))}"),
            *(f"👁️ {bold(tell)}" for tell in telling.tells(beast, move)),
            await _help_in_reading(words, seat, move),
        ),
        stance_buttons(lambda stance: take_stance(saved.id, stamp, stance)),
        small(WHAT_BEATS_WHAT),
        row(button("Notes", reading.show_notes(saved.id), emoji="📓")),
    ]


async def _help_in_reading(words: Wording, seat: int, move: Move) -> str | None:
    """It points to the notes and no further, or there would be nothing left to read by Tuesday."""
    hunt = words.saved.hunt
    if not hunt.hunters[seat].exchanges:
        return small(FIRST_LESSON)
    met = [note.seat for note in hunt.notes if note.tell in move.tells]
    if friends := [each for each in met if each is not None and each != seat]:
        return small(f"📓 Noted by {await words.names(friends)}.")
    return None if met else small("New to the notes.")


def _last_choice(words: Wording, sortie: Sortie, stamp: int) -> list[Part]:
    icon, word, gift = OPENINGS[sortie.kit.need]
    hunt_id = words.saved.id
    return [
        lines(
            f"⚔️ **One more blow**, for {sorties.last_blow(sortie)}?",
            f"{icon} Or leave {escape(words.beast.name)} **{word}**?",
            small(
                f"Whoever uses it gets a free blow of {sorties.opening_power(sortie)} and {gift}, "
                "and you share the credit."
            ),
        ),
        row(
            button("One more blow", finish(hunt_id, stamp, False), style=ButtonStyle.danger),
            button("Leave an opening", finish(hunt_id, stamp, True), style=ButtonStyle.success),
        ),
    ]


async def _homecoming(words: Wording, sortie: Sortie, left: int) -> list[Part]:
    saved = words.saved
    more = "Your next sortie is tomorrow." if saved.hunt.day < DAYS - 1 else "No sorties are left."
    return [
        lines(
            f"You landed {sortie.hits} of {sortie.length}, and dealt **{sortie.damage}** in all.",
            words.parts,
            words.lore and small(words.lore),
            small(f"{counted(left, 'sortie')} still in hand." if left else more),
        ),
        row(
            links.to_camp(saved.id, "Go again" if left else "Back to camp"),
            button("Notes", reading.show_notes(saved.id), emoji="📓"),
        ),
    ]
