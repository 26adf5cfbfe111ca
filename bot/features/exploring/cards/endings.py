"""An ending, and what it leads on to."""

from discord import ButtonStyle

from bot.core.feature import Feature
from bot.core.visits import Visit, back, onward
from bot.features.exploring import controls
from bot.features.exploring.cards.explorer import tallies
from bot.features.exploring.controls import what_next_button
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Part, card, lines, row, rows, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.heights import MENU, height, trimmed
from bot.ui.markup import bold, small
from bot.ui.paging import screenful
from game.exploring import describing
from game.exploring.progress import LeftInRegion, progress, remainder
from game.language.speech import say


async def ending_card(visit: Visit) -> Card:
    """Whatever does not fit is a tap away, in the profile or under What next?"""
    scene, offers = visit.scene, await _offers(visit)
    picture, done = drawings.room(scene), tallies(scene)
    share = button(say("Share"), controls.share(scene.stamp))
    if progress(scene).is_over:
        buttons = row(what_next_button(ButtonStyle.primary), share)
    else:
        buttons = row(onward(say("Keep exploring")), what_next_button(), share)
    whole = card(Colour.VICTORY, picture, *visit.status, done, *offers, buttons)
    return trimmed(whole, done, picture, *offers)


async def what_next_card(visit: Visit, page: int) -> Card:
    scene, left = visit.scene, remainder(visit.scene)
    world, known = scene.world, scene.explorer.rooms_in(scene.world)

    def line(each: LeftInRegion) -> str:
        return f"{bold(describing.region_name(world, each.region))}: {describing.holding(each)}"

    head = lines(
        f"## 🏁 {say('What next?')}",
        say("Still to find:") if left.regions else describing.left_in_brief(world, left),
    )
    unplaced, offers = lines(*map(small, describing.unplaced(left))), await _offers(visit)
    foot = (rule() if offers else None, *offers, row(back(say("Keep exploring"))))
    shown = screenful(left.regions, page, line, height(head, unplaced, *foot) + MENU, MOST_OPTIONS)
    maps = (
        Option(
            describing.region_name(world, each.region),
            controls.map_page(known.index(each.room) + 1),
        )
        for each in shown.items
    )
    return card(
        Colour.LAMP,
        *visit.status,
        lines(head, *map(line, shown.items), unplaced),
        # Translators: over a menu of regions.
        row(menu(say("See its map…"), maps)),
        shown.turner(controls.what_next),
        *foot,
    )


async def _offers(visit: Visit) -> list[Part]:
    """What other features have for somebody who has finished."""
    hooks = filter(None, (each.after_ending for each in visit.app.features.all(Feature)))
    offers = [told for hook in hooks if (told := await hook(visit))]
    if not offers:
        return []
    return [lines(*(told.markup for told in offers)), *rows((told.button for told in offers), 2)]
