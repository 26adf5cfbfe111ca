"""What is known of a beast, how a hunt ended, and what a player has to show for it."""

from bot.core.panels import Panel, plain_action
from bot.core.request import Opens
from bot.features.hunts import course, links, stored
from bot.features.hunts.stored import SavedHunt
from bot.features.hunts.wording import Wording
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.markup import bold, escape, small
from bot.ui.paging import page_of
from game.exploring.fight_telling import ICONS
from game.fights.tactics import STANCES
from game.hunts import stock, telling
from game.hunts.model import Ending
from game.words import capitalised

HUNTERS_A_PAGE = 8
TROPHIES_A_PAGE = 12


@plain_action("hunt-notes")
async def show_notes(panel: Panel, hunt_id: int) -> Card:
    saved = await course.here(panel.request, panel.saves, hunt_id)
    words, hunt = Wording(panel.app, saved), saved.hunt
    beast, pages = words.beast, []
    for stance in STANCES:
        noted = telling.noted(beast, hunt, stance)
        unknown = len(set(beast.tells.of(stance))) - len(noted)
        heading = f"{ICONS[stance]} **{stance.capitalize()}**: be {stance.loses_to}"
        pages.append(
            lines(
                heading,
                *(small(f"• {escape(tell)}") for tell in noted),
                small(f"{unknown} still to meet") if unknown else None,
            )
        )
    seats = [note.seat for note in hunt.notes if note.seat is not None]
    seat = saved.seat_of(panel.player.id)
    sortie = None if seat is None else hunt.hunters[seat].sortie
    earlier = sortie and sortie.move and sortie.move.earlier
    return card(
        Colour.LAMP,
        lines(
            f"### 📓 Notes on {escape(beast.name)}",
            small(f"Kept by {await words.names(seats)}") if seats else None,
            small(escape(beast.description)),
        ),
        lines(
            words.lore,
            f"⏪ Before this: {escape(telling.tell(beast, earlier))}" if earlier else None,
            *(small(f"• A bluff: {escape(sign)}") for sign in telling.bluffs(beast, hunt)),
            words.soft_spot,
        )
        or None,
        rule(),
        *pages,
        row(links.to_camp(hunt_id)),
    )


@plain_action("hunt-notes-aside", Opens.PRIVATE)
async def show_notes_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_notes.step(panel, hunt_id)


@plain_action("hunt-tale")
async def show_tale(panel: Panel, hunt_id: int, page: int = 0) -> Card:
    return await tale_card(panel, await course.here(panel.request, panel.saves, hunt_id), page)


@plain_action("hunt-tale-aside", Opens.PRIVATE)
async def show_tale_aside(panel: Panel, hunt_id: int) -> Card:
    return await show_tale.step(panel, hunt_id, 1)


async def tale_card(panel: Panel, saved: SavedHunt, page: int = 0) -> Card:
    words = Wording(panel.app, saved)
    shown = page_of(range(len(saved.hunt.hunters)), page, HUNTERS_A_PAGE)
    is_early = bool(saved.hunt.ending) and panel.app.now() < await words.week_ends()
    return card(
        colour_of(saved),
        *panel.news,
        heading(words),
        words.picture,
        words.ending if saved.hunt.ending else None,
        rule(),
        await words.deeds(shown.items) or None,
        small(f"The next beast can be called {await words.leaves()}.") if is_early else None,
        shown.turner(lambda to: show_tale(saved.id, to)),
        row(None if is_early else links.to_this_week(label="This week"), links.to_trophies()),
    )


def heading(words: Wording) -> str:
    name = escape(capitalised(words.beast.name))
    endings = {Ending.BEATEN: f"🏆 {name} is beaten", Ending.ESCAPED: f"💨 {name} got away"}
    ending = words.saved.hunt.ending
    return f"### {endings[ending] if ending else f'{links.ICON} {words.title}'}"


def colour_of(saved: SavedHunt) -> Colour:
    colours = {Ending.BEATEN: Colour.VICTORY, Ending.ESCAPED: Colour.QUIET, None: Colour.DUEL}
    return colours[saved.hunt.ending]


@plain_action("hunt-trophies")
async def show_trophies(panel: Panel, page: int = 0) -> Card:
    world, won = panel.app.world, await stored.trophies(panel.saves, panel.player.id)

    def line(beast_id: str) -> str:
        if beast_id not in won:
            return small("🔒 A nail, with nothing on it")
        beast, times = stock.beast_named(world, beast_id), won[beast_id]
        trophy = capitalised(beast.trophy) if beast else "A trophy whose label has come off"
        return f"🏆 {bold(trophy)}" + f" ×{times}" * (times > 1)

    shown = page_of(list(dict.fromkeys([*won, *stock.beasts_of(world)])), page, TROPHIES_A_PAGE)
    return card(
        Colour.VICTORY,
        lines("### Your wall", *map(line, shown.items)),
        shown.turner(show_trophies),
        row(links.to_this_week()),
    )
