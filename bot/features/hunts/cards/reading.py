"""What is known of a beast, how a hunt ended, and what a player has to show for it."""

from collections.abc import Mapping, Sequence

from bot.core.inbox import today_button
from bot.core.panels import Panel
from bot.features.hunts import controls
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import SavedHunt
from bot.store import servers
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.heights import trimmed
from bot.ui.markup import bold, countdown, escape, small
from bot.ui.paging import page_of, reading
from game.exploring.fight_telling import ICONS
from game.fights.tactics import STANCES
from game.hunts import stock, telling, weeks
from game.hunts.model import DAYS, Ending
from game.language.speech import say, say_count
from game.words import capitalised
from game.world.model import World

TROPHIES_A_PAGE = 12


async def notes_card(panel: Panel, saved: SavedHunt, page: int) -> Card:
    words, hunt = Wording(panel.app, saved), saved.hunt
    beast, pages = words.beast, []
    for stance in STANCES:
        noted = telling.noted(beast, hunt, stance)
        unknown = len(set(beast.tells.of(stance))) - len(noted)
        heading = say(
            "**{stance!c}**: {other} beats it", stance=stance.label, other=stance.loses_to.label
        )
        # Translators: tells that nobody has seen yet.
        to_meet = say_count("{count} still to meet", "{count} still to meet", unknown)
        pages.append(
            lines(
                f"{ICONS[stance]} {heading}",
                *(small(f"• {escape(tell)}") for tell in noted),
                small(to_meet) if unknown else None,
            )
        )
    seats = [note.seat for note in hunt.notes if note.seat is not None]
    seat = saved.seat_of(panel.player.id)
    sortie = None if seat is None else hunt.hunters[seat].sortie
    earlier = sortie and sortie.move and sortie.move.earlier
    before = earlier and say("Before this: {tell}", tell=escape(telling.tell(beast, earlier)))
    bluffs = (say("A bluff: {sign}", sign=escape(sign)) for sign in telling.bluffs(beast, hunt))
    heading = f"### 📓 {say('Notes on {beast}', beast=escape(beast.name))}"
    way_back = row(controls.to_camp(saved.id))
    parts = (
        lines(
            words.lore,
            f"⏪ {before}" if before else None,
            *(small(f"• {bluff}") for bluff in bluffs),
            words.soft_spot,
        )
        or None,
        rule(),
        *pages,
        rule(),
        small(escape(beast.description)),
        # Translators: the hunters who wrote the notes.
        small(say("Kept by {who}", who=await words.names(seats)))
        if seats and not words.is_alone
        else None,
    )
    shown = reading(parts, page, (heading, way_back))
    turner = shown.turner(lambda to: controls.notes_page(saved.id, to))
    return card(Colour.LAMP, heading, *shown.items, turner, way_back)


async def tale_card(panel: Panel, saved: SavedHunt, page: int = 0) -> Card:
    words = Wording(panel.app, saved)
    zone = await servers.time_zone(saved.transaction, saved.ground.guild_id)
    monday = weeks.day_begins(saved.hunt.week, DAYS, zone)
    is_early = bool(saved.hunt.ending) and panel.app.now() < monday
    told = (
        words.picture,
        words.ending if saved.hunt.ending else None,
        rule(),
        lines(*await words.deeds(saved.seat_of(panel.player.id)), words.knights),
    )
    next_beast = (
        small(say("The next beast can be called {when}.", when=countdown(monday)))
        if is_early
        else None
    )
    this_week = None if is_early else controls.to_this_week(label=say("This week"))
    ways_on = row(this_week, controls.to_trophies(), today_button())
    shown = reading(told, page, (words.heading, next_beast, ways_on))
    turner = shown.turner(lambda to: controls.tale_page(saved.id, to))
    whole = card(
        words.colour, *panel.status, words.heading, *shown.items, next_beast, turner, ways_on
    )
    return trimmed(whole, *whole.drawings)


def wall_card(world: World, won: Mapping[str, Sequence[Ending]], page: int) -> Card:
    def line(beast_id: str) -> str:
        if beast_id not in won:
            return small(f"🔒 {say('A nail, with nothing on it')}")
        beast, times = stock.beast_named(world, beast_id), len(won[beast_id])
        trophy = capitalised(beast.trophy) if beast else say("A trophy whose label has come off")
        told = f"🏆 {bold(trophy)} {telling.grade(won[beast_id])}".rstrip()
        return told + f" ×{times}" * (times > 1)

    shown = page_of(list(dict.fromkeys([*won, *stock.beasts_of(world)])), page, TROPHIES_A_PAGE)
    return card(
        Colour.VICTORY,
        lines(f"### {say('Your trophies')}", *map(line, shown.items)),
        shown.turner(lambda to: controls.trophies_page(to)),
        row(controls.to_this_week()),
    )
