"""Finding a fight by tapping: a rival, a knight, or a duel that is open."""

from bot.arena.picking import NumberedMode
from bot.core.actions import action
from bot.core.people import User
from bot.core.request import Opens, Request
from bot.core.visits import Visit, panel_action
from bot.features.duels import controls
from bot.features.duels.actions import challenges
from bot.features.duels.actions.challenges import Terms
from bot.features.duels.cards import lobby
from bot.features.duels.store import duels, pings
from bot.ui.cards import Card
from bot.ui.paging import page_of
from game.duels.contest import NAME_UNKNOWN
from game.duels.modes import Mode, or_successor
from game.duels.roster import roster, roster_menu
from game.errors import Refusal


@panel_action(controls.rivals)
async def rivals(visit: Visit) -> Card:
    return await lobby.rivals_card(visit, 0, Mode.COMBAT)


@panel_action(controls.rival)
async def choose_rival(visit: Visit, friend: int, mode: NumberedMode) -> Card:
    """A menu only chooses, and a button posts: Discord sends nothing for the same choice twice."""
    for chosen in visit.request.chosen_people:
        try:
            challenges.require_human(chosen)
            friend = chosen.id
        except Refusal as refusal:
            visit.status.refused(str(refusal))
    return await lobby.rivals_card(visit, friend, or_successor(mode))


@action(controls.challenge_chosen, Opens.PUBLIC)
async def challenge_chosen(request: Request, mode: NumberedMode, friend: int) -> None:
    rival = await challenges.afresh(request.app, request.guild_id, User(friend, NAME_UNKNOWN))
    await challenges.challenge(request, rival, Terms(mode))


@action(controls.challenge_anybody, Opens.PUBLIC)
async def challenge_anybody(request: Request, mode: NumberedMode) -> None:
    await challenges.challenge(request, None, Terms(mode))


knights = panel_action(controls.knights)(lobby.knights_card)


@panel_action(controls.open_knights, Opens.PRIVATE)
async def open_knights(visit: Visit, mode: NumberedMode) -> Card:
    """From a message that must stay as it is."""
    return await lobby.knights_card(visit, False, mode)


@panel_action(controls.practice_mode)
async def choose_practice_mode(visit: Visit, even: bool, knight: int, mode: NumberedMode) -> Card:
    return await lobby.knights_card(visit, even, mode, knight)


@action(controls.practise, Opens.PRIVATE)
async def practise(request: Request, even: bool, mode: NumberedMode, knight: int) -> None:
    await challenges.practise(request, roster()[roster_menu().index(knight)], Terms(mode, even))


@panel_action(controls.open_duels)
async def listing(visit: Visit, page: int) -> Card:
    app, transaction, player = visit.app, visit.transaction, visit.player.id
    records = await duels.open_for(transaction, player)
    records.sort(key=lambda r: (not lobby.is_their_move(r.duel, player), r.deadline(app) or 0))
    shown = page_of(records, page, lobby.DUELS_A_PAGE)
    return lobby.open_duels_card(visit, shown, pings=await pings.are_wanted(transaction, player))


@panel_action(controls.set_pings)
async def set_pings(visit: Visit, wanted: bool) -> Card:
    await pings.set_wanted(visit.transaction, visit.player.id, wanted=wanted)
    return await listing.step(visit, 0)
