"""Before a sortie, on a private card: which part to go for, and what to bring."""

import zlib

from discord import ButtonStyle

from bot.core.panels import Panel, plain_action
from bot.core.posting import join_in
from bot.core.request import Opens
from bot.features.hunts import course, links, notices, reading
from bot.features.hunts.sortie import sortie_card
from bot.features.hunts.stored import SavedHunt
from bot.features.hunts.wording import Wording
from bot.store import explorers, live_messages
from bot.ui.cards import Card, Colour, Component, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, link, menu
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from game.dice import SeededDice
from game.errors import Refusal
from game.hunts import sorties, stock, telling
from game.hunts.model import DAYS, KNIGHT, NEEDS, Hunt, Hunter, Kit, Need
from game.hunts.telling import OPENINGS, WANTS
from game.words import capitalised, counted

THE_USUAL = 0
"""In place of a thing's mark: whatever they would most likely choose."""


@plain_action("hunt")
async def open_this_week(panel: Panel) -> Card:
    return await camp_card(panel, await course.this_week(panel.request, panel.saves))


@plain_action("hunt-join", Opens.PRIVATE)
async def join_this_week(panel: Panel) -> Card:
    return await open_this_week.step(panel)


@plain_action("hunt-camp")
async def show_camp(panel: Panel, hunt_id: int) -> Card:
    return await camp_card(panel, await course.here(panel.request, panel.saves, hunt_id))


async def camp_card(panel: Panel, saved: SavedHunt) -> Card:
    """Or the sortie that they are out on, or the tale if the hunt is over."""
    if saved.hunt.ending:
        return await reading.tale_card(panel, saved)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    if hunt.hunters[seat].is_out:
        return await sortie_card(panel, saved, seat)
    words, left = Wording(panel.app, saved), hunt.sorties_left(hunt.hunters[seat])
    if left:
        prompt = f"**{counted(left, 'sortie')} in hand.** Pick a part."
    else:
        prompt = "No sorties left" + (" today." if hunt.day < DAYS - 1 else " this week.")
    targets = (
        button(
            words.part(need),
            show_kit(saved.id, need),
            emoji=WANTS[need].icon,
            style=ButtonStyle.primary,
            disabled=not hunt.health[need],
        )
        for need in NEEDS
    )
    # With the description the card outgrows a phone, so it is left to the party's message.
    is_introduced = hunt.hunters[seat].sorties or await live_messages.find(saved.saves, saved.id)
    return card(
        Colour.DUEL,
        *panel.news,
        reading.heading(words),
        words.picture,
        None if is_introduced else words.introduction,
        lines(words.parts, await words.openings(hunt.openings), words.lore and small(words.lore)),
        rule(),
        lines(
            prompt,
            small(f"One a day, and they keep until it leaves {await words.leaves()}."),
            words.stand_ins,
        ),
        row(*targets) if left else None,
        row(
            button("Notes", reading.show_notes(saved.id), emoji="📓"),
            links.to_trophies(),
            await _way_to_the_party(saved),
        ),
    )


async def _way_to_the_party(saved: SavedHunt) -> Component | None:
    message = await live_messages.find(saved.saves, saved.id)
    if not message or links.is_lost(message):
        return links.posting(saved.id) if saved.place.guild_id else None
    return link("The party", message.url) if message.url and saved.place.guild_id else None


@plain_action("hunt-kit")
async def show_kit(
    panel: Panel, hunt_id: int, need: Need, page: int = 0, mark: int = THE_USUAL
) -> Card:
    saved = await course.here(panel.request, panel.saves, hunt_id)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    hunter, words = hunt.hunters[seat], Wording(panel.app, saved)
    if hunter.is_out or not (hunt.sorties_left(hunter) and hunt.health[need]):
        return await camp_card(panel, saved)
    kits = await _kits(panel, words, need)
    kit = next((each for each in kits if _mark(each) == mark), _usual(kits, hunt, hunter))
    shown = page_of(kits, page, MOST_OPTIONS)
    options = (
        Option(
            capitalised(stock.thing_of(words.world, each).name),
            show_kit(hunt_id, need, shown.index, _mark(each)),
            "Your own find" if each.treasure else "From lost property",
            each == kit,
        )
        for each in shown.items
    )
    offered = tuple(sorties.openings_on_offer(hunt, seat))
    these, them = ("these openings", "them") if len(offered) > 1 else ("this opening", "it")

    def going(label: str, uses_openings: bool, style: ButtonStyle) -> Component:
        press = set_out(hunt_id, hunter.stamp, need, _mark(kit), uses_openings)
        return button(label, press, style=style)

    return card(
        Colour.DUEL,
        *panel.news,
        lines(
            f"### {WANTS[need].icon} Bring {WANTS[need].thing}",
            _about(words, kit, has_choice=len(kits) > 1),
        ),
        row(menu("Bring…", options)) if len(kits) > 1 else None,
        shown.turner(lambda to: show_kit(hunt_id, need, to, _mark(kit))),
        rule(),
        lines(
            f"🐴 {await words.name(KNIGHT)} rides with you."
            if sorties.has_companion(hunt, seat)
            else None,
            await words.openings(offered, with_gifts=True),
            small(
                f"Setting out uses {these}, for a free blow of {sorties.opening_damage(offered)}. "
                f"Openings keep: two kinds at once add {sorties.COMBINED_BONUS[2]}, "
                f"and three add {sorties.COMBINED_BONUS[3]}."
            )
            if offered
            else None,
        )
        or None,
        row(
            going("Set out", True, ButtonStyle.success),
            going(f"Go, but save {them}", False, ButtonStyle.secondary) if offered else None,
            links.to_camp(hunt_id),
        ),
    )


def _about(words: Wording, kit: Kit, *, has_choice: bool) -> str:
    thing, word = bold(stock.thing_of(words.world, kit).name), OPENINGS[kit.need].word
    is_known = kit.is_soft_spot and kit.treasure == words.saved.hunt.soft_spot
    points = sorties.SOFT_SPOT_BONUS if is_known else sorties.FIND_BONUS
    bonus = f"adds {points} to your last blow or your opening"
    if kit.treasure:
        told = f"You take {thing}."
        aside = f"It {bonus}. Your backpack stays as it is."
    else:
        told = f"Lost property lends you {thing}."
        aside = "" if has_choice else f"Anything of the kind that you find with `/look` {bonus}."
    part = escape(telling.part(words.beast, kit.need).name)
    return lines(
        f"{told} It is for the {part}, and can leave the beast {word}.", aside and small(aside)
    )


@plain_action("hunt-set-out")
async def set_out(
    panel: Panel, hunt_id: int, stamp: int, need: Need, mark: int, uses_openings: bool
) -> Card:
    await join_in(panel.request, panel.saves)
    app, saves, player = panel.app, panel.saves, panel.player.id
    saved = await course.here(panel.request, saves, hunt_id)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    if hunt.ending or stamp != hunt.hunters[seat].stamp:
        return await camp_card(panel, saved)
    words = Wording(app, saved)
    kit = next((each for each in await _kits(panel, words, need) if _mark(each) == mark), None)
    if kit is None:
        panel.news.refused("That is no longer to be had. Choose again.")
        return await show_kit.step(panel, hunt_id, need)
    try:
        dice = SeededDice(app.new_seed())
        hunt = sorties.set_out(hunt, words.beast, seat, kit, dice, use_openings=uses_openings)
    except Refusal as refusal:
        panel.news.refused(refusal)
        return await camp_card(panel, saved)
    if seat not in saved.players:
        await saved.seat(player, seat)
    await course.record(app, saved, hunt, player)
    sortie = hunt.hunters[seat].sortie
    used = sortie.openings if sortie else ()
    for opening in used:
        if giver := saved.players.get(opening.seat):
            await notices.opening_used(hunt_id, seat, opening.need).send(saves, giver, app.now())
            await notices.GIVER.award(saves, giver, app.now())
    if len(used) == len(NEEDS):
        await notices.COMBINER.award(saves, player, app.now())
    return await sortie_card(panel, saved, seat)


async def _kits(panel: Panel, words: Wording, need: Need) -> list[Kit]:
    explorer = await explorers.peek(panel.saves, panel.player.id)
    return stock.kits(words.world, explorer, words.beast, need)


def _usual(kits: list[Kit], hunt: Hunt, hunter: Hunter) -> Kit:
    known = (each for each in kits if each.treasure and each.treasure == hunt.soft_spot)
    last = hunter.sortie.kit if hunter.sortie else None
    return next(known, last if last and last.treasure and last in kits else kits[0])


def _mark(kit: Kit) -> int:
    """By its id, since an edit of the world may reorder the list under an open card."""
    return 1 + zlib.crc32((kit.treasure or "").encode())
