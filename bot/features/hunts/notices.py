"""What a hunter hears of while they are away, and the titles that they can earn."""

from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.core.titles import Title
from bot.features.hunts import links, stored
from bot.features.hunts.stored import SavedHunt, place_of
from bot.features.hunts.wording import Wording
from bot.ui.cards import Component
from bot.ui.markup import bold
from game.hunts.model import Ending, Need
from game.hunts.telling import OPENINGS

BEASTS_FOR_A_FULL_WALL = 6

VICTOR = Title(700, "Was There", "Take part in a hunt that beats its beast")
GIVER = Title(701, "No, After You", "Leave an opening that another player uses")
COMBINER = Title(702, "All Together Now", "Use three openings in one sortie")
COLLECTOR = Title(703, "Running Out of Wall", "Win the trophies of six different beasts")


@notice("hunt-called")
async def called(panel: Panel, hunt_id: int) -> Told | None:
    saved = await stored.find(panel.saves, hunt_id)
    if not saved or saved.hunt.ending or saved.seat_of(panel.player.id) is not None:
        return None
    title = Wording(panel.app, saved).title
    return _told(panel, saved, f"**{title}** is this week's beast", links.to_camp(hunt_id, "Hunt"))


@notice("hunt-opening-left")
async def opening_left(panel: Panel, hunt_id: int) -> Told | None:
    saved = await stored.find(panel.saves, hunt_id)
    seat = saved.seat_of(panel.player.id) if saved else None
    if not saved or seat is None or saved.hunt.ending:
        return None
    if not (opening := next(saved.hunt.openings_for(seat), None)):
        return None
    words = Wording(panel.app, saved)
    who, word = await words.name(opening.seat), OPENINGS[opening.need].word
    told = f"{who} has left {bold(words.beast.name)} {word} for you"
    return _told(panel, saved, told, links.to_camp(hunt_id, "Hunt"))


@notice("hunt-opening-used")
async def opening_used(panel: Panel, hunt_id: int, seat: int, need: Need) -> Told | None:
    if not (saved := await stored.find(panel.saves, hunt_id)):
        return None
    words = Wording(panel.app, saved)
    beast, word = bold(words.beast.name), OPENINGS[need].word
    told = f"{await words.name(seat)} found {beast} {word}, thanks to you"
    return _told(panel, saved, told, links.to_camp(hunt_id, "Hunt"))


@notice("hunt-ended")
async def ended(panel: Panel, hunt_id: int) -> Told | None:
    if not (saved := await stored.find(panel.saves, hunt_id)):
        return None
    beast = Wording(panel.app, saved).beast
    told = f"{bold(beast.name)} got away"
    if saved.hunt.ending is Ending.BEATEN:
        told = f"{bold(beast.name)} is beaten, and you have won {bold(beast.trophy)}"
    return _told(panel, saved, told, links.to_tale(hunt_id))


def _told(panel: Panel, saved: SavedHunt, markup: str, way_there: Component) -> Told:
    if saved.place == place_of(panel.request):
        return Told(f"{markup}.", way_there)
    where = "a server's hunt" if saved.place.guild_id else "your own hunt, in DMs"
    return Told(f"{markup} (in {where}).", links.to_trophies())
