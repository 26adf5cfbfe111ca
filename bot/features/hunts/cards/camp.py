"""Before a sortie, on a private card: which part to go for, and what to bring."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.core.inbox import today_button
from bot.core.panels import Panel
from bot.features.hunts import controls, store
from bot.features.hunts.cards.reading import tale_card
from bot.features.hunts.cards.sortie import sortie_card
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.controls import code_of
from bot.features.hunts.store import SavedHunt
from bot.store import live_messages
from bot.store.live_messages import LiveMessage
from bot.ui.cards import Card, Colour, Component, card, lines, row, rows, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, link, menu, plain
from bot.ui.heights import trimmed
from bot.ui.markup import bold, countdown, escape, small
from bot.ui.paging import page_of
from game.hunts import sorties, stock, telling
from game.hunts.model import NEEDS, Hunter, Kit
from game.hunts.telling import WANTS
from game.language.speech import say, say_count
from game.words import capitalised


async def camp_card(panel: Panel, saved: SavedHunt) -> Card:
    """Or the sortie that they are out on, or the tale if the hunt is over."""
    if saved.hunt.ending:
        return await tale_card(panel, saved)
    hunt, seat = await saved.with_a_seat(panel.player.id)
    hunter = hunt.hunters[seat]
    if hunter.is_out:
        return await sortie_card(panel, saved, seat)
    words, left = Wording(panel.app, saved), hunt.sorties_left(hunter)
    message = await live_messages.find(saved.transaction, saved.id)
    # With icons, these and the row below would each wrap on a phone.
    targets = (
        button(
            words.part(need),
            controls.part(saved.id, need),
            style=ButtonStyle.primary,
            disabled=not hunt.health[need],
        )
        for need in NEEDS
    )
    elsewhere = (
        controls.to_notes(saved.id),
        controls.to_trophies(),
        _way_to_the_party(saved, message),
    )
    whole = card(
        Colour.DUEL,
        *panel.status,
        words.heading,
        words.picture,
        None if hunter.sorties or message else words.introduction,
        words.progress,
        lines(words.parts, await words.waiting_openings(), words.lore and small(words.lore)),
        rule(),
        lines(
            say_count(
                "**{count} sortie left.** Pick a part.",
                "**{count} sorties left.** Pick a part.",
                left,
            )
            if left
            else words.next_sortie,
            small(
                # Translators: one sortie a day, until the beast leaves.
                say("One a day, and they keep until it leaves {when}.", when=countdown(words.ends))
            ),
        ),
        row(*targets) if left else None,
        *rows(map(plain, filter(None, (*elsewhere, today_button()))), 4),
    )
    return trimmed(whole, words.introduction, *whole.drawings)


def _way_to_the_party(saved: SavedHunt, message: LiveMessage | None) -> Component | None:
    if not saved.ground.guild_id:
        return None
    if not message or store.is_lost(message):
        return button(say("Show everybody"), controls.post(saved.id))
    # Translators: a link to the hunt's public message.
    return link(say("Everybody"), message.url) if message.url else None


def kit_card(
    panel: Panel, words: Wording, hunter: Hunter, kits: Sequence[Kit], kit: Kit, page: int
) -> Card:
    hunt_id, need, shown = words.saved.id, kit.need, page_of(kits, page, MOST_OPTIONS)
    options = (
        Option(
            capitalised(stock.thing_of(words.world, each).name),
            controls.kit(hunt_id, need, shown.index, code_of(each)),
            say("Your own find") if each.treasure else say("From lost property"),
            each == kit,
        )
        for each in shown.items
    )
    setting_out = controls.set_out(hunt_id, hunter.stamp, need, code_of(kit))
    heading = say("Bring {thing}", thing=WANTS[need].thing)
    return card(
        Colour.DUEL,
        *panel.status,
        lines(f"### {WANTS[need].icon} {heading}", _about(words, kit)),
        row(menu(say("Bring…"), options)) if len(kits) > 1 else None,
        shown.turner(lambda to: controls.kit(hunt_id, need, to, code_of(kit))),
        row(
            button(say("Set out"), setting_out, style=ButtonStyle.success),
            controls.to_camp(hunt_id),
        ),
    )


def _about(words: Wording, kit: Kit) -> str:
    thing = bold(stock.thing_of(words.world, kit).name)
    part = escape(telling.part(words.beast, kit.need).name)
    if not kit.treasure:
        return lines(
            say("Lost property lends you {thing}, for {part:the}.", thing=thing, part=part),
            small(say("Things that you find with `/look` do a little more damage.")),
        )
    is_known = kit.is_soft_spot and kit.treasure == words.hunt.soft_spot
    bonus = sorties.SOFT_SPOT_BONUS if is_known else sorties.FIND_BONUS
    return lines(
        say("You take {thing}, for {part:the}.", thing=thing, part=part),
        small(say("It is worth {bonus} more damage. Your backpack stays as it is.", bonus=bonus)),
    )
